// The fleet's grid. An alien's index is row x 11 + column, with row 0 at the bottom and column 0 at the left.
import { FLEET_SIZE } from './field.ts';
import { FRAME } from './masks.ts';
import type { InvadersWorld } from './world.ts';

export interface Species {
  /** Its first pose, in `world.masks`. */
  readonly frame: number;
  readonly insetPx: number;
  readonly widthPx: number;
  readonly points: number;
}

export const COLUMNS = 11;
export const NO_ALIEN = -1;
export const PITCH_PX = 16;
/** The fleet turns when a body reaches one of these columns. */
export const LEFT_EDGE_X = 9;
export const RIGHT_EDGE_X = 213;

const BAT: Species = { frame: FRAME.bat, insetPx: 2, widthPx: 12, points: 10 };
const WATCHER: Species = { frame: FRAME.watcher, insetPx: 3, widthPx: 11, points: 20 };
const IMP: Species = { frame: FRAME.imp, insetPx: 4, widthPx: 8, points: 30 };
const SPECIES_BY_ROW = [BAT, BAT, WATCHER, WATCHER, IMP];

export function speciesOf(index: number): Species {
  return SPECIES_BY_ROW[(index / COLUMNS) | 0];
}

/** Where the current sweep puts an alien, which it may not have reached yet. */
export function cellX(world: InvadersWorld, index: number): number {
  return world.fleet.refX + PITCH_PX * (index % COLUMNS);
}

export function cellY(world: InvadersWorld, index: number): number {
  return world.fleet.refY - PITCH_PX * ((index / COLUMNS) | 0);
}

/** The lowest living alien of a column, or NO_ALIEN. */
export function lowestIn(world: InvadersWorld, column: number): number {
  for (let index = column; index < FLEET_SIZE; index += COLUMNS) if (world.living[index]) return index;
  return NO_ALIEN;
}
