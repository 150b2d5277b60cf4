// One worker of the balance benchmark: it plays the games that it is sent, through the real rules.
import { parentPort } from 'node:worker_threads';
import { type Game, Random, startGame } from 'bulwark-engine';
import { type SiegeInput, type SiegeOptions, type SiegeState, siege, siegeBot } from 'bulwark-engine/games';

const TICKS_PER_MINUTE = 3600;
const MOST_MINUTES = 30;
const ACT_EVERY_TICKS = 60;

type Pilot = (game: Game, random: Random) => SiegeInput;

const dropAt =
  (place: (state: SiegeState, random: Random) => number): Pilot =>
  (game, random) =>
    game.tick % ACT_EVERY_TICKS === 0 ? { drop: place(game.describe(), random) } : {};

const PLAYERS = {
  'Does nothing': () => ({}),
  'Drops at random': dropAt(({ width }, random) => random.below(width)),
  'Drops on one spot': dropAt(({ core }) => core.x + 60),
  'Sensible bot': ({ world }) => siegeBot(world),
} satisfies Record<string, Pilot>;

export interface Match {
  player: keyof typeof PLAYERS;
  difficulty: SiegeOptions['difficulty'];
  seed: number;
}

export interface Outcome extends Pick<SiegeState, 'phase' | 'wave'> {
  minutes: number;
}

function play({ player, difficulty, seed }: Match): Outcome {
  const game = startGame(siege, { seed, difficulty });
  const random = new Random(seed);
  while (game.describe().phase === 'playing' && game.tick < MOST_MINUTES * TICKS_PER_MINUTE) {
    for (let tick = 0; tick < ACT_EVERY_TICKS; tick++) game.step(PLAYERS[player](game, random));
  }
  const { phase, wave } = game.describe();
  return { phase, wave, minutes: game.tick / TICKS_PER_MINUTE };
}

parentPort?.on('message', (match: Match) => parentPort?.postMessage(play(match)));
