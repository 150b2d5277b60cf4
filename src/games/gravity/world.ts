import { type BoardWorld, MOVES, NO_CELL, neighbour, rankAt } from '../board/board.ts';

export const SIZE = 4;
/** Input codes: the moves, then "nothing", then a selection of each cell. */
export const NO_INPUT = MOVES.length;
export const SELECT = NO_INPUT + 1;

export interface GravityWorld extends BoardWorld {
  readonly easy: boolean;
  /** The selected tile, or 0. */
  readonly selection: { tile: number };
}

export function isMove(input: number): boolean {
  return input < NO_INPUT;
}

/** Whether the tile in `cell` can merge that way, or slide sideways into an empty cell. */
export function canPush(world: GravityWorld, cell: number, move: number): boolean {
  const next = neighbour(SIZE, cell, move);
  if (next === NO_CELL || !world.cells[cell]) return false;
  return world.cells[next] ? rankAt(world, next) === rankAt(world, cell) : Math.abs(next - cell) === 1;
}

export function hasMove(world: GravityWorld): boolean {
  return world.cells.some((_, cell) => MOVES.some((_, move) => canPush(world, cell, move)));
}
