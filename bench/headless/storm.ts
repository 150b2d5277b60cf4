// Storm's tick and memory.
import { type Game, startGame } from 'bulwark-engine';
import { storm } from 'bulwark-engine/games';
import { summarize } from '../../src/devtools/statistics.ts';
import { HASH_EVERY_TICKS } from '../../src/timeline/input-log.ts';
import { printFigure } from '../figures.ts';
import { timeEach, timeInTurns } from './timing.ts';

const COUNTS = [100_000, 1_000_000];
const MOST_BULLETS = 4_000_000;
/** No turn then starts on a key tick, where it would find the cache cold. */
const WARM_UP_TICKS = 600;
/** They span eight hashes and keyframes. */
const TURNS = { warmUp: WARM_UP_TICKS, rounds: 32, each: 64 };

const start = (bullets: number): Game => startGame(storm, { seed: 1, bullets });
const named = (bullets: number): string => bullets.toLocaleString('en-US');

function withoutWebAssembly<T>(work: () => T): T {
  const real = WebAssembly;
  Object.assign(globalThis, { WebAssembly: undefined });
  const result = work();
  Object.assign(globalThis, { WebAssembly: real });
  return result;
}

export function benchStorm(): void {
  const games = [...COUNTS.map(start), withoutWebAssembly(() => start(COUNTS[0]))];
  const samples = timeInTurns(
    games.map((game) => () => game.step()),
    TURNS,
  );
  COUNTS.forEach((bullets, i) => {
    const { mean, p99 } = summarize(samples[i]);
    const keyMs = summarize(samples[i].filter((_, at) => (WARM_UP_TICKS + at + 1) % HASH_EVERY_TICKS === 0)).p50;
    printFigure(`A Storm tick at ${named(bullets)}`, `mean ${mean.toFixed(2)} ms, 99% under ${p99.toFixed(2)} ms`);
    printFigure(
      `A tick that takes a hash and a keyframe, at ${named(bullets)}`,
      `${(keyMs / mean).toFixed(1)}x the mean`,
      {
        text: 'at most 2x',
        met: keyMs <= 2 * mean,
      },
    );
  });
  printFigure('A Storm tick at 100,000 without WebAssembly', `mean ${summarize(samples[2]).mean.toFixed(2)} ms`);
  const hitShare = games[0].describe().hits / games[0].tick / COUNTS[0];
  printFigure('Projectiles that hit in a tick, at 100,000', `${(100 * hitShare).toFixed(2)}%`);

  const largest = start(MOST_BULLETS);
  timeEach(64, () => largest.step());
  const { mean, max } = summarize(timeEach(HASH_EVERY_TICKS, () => largest.step()));
  printFigure(`A Storm tick at ${named(MOST_BULLETS)}`, `mean ${mean.toFixed(1)} ms, worst ${max.toFixed(1)} ms`);
}

export function benchMemory(): void {
  const used = (): number => {
    for (let i = 0; i < 3; i++) globalThis.gc?.();
    // Unlike `arrayBuffers`, `external` includes WebAssembly's memories.
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  };
  const [small, large] = COUNTS.map((bullets) => {
    const before = used();
    const game = start(bullets);
    game.step();
    return used() - before - game.keyframeBytes;
  });
  printFigure(
    'Storm’s memory at 1,000,000, snapshots apart',
    `${(large / 1e6).toFixed(0)} MB, and ${((large - small) / (COUNTS[1] - COUNTS[0])).toFixed(0)} B for each further projectile`,
  );

  const game = start(COUNTS[1]);
  const before = used();
  game.keepRecent(3600);
  timeEach(64, () => game.step());
  const kept = used() - before;
  game.keepRecent(0);
  printFigure(
    'What keepRecent(3600) takes in Storm at 1,000,000',
    `${Math.round(kept / 2 ** 20)} MiB, and ${Math.round((used() - before) / 2 ** 20)} MiB after keepRecent(0)`,
    { text: 'at most 256 MiB', met: kept <= 256 * 2 ** 20 },
  );
}
