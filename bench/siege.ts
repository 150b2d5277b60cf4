// Plays seeded games of Siege with four kinds of player, through the real rules, and checks the balance.
import { parseArgs } from 'node:util';
import { type Game, Random, startGame } from 'bulwark-engine';
import { type SiegeInput, type SiegeOptions, type SiegeState, siege, siegeBot } from 'bulwark-engine/games';
import { parseSeeds } from './seeds.ts';

const USAGE = `Usage: npm run bench:siege -- [--seeds FIRST-LAST]
It plays seeds 1-40 unless told otherwise, prints the balance table, and exits with 1 if that does not hold.`;
const TICKS_PER_MINUTE = 3600;
const MOST_MINUTES = 30;
const ACT_EVERY_TICKS = 60;
/** The sensible bot must win this share of its games on normal: 12 to 32 of 40. */
const WIN_SHARE = { least: 0.3, most: 0.8 };
const RANDOM_WIN_SHARE = 0.05;
const WIN_MINUTES = { least: 8, most: 15 };

type Pilot = (game: Game, random: Random) => SiegeInput;

interface Row {
  player: string;
  wins: number;
  /** Of the games that were won, and of those that were lost. */
  minutes: number[];
  waves: number[];
  unfinished: number;
}

const dropAt =
  (place: (state: SiegeState, random: Random) => number): Pilot =>
  (game, random) =>
    game.tick % ACT_EVERY_TICKS === 0 ? { drop: place(game.describe(), random) } : {};

function play(player: string, difficulty: SiegeOptions['difficulty'], pilot: Pilot, [first, last]: number[]): Row {
  const row: Row = { player: `${player}, ${difficulty}`, wins: 0, minutes: [], waves: [], unfinished: 0 };
  for (let seed = first; seed <= last; seed++) {
    const game = startGame(siege, { seed, difficulty });
    const random = new Random(seed);
    while (game.describe().phase === 'playing' && game.tick < MOST_MINUTES * TICKS_PER_MINUTE) {
      for (let tick = 0; tick < ACT_EVERY_TICKS; tick++) game.step(pilot(game, random));
    }
    const { phase, wave } = game.describe();
    if (phase === 'won') row.wins = row.minutes.push(game.tick / TICKS_PER_MINUTE);
    else if (phase === 'lost') row.waves.push(wave);
    else row.unfinished++;
  }
  const span = (values: number[], digits: number): string =>
    values.length > 0 ? `${Math.min(...values).toFixed(digits)} to ${Math.max(...values).toFixed(digits)}` : '-';
  printRow(row.player, `${row.wins} of ${last - first + 1}`, span(row.minutes, 1), span(row.waves, 0));
  return row;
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
const sensible: Pilot = ({ world }) => siegeBot(world);
const anywhere = dropAt(({ width }, random) => random.below(width));
const besideCore = dropAt(({ core }) => core.x + 60);
printRow(`Seeds ${seeds[0]} to ${seeds[1]}`, 'Wins', 'Minutes to win', 'Lost in wave');
const idle = play('Does nothing', 'normal', () => ({}), seeds);
const random = play('Drops at random', 'normal', anywhere, seeds);
const oneSpot = play('Drops on one spot', 'normal', besideCore, seeds);
const [easy, normal, hard] = (['easy', 'normal', 'hard'] as const).map((level) =>
  play('Sensible bot', level, sensible, seeds),
);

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
