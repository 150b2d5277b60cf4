// Plays seeded online matches on a virtual clock, and names each that breaks a promise.
// Usage: npm run soak:matches -- [matches] [first seed]
import { Switchboard } from '../lib/src/relay/switchboard.js';
import { simulateMatch } from '../tests/online/simulation.mjs';

const [matches = 2000, firstSeed = 1] = process.argv.slice(2).map(Number);
const totals = { matches, failed: 0 };
for (let seed = firstSeed; seed < firstSeed + matches; seed++) {
  try {
    const { happened, ...counts } = await simulateMatch(Switchboard, seed);
    for (const [name, count] of Object.entries(counts)) totals[name] = (totals[name] ?? 0) + count;
    for (const name of happened) totals[name] = (totals[name] ?? 0) + 1;
  } catch (error) {
    console.error(`The match of seed ${seed} failed: ${error.message.split('\n')[0]}`);
    totals.failed++;
    process.exitCode = 1;
  }
}
console.table(totals);
