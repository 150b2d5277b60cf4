// Plays random caves until they rest: `npm run soak:caves -- [COUNT] [FIRST_SEED]`.
import * as engine from '../lib/src/index.js';
import { playCave } from '../tests/terrain/caves.mjs';

const MAX_TICKS = 12_000;
const [count = 3000, firstSeed = 1000] = process.argv.slice(2).map(Number);

const ticks = Array.from({ length: count }, (_, i) => playCave(engine, firstSeed + i, MAX_TICKS)).sort((a, b) => a - b);
const within = (share) => ticks[Math.ceil(share * count) - 1];
console.log(
  `${count} caves kept every pixel in its room. Half rested within ${within(0.5)} ticks, 99% within ${within(0.99)}, and all within ${within(1)}.`,
);
