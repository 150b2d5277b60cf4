import type { Solve } from '../../board/page/advice.ts';
import { GravitySolver } from '../solver/solver.ts';

const solver = new GravitySolver();
export const solve: Solve = ({ board, easy }) => solver.suggest(board, easy);
