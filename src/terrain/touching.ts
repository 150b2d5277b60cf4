import type { Bitmap } from '../bitmap/bitmap.ts';
import type { MatterGrid } from './storage/grid.ts';

/** For a mask whose top left is at a whole pixel of the terrain. */
export function countTouching(grid: MatterGrid, mask: Bitmap, left: number, top: number): Record<string, number> {
  const { spray, materials } = grid;
  const counts = Object.fromEntries(materials.map(({ name }) => [name, 0]));
  const count = (x: number, y: number, code: number): void => {
    const isNear =
      mask.get(x, y) || mask.get(x - 1, y) || mask.get(x + 1, y) || mask.get(x, y - 1) || mask.get(x, y + 1);
    if (isNear) counts[grid.materialOf(code)?.name as string]++;
  };
  for (let y = -1; y <= mask.height; y++) {
    for (let x = -1; x <= mask.width; x++) {
      const code = grid.codeAt(left + x, top + y);
      if (code !== 0) count(x, y, code);
    }
    spray.eachInSpan(top + y, left - 1, left + mask.width + 1, (i) =>
      count(Math.floor(spray.x[i]) - left, y, spray.code[i]),
    );
  }
  return counts;
}
