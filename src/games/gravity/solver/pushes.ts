// The moves of gravity 2048. A push is one integer: a tile's column and level, and the way that it goes.
import { rankAt, SIZE, type Stacks, withoutTile, withTileDoubled, withTileOnTop } from './stacks.ts';

/** Upwards is left out: after settling, it gives the same board as the upper tile pushed down. */
export const DIRECTIONS = ['left', 'down', 'right'] as const;
export const MAX_PUSHES = SIZE * SIZE * DIRECTIONS.length;
const [LEFT, DOWN, RIGHT] = [0, 1, 2];
const WINNING_RANK = 11;

export const columnOf = (push: number): number => push >> 4;
export const levelOf = (push: number): number => (push >> 2) & 3;
export const directionOf = (push: number): number => push & 3;

/** Fills `pushes` with the legal ones and returns how many there are. */
export function listPushes(stacks: Stacks, pushes: Uint8Array): number {
  let count = 0;
  for (let column = 0; column < SIZE; column++) {
    const stack = stacks[column];
    for (let level = 0; level < SIZE; level++) {
      const rank = rankAt(stack, level);
      if (rank === 0) break;
      const tile = (column << 4) | (level << 2);
      if (level > 0 && rankAt(stack, level - 1) === rank) pushes[count++] = tile | DOWN;
      if (column > 0 && admits(stacks[column - 1], level, rank)) pushes[count++] = tile | LEFT;
      if (column < SIZE - 1 && admits(stacks[column + 1], level, rank)) pushes[count++] = tile | RIGHT;
    }
  }
  return count;
}

function admits(stack: number, level: number, rank: number): boolean {
  const occupant = rankAt(stack, level);
  return occupant === 0 || occupant === rank;
}

/** Writes the settled result of a legal push to `to`. Returns whether it wins. */
export function applyPush(from: Stacks, to: Stacks, push: number): boolean {
  const column = columnOf(push);
  const level = levelOf(push);
  const target = column + directionOf(push) - DOWN;
  const targetLevel = target === column ? level - 1 : level;
  const rank = rankAt(from[column], level);
  const merges = rankAt(from[target], targetLevel) !== 0;
  for (let i = 0; i < SIZE; i++) to[i] = from[i];
  to[target] = merges ? withTileDoubled(to[target], targetLevel) : withTileOnTop(to[target], rank);
  to[column] = withoutTile(to[column], level);
  return rank + (merges ? 1 : 0) >= WINNING_RANK;
}
