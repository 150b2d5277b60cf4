// The matches of test-nginx.mjs, and what must hold for them.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { openReplay, Random } from 'bulwark-engine';
import { hostMatch, joinMatch } from 'bulwark-engine/online';
import { runRelay } from '../../lib/bench/online/server.js';
import { skirmish } from '../../tests/online/skirmish.mjs';
import { runNginx } from './nginx.mjs';

const LONGEST_PAUSE_MS = 5000;
/** Long enough to see a pause that starts late and is too long. */
const STEP_MS = 9000;
const FRAME_MS = 33;

const [folder, matches = 24] = process.argv.slice(2);
const random = new Random(1);
const rooms = [];
let isCalm = false;

/** Every client's confirmed ticks are held against those of whoever in its room confirmed them first. */
class Player {
  shots = [];
  fired = [];
  checkedTicks = 0;
  movedAt = performance.now();
  pauseMs = 0;

  constructor(room, match) {
    this.room = room;
    this.match = match;
    this.seat = match.seat;
    match.confirmFirst('fired');
    match.on('event', ({ type, a, b }) => type === 'fired' && a === this.seat && this.fired.push(b));
    match.on('desync', () => assert.fail('a client has parted from the others'));
  }

  frame() {
    const { match, room, shots } = this;
    match.update(() => {
      const fire = !isCalm && random.below(20) === 0;
      if (fire) shots.push(shots.length + 1);
      return { fire, shot: shots.length, run: random.below(3) - 1 };
    });
    assert.equal(match.error?.fault, undefined);
    assert.equal(match.seat, this.seat, 'a player has lost their seat');
    assert(match.confirmedTick >= this.checkedTicks, 'a confirmed tick was lost');
    const now = performance.now();
    this.pauseMs = Math.max(this.pauseMs, now - this.movedAt);
    if (match.confirmedTick > this.checkedTicks) this.movedAt = now;
    for (; this.checkedTicks < match.confirmedTick; this.checkedTicks++) {
      const inputs = inputsAt(match.game, this.checkedTicks);
      room.ticks[this.checkedTicks] ??= inputs;
      assert.equal(inputs, room.ticks[this.checkedTicks], 'two players have confirmed different ticks');
    }
  }
}

function inputsAt({ log }, tick) {
  return Array.from({ length: log.width }, (_, channel) => log.at(tick, channel)).join();
}

async function openRoom(size) {
  const room = { players: [], ticks: [] };
  rooms.push(room);
  for (let i = 0; i < size; i++) {
    const conditions = { lagMs: random.below(150), jitterMs: random.below(30) };
    const settings = { relay: nginx.url, conditions, options: { seed: rooms.length }, code: room.code };
    const match = await (room.code ? joinMatch : hostMatch)(skirmish, settings);
    room.code = match.code;
    room.players.push(new Player(room, match));
  }
}

/** Someone who follows the link must find the very match that its players are in, and all of them there. */
async function visit({ code, players, ticks }) {
  const match = await joinMatch(skirmish, { relay: nginx.url, code, watch: true });
  const seats = match.seats;
  match.leave();
  assert.equal(seats.filter((seat) => seat?.isConnected).length, players.length, 'a room is split');
  assert(match.confirmedTick > ticks.length - 60, 'a room has a twin that stands still');
  for (let tick = 0; tick < Math.min(match.confirmedTick, ticks.length); tick++) {
    assert.equal(inputsAt(match.game, tick), ticks[tick], 'the relay has changed a confirmed tick');
  }
}

async function step(what, change) {
  const players = rooms.flatMap((room) => room.players);
  for (const player of players) player.pauseMs = 0;
  await change();
  await sleep(STEP_MS);
  const pauses = rooms.map((room) => Math.max(...room.players.map(({ pauseMs }) => pauseMs)));
  const [longest, moved] = [Math.max(...pauses), pauses.filter((ms) => ms > 2000).length];
  console.log(
    `${what}: ${moved} of ${rooms.length} matches moved, and the longest pause was ${Math.round(longest)} ms.`,
  );
  assert(longest <= LONGEST_PAUSE_MS, 'a match stood still for too long');
  assert(moved > 0, 'no match had to move, so nothing was tried');
  await Promise.all(rooms.map(visit));
}

// All the players come from one address.
const LIMITS = ['roomsPerAddress', 'connectionsPerAddress', 'connectsPerSecond', 'triesPerSecond'];
const start = (...options) =>
  runRelay('--trust-proxy', ...LIMITS.flatMap((name) => ['--limit', `${name}=10000`]), ...options);
const [first, second, third] = await Promise.all([start(), start(), start()]);
const nginx = await runNginx(folder, [first.port, second.port]);
const frames = setInterval(() => {
  for (const { players } of rooms) for (const player of players) player.frame();
}, FRAME_MS);
await Promise.all(Array.from({ length: Number(matches) }, (_, i) => openRoom(2 + (i % 3))));
await sleep(3000);

let firstAgain;
await step('One of two relays is killed', () => first.stop('SIGKILL'));
await step('A third is added', () => nginx.reload([first.port, second.port, third.port]));
// Its rooms go back to a relay that still has them as they were.
await step('The third is shut down', () => third.stop());
await step('The first comes back', async () => (firstAgain = await start('--port', String(first.port))));

isCalm = true;
await sleep(1500);
clearInterval(frames);
const everyone = rooms.flatMap((room) => room.players);
for (const { match } of everyone) match.leave();
for (const { match, room, shots, fired, checkedTicks } of everyone) {
  assert.deepEqual(fired, shots, 'a press was lost or doubled');
  const replay = openReplay(skirmish, match.toReplay());
  for (let tick = 0; tick < checkedTicks; tick++) assert.equal(inputsAt(replay, tick), room.ticks[tick]);
}
const relays = [first, second, third, firstAgain];
await Promise.all([nginx, ...relays].map((server) => server.stop()));
assert.deepEqual(
  relays.flatMap(({ lines }) => lines.filter((line) => line.startsWith('error'))),
  [],
);
const total = (count) => everyone.reduce((sum, player) => sum + count(player), 0);
console.log(
  `${everyone.length} players agree on all ${total((player) => player.checkedTicks)} ticks that they confirmed, ` +
    `and each of ${total((player) => player.shots.length)} presses counted once.`,
);
