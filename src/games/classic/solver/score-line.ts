// How promising one row or column is. Scores are whole numbers, so every JavaScript engine agrees on them.

const EMPTY_CELL_BONUS = 600;
const PAIR_BONUS = 1300;
const TILE_COST = 35;
/** Disorder costs less along an edge, where a stray tile splits no other line. */
const EDGE_DISORDER_COST = 60;
const INNER_DISORDER_COST = 150;

/** Higher for a line with room, with merges ready, with few large tiles, and whose ranks only rise or only fall. */
export function scoreLine(ranks: Uint8Array, start: number, stride: number, length: number, onEdge: boolean): number {
  const end = start + stride * length;
  let score = 0;
  let rises = 0;
  let falls = 0;
  let lastTile = 0;
  let lastWeight = weightOf(ranks[start]);
  for (let cell = start; cell !== end; cell += stride) {
    const rank = ranks[cell];
    const weight = weightOf(rank);
    if (weight > lastWeight) rises += weight - lastWeight;
    else falls += lastWeight - weight;
    lastWeight = weight;
    if (rank === 0) {
      score += EMPTY_CELL_BONUS;
      continue;
    }
    score -= TILE_COST * weight;
    if (rank === lastTile) score += PAIR_BONUS;
    lastTile = rank;
  }
  return score - (onEdge ? EDGE_DISORDER_COST : INNER_DISORDER_COST) * Math.min(rises, falls);
}

/** What the tiles cost wherever they lie: each is in one row and one column. */
export function costOfTiles(ranks: Uint8Array): number {
  return ranks.reduce((cost, rank) => cost + 2 * TILE_COST * weightOf(rank), 0);
}

/** Steep enough to put the large tiles in order first, yet a large tile weighs less than the two that made it. */
export function weightOf(rank: number): number {
  return rank * rank * rank;
}
