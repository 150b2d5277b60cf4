// Makes a piece ground again. It is turned by quarter turns and three shears, each of which only slides whole rows or
// columns, so every pixel gets a place of its own.
import { cosDegrees, sinDegrees } from '../../../bitmap/angles.ts';
import type { Box } from '../../../terrain/pieces/lower-block.ts';
import type { MatterGrid } from '../../../terrain/storage/grid.ts';
import { isWall } from '../../../terrain/walls.ts';
import type { Cells } from './piece-store.ts';

/** Shears round differently from the solver, so these shifts are tried, in this order, for the one that fits best. */
const SHIFTS = [0, 0, 0, 1, 0, -1, -1, 0, 1, 0, -1, -1, 1, -1, 0, 2];

/** Takes a loose pixel that a piece has come to lie on. */
export type Displace = (x: number, y: number, code: number) => void;

/** For each of the cells that is not empty: its index, and its x and y in the terrain. */
export function turnCells(
  cells: Cells,
  centre: readonly number[],
  place: readonly number[],
  degrees: number,
): Int32Array {
  const { width, codes } = cells;
  const quarters = Math.round(degrees / 90);
  const rest = degrees - 90 * quarters;
  const [across, down] = [-sinDegrees(rest / 2) / cosDegrees(rest / 2), sinDegrees(rest)];
  const [quarterCos, quarterSin] = [cosDegrees(90 * quarters), sinDegrees(90 * quarters)];
  const [pivotX, pivotY] = centre.map(Math.floor);
  const [offX, offY] = [pivotX + 0.5 - centre[0], pivotY + 0.5 - centre[1]];
  const toX = Math.floor(place[0] + cosDegrees(degrees) * offX - sinDegrees(degrees) * offY);
  const toY = Math.floor(place[1] + sinDegrees(degrees) * offX + cosDegrees(degrees) * offY);
  const turned: number[] = [];
  for (let at = 0; at < codes.length; at++) {
    if (codes[at] === 0) continue;
    const [fromX, fromY] = [(at % width) - pivotX, Math.floor(at / width) - pivotY];
    let x = quarterCos * fromX - quarterSin * fromY;
    let y = quarterSin * fromX + quarterCos * fromY;
    x += Math.round(across * y);
    y += Math.round(down * x);
    x += Math.round(across * y);
    turned.push(at, toX + x, toY + y);
  }
  return Int32Array.from(turned);
}

/** Writes turned cells into the terrain and returns their box, unless they rest on nothing of it or lie partly outside. */
export function layDown(grid: MatterGrid, cells: Cells, turned: Int32Array, displace: Displace): Box | undefined {
  const shift = bestShift(grid, turned);
  if (!shift) return undefined;
  const box = { left: grid.width, top: grid.height, right: 0, bottom: 0 };
  const covered: Parameters<Displace>[] = [];
  const put = (cell: number, x: number, y: number): void => {
    const at = y * grid.stride + x;
    if (grid.pixels[at] !== 0) covered.push([x, y, grid.pixels[at]]);
    grid.place(at, cells.codes[cell], cells.paints[cell]);
    // A tumbling piece has counted all along.
    grid.totals[grid.palette.owners[cells.codes[cell] >> grid.bankShift]]--;
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x + 1);
    box.bottom = Math.max(box.bottom, y + 1);
  };
  const crowded: number[] = [];
  for (let i = 0; i < turned.length; i += 3) {
    const [x, y] = [turned[i + 1] + shift.dx, turned[i + 2] + shift.dy];
    if (isTaken(grid, x, y)) crowded.push(i);
    else put(turned[i], x, y);
  }
  for (const i of crowded) {
    const room = nearestRoom(grid, turned[i + 1] + shift.dx, turned[i + 2] + shift.dy);
    if (room) put(turned[i], ...room);
    else grid.totals[grid.palette.owners[cells.codes[turned[i]] >> grid.bankShift]]--;
  }
  if (box.right === 0) return box;
  grid.touch(box.left, box.top, box.right, box.bottom, true);
  for (const pixel of covered) displace(...pixel);
  // On powder alone it is a loose piece that lies, and must be known as one to fall when the powder goes.
  if (shift.powder) grid.cut(shift.powder[0], shift.powder[1], shift.powder[0] + 1, shift.powder[1] + 1);
  return box;
}

function bestShift(grid: MatterGrid, turned: Int32Array): { dx: number; dy: number; powder?: number[] } | undefined {
  let best: ReturnType<typeof bestShift>;
  let least = Number.POSITIVE_INFINITY;
  for (let way = 0; way < SHIFTS.length && least > 0; way += 2) {
    const [dx, dy] = [SHIFTS[way], SHIFTS[way + 1]];
    let [overlaps, isHeld] = [0, false];
    let powder: number[] | undefined;
    for (let i = 0; i < turned.length && overlaps < least; i += 3) {
      const x = turned[i + 1] + dx;
      const y = turned[i + 2] + dy;
      if (isWall(grid, x, y) || grid.codeAt(x, y) >= grid.fixedFrom) overlaps++;
      else if (isTaken(grid, x, y)) overlaps = Number.POSITIVE_INFINITY;
      else if (isWall(grid, x, y + 1) || grid.codeAt(x, y + 1) >= grid.fixedFrom) isHeld = true;
      else if (grid.codeAt(x, y + 1) >= grid.solidFrom) powder = [x, y];
    }
    if (overlaps >= least || !(isHeld || powder)) continue;
    least = overlaps;
    best = { dx, dy, powder: isHeld ? undefined : powder };
  }
  return best;
}

function isTaken(grid: MatterGrid, x: number, y: number): boolean {
  return x < 0 || y < 0 || x >= grid.width || y >= grid.height || grid.pixels[y * grid.stride + x] >= grid.fixedFrom;
}

/** It looks in ever larger diamonds, from the top of each. What it finds therefore lies against something fixed. */
function nearestRoom(grid: MatterGrid, x: number, y: number): [x: number, y: number] | undefined {
  for (let reach = 1; reach < grid.width + grid.height; reach++) {
    for (let dy = -reach; dy <= reach; dy++) {
      const dx = reach - Math.abs(dy);
      if (!isTaken(grid, x - dx, y + dy)) return [x - dx, y + dy];
      if (!isTaken(grid, x + dx, y + dy)) return [x + dx, y + dy];
    }
  }
  return undefined;
}

/** Puts a loose pixel in the first empty place above. */
export function moveUp(grid: MatterGrid, x: number, from: number, code: number): void {
  let y = from;
  while (y > 0 && grid.codeAt(x, y) !== 0) y--;
  grid.replace(y * grid.stride + x, code);
  grid.touch(x, y, x + 1, y + 1, false);
}
