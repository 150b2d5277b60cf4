// A large piece in open air is lowered as the box round it, by whole rows, which costs the same however ragged it is.
import type { MatterGrid } from '../storage/grid.ts';

/** Its right and bottom are excluded. */
export type Box = Record<'left' | 'top' | 'right' | 'bottom', number>;

/** Whether a box, with a pixel more on each side and `below` more under it, holds just so many pixels. */
export function holdsOnly(grid: MatterGrid, box: Box, below: number, count: number): boolean {
  const { pixels, words, stride } = grid;
  if (box.bottom + below > grid.height) return false;
  const left = Math.max(box.left - 1, 0) & -4;
  const right = Math.min(box.right + 1, grid.width);
  let seen = 0;
  for (let y = box.bottom + below - 1; y >= box.top && seen <= count; y--) {
    const end = (y * stride + right) >> 2;
    for (let at = (y * stride + left) >> 2; at < end; ) {
      // A count for each of the four bytes, which are summed before their sum can pass 255.
      let counts = 0;
      for (const last = Math.min(at + 63, end); at < last; at++) {
        const word = words[at];
        counts = (counts + (((((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word) >>> 7) & 0x01010101)) | 0;
      }
      seen += Math.imul(counts, 0x01010101) >>> 24;
    }
    for (let at = end << 2; at < y * stride + right; at++) if (pixels[at] !== 0) seen++;
  }
  return seen === count;
}

export function lowerBlock(grid: MatterGrid, { left, top, right, bottom }: Box, distance: number): void {
  const { pixels, stride, picture } = grid;
  for (let row = (bottom - 1) * stride; row >= top * stride; row -= stride) {
    pixels.copyWithin(row + distance * stride + left, row + left, row + right);
    picture.paints?.copyWithin(row + distance * stride + left, row + left, row + right);
  }
  for (let y = top; y < top + distance; y++) pixels.fill(0, y * stride + left, y * stride + right);
  if (picture.paints) picture.touch(left, top + distance, right, bottom + distance);
}
