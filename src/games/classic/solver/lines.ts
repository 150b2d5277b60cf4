// What happens to one row or column of ranks, and how promising it is. Both searches are built on these two functions.

export const WEIGHTS = { empty: 270, pair: 1200, disorder: 47, tile: 11, loss: 1_600_000 };

/** Slides a line towards `start`, from one board into another. Returns whether it changed. */
export function slideLine(from: Uint8Array, to: Uint8Array, start: number, stride: number, length: number): boolean {
  const end = start + stride * length;
  let free = start;
  // The last rank placed, until it has a partner: so no tile merges twice in a move.
  let single = 0;
  let changed = false;
  for (let cell = start; cell !== end; cell += stride) {
    const rank = from[cell];
    if (rank === 0) continue;
    if (rank === single) {
      to[free - stride]++;
      single = 0;
      changed = true;
    } else {
      to[free] = single = rank;
      changed ||= free !== cell;
      free += stride;
    }
  }
  for (; free !== end; free += stride) to[free] = 0;
  return changed;
}

/** Higher for a line with room, with merges ready, with few large tiles, and whose ranks only rise or only fall. */
export function scoreLine(ranks: Uint8Array, start: number, stride: number, length: number): number {
  const end = start + stride * length;
  let score = 0;
  let rises = 0;
  let falls = 0;
  let lastTile = 0;
  let lastHeight = heightOf(ranks[start]);
  for (let cell = start; cell !== end; cell += stride) {
    const rank = ranks[cell];
    const height = heightOf(rank);
    if (height > lastHeight) rises += height - lastHeight;
    else falls += lastHeight - height;
    lastHeight = height;
    if (rank === 0) {
      score += WEIGHTS.empty;
      continue;
    }
    score -= WEIGHTS.tile * burdenOf(rank);
    if (rank === lastTile) score += WEIGHTS.pair;
    lastTile = rank;
  }
  return score - WEIGHTS.disorder * Math.min(rises, falls);
}

/** Steep, so that the order of the large tiles comes first. */
export function heightOf(rank: number): number {
  return rank * rank * rank * rank;
}

/** Grows slowly enough that one tile weighs less than the two that made it. */
export function burdenOf(rank: number): number {
  return (rank * rank * rank * (rank + 8)) / 6;
}
