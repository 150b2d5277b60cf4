// Takes a piece's picture along as it falls.
import type { MatterGrid } from '../storage/grid.ts';

/** This many neighbouring strips are moved together, row by row, so that each line of the cache is fetched once. */
const MAX_GROUP = 64;

/** Call it before the strips are lowered. What lies under them within `distance` is not fixed, so it has no paint to lose. */
export function lowerPaints(grid: MatterGrid, strips: readonly number[], distance: number): void {
  const { picture, stride, height } = grid;
  const { paints } = picture;
  if (!paints) return;
  const shift = distance * stride;
  for (let first = 0, end = 3; first < strips.length; first = end, end += 3) {
    while (end < strips.length && end - first < 3 * MAX_GROUP && strips[end] === strips[end - 3] + 1) end += 3;
    // The rows that any of the group has, and those that all have.
    let [top, bottom, sharedTop, sharedBottom] = [height, 0, 0, height];
    for (let i = first; i < end; i += 3) {
      top = Math.min(top, strips[i + 1]);
      bottom = Math.max(bottom, strips[i + 2]);
      sharedTop = Math.max(sharedTop, strips[i + 1]);
      sharedBottom = Math.min(sharedBottom, strips[i + 2]);
    }
    bottom = Math.min(bottom, height - distance);
    const [left, wide] = [strips[first], (end - first) / 3];
    for (let y = bottom - 1; y >= top; y--) {
      const row = y * stride + left;
      if (y >= sharedTop && y < sharedBottom) paints.copyWithin(row + shift, row, row + wide);
      else {
        for (let i = first, at = row; i < end; i += 3, at++) {
          if (y >= strips[i + 1] && y < strips[i + 2]) paints[at + shift] = paints[at];
        }
      }
    }
    if (top < bottom) picture.touch(left, top + distance, left + wide, bottom + distance);
  }
}
