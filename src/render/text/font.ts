import { Bitmap } from '../../bitmap/bitmap.ts';
import { type MaskFrame, maskSheet } from '../../sheets/mask-sheet.ts';
import type { Sheet } from '../../sheets/sheet.ts';
import { WHITE } from '../backend/pixels.ts';
import { remembered } from '../remembered.ts';
import { GLYPH_BANDS, MARKS_ABOVE, MARKS_BELOW } from './glyphs.ts';

/**
 * Any sheet as a font for {@link PixelText}. A character is as wide as its frame was before trimming. One that is
 * missing is tried in capitals, and then without its accent. Failing that, ASCII is shown as `?`, and other scripts in the
 * browser's own font.
 * @example
 * ```ts
 * const digits: Font = { sheet, characters: '0123456789' };
 * const score = new PixelText(2048, { font: digits });
 * ```
 */
export interface Font {
  /** Has a frame for each character. */
  sheet: Sheet;
  /** The character of each frame, in order. If it is left out, frames are named for their characters. */
  characters?: string;
}

const GLYPH_WIDTH_PX = 5;
const GLYPH_HEIGHT_PX = 9;

let builtIn: Font | undefined;

/** The engine's own font, which is made when it is first asked for. */
export function defaultFont(): Font {
  if (builtIn) return builtIn;
  const letters = GLYPH_BANDS.flatMap(([characters, ...rows]) =>
    [...characters].map((name, i) => {
      const left = i * (GLYPH_WIDTH_PX + 1);
      const rowAt = (y: number): string => rows[y]?.slice(left, left + GLYPH_WIDTH_PX) ?? '.....';
      return frameOf(
        name,
        Array.from({ length: GLYPH_HEIGHT_PX }, (_, y) => rowAt(y)),
      );
    }),
  );
  const marks = Object.entries({ ...MARKS_ABOVE, ...MARKS_BELOW }).map(([name, rows = '']) =>
    frameOf(name, rows.split(' ')),
  );
  builtIn = { sheet: maskSheet([...letters, ...marks], { name: 'font' }) };
  return builtIn;
}

export function isDefaultFont(font: Font): boolean {
  return font === builtIn;
}

function frameOf(name: string, picture: string[]): MaskFrame {
  return { name, color: WHITE, mask: Bitmap.fromPicture(picture) };
}

/** The frame of each character that a font has, by its composed spelling. */
export const glyphsOf = /* @__PURE__ */ remembered(({ characters, sheet }: Font): ReadonlyMap<string, number> => {
  const names = characters ? splitCharacters(characters) : sheet.frames.map(({ name }) => name);
  return new Map(names.map((name, index) => [name.normalize(), sheet.indexOf(index)]));
});

/** Each comes with the marks that follow it. */
export function splitCharacters(text: string): string[] {
  return text.match(/.\p{M}*/gsu) ?? [];
}

/** The height of a font's tallest frame, in units. */
export function heightOf({ sheet }: Font): number {
  return sheet.frames.reduce((most, { fullHeight }) => Math.max(most, fullHeight), 0) / sheet.scale;
}
