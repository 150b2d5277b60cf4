// Plays many games of Siege with random input, and checks at every step that nothing is stuck. Usage: [games] [first seed].
import { siege } from '../lib/src/games/index.js';
import * as engine from '../lib/src/index.js';
import { soak } from '../tests/games/siege/soak.mjs';

const [games = 60, firstSeed = 1] = process.argv.slice(2).map(Number);
if (!(games >= 1 && Number.isSafeInteger(games + firstSeed)))
  throw new RangeError('Usage: npm run soak:siege -- [games] [first seed]');
const MOST_TICKS = 54_000;
const LEVELS = ['easy', 'normal', 'hard'];
const total = { ticks: 0, saveBytes: 0, wave: 0, fled: [0, 0, 0, 0, 0] };
for (let seed = firstSeed; seed < firstSeed + games; seed++) {
  const { ticks, wave, phase, fled, saveBytes } = soak(
    { ...engine, siege },
    { seed, difficulty: LEVELS[seed % 3] },
    MOST_TICKS,
  );
  console.error(`Seed ${seed}: ${phase} in wave ${wave}, after ${ticks} ticks; fled ${fled.join(' ')}`);
  total.ticks += ticks;
  total.wave = Math.max(total.wave, wave);
  total.saveBytes = Math.max(total.saveBytes, saveBytes);
  total.fled = total.fled.map((count, kind) => count + fled[kind]);
}
console.log(
  `${games} games, ${total.ticks} ticks, up to wave ${total.wave}: no fault. The largest save took ${total.saveBytes} bytes.`,
);
console.log(
  `Fled at the end of a wave's time: ${['raiders', 'crawlers', 'moles', 'gnats', 'motherships'].map((name, kind) => `${total.fled[kind]} ${name}`).join(', ')}.`,
);
