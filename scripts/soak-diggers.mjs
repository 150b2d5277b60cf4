// Plays games of Diggers with random people among bots, five minutes each. Usage: [games] [first seed].
import { diggers } from '../lib/src/games/index.js';
import * as engine from '../lib/src/index.js';
import { soak } from '../tests/games/diggers/soak.mjs';

const [games = 12, firstSeed = 1] = process.argv.slice(2).map(Number);
if (!(games >= 1 && Number.isSafeInteger(games + firstSeed)))
  throw new RangeError('Usage: npm run soak:diggers -- [games] [first seed]');
const TICKS = 18_000;
for (let seed = firstSeed; seed < firstSeed + games; seed++) {
  const { phase, round, theme } = soak({ ...engine, diggers }, { seed, bots: 8 - (seed % 4), level: 'hard' }, TICKS);
  console.error(`Seed ${seed}: ${phase} in round ${round + 1}, in the ${theme}`);
}
console.log(`${games} games, ${games * TICKS} ticks: no fault.`);
