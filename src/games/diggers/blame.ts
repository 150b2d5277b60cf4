// Whose fault it is when the ground kills. The field keeps a coarse note of who last disturbed each part of it.
import { FIELD, MATCH } from './tuning.ts';
import { BLAME_CELL_PX, type DiggersWorld } from './world.ts';

const [COLUMNS, ROWS] = [FIELD.width / BLAME_CELL_PX, FIELD.height / BLAME_CELL_PX];
/** Rock, water and lava come from above, so the search reaches further that way. */
const REACH_CELLS = { across: 2, up: 5, down: 1 };

export function noteDisturbance(world: DiggersWorld, x: number, y: number, digger: number): void {
  if (digger === 0 || x < 0 || y < 0 || x >= FIELD.width || y >= FIELD.height) return;
  const cell = Math.floor(y / BLAME_CELL_PX) * COLUMNS + Math.floor(x / BLAME_CELL_PX);
  world.blamed[cell] = digger;
  world.blamedAt[cell] = world.tick;
}

/** Returns who last disturbed the ground near a place, other than `victim`, or 0. */
export function culpritAt({ blamed, blamedAt, tick }: DiggersWorld, x: number, y: number, victim = 0): number {
  const [column, row] = [Math.floor(x / BLAME_CELL_PX), Math.floor(y / BLAME_CELL_PX)];
  const [left, right] = [Math.max(column - REACH_CELLS.across, 0), Math.min(column + REACH_CELLS.across, COLUMNS - 1)];
  let [culprit, latest] = [0, tick - MATCH.blameTicks];
  for (let down = Math.max(row - REACH_CELLS.up, 0); down <= Math.min(row + REACH_CELLS.down, ROWS - 1); down++) {
    for (let cell = down * COLUMNS + left; cell <= down * COLUMNS + right; cell++) {
      if (blamed[cell] === 0 || blamed[cell] === victim || blamedAt[cell] <= latest) continue;
      [culprit, latest] = [blamed[cell], blamedAt[cell]];
    }
  }
  return culprit;
}
