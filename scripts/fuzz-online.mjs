// Mutates the messages of real matches, between a client and the relay.
// Usage: npm run fuzz:online -- [seconds] [first seed]
import { Switchboard } from '../lib/src/relay/switchboard.js';
import { fuzzMatch } from '../tests/online/fuzz.mjs';

const [seconds = 180, firstSeed = 1] = process.argv.slice(2).map(Number);
let [seed, mutated] = [firstSeed, 0];
for (const end = Date.now() + 1000 * seconds; Date.now() < end; seed++) {
  mutated += await fuzzMatch(Switchboard, seed).catch((cause) => {
    throw new Error(`The match of seed ${seed} failed.`, { cause });
  });
}
console.log(`${seed - firstSeed} matches, with ${mutated} mutated messages, and no fault.`);
