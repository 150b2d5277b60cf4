// Plays seeded games of Siege with four kinds of player, on every core, and checks the balance.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { parseSeeds } from './seeds.ts';
import type { Match, Outcome } from './siege-games.ts';

const USAGE = `Usage: npm run bench:siege -- [--seeds FIRST-LAST]
It plays seeds 1-40 unless told otherwise, prints the balance table, and exits with 1 if that does not hold.`;
/** The sensible bot must win this share of its games on normal: 12 to 32 of 40. */
const WIN_SHARE = { least: 0.3, most: 0.8 };
const RANDOM_WIN_SHARE = 0.05;
const WIN_MINUTES = { least: 8, most: 15 };

interface Row {
  wins: number;
  /** Of the games that were won, and of those that were lost. */
  minutes: number[];
  waves: number[];
  unfinished: number;
}

async function play(player: Match['player'], difficulty: Match['difficulty'] = 'normal'): Promise<Row> {
  const outcomes: Outcome[] = [];
  let seed = seeds[0];
  const work = async (worker: Worker): Promise<void> => {
    while (seed <= seeds[1]) {
      worker.postMessage({ player, difficulty, seed: seed++ } satisfies Match);
      outcomes.push((await once(worker, 'message'))[0]);
    }
  };
  await Promise.all(workers.map(work));
  const minutes = outcomes.filter(({ phase }) => phase === 'won').map((won) => won.minutes);
  const waves = outcomes.filter(({ phase }) => phase === 'lost').map((lost) => lost.wave);
  const span = (values: number[], digits: number): string =>
    values.length > 0 ? `${Math.min(...values).toFixed(digits)} to ${Math.max(...values).toFixed(digits)}` : '-';
  printRow(`${player}, ${difficulty}`, `${minutes.length} of ${games}`, span(minutes, 1), span(waves, 0));
  return { wins: minutes.length, minutes, waves, unfinished: games - minutes.length - waves.length };
}

function printRow(player: string, ...cells: string[]): void {
  console.log(player.padEnd(28) + cells.map((cell) => cell.padStart(16)).join(''));
}

function readSeeds(): [number, number] {
  try {
    return parseSeeds(parseArgs({ options: { seeds: { type: 'string', default: '1-40' } } }).values.seeds);
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : error}\n${USAGE}`);
    process.exit(2);
  }
}

const seeds = readSeeds();
const games = seeds[1] - seeds[0] + 1;
const workers = Array.from(
  { length: Math.min(availableParallelism(), games) },
  () => new Worker(new URL('./siege-games.js', import.meta.url)),
);
printRow(`Seeds ${seeds[0]} to ${seeds[1]}`, 'Wins', 'Minutes to win', 'Lost in wave');
const idle = await play('Does nothing');
const random = await play('Drops at random');
const oneSpot = await play('Drops on one spot');
const normal = await play('Sensible bot');
const easy = await play('Sensible bot', 'easy');
const hard = await play('Sensible bot', 'hard');
await Promise.all(workers.map((worker) => worker.terminate()));

const claims: [string, boolean][] = [
  ['Doing nothing loses by wave 3', idle.waves.filter((wave) => wave <= 3).length === games],
  ['Dropping at random wins at most 5% of the games', random.wins <= RANDOM_WIN_SHARE * games],
  ['Dropping on one spot wins fewer than half as many as the bot', oneSpot.wins < normal.wins / 2],
  [
    'The bot wins 30% to 80% on normal',
    normal.wins >= WIN_SHARE.least * games && normal.wins <= WIN_SHARE.most * games,
  ],
  ['It wins more on easy, and fewer on hard', easy.wins > normal.wins && hard.wins < normal.wins],
  [
    'Its wins on normal take 8 to 15 minutes',
    normal.minutes.every((time) => time >= WIN_MINUTES.least && time <= WIN_MINUTES.most),
  ],
  ['Every game ends', [idle, random, oneSpot, easy, normal, hard].every(({ unfinished }) => unfinished === 0)],
];
console.log();
for (const [claim, holds] of claims) console.log(`${holds ? 'holds ' : 'FAILS '} ${claim}`);
if (claims.some(([, holds]) => !holds)) process.exitCode = 1;
