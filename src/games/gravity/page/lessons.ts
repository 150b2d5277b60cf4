// The game explains itself as it is played. Each caption follows from the board, so it is right after an undo or a reload.
import { tileValue } from 'bulwark-engine';
import { type Move, NO_CELL, rankAt } from '../../board/board.ts';
import { usesTouch } from '../../board/page/board-controls.ts';
import type { GravityWorld } from '../world.ts';
import { cellBeside, findJoins } from './joins.ts';

export const EASY_MODE = 'Falling tiles grow as your largest does, so 2048 comes sooner.';

const point = (): string => (usesTouch() ? 'Tap' : 'Click');

export function lessonFor(world: GravityWorld): string {
  const { moves } = world.play;
  const tiles = world.cells.filter(Boolean).length;
  if (findJoins(world).length === 0) {
    const how = usesTouch() ? 'Drag a tile sideways' : 'Push a tile sideways';
    return `No equal tiles touch. ${how} into a gap, but mind: a slide adds a tile for good.`;
  }
  if (moves === 0) {
    const keys = usesTouch() ? '' : ' Or press the digit between them.';
    return `Join equal tiles. ${point()} one, then its equal neighbour.${keys}`;
  }
  if (moves <= 2) return 'A new tile falls after each move. Keep joining, and make 2048 to win.';
  if (moves <= 5) return 'A tile can also slide sideways into a gap, but a slide adds a tile for good.';
  if (world.easy && moves <= 8) return `Easy mode: ${EASY_MODE.toLowerCase()}`;
  const keys = usesTouch() ? '' : ' A digit joins its pair leftwards, and with Shift rightwards.';
  return `Make 2048. The well holds ${tiles} of ${world.cells.length} tiles.${keys}`;
}

export function explainRefusal(world: GravityWorld, cell: number | undefined, move: Move): string {
  if (cell === undefined) {
    return usesTouch() ? 'Tap a tile first, to select it.' : 'Select a tile first: click it, or use Shift + arrows.';
  }
  const next = cellBeside(cell, move);
  const refusal = `That tile cannot move ${move}:`;
  if (move === 'up' && !world.cells[next]) return `${refusal} it goes up only to join an equal tile.`;
  if (next === NO_CELL) return `${refusal} it is ${move === 'down' ? 'on the floor' : 'against the wall'}.`;
  return `${refusal} ${tileValue(rankAt(world, cell))} and ${tileValue(rankAt(world, next))} are not equal.`;
}
