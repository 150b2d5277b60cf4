// Mutates the messages of real matches, between a client and the relay, and the states that players give each other.
// Usage: npm run fuzz:online -- [seconds] [first seed]
import * as arrival from '../lib/src/online/arrival.js';
import { kindOf } from '../lib/src/online/game-kind.js';
import { packState } from '../lib/src/online/packed-state.js';
import { ByteReader } from '../lib/src/online/protocol/bytes.js';
import { TickLog } from '../lib/src/online/protocol/tick-log.js';
import { Switchboard } from '../lib/src/relay/switchboard.js';
import { fuzzMatch, fuzzStates } from '../tests/online/fuzz.mjs';

const STATES_PER_MATCH = 50;
const [seconds = 180, firstSeed = 1] = process.argv.slice(2).map(Number);
let [matches, messages] = [0, 0];
for (const end = Date.now() + 1000 * seconds; Date.now() < end; matches++) {
  const seed = firstSeed + matches;
  try {
    messages += await fuzzMatch(Switchboard, seed);
    fuzzStates({ ...arrival, ByteReader, kindOf, packState, TickLog }, seed, STATES_PER_MATCH);
  } catch (cause) {
    throw new Error(`Seed ${seed} failed.`, { cause });
  }
}
console.log(
  `No fault in ${matches} matches, with ${messages} mutated messages and ${matches * STATES_PER_MATCH} states.`,
);
