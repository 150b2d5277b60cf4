// How the last row of a liquid or a gas runs sideways. Its end goes to the nearest place at its height where it can
// drop, or rise, however far that is. It never moves without such a place, so it ends level, and then stops.
import { scatter } from '../scatter.ts';
import { FLOW_STEPS } from '../storage/counters.ts';
import { type MatterGrid, WAITING } from '../storage/grid.ts';

/** A film sends one more pixel for each so many of the way, or a wide one would take minutes to drain. */
const PX_PER_FOLLOWER = 8;
const MOST_FOLLOWERS = 15;
/** A pixel that leaves is replaced at once from the top of its column, or from this far up. */
const MAX_HEAD_PX = 256;
/** Liquid that leaves a ledge drips off in an arc, if it has a square of air this large under and ahead of it. */
const DRIP_PX = 5;
/** Gas is seen on its way, so it takes it in hops. */
const MAX_HOP_PX = 8;

/** For the liquid at (x, y), which swaps with codes below `push`. */
export function creepLiquid(grid: MatterGrid, x: number, y: number, push: number, canDrip: boolean): void {
  const { walled, stride, bankShift } = grid;
  const row = y * stride;
  if (walled[row + stride + x] < push) return;
  const bits = scatter(x, y, grid.counters[FLOW_STEPS]);
  const way = findWay(grid, x, y, push, stride, bits);
  if (way === 0) return;
  const bank = walled[row + x] >> bankShift;
  if (bits >>> 24 < 256 * grid.materials[bank - 1].viscosity) {
    grid.touch(x, y, x + 1, y + 1, false);
    return;
  }
  const step = Math.sign(way);
  const followers = Math.min(Math.floor(Math.abs(way) / PX_PER_FOLLOWER), MOST_FOLLOWERS);
  for (let i = 0; i <= followers; i++) {
    const fromX = x - step * i;
    const toX = x + way + step * i;
    const to = row + stride + toX;
    const isLost = toX < 0 || toX >= grid.width;
    if (fromX < 0 || fromX >= grid.width || walled[row + fromX] >> bankShift !== bank) return;
    if (isLost ? !grid.open.sides : walled[to - stride] >= push || walled[to] >= push) return;
    let top = y;
    while (top > 0 && y - top < MAX_HEAD_PX && walled[(top - 1) * stride + fromX] >> bankShift === bank) top--;
    const from = top * stride + fromX;
    const code = walled[from];
    grid.touch(fromX, top, fromX + 1, top + 1, false);
    if (isLost) {
      grid.replace(from, 0);
      return;
    }
    if (canDrip && isClear(grid, to, step) && grid.spray.room > 0) {
      walled[from] = 0;
      grid.spray.add(toX + 0.5, y + 1, step * (0.15 + (bits & 255) / 512), 0.5, code);
      return;
    }
    walled[from] = walled[to - stride];
    walled[to - stride] = walled[to];
    walled[to] = code;
    grid.touch(toX, y, toX + 1, y + 2, false);
    // Followers would hang in a line in the air.
    if (walled[to + stride] < push) return;
  }
}

function isClear({ walled, stride, liquidFrom }: MatterGrid, corner: number, step: number): boolean {
  for (let row = corner; row < corner + DRIP_PX * stride; row += stride)
    for (let i = 0; i < DRIP_PX; i++) if (walled[row + i * step] >= liquidFrom) return false;
  return true;
}

export function creepGas(grid: MatterGrid, x: number, y: number): void {
  const { walled, stride } = grid;
  const at = y * stride + x;
  if (walled[at] === 0 || walled[at - stride] === 0) return;
  const bits = scatter(x, y, grid.counters[FLOW_STEPS]);
  const way = findWay(grid, x, y, 1, -stride, bits);
  if (way === 0) return;
  const toX = x + Math.sign(way) * Math.min(Math.abs(way), 1 + ((bits >>> 8) % MAX_HOP_PX));
  if (toX < 0 || toX >= grid.width) grid.replace(at, 0);
  else {
    walled[at + toX - x] = walled[at];
    walled[at] = 0;
  }
  grid.touch(Math.max(Math.min(x, toX), 0), y, Math.min(Math.max(x, toX) + 1, grid.width), y + 1, false);
}

/**
 * How far to the right it is to the nearest way out, which is `onwards` bytes from this row. If there is none, it
 * returns 0, and the chunk will look again when anything at its height is awake.
 */
function findWay(grid: MatterGrid, x: number, y: number, push: number, onwards: number, bits: number): number {
  const side = bits & 1 ? -1 : 1;
  const ahead = distanceToWay(grid, x, y, push, onwards, side, grid.width + 1);
  const behind = distanceToWay(grid, x, y, push, onwards, -side, ahead || grid.width + 1);
  if (ahead === 0 && behind === 0) grid.flagAt(x, y, WAITING);
  return behind > 0 ? -side * behind : side * ahead;
}

/** 0 if the way is blocked, or is `limit` or longer. An open side is a way out. */
function distanceToWay(
  grid: MatterGrid,
  x: number,
  y: number,
  push: number,
  onwards: number,
  step: number,
  limit: number,
): number {
  const { walled } = grid;
  const toEdge = step < 0 ? x + 1 : grid.width - x;
  for (let distance = 1, at = y * grid.stride + x + step; distance < limit; distance++, at += step) {
    if (distance === toEdge) return grid.open.sides ? distance : 0;
    if (walled[at] >= push) return 0;
    if (walled[at + onwards] < push) return distance;
  }
  return 0;
}
