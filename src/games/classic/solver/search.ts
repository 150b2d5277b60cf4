/** Expectimax over one way of storing a board. Moves are numbered up, right, down, left. */
export interface Search {
  /** Makes this the position that moves start from. A board with no move is worth `lossValue`. */
  load(ranks: Uint8Array, size: number, lossValue: number): void;
  /** The expected score after `move` and `depth` further turns, each a new tile and the best reply. */
  valueAt(move: number, depth: number): number;
}

/** A 4 is rare, so what follows it is searched this many turns less deep than what follows a 2. */
export const TURNS_SAVED_ON_A_FOUR = 1;

/** On the last turn a 4 matters only where it could end the game. */
export function considersFours(depth: number, emptyCells: number): boolean {
  return depth > 1 || emptyCells <= 2;
}
