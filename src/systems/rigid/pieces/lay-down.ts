// Makes a piece ground again. It is turned by quarter turns and three shears, each of which only slides whole rows or
// columns, so every pixel gets a place of its own.
import { cosDegrees, sinDegrees } from '../../../bitmap/angles.ts';
import type { Box } from '../../../terrain/pieces/lower-block.ts';
import { Outlets } from '../../../terrain/pieces/outlets.ts';
import type { MatterGrid } from '../../../terrain/storage/grid.ts';
import { isWall } from '../../../terrain/walls.ts';
import { findClumps } from './clumps.ts';
import { type Cells, createCells } from './piece-store.ts';

/** Cells whose top left is at (x, y) of the terrain. */
export type PlacedCells = { cells: Cells; x: number; y: number };

/** Shears round differently from the solver, so these shifts are tried, in this order, for the one that fits best. */
const SHIFTS = [0, 0, 0, 1, 0, -1, -1, 0, 1, 0, -1, -1, 1, -1, 0, 2];

/** Turns cells about `centre`, which is measured from their top left, and puts that at `place`. */
export function turnCells(
  cells: Cells,
  centre: readonly number[],
  place: readonly number[],
  degrees: number,
): PlacedCells {
  const { width, codes, paints } = cells;
  const quarters = Math.round(degrees / 90);
  const rest = degrees - 90 * quarters;
  const [across, down] = [-sinDegrees(rest / 2) / cosDegrees(rest / 2), sinDegrees(rest)];
  const [quarterCos, quarterSin] = [cosDegrees(90 * quarters), sinDegrees(90 * quarters)];
  const [pivotX, pivotY] = centre.map(Math.floor);
  const [offX, offY] = [pivotX + 0.5 - centre[0], pivotY + 0.5 - centre[1]];
  const toX = Math.floor(place[0] + cosDegrees(degrees) * offX - sinDegrees(degrees) * offY);
  const toY = Math.floor(place[1] + sinDegrees(degrees) * offX + cosDegrees(degrees) * offY);
  const turned: number[] = [];
  const box = emptyBox();
  for (let at = 0; at < codes.length; at++) {
    if (codes[at] === 0) continue;
    const fromX = (at % width) - pivotX;
    const fromY = Math.floor(at / width) - pivotY;
    let x = quarterCos * fromX - quarterSin * fromY;
    let y = quarterSin * fromX + quarterCos * fromY;
    // The two shears across take their steps in different rows, or an edge would jump by two pixels at once.
    x += Math.floor(across * y + 0.25);
    y += Math.round(down * x);
    x += Math.floor(across * y + 0.75);
    turned.push(at, x, y);
    widen(box, x, y);
  }
  const copy = createCells(box.right - box.left, box.bottom - box.top);
  for (let i = 0; i < turned.length; i += 3) {
    const to = (turned[i + 2] - box.top) * copy.width + turned[i + 1] - box.left;
    copy.codes[to] = codes[turned[i]];
    copy.paints[to] = paints[turned[i]];
  }
  return { cells: copy, x: toX + box.left, y: toY + box.top };
}

/**
 * Writes cells into the terrain and returns their box. It leaves them be if they rest on nothing of it, lie partly outside, or
 * cover more liquid than the spray has room for.
 */
export function layDown(grid: MatterGrid, turned: PlacedCells): Box | undefined {
  const placed = bestFit(grid, turned);
  if (!placed || !hasRoomToSpill(grid, placed)) return undefined;
  const mason = new Mason(grid, placed);
  // Shears can part what is thin. Each part is moved by as little as makes it touch something, so that none hangs in the air.
  let clumps = findClumps(placed.cells);
  for (let reach = 0; clumps.length > 0; ) {
    const count = clumps.length;
    clumps = clumps.filter((clump) => !inDiamond(reach, (dx, dy) => mason.lay(clump, dx, dy)));
    if (clumps.length === count) reach++;
  }
  return mason.finish();
}

function bestFit(grid: MatterGrid, { cells, x: left, y: top }: PlacedCells): PlacedCells | undefined {
  const { codes, width } = cells;
  let best: PlacedCells | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (let way = 0; way < SHIFTS.length && least > 0; way += 2) {
    const [dx, dy] = [SHIFTS[way], SHIFTS[way + 1]];
    let [overlaps, isHeld] = [0, false];
    for (let at = 0; at < codes.length && overlaps < least; at++) {
      if (codes[at] === 0) continue;
      const x = left + dx + (at % width);
      const y = top + dy + Math.floor(at / width);
      if (isFixed(grid, x, y)) overlaps++;
      else if (isTaken(grid, x, y)) overlaps = Number.POSITIVE_INFINITY;
      else if (isWall(grid, x, y + 1) || grid.codeAt(x, y + 1) >= grid.solidFrom) isHeld = true;
    }
    if (overlaps >= least || !isHeld) continue;
    least = overlaps;
    best = { cells, x: left + dx, y: top + dy };
  }
  return best;
}

