// Walking over ground, a pixel at a time. It changes nothing, and needs no world.

import type { Bitmap, Ground } from '../../bitmap/bitmap.ts';
import { requireWithin } from '../../bitmap/ranges.ts';
import { MAX_SIDE_PX } from '../../bitmap/raster.ts';

/** A bitmap, a terrain, or anything else that can say whether a mask overlaps it. */
export type Obstacle = Pick<Ground, 'overlaps'>;

/** The steps that a walk can take. */
export interface Steps {
  /**
   * `stepUp` is the highest rise, and `stepDown` the deepest drop, that it takes from one pixel to the next. Each is 6
   * if left out. A mask with a round foot takes a ledge in several steps, and so climbs `stepUp` plus the empty rows
   * under its foremost column.
   */
  stepUp?: number;
  stepDown?: number;
}

export const DEFAULT_STEP_PX = 6;
export const TOO_FAR = -1;
const MAX_WALK_PX = 16 * MAX_SIDE_PX;

/**
 * Works out where a mask ends if it walks `dx` across from (x, y), a pixel at a time, and changes nothing. It stops
 * before a wall that is higher than `stepUp`, and stops with `grounded` false at the first pixel over a drop that is
 * deeper than `stepDown`. A walk that is not stopped keeps the fraction of `x + dx`, so slow ones add up. A terrain
 * takes the field's coordinates, and a bitmap its own.
 * @example
 * ```ts
 * const ahead = walk(terrain, mask, x, y, 40, { stepUp: 6, stepDown: 6 });
 * const isCliffAhead = !ahead.grounded;
 * ```
 */
export function walk(
  ground: Obstacle,
  mask: Bitmap,
  x: number,
  y: number,
  dx: number,
  { stepUp = DEFAULT_STEP_PX, stepDown = DEFAULT_STEP_PX }: Steps = {},
): { x: number; y: number; grounded: boolean } {
  requireWithin('"stepUp"', stepUp, 0, MAX_SIDE_PX);
  requireWithin('"stepDown"', stepDown, 0, MAX_SIDE_PX);
  if (!(Number.isFinite(x + y) && Math.abs(dx) <= MAX_WALK_PX)) {
    throw new RangeError(`A walk needs a finite start and at most ${MAX_WALK_PX} pixels, not ${dx} from (${x}, ${y}).`);
  }
  const side = Math.sign(dx);
  let atX = Math.floor(x);
  let atY = Math.floor(y);
  for (let left = Math.abs(Math.floor(x + dx) - atX); left > 0; left--) {
    const rise = riseToPass(ground, mask, atX, atY, side, stepUp);
    if (rise === TOO_FAR) return { x: atX, y: atY, grounded: ground.overlaps(mask, atX, atY + 1) };
    atX += side;
    const drop = rise > 0 ? 0 : dropToGround(ground, mask, atX, atY, stepDown);
    if (drop === TOO_FAR) return { x: atX, y: atY, grounded: false };
    atY += drop - rise;
  }
  return { x: x + dx, y: atY, grounded: ground.overlaps(mask, atX, atY + 1) };
}

/** How far the mask must rise to go one pixel to `side`, which is -1 or 1. It cannot rise into a ceiling. */
export function riseToPass(ground: Obstacle, mask: Bitmap, x: number, y: number, side: number, most: number): number {
  for (let rise = 0; rise <= most; rise++) {
    // One that is sunk in the ground may rise out of it.
    if (rise > 0 && ground.overlaps(mask, x, y - rise) && !ground.overlaps(mask, x, y - rise + 1)) break;
    if (!ground.overlaps(mask, x + side, y - rise)) return rise;
  }
  return TOO_FAR;
}

/** How far the mask must drop to stand on something. */
export function dropToGround(ground: Obstacle, mask: Bitmap, x: number, y: number, most: number): number {
  for (let drop = 0; drop <= most; drop++) if (ground.overlaps(mask, x, y + drop + 1)) return drop;
  return TOO_FAR;
}
