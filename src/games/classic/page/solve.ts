import type { Solve } from '../../board/page/advice.ts';
import { ClassicSolver } from '../solver/solver.ts';

const solver = new ClassicSolver();
export const solve: Solve = ({ board }) => solver.suggest(board);
