// Plays seeded online matches on a virtual clock, and stops at the first that breaks a promise.
// Usage: npm run soak:matches -- [matches] [first seed]
import { Switchboard } from '../lib/src/relay/switchboard.js';
import { simulateMatch } from '../tests/online/simulation.mjs';

const [matches = 2000, firstSeed = 1] = process.argv.slice(2).map(Number);
const totals = { matches };
for (let seed = firstSeed; seed < firstSeed + matches; seed++) {
  const { happened, ...counts } = await simulateMatch(Switchboard, seed).catch((cause) => {
    throw new Error(`The match of seed ${seed} failed.`, { cause });
  });
  for (const [name, count] of [...Object.entries(counts), ...happened.map((name) => [name, 1])]) {
    totals[name] = (totals[name] ?? 0) + count;
  }
}
console.table(totals);
