// Whole boards of any size, as ranks row by row.
import { scoreLine } from './score-line.ts';
import { slideLine } from './slide-line.ts';

/** Returns whether the move changed anything. */
export function slideGrid(from: Uint8Array, to: Uint8Array, size: number, move: number): boolean {
  const vertical = move % 2 === 0;
  const along = vertical ? size : 1;
  const across = vertical ? 1 : size;
  const reversed = move === 1 || move === 2;
  const wall = reversed ? along * (size - 1) : 0;
  let changed = false;
  for (let line = 0; line < size; line++) {
    if (slideLine(from, to, wall + line * across, reversed ? -along : along, size)) changed = true;
  }
  return changed;
}

export function scoreGrid(ranks: Uint8Array, size: number): number {
  let score = 0;
  for (let line = 0; line < size; line++) {
    const onEdge = line === 0 || line === size - 1;
    score += scoreLine(ranks, line * size, 1, size, onEdge) + scoreLine(ranks, line, size, size, onEdge);
  }
  return score;
}
