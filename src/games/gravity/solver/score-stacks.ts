import { SIZE, type Stacks } from './stacks.ts';

export const LOSS = -10_000;
const TILE_COST = 60;
const RANK_COST = 8;
/** For each rank between neighbours, and extra for each by which a tile exceeds the one beneath. */
const STEP_COST = 1;
const OVERHANG_COST = 3;
const PAIR_BONUS = 4;
const NO_PAIR_COST = 8;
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
  const readiness = pairs === 0 ? -NO_PAIR_COST : PAIR_BONUS * Math.min(pairs, MAX_PAIRS_REWARDED);
  return readiness - TILE_COST * tiles - RANK_COST * ranks - STEP_COST * steps - OVERHANG_COST * overhang;
}
