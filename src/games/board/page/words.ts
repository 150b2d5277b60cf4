import type { BoardState } from '../board.ts';
import type { Cell } from './types.ts';

export function placeOf([row, col]: Cell): string {
  return `row ${row + 1}, column ${col + 1}`;
}

/** What a screen reader hears of one move. */
export function describeMove(move: string, merged: readonly number[], { spawned, score }: BoardState): string {
  const sentences = [`Moved ${move}.`];
  if (merged.length > 0) sentences.push(`Made ${merged.join(', ')}. Score ${score}.`);
  for (const { row, col, value } of spawned) sentences.push(`New ${value} at ${placeOf([row, col])}.`);
  return sentences.join(' ');
}
