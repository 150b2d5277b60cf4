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
