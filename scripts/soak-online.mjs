// Plays through a real relay for an hour, and fails if the relay or the clients hold more and more, beyond the match's log.
// Three players stay throughout. Visitors join them, watch, reload and open rooms of their own, and everyone is cut off
// now and then.
// Usage: npm run soak:online -- [--minutes N]
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { deflateRawSync } from 'node:zlib';
import { openReplay, Random } from 'bulwark-engine';
import { hostMatch, joinMatch } from 'bulwark-engine/online';
import { runRelay } from '../lib/bench/online/server.js';
import { USAGE } from '../lib/bench/online/usage.js';
import { HASH_EVERY_TICKS } from '../lib/src/timeline/input/input-log.js';
import { skirmish } from '../tests/online/skirmish.mjs';

const SAMPLES = 12;
const FRAME_MS = 33;
/** The objects around a keyframe and its hash, which `keyframeBytes` leaves out. A game that is played alone has them too. */
const KEYFRAME_OBJECT_BYTES = 3500;
/** What the rest may grow by, from the middle third of the samples to the last. */
const FLAT_BYTES = 500_000;

const minutes = Number(parseArgs({ options: { minutes: { type: 'string', default: '60' } } }).values.minutes);
assert(minutes >= 1 && minutes <= 300, '--minutes must be from 1 to 300.');
const random = new Random(1);
const relay = await runRelay();
const playing = new Set();
const counts = { visits: 0, reloads: 0, rooms: 0, stalls: 0, cuts: 0, rollbacks: 0 };

async function enter(open, settings) {
  const conditions = { lagMs: 20 + random.below(150), jitterMs: random.below(40) };
  const match = await open(skirmish, { relay: relay.url, conditions, ...settings });
  match.on('event', () => {});
  match.on('desync', () => assert.fail('a client has parted from the others'));
  playing.add(match);
  return match;
}

function leave(match) {
  playing.delete(match);
  counts.rollbacks += match.stats.rollbacks;
  match.leave();
}

async function cut({ conditions }, ms) {
  conditions.isCut = true;
  await sleep(ms);
  conditions.isCut = false;
}

const stay = () => sleep(500 + random.below(1500));
const anyResident = () => residents[random.below(residents.length)];
/** Each cleans up after itself, so that the same people are there at every sample. */
const HAPPENINGS = {
  async visits() {
    const match = await enter(joinMatch, { code, watch: random.below(3) === 0 });
    await stay();
    leave(match);
  },
  async reloads() {
    const before = await enter(joinMatch, { code });
    await stay();
    playing.delete(before);
    const after = await enter(joinMatch, { code, token: before.token });
    assert.equal(after.seat, before.seat);
    await stay();
    for (const match of [before, after]) leave(match);
  },
  async rooms() {
    const host = await enter(hostMatch, { options: { seed: counts.rooms } });
    const guest = await enter(joinMatch, { code: host.code });
    await stay();
    for (const match of [host, guest]) leave(match);
  },
  stalls: () => cut(anyResident(), random.below(1500)),
  /** Long enough for the client to give its connection up. */
  cuts: () => cut(anyResident(), 4500),
};

const sum = (list, count) => list.reduce((total, each) => total + count(each), 0);
const pageBytes = ({ link }) => sum(link.log.pages, ({ bytes }) => bytes.written.buffer.byteLength);

/** In bytes. The relay has the same pages as a client, and each full one deflated too. */
async function sample() {
  const relayHeld = await relay.ask('heldBytes');
  const clientsHeld = USAGE.heldBytes();
  const fullPages = residents[0].link.log.pages.slice(0, -1);
  const relayLog = pageBytes(residents[0]) + sum(fullPages, ({ bytes }) => deflateRawSync(bytes.written).length);
  const logs = sum(residents, (match) => pageBytes(match) + match.game.log.values.byteLength);
  const keyframes = sum(
    residents,
    ({ game }) => game.keyframeBytes + (KEYFRAME_OBJECT_BYTES * (game.tick - game.firstTick)) / HASH_EVERY_TICKS,
  );
  return {
    'relay RSS': await relay.ask('residentBytes'),
    'relay log': relayLog,
    'relay rest': relayHeld - relayLog,
    'client logs': logs,
    keyframes,
    'client rest': clientsHeld - logs - keyframes,
  };
}

const megabytes = (bytes) => (bytes / 1e6).toFixed(2);
const printRow = (cells) => console.log(cells.map((cell) => String(cell).padStart(13)).join(''));

const frames = setInterval(() => {
  for (const match of playing) {
    match.update(() => ({ run: random.below(3) - 1, aim: 5 + random.below(355), fire: random.below(10) === 0 }));
    assert([undefined, 'replaced'].includes(match.error?.fault), match.error?.message);
  }
}, FRAME_MS);
const residents = [await enter(hostMatch, { options: { seed: 1 } })];
const { code } = residents[0];
while (residents.length < 3) residents.push(await enter(joinMatch, { code }));

console.log('Megabytes held after garbage collection:');
const [startedAt, samples] = [performance.now(), []];
for (let turn = 0; samples.length < SAMPLES; ) {
  while (performance.now() - startedAt < ((samples.length + 1) * minutes * 60_000) / SAMPLES) {
    const [name, happen] = Object.entries(HAPPENINGS)[turn++ % Object.keys(HAPPENINGS).length];
    await happen();
    counts[name]++;
  }
  // Closed connections take up to a second to go.
  await sleep(1500);
  samples.push(await sample());
  if (samples.length === 1) printRow(['minute', 'tick', ...Object.keys(samples[0])]);
  const minute = ((performance.now() - startedAt) / 60_000).toFixed(1);
  printRow([minute, residents[0].confirmedTick, ...Object.values(samples.at(-1)).map(megabytes)]);
}

const cores = (USAGE.cpuMs() + (await relay.ask('cpuMs'))) / (performance.now() - startedAt);
clearInterval(frames);
for (const match of residents) assert.equal(match.error, null);
for (const match of residents) leave(match);
await relay.stop();
assert.deepEqual(
  relay.lines.filter((line) => line.startsWith('error')),
  [],
);
for (const match of residents) assert.equal(openReplay(skirmish, match.toReplay()).tick, match.confirmedTick);
console.log(counts, `It took ${Math.round(100 * cores)}% of a core.`);
for (const name of ['relay rest', 'client rest']) {
  // The first third is left to the compiler. The least of each third leaves out what was merely passing.
  const least = (third) =>
    Math.min(...samples.slice((third * SAMPLES) / 3, ((third + 1) * SAMPLES) / 3).map((each) => each[name]));
  const growth = least(2) - least(1);
  console.log(`${growth <= FLAT_BYTES ? 'Flat' : 'NOT FLAT'}: the ${name} changed by ${megabytes(growth)} MB.`);
  if (growth > FLAT_BYTES) process.exitCode = 1;
}
