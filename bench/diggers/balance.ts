// Plays seeded matches of Diggers between bots, on every core, and checks the balance.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { WEAPON_NAMES } from '../../src/games/diggers/tuning.ts';
import { CAUSES } from '../../src/games/diggers/world.ts';
import type { Run } from '../run.ts';
import type { Match, Outcome } from './matches.ts';

const MINUTES = { least: 2, most: 8 };
const MOST_STUCK_SECONDS = 10;
/** A seat may win this many standard deviations more than its share. */
const MOST_DEVIATIONS = 3;
const HARD_WIN_SHARE = 0.9;
const GROUND = ['fire', 'lava', 'water', 'rock'];

async function playAll(matches: Match[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  let next = 0;
  const work = async (): Promise<void> => {
    const worker = new Worker(new URL('./matches.js', import.meta.url));
    for (let i = next++; i < matches.length; i = next++) {
      worker.postMessage(matches[i]);
      [outcomes[i]] = await once(worker, 'message');
      console.error(JSON.stringify({ ...matches[i], ...outcomes[i] }));
    }
    await worker.terminate();
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return outcomes;
}

export async function diggersBalance(run: Run): Promise<void> {
  const { seeds: [first, last] = [1, 40] } = run.flags;
  // The seed chooses the theme, so each has a third of them.
  const seeds = Array.from({ length: last - first + 1 }, (_, i) => first + i);
  const [rows, all]: [string[][], Outcome[]] = [[], []];
  for (const bots of [2, 4, 8]) {
    const outcomes = await playAll(seeds.map((seed) => ({ seed, bots })));
    const minutes = outcomes.map((outcome) => outcome.minutes).sort((a, b) => a - b);
    const wins = Array.from({ length: bots }, (_, seat) => outcomes.filter(({ winner }) => winner === seat).length);
    const [least, median, most] = [0, minutes.length >> 1, minutes.length - 1].map((i) => minutes[i]);
    const onTime = outcomes.filter(({ winnersKills }) => winnersKills < 10).length;
    rows.push([
      `${bots}`,
      [least, median, most].map((time) => time.toFixed(1)).join(', '),
      `${onTime}`,
      wins.join(' '),
    ]);
    all.push(...outcomes);
    const deviation = Math.sqrt((seeds.length / bots) * (1 - 1 / bots));
    run.target(`Matches of ${bots} take two to eight minutes`, least >= MINUTES.least && most <= MINUTES.most);
    run.target(
      `No seat of ${bots} wins far more than its share`,
      Math.max(...wins) <= seeds.length / bots + MOST_DEVIATIONS * deviation,
    );
  }
  run.tables.push({ head: ['Bots', 'Minutes: least, median, most', 'Ended by the clock', 'Wins by seat'], rows });

  const duels = await playAll(
    seeds.map((seed) => ({ seed, bots: 2, level: seed % 2 ? ['easy', 'hard'] : ['hard', 'easy'] })),
  );
  const hardWins = duels.filter(({ winner }, i) => winner === seeds[i] % 2).length;
  run.figure('Duels that a hard bot wins against an easy one', `${hardWins} of ${seeds.length}`, [
    'nine in ten',
    hardWins >= HARD_WIN_SHARE * seeds.length,
  ]);
  const killsBy = (cause: string): number => all.reduce((sum, { kills }) => sum + kills[cause], 0);
  run.figure('Kills', CAUSES.map((cause) => `${cause} ${killsBy(cause)}`).join(', '), [
    'some by each weapon, and by the ground',
    WEAPON_NAMES.every(killsBy) && GROUND.some(killsBy),
  ]);
  const stuck = Math.max(...[...all, ...duels].map((outcome) => outcome.longestStuckSeconds));
  run.figure('The longest that a bot stays within 20 pixels', `${stuck.toFixed(1)} s`, [
    `under ${MOST_STUCK_SECONDS} s`,
    stuck < MOST_STUCK_SECONDS,
  ]);
}
