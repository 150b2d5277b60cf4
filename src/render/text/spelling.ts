// Which frames of a font stand for a character.
import { type Font, glyphsOf, isDefaultFont, splitCharacters } from './font.ts';
import { MARKS_ABOVE, MARKS_BELOW } from './glyphs.ts';

/** Frames that share one place in a line, each with how far down it lies. The first gives the width. A space has none. */
export type Letter = { frame: number; y: number }[];

/** Each word is a character, and then what to write where a font lacks it. */
const STAND_INS = new Map(
  (
    'ÐĐ ĐD đd ðd ÆAE æae ŒOE œoe ØO øo ẞSS ßss ÞTh þth ŁL łl ĦH ħh ŊN ŋn ŦT ŧt ƏE əe ƷZ ʒz ǤG ǥg ıi ĸk ' +
    '‘\' ’\' ʼ\' ʹ\' ´\' ‚, “" ”" „" «" »" ‹< ›> ‐- ‑- ‒- –- —- −- …... ×x ·. •· ¡! ¿?'
  )
    .split(' ')
    .map((word) => [word[0], word.slice(1)]),
);
const SHORT_LETTERS = /[acegm-su-zæœøŋəʒǥıȷ]/;
const ROWS = { shortTop: 2, foot: 7, descenderFoot: 9, highest: -3 };
/** A taller pile of accents would reach far into the line above. */
const MOST_MARKS = 2;

/** The letters that show a character, or nothing if the font cannot. */
export function spell(font: Font, character: string): Letter[] | undefined {
  const glyphs = glyphsOf(font);
  const frame = glyphs.get(character) ?? (isDefaultFont(font) ? undefined : glyphs.get(character.toUpperCase()));
  if (frame !== undefined) return [[{ frame, y: 0 }]];
  if (/^[\t\p{Zs}]$/u.test(character)) return character === ' ' ? [[]] : spell(font, ' ');
  const accented = isDefaultFont(font) && compose(font, character);
  if (accented) return [accented];
  const standIn = STAND_INS.get(character) ?? plainSpelling(font, character);
  if (standIn === character) return /^[!-~]$/.test(character) ? questionMark(font) : undefined;
  const letters = splitCharacters(standIn).map((each) => spell(font, each));
  return letters.includes(undefined) ? undefined : (letters as Letter[][]).flat();
}

/** Splits up a letter such as "ĳ". In a font of the author's, it also drops the accents. */
function plainSpelling(font: Font, character: string): string {
  if (!/^\p{L}/u.test(character)) return character;
  return isDefaultFont(font)
    ? character.normalize('NFKC')
    : character.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
}

export function questionMark(font: Font): Letter[] {
  const frame = glyphsOf(font).get('?');
  return [frame === undefined ? [] : [{ frame, y: 0 }]];
}

/** Puts a letter of the engine's font together with its accents. Those of a tall letter lie above the line's top. */
function compose(font: Font, character: string): Letter | undefined {
  const [base, ...marks] = character
    .normalize('NFD')
    // Latvian's cedillas are written as commas.
    .replace('g\u0327', 'g\u0312')
    .replace(/([GKLNRklnr])\u0327/, '$1\u0326')
    .replace(/^i(?=.*[\u0300-\u0312])/, 'ı')
    .replace(/^j(?=.*[\u0300-\u0312])/, 'ȷ');
  const frame = glyphsOf(font).get(base);
  if (frame === undefined || marks.length > MOST_MARKS) return undefined;
  const letter = [{ frame, y: 0 }];
  let top = SHORT_LETTERS.test(base) ? ROWS.shortTop : 0;
  for (const mark of marks) {
    const frame = (MARKS_ABOVE[mark] ?? MARKS_BELOW[mark]) && glyphsOf(font).get(mark);
    if (typeof frame !== 'number') return undefined;
    const { height } = font.sheet.frames[frame];
    // A row is left free under an accent, where there is room.
    if (MARKS_ABOVE[mark]) top = Math.min(top - height, Math.max(top - height - 1, ROWS.highest));
    letter.push({ frame, y: MARKS_ABOVE[mark] ? top : /[gjpqy]/.test(base) ? ROWS.descenderFoot : ROWS.foot });
  }
  return letter;
}
