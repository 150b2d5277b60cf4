// How many rooms of four one process holds, beside a bare loop on `ws`.
import { setTimeout as sleep } from 'node:timers/promises';
import { summarize } from '../../src/devtools/statistics.ts';
import type { Run } from '../run.ts';
import { type Bot, openRoom, SEATS, shareOnTime } from './load.ts';
import { runRelay, runServer, type Server } from './server.ts';
import { USAGE } from './usage.ts';

const ON_TIME = 0.99;
const [SETTLE_MS, TRIAL_MS] = [250, 2000];
/** A load that either holds with ease, at which their processor time is compared. */
const LIGHT_ROOMS = 50;
/** A limit that is found below this share of a core is the machine's, and says nothing of the server. */
const BUSY_CORES = 0.6;
/** All the players come from one address. */
const LIMITS = ['rooms', 'roomsPerAddress', 'connectionsPerAddress', 'connectsPerSecond', 'triesPerSecond'];

interface Trial {
  rooms: number;
  holds: boolean;
  /** The share of a core that the server used, and that the players did. */
  serverCores: number;
  loadCores: number;
}

async function measure(server: Server, bots: Bot[]): Promise<Trial> {
  await sleep(SETTLE_MS);
  const [serverMs, loadMs, startMs] = [await server.ask('cpuMs'), USAGE.cpuMs(), performance.now()];
  for (const bot of bots) [bot.arrivalsMs, bot.ticksWithInput] = [[], 0];
  await sleep(TRIAL_MS);
  const [ms, loadUsedMs] = [performance.now() - startMs, USAGE.cpuMs() - loadMs];
  const holds =
    shareOnTime(
      bots.map(({ arrivalsMs }) => arrivalsMs),
      ms,
    ) >= ON_TIME;
  if (holds && bots.some(({ ticksWithInput }) => ticksWithInput === 0)) throw new Error('No input was passed on.');
  const serverCores = ((await server.ask('cpuMs')) - serverMs) / ms;
  return { rooms: bots.length / SEATS, holds, serverCores, loadCores: loadUsedMs / ms };
}

/** Adds rooms, in smaller steps as the server gets busier, until one load has been late twice. */
async function ramp(server: Server, isBare: boolean): Promise<{ light: Trial; most: Trial }> {
  const bots: Bot[] = [];
  const growTo = async (rooms: number): Promise<Trial> => {
    const opening = Array.from({ length: rooms - bots.length / SEATS }, () => openRoom(server.port, isBare));
    bots.push(...(await Promise.all(opening)).flat());
    return measure(server, bots);
  };
  const trials = [await growTo(LIGHT_ROOMS)];
  while (trials.length < 2 || trials.slice(-2).some(({ holds }) => holds)) {
    const { rooms, holds, serverCores } = trials[trials.length - 1];
    const rise = !holds ? 1 : serverCores < 0.5 ? 1.5 : serverCores < 0.75 ? 1.15 : 1.05;
    trials.push(await growTo(Math.round(rooms * rise)));
  }
  for (const bot of bots) bot.leave();
  await sleep(SETTLE_MS);
  const most = trials.findLast(({ holds }) => holds);
  if (!most) throw new Error(`Even ${LIGHT_ROOMS} rooms were late. Is the machine busy?`);
  return { light: trials[0], most };
}

export async function roomsForACore(run: Run): Promise<void> {
  const names = ['The relay', 'A bare `ws` loop'];
  const servers = [
    await runRelay(...LIMITS.flatMap((name) => ['--limit', `${name}=100000`])),
    await runServer(new URL('bare-relay.js', import.meta.url)),
  ];
  try {
    const turns = await run.inTurns(
      servers.map((server, i) => () => ramp(server, i === 1)),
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
    if (results.some(({ serverCores, loadCores }) => Math.max(serverCores, loadCores) < BUSY_CORES)) {
      throw new Error('Ticks were late while both processes had time to spare. Is the machine busy?');
    }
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
