import { MOVES, type Move, neighbour, rankAt } from '../../board/board.ts';
import { type GravityWorld, SIZE } from '../world.ts';

/** Two equal tiles that touch: the one in `cell`, and the one to its left or under it. */
export interface Join {
  cell: number;
  move: Extract<Move, 'left' | 'down'>;
}

/** Every pair that can be joined, column by column from the floor up. */
export function findJoins(world: GravityWorld): Join[] {
  const joins: Join[] = [];
  for (let column = 0; column < SIZE; column++) {
    for (let cell = SIZE * (SIZE - 1) + column; cell >= 0 && world.cells[cell]; cell -= SIZE) {
      for (const move of ['down', 'left'] as const) {
        if (rankAt(world, cellBeside(cell, move)) === rankAt(world, cell)) joins.push({ cell, move });
      }
    }
  }
  return joins;
}

export function cellBeside(cell: number, move: Move): number {
  return neighbour(SIZE, cell, MOVES.indexOf(move));
}
