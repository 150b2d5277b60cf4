import { solve } from './solve.ts';

self.onmessage = ({ data }) => self.postMessage(solve(data));
