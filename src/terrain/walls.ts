// The closed edges of a terrain, as bodies meet them. The sides rise without end. Positions are whole pixels.
import { type Bitmap, type Hit, hitAfter, type Path } from '../bitmap/bitmap.ts';
import { acrossAfter, downAfter, isAtCorner } from '../bitmap/sweep.ts';
import type { MatterGrid } from './storage/grid.ts';

export function isWall({ open, width, height }: MatterGrid, x: number, y: number): boolean {
  return (!open.sides && (x < 0 || x >= width)) || (!open.bottom && y >= height);
}

/** The index in the mask's spans of the first that is in a wall, or -1. */
export function spanInWall(grid: MatterGrid, mask: Bitmap, x: number, y: number): number {
  if (x >= 0 && x + mask.width <= grid.width && y + mask.height <= grid.height) return -1;
  const { spans } = mask;
  for (let i = 0; i < spans.length; i += 3) {
    if (isWall(grid, x + spans[i + 1], y + spans[i]) || isWall(grid, x + spans[i + 2] - 1, y + spans[i])) return i;
  }
  return -1;
}

/** The first contact on a whole path with a terrain's solids or its walls. */
export function sweepWithWalls(grid: MatterGrid, solids: Bitmap, mask: Bitmap, path: Path): Hit | null {
  const [x, y, dx, dy] = path;
  const isInWall = (step: number): boolean =>
    spanInWall(grid, mask, x + acrossAfter(step, dx, dy), y + downAfter(step, dx, dy)) >= 0;
  const solid = solids.sweep(mask, ...path);
  const steps = Math.abs(dx) + Math.abs(dy);
  let [low, high] = [0, isInWall(0) ? 0 : Math.round((solid?.fraction ?? 1) * steps)];
  if (!isInWall(high)) return solid;
  // A path that has gone into a wall stays in it.
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (isInWall(middle)) high = middle;
    else low = middle + 1;
  }
  // At a corner, a wall and a solid pixel may each block one way round.
  const overlaps = (_mask: Bitmap, atX: number, atY: number): boolean =>
    solids.overlaps(mask, atX, atY) || spanInWall(grid, mask, atX, atY) >= 0;
  const isBlocked = (step: number): boolean => {
    const [atX, atY] = [x + acrossAfter(step, dx, dy), y + downAfter(step, dx, dy)];
    const isOnlyWay = !isAtCorner(step, dx, dy) || overlaps(mask, atX - Math.sign(dx), atY + Math.sign(dy));
    return isOnlyWay && overlaps(mask, atX, atY);
  };
  const step = [Math.max(high - 1, 0), high].find(isBlocked) ?? high + 1;
  const hit = hitAfter({ overlaps }, mask, step, path);
  const span = spanInWall(grid, mask, hit.x, hit.y);
  if (span < 0) {
    const { pixelX, pixelY, normalX, normalY } = solids.sweep(mask, hit.x, hit.y, 0, 0) as Hit;
    return { ...hit, pixelX, pixelY, normalX, normalY };
  }
  const [row, from, to] = mask.spans.subarray(span);
  hit.pixelY = hit.y + row;
  hit.pixelX = hit.x + (isWall(grid, hit.x + from, hit.pixelY) ? from : to - 1);
  [hit.normalX, hit.normalY] = wallNormal(grid, hit.pixelX);
  return hit;
}

/** For a pixel of a wall. */
export function wallNormal({ open, width }: MatterGrid, x: number): [x: number, y: number] {
  return open.sides || (x >= 0 && x < width) ? [0, -1] : [x < 0 ? 1 : -1, 0];
}