/** A pixel that is moved as it is laid may cover another than the one under it now, so there must be room to spare. */
function hasRoomToSpill(grid: MatterGrid, { cells, x, y }: PlacedCells): boolean {
  const { spray } = grid;
  const { width, codes } = cells;
  const pixels = codes.reduce((count, code) => count + +(code !== 0), 0);
  if (spray.code.length === 0 || pixels <= spray.room) return true;
  const isCovering = (code: number, at: number): boolean =>
    code !== 0 && grid.codeAt(x + (at % width), y + Math.floor(at / width)) !== 0;
  return 2 * codes.filter(isCovering).length + spray.code.length / 2 <= spray.room;
}

/** Writes the clumps of one piece. Its pixels have counted in the totals all along. */
class Mason {
  private readonly grid: MatterGrid;
  private readonly placed: PlacedCells;
  private readonly box = emptyBox();
  private readonly laid = new Set<number>();
  private readonly covered: [x: number, y: number, code: number][] = [];

  constructor(grid: MatterGrid, placed: PlacedCells) {
    this.grid = grid;
    this.placed = placed;
  }

  /** Lays a clump with a shift, unless it would touch nothing there. */
  lay(clump: Int32Array, dx: number, dy: number): boolean {
    const { grid, placed } = this;
    const xOf = (at: number): number => placed.x + dx + (at % placed.cells.width);
    const yOf = (at: number): number => placed.y + dy + Math.floor(at / placed.cells.width);
    if (!clump.some((at) => isJoined(grid, xOf(at), yOf(at)))) {
      const foot = clump.find((at) => grid.codeAt(xOf(at), yOf(at) + 1) >= grid.solidFrom);
      if (foot === undefined) return false;
      // On powder alone it is a loose piece that lies, and must be known as one to fall when the powder goes.
      grid.cut(xOf(foot), yOf(foot), xOf(foot) + 1, yOf(foot) + 1);
    }
    const crowded = clump.filter((at) => !this.put(at, xOf(at), yOf(at)));
    for (const at of crowded) {
      // The nearest room lies against something fixed. A terrain that has none at all cannot keep the pixel.
      let isPut = false;
      for (let reach = 1; !isPut && reach < grid.width + grid.height; reach++)
        isPut = inDiamond(reach, (across, down) => this.put(at, xOf(at) + across, yOf(at) + down));
      if (!isPut) grid.totals[grid.palette.owners[placed.cells.codes[at] >> grid.bankShift]]--;
    }
    return true;
  }

  finish(): Box {
    const { grid, box, laid } = this;
    if (laid.size === 0) return { left: 0, top: 0, right: 0, bottom: 0 };
    grid.touch(box.left, box.top, box.right, box.bottom, true);
    const outlets = new Outlets(grid, box, (x, y) => laid.has(y * grid.stride + x));
    outlets.spillAll(this.covered);
    return box;
  }

  private put(cell: number, x: number, y: number): boolean {
    const { grid } = this;
    const { codes, paints } = this.placed.cells;
    if (isTaken(grid, x, y)) return false;
    const at = y * grid.stride + x;
    if (grid.pixels[at] !== 0) this.covered.push([x, y, grid.pixels[at]]);
    grid.pixels[at] = codes[cell];
    if (paints[cell] !== 0) grid.picture.set(at, paints[cell]);
    this.laid.add(at);
    widen(this.box, x, y);
    return true;
  }
}

/** Whether any offset at this many steps passes a test. They are tried from the top. */
function inDiamond(reach: number, test: (dx: number, dy: number) => boolean): boolean {
  for (let dy = -reach; dy <= reach; dy++) {
    const dx = reach - Math.abs(dy);
    if (test(-dx, dy) || (dx > 0 && test(dx, dy))) return true;
  }
  return false;
}

function isFixed(grid: MatterGrid, x: number, y: number): boolean {
  return isWall(grid, x, y) || grid.codeAt(x, y) >= grid.fixedFrom;
}

function isTaken(grid: MatterGrid, x: number, y: number): boolean {
  return x < 0 || y < 0 || x >= grid.width || y >= grid.height || grid.pixels[y * grid.stride + x] >= grid.fixedFrom;
}

function isJoined(grid: MatterGrid, x: number, y: number): boolean {
  for (let i = 0; i < 9; i++)
    if (grid.codeAt(x - 1 + (i % 3), y - 1 + Math.floor(i / 3)) >= grid.fixedFrom) return true;
  return y + 1 >= grid.height && !grid.open.bottom;
}

function emptyBox(): Box {
  const far = Number.POSITIVE_INFINITY;
  return { left: far, top: far, right: -far, bottom: -far };
}

function widen(box: Box, x: number, y: number): void {
  box.left = Math.min(box.left, x);
  box.top = Math.min(box.top, y);
  box.right = Math.max(box.right, x + 1);
  box.bottom = Math.max(box.bottom, y + 1);
}
