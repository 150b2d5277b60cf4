// How liquid ran sideways in versions 1 and 2. The end of a row of it goes to the nearest place at its height where it can drop, however
// far that is, and never moves without dropping. So it ends level, and then stops.
import { CHUNK_SHIFT } from '../../bitmap/changes.ts';
import { type MatterGrid, WAITING } from '../../terrain/storage/grid.ts';

/**
 * The most pixels that leave the end of a row in a tick, and then the ends of the rows above, if the liquid stands there
 * as a wall. So a wall slumps to a slope, where it would otherwise sink upright.
 */
const RUNS_PX = [32, 24, 18, 13, 9, 6, 4, 2];
/** The most of them that may go into a free fall. */
const MAX_POUR_PX = 3;
/** How far below its row a pixel looks for a floor. A floor with air under it, as near as this again, is itself falling. */
const MAX_DROP_PX = 12;
/** A pixel that leaves is replaced at once from the top of its column, or from this far up. */
const MAX_HEAD_PX = 256;
const MAX_OVERHANG_PX = 4;

/** For the liquid at (x, y), which swaps with codes below `push`. `side` is the way that it takes between equals. */
export function spread(grid: MatterGrid, x: number, y: number, push: number, side: number): void {
  const { walled, stride } = grid;
  if (walled[(y + 1) * stride + x] < push) return;
  const ahead = distanceToDrop(grid, x, y, push, side, grid.width + 1);
  const behind = distanceToDrop(grid, x, y, push, -side, ahead || grid.width + 1);
  if (ahead === 0 && behind === 0) {
    grid.flags[(y >> CHUNK_SHIFT) * grid.chunksWide + (x >> CHUNK_SHIFT)] |= WAITING;
    return;
  }
  const step = behind > 0 ? -side : side;
  const bank = walled[y * stride + x] >> grid.bankShift;
  let distance = behind || ahead;
  for (let up = 0, end = x; runOff(grid, end, y - up, push, step, distance, RUNS_PX[up]); ) {
    if (++up === RUNS_PX.length || up > y) return;
    const row = (y - up) * stride;
    if (walled[row + end] >> grid.bankShift !== bank) return;
    for (
      let i = 0;
      i < MAX_OVERHANG_PX && isInside(grid, end + step) && walled[row + end + step] >> grid.bankShift === bank;
      i++
    )
      end += step;
    distance = distanceToDrop(grid, end, y - up, push, step, grid.width + 1);
    if (distance === 0) return;
  }
}

function isInside({ width }: MatterGrid, x: number): boolean {
  return x >= 0 && x < width;
}

/** 0 if the way is blocked, or is `limit` or longer. An open side is a drop. */
function distanceToDrop(grid: MatterGrid, x: number, y: number, push: number, step: number, limit: number): number {
  const { walled, stride } = grid;
  const toEdge = step < 0 ? x + 1 : grid.width - x;
  for (let distance = 1, at = y * stride + x + step; distance < limit; distance++, at += step) {
    if (distance === toEdge) return grid.open.sides ? distance : 0;
    if (walled[at] >= push) return 0;
    if (walled[at + stride] < push) return distance;
  }
  return 0;
}

/** Moves up to `most` pixels from the end of a row to the drop. Returns whether none of them was left in a free fall. */
function runOff(
  grid: MatterGrid,
  x: number,
  y: number,
  push: number,
  step: number,
  distance: number,
  most: number,
): boolean {
  const { walled, stride } = grid;
  const row = y * stride;
  const bank = walled[row + x] >> grid.bankShift;
  const dropX = x + step * distance;
  let count = 0;
  let poured = 0;
  let highest = 0;
  let lowest = 0;
  for (; count < most; count++) {
    const fromX = x - step * count;
    const toX = dropX + step * count;
    if (!isInside(grid, fromX) || walled[row + fromX] >> grid.bankShift !== bank) break;
    const to = row + toX;
    const isLost = !isInside(grid, toX);
    if (isLost ? !grid.open.sides : walled[to] >= push || walled[to + stride] >= push) break;
    const floor = isLost ? 0 : depthToFloor(grid, to);
    if (floor === 0 && poured++ === MAX_POUR_PX) break;
    let from = row + fromX;
    let head = 0;
    for (; head < MAX_HEAD_PX && head < y && walled[from - stride] >> grid.bankShift === bank; head++) from -= stride;
    highest = Math.max(highest, head);
    if (isLost) {
      grid.replace(from, 0);
      continue;
    }
    const depth = floor || 1;
    const code = walled[from];
    walled[from] = walled[to];
    walled[to] = walled[to + depth * stride];
    walled[to + depth * stride] = code;
    lowest = Math.max(lowest, depth);
  }
  touchRun(grid, x, x - step * (count - 1), y - highest, y + 1);
  if (lowest > 0) touchRun(grid, dropX, dropX + step * (count - 1), y, y + lowest + 1);
  return poured === 0;
}

/** How many rows a pixel can drop at once, which is only through air, to lie on something that rests; or else 0. */
function depthToFloor({ walled, stride, solidFrom }: MatterGrid, from: number): number {
  let depth = 1;
  while (walled[from + depth * stride] === 0 && walled[from + (depth + 1) * stride] === 0) {
    if (++depth > MAX_DROP_PX) return 0;
  }
  for (let at = from + (depth + 1) * stride, i = 0; i < MAX_DROP_PX && walled[at] < solidFrom; i++, at += stride) {
    if (walled[at] === 0) return 0;
  }
  return depth;
}

function touchRun(grid: MatterGrid, fromX: number, toX: number, top: number, bottom: number): void {
  const left = Math.max(Math.min(fromX, toX), 0);
  grid.touch(left, top, Math.min(Math.max(fromX, toX) + 1, grid.width), bottom, false);
}
