import { Rectangle } from 'pixi.js';
import { type Font, splitCharacters } from './font.ts';
import { type Letter, questionMark, spell } from './spelling.ts';
import { hasSystemFont, systemWidth } from './system-font.ts';

export interface TextStyle {
  readonly font: Font;
  readonly height: number;
  readonly spacing: number;
  readonly lineHeight: number;
  readonly alignShare: number;
}

/** A frame at `x` and `y`, in the text's units. An accent lies a further `drop` down, at the size of its letter. */
export interface Glyph {
  frame: number;
  x: number;
  y: number;
  drop: number;
}

export interface Layout {
  glyphs: Glyph[];
  /** What the font cannot show. A system glyph's frame is an index in `runs`. */
  systemGlyphs: Glyph[];
  runs: string[];
  /** The box round the lines. Accents may reach out of it. */
  box: Rectangle;
}

const LINE_BREAK = /\r\n|[\n-\r\x85\u2028\u2029]/;
const UNSEEN = /^[\p{Cc}\p{Default_Ignorable_Code_Point}]+$/u;
/** So that a run fits into any texture. */
const LONGEST_RUN = 80;

export function layOut(text: string, { font, height, spacing, lineHeight, alignShare }: TextStyle): Layout {
  const { frames, scale } = font.sheet;
  const layout: Layout = { glyphs: [], systemGlyphs: [], runs: [], box: new Rectangle() };
  const widthOf = (piece: Letter | string): number =>
    typeof piece === 'string' ? systemWidth(piece, height) : frames[piece[0]?.frame ?? 0].fullWidth / scale;
  const lines = text.normalize().split(LINE_BREAK);
  lines.forEach((line, row) => {
    const pieces = piecesOf(font, line);
    const widths = pieces.map(widthOf);
    const width = widths.reduce((sum, each) => sum + each + spacing, -spacing);
    const y = row * lineHeight;
    // Each line starts on a whole unit, so that centred text stays sharp.
    let x = Math.floor(-width * alignShare);
    if (width > layout.box.width) layout.box.set(x, 0, width, 0);
    pieces.forEach((piece, i) => {
      if (typeof piece === 'string') layout.systemGlyphs.push({ frame: layout.runs.push(piece) - 1, x, y, drop: 0 });
      else for (const { frame, y: drop } of piece) layout.glyphs.push({ frame, x, y, drop });
      x += widths[i] + spacing;
    });
  });
  layout.box.height = (lines.length - 1) * lineHeight + height;
  return layout;
}

/**
 * Letters, and runs of what the font lacks. A run goes on over spaces and signs, so that the browser can join its letters
 * and order its words, as Arabic needs.
 */
function piecesOf(font: Font, line: string): (Letter | string)[] {
  const pieces: (Letter | string)[] = [];
  let [runAt, run] = [-1, ''];
  for (const character of splitCharacters(line)) {
    const letters =
      spell(font, character) ?? (UNSEEN.test(character) ? [] : hasSystemFont() ? null : questionMark(font));
    if (run.length >= LONGEST_RUN || (letters && /\p{L}/u.test(character))) [runAt, run] = [-1, ''];
    if (!letters && runAt < 0) runAt = pieces.length;
    if (runAt >= 0) run += character;
    if (letters) pieces.push(...letters);
    else pieces.splice(runAt, Infinity, run);
  }
  return pieces;
}
