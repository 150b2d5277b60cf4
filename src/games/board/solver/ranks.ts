import type { Board } from '../board.ts';

/** How often a new tile is the larger of its two values. */
export const LARGER_TILE_CHANCE = 0.1;

/** The power of two of each cell, row by row from the top; 0 for empty. */
export function ranksOf(board: Board): Uint8Array {
  return Uint8Array.from(board.flat(), (value) => value.toString(2).length - 1);
}
