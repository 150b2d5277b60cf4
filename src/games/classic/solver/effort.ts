import { costOfTiles } from './score-line.ts';

/** Tiles from 32 up stay for many moves, so their cells do not count as room. */
const LARGE_RANK = 5;
const CRAMPED_ROOM_CELLS = 9;
const MAX_HALVINGS = 4;
const DOUBLINGS_IN_TROUBLE = 2;

/** Games are lost on cramped or disordered boards, so the others get by on part of the budget. */
export function shareOfBudget(ranks: Uint8Array, bestValue: number): number {
  const roomCells = ranks.filter((rank) => rank < LARGE_RANK).length;
  // Disorder and the risk of losing then outweigh all the empty cells and pairs in sight.
  const inTrouble = bestValue < -costOfTiles(ranks);
  const halvings = roomCells - CRAMPED_ROOM_CELLS - (inTrouble ? DOUBLINGS_IN_TROUBLE : 0);
  return 1 / (1 << Math.max(0, Math.min(MAX_HALVINGS, halvings)));
}
