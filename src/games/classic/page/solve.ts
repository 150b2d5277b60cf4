import type { Solve } from '../../board/page/advice.ts';
import { ClassicSolver } from '../solver/solver.ts';

export function createSolve(): Solve {
  const solver = new ClassicSolver();
  return ({ board }) => solver.suggest(board);
}
