// The game explains itself as it is played. Each caption follows from the board, so it is right after an undo or a reload.
import { tileValue } from 'bulwark-engine';
import { type Move, NO_CELL, rankAt } from '../../board/board.ts';
import { usesTouch } from '../../board/page/board-controls.ts';
import type { GravityWorld } from '../world.ts';
import type { Hand } from './hand.ts';
import { cellBeside, findJoins } from './joins.ts';

export const EASY_MODE = 'Falling tiles grow as your largest does, so 2048 comes sooner.';

const point = (): string => (usesTouch() ? 'Tap' : 'Click');

export function lessonFor(world: GravityWorld, hand: Hand): string {
  const { moves } = world.play;
  const tiles = world.cells.filter(Boolean).length;
  const hasKeys = hand !== 'pointer';
  if (findJoins(world).length === 0) {
    const how = hasKeys
      ? 'Select a tile beside a gap with Shift + arrows, then slide it in with ← or →'
      : 'Drag a tile sideways into a gap';
    return `No equal tiles touch. ${how}. A slide adds a tile for good.`;
  }
  if (moves === 0) {
    if (hand === 'keys') return 'Join equal tiles: press the digit between them.';
    return `Join equal tiles. ${point()} one, then its equal neighbour.${hasKeys ? ' Or press the digit between them.' : ''}`;
  }
  const join = hasKeys ? 'Press a digit to join its pair' : 'Keep joining';
  if (moves <= 2) return `A new tile falls after each move. ${join}, and make 2048 to win.`;
  if (moves <= 5) return `${join}. A tile can also slide into a gap, but a slide adds a tile for good.`;
  if (world.easy && moves <= 8) return `Easy mode: ${EASY_MODE.toLowerCase()}`;
  const keys = hasKeys ? ' A digit joins its pair leftwards, and with Shift rightwards.' : '';
  return `Make 2048. The well holds ${tiles} of ${world.cells.length} tiles.${keys}`;
}

export function explainRefusal(world: GravityWorld, cell: number | undefined, move: Move, hand: Hand): string {
  if (cell === undefined) {
    return hand === 'pointer' ? `${point()} a tile first, to select it.` : 'Select a tile first, with Shift + arrows.';
  }
  const next = cellBeside(cell, move);
  const refusal = `That tile cannot move ${move}:`;
  if (move === 'up' && !world.cells[next]) return `${refusal} it goes up only to join an equal tile.`;
  if (next === NO_CELL) return `${refusal} it is ${move === 'down' ? 'on the floor' : 'against the wall'}.`;
  return `${refusal} ${tileValue(rankAt(world, cell))} and ${tileValue(rankAt(world, next))} are not equal.`;
}
