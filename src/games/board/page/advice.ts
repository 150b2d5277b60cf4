import type { Board, Move } from '../board.ts';

/** All that a solver is told: never the random state. */
export interface Question {
  board: Board;
  easy: boolean;
}

export interface Advice {
  move: Move;
  select?: [row: number, col: number];
}

export type Solve = (question: Question) => Advice | null;
