import { serveAdvice } from '../../board/page/advice.ts';
import { createSolve } from './solve.ts';

serveAdvice(createSolve());
