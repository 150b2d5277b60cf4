import type { Solve } from '../../board/page/advice.ts';
import { GravitySolver } from '../solver/solver.ts';

export function createSolve(): Solve {
  const solver = new GravitySolver();
  return ({ board, easy }) => solver.suggest(board, easy);
}
