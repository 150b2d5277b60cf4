// The simulation alone, in Node. What is compared takes turns, so that a busy spell slows both sides.
import { cpus } from 'node:os';
import { Random, startGame } from 'bulwark-engine';
import { invaders, invadersBot, storm } from 'bulwark-engine/games';
import { summarize } from '../src/devtools/statistics.ts';
import { printFigure } from './figures.ts';
import { benchCapacity, benchChurn, benchPool } from './headless/entities.ts';
import { benchRollback, benchStepBack } from './headless/rewind.ts';
import { timeEach, timeInTurns } from './headless/timing.ts';

const STORM_COUNT = 100_000;
const WARM_UP_TICKS = 600;
const ROUNDS = 32;
/** The rounds together span eight hashes and keyframes. */
const ROUND_TICKS = 64;
const HALF_HOUR_TICKS = 30 * 60 * 60;
const TICK_MS = 1000 / 60;

function addVelocities(x: Float32Array, y: Float32Array, speedX: Float32Array, speedY: Float32Array): void {
  for (let i = 0; i < x.length; i++) {
    x[i] += speedX[i];
    y[i] += speedY[i];
  }
}

function withoutWebAssembly<T>(work: () => T): T {
  const real = WebAssembly;
  Object.assign(globalThis, { WebAssembly: undefined });
  const result = work();
  Object.assign(globalThis, { WebAssembly: real });
  return result;
}

function benchStorm(): void {
  const [x, y, speedX, speedY] = [0, 0, 1, 2].map((value) => new Float32Array(STORM_COUNT).fill(value));
  const [small, large] = [STORM_COUNT, 10 * STORM_COUNT].map((bullets) => startGame(storm, { seed: 1, bullets }));
  const plain = withoutWebAssembly(() => startGame(storm, { seed: 1, bullets: STORM_COUNT }));
  const works = [() => addVelocities(x, y, speedX, speedY), () => small.step(), () => large.step(), () => plain.step()];
  for (const work of works) timeEach(WARM_UP_TICKS, work);
  const hitsBefore = small.describe().hits;
  const samples = timeInTurns(works, { warmUp: 0, rounds: ROUNDS, each: ROUND_TICKS });
  const [bare, tick, largeTick, plainTick] = samples.map(summarize);
  const hitShare = (small.describe().hits - hitsBefore) / tick.count / STORM_COUNT;
  printFigure('Bare loop, 100,000', `mean ${bare.mean.toFixed(3)} ms`);
  printFigure('Storm tick, 100,000', `mean ${tick.mean.toFixed(3)} ms, worst ${tick.max.toFixed(1)} ms`);
  printFigure('  against the bare loop', `${(tick.mean / bare.mean).toFixed(2)}x`, {
    text: 'at most 3x',
    met: tick.mean <= 3 * bare.mean,
  });
  printFigure(
    '  without SIMD',
    `mean ${plainTick.mean.toFixed(3)} ms, ${(plainTick.mean / bare.mean).toFixed(2)}x the bare loop`,
  );
  printFigure('  projectiles that hit each tick', `${(100 * hitShare).toFixed(2)}%`, {
    text: 'at least 0.5%',
    met: hitShare >= 0.005,
  });
  printFigure('Storm tick, 1,000,000', `mean ${largeTick.mean.toFixed(2)} ms, worst ${largeTick.max.toFixed(1)} ms`);
  printFigure('  against 100,000', `${(largeTick.mean / tick.mean).toFixed(1)}x`, {
    text: 'at most 12x',
    met: largeTick.mean <= 12 * tick.mean,
  });
}

function benchMemory(): void {
  const used = (): number => {
    for (let i = 0; i < 3; i++) globalThis.gc?.();
    // Unlike `arrayBuffers`, `external` includes WebAssembly's memories.
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  };
  const [tiny, small, large] = [1000, STORM_COUNT, 10 * STORM_COUNT].map((bullets) => {
    const before = used();
    const game = startGame(storm, { seed: 1, bullets });
    game.step();
    return used() - before - game.keyframeBytes;
  });
  const [low, high] = [(small - tiny) / (STORM_COUNT - 1000), (large - small) / (9 * STORM_COUNT)];
  printFigure(
    'Storm memory, keyframes apart',
    `${(small / 1e6).toFixed(1)} MB; ${(large / 1e6).toFixed(1)} MB at 1,000,000`,
  );
  printFigure('  for each projectile, below and above 100,000', `${low.toFixed(1)} B, ${high.toFixed(1)} B`);
}

function benchInvaders(): void {
  const game = startGame(invaders, { seed: 1, lives: 6 });
  const [playMs] = timeEach(1, () => {
    while (game.tick < HALF_HOUR_TICKS) game.step(invadersBot(game.world));
  });
  const { phase, wave } = game.describe();
  if (phase !== 'playing') throw new Error('The bot lost, so part of the half hour was not play.');
  const speed = (HALF_HOUR_TICKS * TICK_MS) / playMs;
  printFigure(`Invaders and its bot, 30 minutes, to wave ${wave}`, `${Math.round(speed)}x real time`, {
    text: 'at least 1,000x',
    met: speed >= 1000,
  });

  game.seek(0);
  const plain = summarize(
    timeEach(HALF_HOUR_TICKS / 2000, () => {
      for (let i = 0; i < 2000; i++) game.advance();
    }),
  );
  const random = new Random(1);
  const targets = Array.from({ length: 1000 }, () => random.below(HALF_HOUR_TICKS + 1));
  const passes = [0, 1, 2].map(() => targets.map((tick) => timeEach(1, () => game.seek(tick))[0]));
  // Each seek's median over the passes is its own cost. The single worst time is usually a garbage collection's.
  const seek = summarize(targets.map((_, i) => summarize(passes.map((pass) => pass[i])).p50));
  printFigure('  2,000 plain ticks', `median ${plain.p50.toFixed(2)} ms, worst ${plain.max.toFixed(2)} ms`);
  printFigure(
    '  1,000 random seeks, each the median of three',
    `median ${seek.p50.toFixed(2)} ms, worst ${seek.max.toFixed(2)} ms`,
    {
      text: 'none longer than 2,000 ticks',
      met: seek.max <= plain.p50,
    },
  );
  printFigure('  the longest single time', `${summarize(passes.flat()).max.toFixed(2)} ms`);
}

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}. This takes about a minute.`);
benchMemory();
benchStorm();
benchInvaders();
benchRollback();
benchStepBack();
benchCapacity();
benchChurn();
benchPool();
