// Falling sand and water in 2048x1024: a tick against the usual loop over cells, at rest, and with rollbacks.
import {
  addTerrain,
  createWorld,
  defineRules,
  dropLoosePieces,
  extendWorld,
  flowTerrain,
  Random,
  startGame,
  type Terrain,
} from 'bulwark-engine';
import { summarize } from '../../src/devtools/statistics.ts';
import { printFigure } from '../figures.ts';
import { CellLoop } from './cell-loop.ts';
import { timeEach } from './timing.ts';

const [WIDTH, HEIGHT] = [2048, 1024];
const MATERIALS = {
  rock: { color: 0x555566, hardness: Number.POSITIVE_INFINITY },
  earth: { color: 0x8a5a2b, hardness: 2 },
  sand: { color: 0xe0c070, flow: 'powder', density: 3 },
  water: { color: 0x3070e0, flow: 'liquid', density: 1 },
} as const;
type Ground = Terrain<keyof typeof MATERIALS>;
/** They span one hash and one keyframe. Most of the shower is still falling at their end. */
const FALLING_TICKS = 256;
const ROLLBACK_TICKS = 8;

function start(build: (terrain: Ground) => void, simd = true) {
  const rules = defineRules({
    id: 'sand',
    version: 1,
    inputLimit: 1,
    encode: () => 0,
    createWorld({ seed }) {
      const world = createWorld({ seed, width: WIDTH, height: HEIGHT });
      const terrain = addTerrain(world, { materials: MATERIALS, simd });
      build(terrain);
      return extendWorld(world, { terrain });
    },
    systems: [flowTerrain, dropLoosePieces],
    describe: () => ({}),
  });
  return startGame(rules, { seed: 1 });
}

/** 25% sand, 15% water and 1% rock, pixel by pixel, from the left edge up to `width`. */
function shower(terrain: Ground, width = WIDTH): void {
  const random = new Random(1);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < width; x++) {
      const percent = random.below(100);
      if (percent < 41) terrain.fillRect(x, y, 1, 1, percent < 25 ? 'sand' : percent < 40 ? 'water' : 'rock');
    }
  }
}

function awakeShare(terrain: Ground): number {
  let pixels = 0;
  terrain.eachAwakeChunk((_x, _y, size) => {
    pixels += size * size;
  });
  return pixels / (WIDTH * HEIGHT);
}

const mean = (samples: number[]): number => summarize(samples).mean;
const percent = (share: number): string => `${Math.round(100 * share)}%`;

export function benchFlow(): void {
  const [game, twin] = [true, false].map((simd) => start(shower, simd));
  const { terrain } = game.world;
  const [ticks, twinTicks, loopTicks, awake]: number[][] = [[], [], [], []];
  // The first round warms all three up.
  for (let round = 0; round < 2; round++) {
    for (const samples of [ticks, twinTicks, loopTicks, awake]) if (round === 1) samples.length = 0;
    for (const each of [game, twin]) each.seek(0);
    const loop = new CellLoop(WIDTH, HEIGHT, (x, y) => terrain.materialAt(x, y));
    for (let tick = 0; tick < (round === 0 ? FALLING_TICKS / 4 : FALLING_TICKS); tick += 16) {
      timeEach(16, () => game.step(), ticks);
      timeEach(16, () => twin.step(), twinTicks);
      timeEach(16, () => loop.step(), loopTicks);
      awake.push(awakeShare(terrain));
    }
  }
  if (game.hash() !== twin.hash()) throw new Error('The twins have parted.');
  const [tick, plain] = [mean(ticks), mean(loopTicks)];
  printFigure(
    'A tick of 2048x1024 with 40% sand and water falling',
    `mean ${tick.toFixed(2)} ms, ${percent(mean(awake))} awake`,
  );
  printFigure(
    'The same, against a plain loop over cells',
    `${(plain / tick).toFixed(1)}x less than its ${plain.toFixed(1)} ms`,
    {
      text: 'at least 10x',
      met: plain >= 10 * tick,
    },
  );
  printFigure('The same without WebAssembly', `mean ${mean(twinTicks).toFixed(1)} ms`);

  const later: number[] = [];
  while (!terrain.atRest) timeEach(1, () => game.step(), later);
  printFigure(
    `The ${later.length} further ticks until it rests`,
    `mean ${mean(later).toFixed(2)} ms, 99% under ${summarize(later).p99.toFixed(2)} ms`,
  );
  // These ticks include their hashes and keyframes.
  const rest = mean(timeEach(4, () => timeEach(1024, () => game.step()))) / 1024;
  printFigure('A tick at rest', `${rest.toFixed(4)} ms, 1/${Math.round(tick / rest)} of one in motion`, {
    text: 'under 1/50',
    met: rest < tick / 50,
  });
}

export function benchTerrainRollback(): void {
  // A shower in a shaft of its own, beside settled sand and water.
  const shaft = 244;
  const [plain, rolled] = [0, 1].map(() =>
    start((terrain) => {
      terrain.fillRect(shaft, 0, 8, HEIGHT, 'rock');
      terrain.fillRect(shaft + 8, 0.6 * HEIGHT, WIDTH, HEIGHT, 'water');
      terrain.fillRect(shaft + 8, 0.75 * HEIGHT, WIDTH, HEIGHT, 'sand');
      shower(terrain, shaft);
    }),
  );
  const rollBack = (): void => {
    rolled.seek(rolled.tick - ROLLBACK_TICKS);
    for (let i = 0; i < ROLLBACK_TICKS; i++) rolled.step();
  };
  rolled.keepRecent(ROLLBACK_TICKS);
  const [ticks, rollbacks, awake]: number[][] = [[], [], []];
  for (let round = 0; round < 4; round++) {
    for (const samples of [ticks, rollbacks]) if (round === 1) samples.length = 0;
    for (const game of [plain, rolled]) {
      game.seek(0);
      timeEach(2 * ROLLBACK_TICKS, () => game.step());
    }
    for (let tick = 0; tick < FALLING_TICKS; tick += 16) {
      timeEach(16, () => plain.step(), ticks);
      for (let i = 0; i < 16; i++) {
        rolled.step();
        timeEach(1, rollBack, rollbacks);
      }
      awake.push(awakeShare(plain.world.terrain));
    }
  }
  if (plain.hash() !== rolled.hash()) throw new Error('The rollbacks have changed the game.');
  const [tick, rollback] = [mean(ticks), mean(rollbacks)];
  printFigure(
    `With ${percent(mean(awake))} awake, 8 ticks back and forth again`,
    `${(rollback / tick).toFixed(1)} plain ticks of ${tick.toFixed(2)} ms`,
    {
      text: 'at most 14',
      met: rollback <= 14 * tick,
    },
  );
}

export function benchPieces(): void {
  for (const [width, height] of [
    [200, 100],
    [2000, 500],
  ]) {
    const game = start((terrain) => {
      terrain.fillRect(20, 0, width, height, 'earth');
      terrain.fillRect(20, height, 4, HEIGHT, 'earth');
    });
    const ticks: number[] = [];
    for (let round = 0; round < 3; round++) {
      ticks.length = 0;
      game.seek(0);
      game.world.terrain.fillRect(20, height, 4, HEIGHT, null);
      while (!game.world.terrain.atRest) timeEach(1, () => game.step(), ticks);
    }
    const { p50, max } = summarize(ticks);
    printFigure(
      `A tick while a piece of ${width}x${height} is found and falls`,
      `median ${p50.toFixed(2)} ms, worst ${max.toFixed(2)} ms`,
    );
  }
}
