import { maskSheet } from '../../sheets/mask-sheet.ts';
import type { Sheet } from '../../sheets/sheet.ts';
import { Bitmap } from '../../terrain/bitmap.ts';
import { WHITE } from '../backend/pixels.ts';
import { GLYPH_BANDS } from './glyphs.ts';

/**
 * Any sheet as a font for {@link PixelText}. A character is as wide as its frame was before trimming. One that is
 * missing is tried in capitals, and then as `?`.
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
  builtIn ??= {
    sheet: maskSheet(
      GLYPH_BANDS.flatMap(([characters, ...rows]) =>
        [...characters].map((name, i) => {
          const left = i * (GLYPH_WIDTH_PX + 1);
          const picture = Array.from(
            { length: GLYPH_HEIGHT_PX },
            (_, y) => rows[y]?.slice(left, left + GLYPH_WIDTH_PX) ?? '.....',
          );
          return { name, color: WHITE, mask: Bitmap.fromPicture(picture) };
        }),
      ),
      { name: 'font' },
    ),
  };
  return builtIn;
}

const glyphsOfFonts = new WeakMap<Font, Map<string, number>>();

/** The frame of a character. One that the font lacks is tried in capitals, and then as "?"; a space is left empty. */
export function glyphOf(font: Font, character: string): number | undefined {
  let glyphs = glyphsOfFonts.get(font);
  if (!glyphs) {
    const names = font.characters ? [...font.characters] : font.sheet.frames.map(({ name }) => name);
    glyphs = new Map(names.map((name, index) => [name, font.sheet.indexOf(index)]));
    glyphsOfFonts.set(font, glyphs);
  }
  return (
    glyphs.get(character) ?? glyphs.get(character.toUpperCase()) ?? (character === ' ' ? undefined : glyphs.get('?'))
  );
}
