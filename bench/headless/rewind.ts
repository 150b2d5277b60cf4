// What going back costs, with `keepRecent`.
import { Bitmap, createWorld, defineRules, spawnTerrain, startGame } from 'bulwark-engine';
import { storm } from 'bulwark-engine/games';
import { summarize } from '../../src/devtools/statistics.ts';
import { printFigure } from '../figures.ts';
import { timeEach, timeInTurns } from './timing.ts';

const ROLLBACK_TICKS = 8;
const SIDE_PX = 4096;
const CRATER_RADIUS_PX = 32;

export function benchRollback(): void {
  const [plain, rolled] = [0, 1].map(() => startGame(storm, { seed: 1, bullets: 100_000 }));
  for (const game of [plain, rolled]) timeEach(600, () => game.step());
  rolled.keepRecent(ROLLBACK_TICKS);
  timeEach(ROLLBACK_TICKS, () => rolled.step());
  const rollBack = (): void => {
    rolled.seek(rolled.tick - ROLLBACK_TICKS);
    for (let i = 0; i < ROLLBACK_TICKS; i++) rolled.step();
  };
  // The game moves on a tick after each rollback, as a game over a network does, and so meets hashes and keyframes.
  const [ticks, rollbacks, keptTicks]: number[][] = [[], [], []];
  for (let round = 0; round < 32; round++) {
    timeEach(64, () => plain.step(), ticks);
    for (let i = 0; i < 16; i++) {
      timeEach(1, () => rolled.step(), keptTicks);
      timeEach(1, rollBack, rollbacks);
    }
  }
  const [tick, rollback, kept] = [ticks, rollbacks, keptTicks].map((samples) => summarize(samples).mean);
  printFigure('Storm at 100,000: 8 ticks back and forth again', `${(rollback / tick).toFixed(1)} plain ticks`, {
    text: 'at most 14',
    met: rollback <= 14 * tick,
  });
  printFigure('Storm at 100,000: a tick with `keepRecent`', `${(kept / tick).toFixed(2)} plain ticks`);
}

const cratering = defineRules({
  id: 'cratering',
  version: 1,
  inputLimit: 1,
  encode: () => 0,
  createWorld({ seed }) {
    const world = createWorld({ seed, width: SIDE_PX, height: SIDE_PX });
    const ground = new Bitmap(SIDE_PX, SIDE_PX);
    ground.fillRect(0, 0, SIDE_PX, SIDE_PX);
    // Holes everywhere, so that no chunk is of one kind and shared for nothing.
    for (let i = 0; i < 100_000; i++) ground.eraseRect(world.random.below(SIDE_PX), world.random.below(SIDE_PX), 2, 2);
    spawnTerrain(world, ground);
    return world;
  },
  systems: [
    ({ bitmaps, random }) =>
      void bitmaps[0].eraseCircle(random.below(SIDE_PX), random.below(SIDE_PX), CRATER_RADIUS_PX),
  ],
  describe: () => ({}),
});

export function benchStepBack(): void {
  const game = startGame(cratering, { seed: 1 });
  game.keepRecent(ROLLBACK_TICKS);
  const { pixels } = game.world.bitmaps[0];
  const copy = new Uint8Array(pixels.length);
  const stepsBack: number[] = [];
  const crater = (): void => {
    game.step();
    timeEach(1, () => game.seek(game.tick - 1), stepsBack);
    game.step();
  };
  const [copies] = timeInTurns([() => copy.set(pixels), crater], { warmUp: 50, rounds: 20, each: 20 });
  const [full, back] = [copies, stepsBack].map((samples) => summarize(samples).p50);
  printFigure(
    'A step back after one crater in 4096x4096',
    `${back.toFixed(3)} ms, 1/${Math.round(full / back)} of a full copy`,
    {
      text: 'under 1/20',
      met: back < full / 20,
    },
  );
}
