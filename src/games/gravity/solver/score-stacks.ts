import { SIZE, type Stacks } from './stacks.ts';

export const LOSS = -10_000;
export const W = { tile: 60, rank: 8, step: 1, overhang: 3, pair: 4, noPair: 8 };
const MAX_PAIRS_REWARDED = 3;

/** Higher for few tiles, neighbours close in rank, large tiles beneath small ones, and merges ready. */
export function scoreStacks(stacks: Stacks): number {
  let tiles = 0;
  let ranks = 0;
  let steps = 0;
  let overhang = 0;
  let pairs = 0;
  for (let column = 0; column < SIZE; column++) {
    let beside = column > 0 ? stacks[column - 1] : 0;
    let beneath = 0;
    for (let stack = stacks[column]; stack !== 0; stack >>= 8, beside >>= 8) {
      const rank = stack & 0xff;
      const left = beside & 0xff;
      tiles++;
      ranks += rank;
      if (left !== 0) steps += Math.abs(rank - left);
      if (beneath !== 0) {
        steps += Math.abs(rank - beneath);
        overhang += Math.max(0, rank - beneath);
      }
      pairs += Number(rank === left) + Number(rank === beneath);
      beneath = rank;
    }
  }
  if (pairs === 0 && tiles === SIZE * SIZE) return LOSS;
  const readiness = pairs === 0 ? -W.noPair : W.pair * Math.min(pairs, MAX_PAIRS_REWARDED);
  return readiness - W.tile * tiles - W.rank * ranks - W.step * steps - W.overhang * overhang;
}
