// Plays one match over real TCP at a round trip of about 150 ms, first with no packet lost and then with 2% lost each way,
// and prints what its players would feel. It needs Linux, iproute2 and socat.
// Usage: npm run test:loss -- [seconds for each]
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { openReplay, Random } from 'bulwark-engine';
import { hostMatch, joinMatch } from 'bulwark-engine/online';
import { markdownTable } from '../lib/bench/format.js';
import { digging } from '../lib/bench/online/digging.js';
import { Player, playFrames, startNotes } from '../lib/bench/online/player.js';
import { runRelay } from '../lib/bench/online/server.js';
import { summarize } from '../lib/src/devtools/statistics.js';
import { TICK_MS } from '../lib/src/online/protocol/limits.js';
import { FAR, NEAR, openLossyLink } from './online/lossy-link.mjs';

const PLAYERS = 4;
const SETTLE_MS = 5000;

const seconds = Number(process.argv[2] ?? 60);
assert(seconds >= 5, 'Each half takes 5 seconds or more.');
const link = await openLossyLink(new Random(1), 65, 85);
const server = await runRelay('--host', NEAR);
const relay = server.url.replace(NEAR, FAR);
const players = [new Player(await hostMatch(digging, { relay, options: { seed: 1 } }), 1)];
const { code } = players[0].match;
while (players.length < PLAYERS)
  players.push(new Player(await joinMatch(digging, { relay, code }), players.length + 1));
let [mishaps, isDone] = [0, false];
for (const { match } of players) {
  match.on('status', () => mishaps++);
  match.on('desync', () => assert.fail('a client has parted from the others'));
}
const frames = playFrames(players, () => isDone);

const percent = (count, total) => `${((100 * count) / total).toFixed(1)}%`;
const spread = (samples, unit, scale = 1) => {
  const { p50, p99, max, count } = summarize(samples.map((sample) => Math.round(sample * scale)));
  return count === 0 ? 'none' : `${p50}, ${p99}, ${max} ${unit}`;
};

async function measure(lossShare) {
  link.lossShare = lossShare;
  await sleep(SETTLE_MS);
  [link.packets, link.lost, mishaps] = [0, 0, 0];
  const notes = startNotes(players);
  await sleep(1000 * seconds);
  const late = notes.lateTicks.filter((ticks) => ticks > 0);
  return {
    'Packets lost': percent(link.lost, link.packets),
    'Ping, mean': `${Math.round(summarize(players.map(({ match }) => match.stats.pingMs)).mean)} ms`,
    'Stalls a minute, for one player': ((notes.stallsMs.length * 60) / seconds / PLAYERS).toFixed(1),
    'A stall': spread(notes.stallsMs, 'ms'),
    'A rollback': spread(notes.rollbackTicks, 'ticks'),
    'Until your own press shows': spread(notes.shownTicks, 'ticks'),
    'Presses that are played later than shown': percent(late.length, notes.lateTicks.length),
    'How much later': spread(late, 'ms', TICK_MS),
    'Connections lost': String(Math.ceil(mishaps / 2)),
  };
}

const [clean, lossy] = [await measure(0), await measure(0.02)];
isDone = true;
await frames;
for (const { match } of players) match.leave();
await server.stop();
for (const { match } of players) assert.equal(openReplay(digging, match.toReplay()).tick, match.confirmedTick);
const rows = Object.keys(clean).map((what) => [what, clean[what], lossy[what]]);
console.log(markdownTable(['Median, 99th percentile, worst', 'No loss', '2% loss'], rows));
