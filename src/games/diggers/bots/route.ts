// A bot's way to a place, by A* on a coarse grid. It would rather use a tunnel than dig one, and keeps out of lava.
import type { Ground } from '../materials.ts';
import { FIELD, ROUTE_COSTS } from '../tuning.ts';

const CELL_PX = 20;
const [COLUMNS, ROWS] = [FIELD.width / CELL_PX, FIELD.height / CELL_PX];
const STEPS = [1, -1, COLUMNS, -COLUMNS];
const [DOWN, UP] = [COLUMNS, -COLUMNS];
/** It heads for the cell that is this far along its way. */
const AHEAD_CELLS = 3;
/** A search that has looked at this many cells settles for the nearest so far. */
const MOST_CELLS = 420;
/** The guess at the rest of the way is a little high, which finds a good way several times as fast as the best. */
const GUESS_PER_CELL = 3;

const xOf = (cell: number): number => (cell % COLUMNS) * CELL_PX + CELL_PX / 2;
const yOf = (cell: number): number => Math.floor(cell / COLUMNS) * CELL_PX + CELL_PX / 2;
const within = (value: number, cells: number): number => Math.max(1, Math.min(Math.floor(value / CELL_PX), cells - 2));
const cellOf = (x: number, y: number): number => within(y, ROWS) * COLUMNS + within(x, COLUMNS);

/** Returns the point to head for next. */
export function findRoute(ground: Ground, x: number, y: number, toX: number, toY: number): [x: number, y: number] {
  const [start, goal] = [cellOf(x, y), cellOf(toX, toY)];
  const guess = (cell: number): number =>
    (GUESS_PER_CELL * (Math.abs(xOf(cell) - xOf(goal)) + Math.abs(yOf(cell) - yOf(goal)))) / CELL_PX;
  const [costs, before] = [new Uint16Array(COLUMNS * ROWS), new Uint16Array(COLUMNS * ROWS)];
  // Each entry is a cell under its guessed cost, and the cheapest is last.
  const open = [start];
  let nearest = start;
  costs[start] = 1;
  for (let looked = 0; looked < MOST_CELLS && open.length > 0 && nearest !== goal; looked++) {
    const cell = (open.pop() as number) & 0xffff;
    if (guess(cell) < guess(nearest)) nearest = cell;
    for (const step of STEPS) {
      const next = cell + step;
      if (costs[next] !== 0 || next !== cellOf(xOf(next), yOf(next))) continue;
      costs[next] = costs[cell] + costOf(ground, cell, step);
      before[next] = cell;
      const entry = ((costs[next] + guess(next)) << 16) | next;
      let at = open.length;
      for (; at > 0 && open[at - 1] < entry; at--) open[at] = open[at - 1];
      open[at] = entry;
    }
  }
  const way = [];
  for (let cell = nearest; cell !== start; cell = before[cell]) way.push(cell);
  const ahead = way.at(-AHEAD_CELLS);
  return ahead === undefined ? [toX, toY] : [xOf(ahead), yOf(ahead)];
}

function costOf(ground: Ground, cell: number, step: number): number {
  const { pixels, stride, solidFrom, liquidFrom } = ground;
  const from = yOf(cell) * stride + xOf(cell);
  const to = yOf(cell + step) * stride + xOf(cell + step);
  const code = pixels[to];
  if (code >= solidFrom || pixels[(from + to) / 2] >= solidFrom) return ROUTE_COSTS.dig;
  if (code >= liquidFrom) return ground.materialOf(code) === 'lava' ? ROUTE_COSTS.lava : ROUTE_COSTS.swim;
  if (step === UP) return ROUTE_COSTS.climb;
  return step === DOWN || pixels[to + CELL_PX * stride] >= solidFrom ? ROUTE_COSTS.walk : ROUTE_COSTS.swing;
}
