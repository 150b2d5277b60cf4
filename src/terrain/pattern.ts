import { type RgbaImage, requireRgba } from '../bitmap/bitmap.ts';
import { requireColor } from './materials.ts';

/**
 * Colours for fixed matter: an image that repeats, or a function that gives a pixel's colour as 0xRRGGBB. Both are
 * measured from the terrain's top left. A function must give the same in every browser, as all rules must.
 * @example
 * ```ts
 * const stripes: Pattern = (x, y) => ((x + y) & 8 ? 0xe0c020 : 0x202020);
 * terrain.fillRect(x, y, 60, 8, { material: 'earth', color: stripes });
 * ```
 */
export type Pattern = RgbaImage | ((x: number, y: number) => number);

/** A pattern as a function whose results are checked. It hands on whatever else it is given. */
export function readPattern<More extends unknown[]>(
  pattern: RgbaImage | ((x: number, y: number, ...more: More) => number),
): (x: number, y: number, ...more: More) => number {
  if (typeof pattern === 'function') {
    return (x, y, ...more) => {
      const color = pattern(x, y, ...more);
      requireColor(color, 'What a pattern gives');
      return color;
    };
  }
  requireRgba(pattern);
  const { width, height, data } = pattern;
  if (data.length === 0) throw new RangeError('An image that repeats needs at least one pixel.');
  return (x, y, ..._more) => {
    const at = 4 * ((y % height) * width + (x % width));
    return (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
  };
}
