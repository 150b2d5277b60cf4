// Plays seeded games of Siege with four kinds of player, on every core, and checks the balance.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Run } from '../run.ts';
import type { Match, Outcome } from './balance-games.ts';

/** The sensible bot must win this share of its games on normal: 12 to 32 of 40. */
const WIN_SHARE = { least: 0.3, most: 0.8 };
const RANDOM_WIN_SHARE = 0.05;
const WIN_MINUTES = { least: 8, most: 15 };

async function playSeeds(match: Omit<Match, 'seed'>, [first, last]: [number, number]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  let seed = first;
  const work = async (): Promise<void> => {
    const worker = new Worker(new URL('./balance-games.js', import.meta.url));
    while (seed <= last) {
      worker.postMessage({ ...match, seed: seed++ } satisfies Match);
      outcomes.push((await once(worker, 'message'))[0]);
    }
    await worker.terminate();
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return outcomes;
}

function spanOf(values: number[], digits: number): string {
  const ends = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [];
  return [...new Set(ends.map((end) => end.toFixed(digits)))].join(' to ');
}

export async function balance(run: Run): Promise<void> {
  const { seeds = [1, 40] } = run.flags;
  const games = seeds[1] - seeds[0] + 1;
  const rows: string[][] = [];
  const play = async (player: Match['player'], difficulty: Match['difficulty'] = 'normal') => {
    console.error(`${player}, on ${difficulty}`);
    const outcomes = await playSeeds({ player, difficulty }, seeds);
    const minutes = outcomes.filter(({ phase }) => phase === 'won').map((won) => won.minutes);
    const waves = outcomes.filter(({ phase }) => phase === 'lost').map((lost) => lost.wave);
    rows.push([player, difficulty, `${minutes.length} of ${games}`, spanOf(minutes, 1), spanOf(waves, 0)]);
    return { wins: minutes.length, minutes, waves, unfinished: games - minutes.length - waves.length };
  };
  const idle = await play('Does nothing');
  const random = await play('Drops at random');
  const oneSpot = await play('Drops on one spot');
  const easy = await play('Sensible bot', 'easy');
  const normal = await play('Sensible bot');
  const hard = await play('Sensible bot', 'hard');
  run.tables.push({ head: ['Player', 'Difficulty', 'Wins', 'Minutes to a win', 'Loses in wave'], rows });

  run.target('Doing nothing loses by wave 3', idle.waves.filter((wave) => wave <= 3).length === games);
  run.target('Dropping at random wins at most 5% of the games', random.wins <= RANDOM_WIN_SHARE * games);
  run.target('Dropping on one spot wins fewer than half as many as the bot', oneSpot.wins < normal.wins / 2);
  run.target(
    'The bot wins 30% to 80% on normal',
    normal.wins >= WIN_SHARE.least * games && normal.wins <= WIN_SHARE.most * games,
  );
  run.target('It wins more on easy, and fewer on hard', easy.wins > normal.wins && hard.wins < normal.wins);
  run.target(
    'Its wins on normal take 8 to 15 minutes',
    normal.minutes.every((time) => time >= WIN_MINUTES.least && time <= WIN_MINUTES.most),
  );
  run.target(
    'Every game ends',
    [idle, random, oneSpot, easy, normal, hard].every(({ unfinished }) => unfinished === 0),
  );
}
