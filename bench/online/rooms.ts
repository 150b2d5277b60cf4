// How many rooms of four one process holds, beside a bare loop on `ws`.
import { setTimeout as sleep } from 'node:timers/promises';
import { summarize } from '../../src/devtools/statistics.ts';
import type { Run } from '../run.ts';
import { type Bot, openRoom, shareOnTime } from './load.ts';
import { runRelay, runServer, type Server } from './server.ts';
import { USAGE } from './usage.ts';

const ON_TIME = 0.99;
const [SETTLE_MS, TRIAL_MS] = [400, 2000];
/** A load that either holds with ease, at which their processor time is compared. */
const LIGHT_ROOMS = 50;
/** The search rises by the first until a load fails, and ends once the two bounds are within the second. */
const [RISE, PRECISION] = [1.6, 1.07];
const OPENED_AT_ONCE = 50;
/** All the players come from one address. */
const LIMITS = ['rooms', 'roomsPerAddress', 'connectionsPerAddress', 'connectsPerSecond', 'triesPerSecond'];

interface Trial {
  rooms: number;
  holds: boolean;
  /** The share of a core that the server used, and that the players did. */
  serverCores: number;
  loadCores: number;
}

async function tryRooms(server: Server, isBare: boolean, rooms: number): Promise<Trial> {
  const bots: Bot[] = [];
  for (let open = 0; open < rooms; open += OPENED_AT_ONCE) {
    const opening = Array.from({ length: Math.min(OPENED_AT_ONCE, rooms - open) }, () => openRoom(server.port, isBare));
    bots.push(...(await Promise.all(opening)).flat());
  }
  await sleep(SETTLE_MS);
  const [serverMs, loadMs, startMs] = [await server.ask('cpuMs'), USAGE.cpuMs(), performance.now()];
  for (const bot of bots) [bot.arrivalsMs, bot.ticksWithInput] = [[], 0];
  await sleep(TRIAL_MS);
  const [ms, loadUsedMs] = [performance.now() - startMs, USAGE.cpuMs() - loadMs];
  const arrivals = bots.map(({ arrivalsMs }) => [...arrivalsMs]);
  const serverUsedMs = (await server.ask('cpuMs')) - serverMs;
  for (const bot of bots) bot.leave();
  const holds = shareOnTime(arrivals, ms) >= ON_TIME;
  if (holds && bots.some(({ ticksWithInput }) => ticksWithInput === 0)) throw new Error('No input was passed on.');
  await sleep(SETTLE_MS);
  return { rooms, holds, serverCores: serverUsedMs / ms, loadCores: loadUsedMs / ms };
}

async function search(server: Server, isBare: boolean): Promise<{ light: Trial; most: Trial }> {
  const light = await tryRooms(server, isBare, LIGHT_ROOMS);
  let [most, fails] = [{ ...light, rooms: light.holds ? LIGHT_ROOMS : 0 }, light.holds ? Infinity : 0];
  while (fails > PRECISION * most.rooms) {
    const rooms = Math.round(Math.min(RISE * most.rooms, Math.sqrt(most.rooms * fails)));
    const trial = await tryRooms(server, isBare, rooms);
    if (trial.holds) most = trial;
    else fails = rooms;
  }
  return { light, most };
}

export async function roomsForACore(run: Run): Promise<void> {
  const names = ['The relay', 'A bare `ws` loop'];
  const servers = [
    await runRelay(...LIMITS.flatMap((name) => ['--limit', `${name}=100000`])),
    await runServer(new URL('bare-relay.js', import.meta.url)),
  ];
  try {
    for (const [i, server] of servers.entries()) await tryRooms(server, i === 1, LIGHT_ROOMS);
    const turns = await run.inTurns(
      servers.map((server, i) => () => search(server, i === 1)),
      3,
    );
    const percent = (cores: number): string => `${Math.round(100 * cores)}%`;
    const results = turns.map((rounds, i) => {
      const mosts = rounds.map(({ most }) => most).sort((a, b) => a.rooms - b.rooms);
      const lights = rounds.map(({ light }) => light.serverCores);
      if (i === 0) run.cost(`The relay’s share of a core at ${LIGHT_ROOMS} rooms`, lights);
      return { ...mosts[mosts.length >> 1], all: mosts.map(({ rooms }) => rooms), light: summarize(lights).p50 };
    });
    const [ours, bare] = results;
    if (ours.rooms === 0 || bare.rooms === 0)
      throw new Error(`Even ${LIGHT_ROOMS} rooms were late. Is the machine busy?`);
    run.figure(
      'Rooms of four on one core, with 99% of ticks on time',
      `${ours.rooms}; a bare \`ws\` loop holds ${(bare.rooms / ours.rooms).toFixed(2)}x as many`,
      ['within 1.5x', bare.rooms <= 1.5 * ours.rooms],
    );
    run.tables.push({
      head: [
        'Server',
        'Rooms in each round',
        'Its core, at the median',
        'The players’ core',
        `Its core at ${LIGHT_ROOMS} rooms`,
      ],
      rows: results.map(({ all, serverCores, loadCores, light }, i) => [
        names[i],
        all.join(', '),
        ...[serverCores, loadCores, light].map(percent),
      ]),
    });
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}
