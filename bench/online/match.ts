// Eight real clients play through a real relay, and then someone joins late.
import { execFile } from 'node:child_process';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { openReplay } from 'bulwark-engine';
import { hostMatch, joinMatch } from 'bulwark-engine/online';
import { summarize } from '../../src/devtools/statistics.ts';
import type { Run } from '../run.ts';
import { digging } from './digging.ts';
import { Player, playFrames, startNotes } from './player.ts';
import { runRelay, runServer, type Server } from './server.ts';
import { CONDITIONS, withSocket } from './wire.ts';

/** The players have made their levels in one process, and so have spoilt each other's first pings. */
const SETTLE_MS = 5000;
const PLAY_MS = 25_000;
const MEASURED_PLAYERS = 4;
/** A dropped frame sends no input, which would flatter the traffic. */
const LEAST_FRAMES_A_SECOND = 57;

const kilobytes = (bytes: number, digits = 0): string => `${(bytes / 1000).toFixed(digits)} kB`;

export async function playMatch(run: Run): Promise<void> {
  await run.pass();
  const relay = await runRelay();
  const [players, sockets]: [Player[], Socket[]] = [[], []];
  let others: Server | undefined;
  let isDone = false;
  try {
    for (let seat = 0; seat < MEASURED_PLAYERS; seat++) {
      const settings = { relay: relay.url, conditions: CONDITIONS };
      const { match, socket } = await withSocket(() =>
        seat === 0
          ? hostMatch(digging, { ...settings, options: { seed: 1 } })
          : joinMatch(digging, { ...settings, code: players[0].match.code }),
      );
      players.push(new Player(match, seat + 1));
      sockets.push(socket);
    }
    const { code } = players[0].match;
    others = await runServer(new URL('others.js', import.meta.url), relay.url, code, String(players.length));
    const earth = players[0].match.game.world.terrain.count('earth');
    const measure = async (): Promise<void> => {
      await sleep(SETTLE_MS);
      await steadyPlay(run, players, sockets);
      await lateJoin(run, players, relay.url, earth);
    };
    await Promise.race([playFrames(players, () => isDone), measure()]);
    if (sockets.some(({ destroyed }) => destroyed)) throw new Error('A player lost their connection.');
  } finally {
    isDone = true;
    for (const { match } of players) match.leave();
    await others?.stop();
    await relay.stop();
  }
  // It throws if the hashes of the guessed and corrected game are not those of one that is played straight through.
  openReplay(digging, players[0].match.toReplay());
}

async function steadyPlay(run: Run, players: Player[], sockets: Socket[]): Promise<void> {
  const counts = () => sockets.map(({ bytesWritten, bytesRead }) => [bytesWritten, bytesRead]);
  const [notes, before, startMs] = [startNotes(players), counts(), performance.now()];
  await sleep(PLAY_MS);
  const seconds = (performance.now() - startMs) / 1000;
  const rates = counts().map((both, seat) => both.map((bytes, way) => (bytes - before[seat][way]) / seconds));
  const [up, down] = rates.sort((a, b) => b[0] + b[1] - a[0] - a[1])[0];
  const { stalledFrames, framesMs } = notes;
  const pingMs = summarize(players.map(({ match }) => match.stats.pingMs)).mean;
  run.figure(
    'Frames that waited for the relay, of four players among eight',
    `${stalledFrames} of ${framesMs.length.toLocaleString('en-US')}, at a ping of ${pingMs.toFixed(0)} ms`,
    ['none', stalledFrames === 0],
  );
  const perSecond = framesMs.length / players.length / seconds;
  run.target(`The players keep ${LEAST_FRAMES_A_SECOND} frames a second`, perSecond >= LEAST_FRAMES_A_SECOND);
  const what = 'A second of the busiest player’s traffic';
  run.cost(`${what}, bytes`, [up + down]);
  run.figure(what, `${kilobytes(up + down, 2)}: ${kilobytes(up, 2)} up and ${kilobytes(down, 2)} down`, [
    'at most 3 kB',
    up + down <= 3000,
  ]);
  const shown = summarize(notes.shownTicks);
  run.figure('Ticks until a player’s own press shows', `median ${shown.p50}, worst ${shown.max}, of ${shown.count}`, [
    'at most two',
    shown.count > 0 && shown.max <= 2,
  ]);
  const [depth, frame] = [summarize(notes.rollbackTicks), summarize(framesMs)];
  run.figure('A rollback', `median ${depth.p50} ticks, worst ${depth.max}`);
  run.figure('A player’s `update`', `median ${frame.p50.toFixed(1)} ms, worst ${frame.max.toFixed(1)} ms`);
}

async function lateJoin(run: Run, players: Player[], relay: string, earth: number): Promise<void> {
  const [notes, { match }] = [startNotes(players), players[0]];
  const dugShare = 1 - match.game.world.terrain.count('earth') / earth;
  const latecomer = fileURLToPath(new URL('latecomer.js', import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, [latecomer, relay, match.code]);
  const { bytes, logBytes, ms, tick } = JSON.parse(stdout);
  const what = 'A late join to 2048x1024';
  run.cost(`${what}, bytes`, [bytes]);
  run.figure(
    what,
    `${kilobytes(bytes)} in ${(ms / 1000).toFixed(1)} s, after ${Math.round(tick / 60)} s, with ${Math.round(100 * dugShare)}% of the earth gone`,
    ['under 100 kB', bytes < 100_000],
  );
  run.figure(
    'Of that, the inputs so far',
    `${kilobytes(logBytes)}, which is ${kilobytes((3600 * logBytes) / tick)} for each minute`,
  );
  run.figure(
    'The others’ frames meanwhile',
    `worst \`update\` ${summarize(notes.framesMs).max.toFixed(1)} ms, and ${notes.stalledFrames} waited`,
    ['none waits', notes.stalledFrames === 0],
  );
}
