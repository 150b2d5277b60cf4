// Storm's tick, memory and rollbacks.
import { type Game, startGame } from 'bulwark-engine';
import { storm } from 'bulwark-engine/games';
import { formatCount } from '../../src/devtools/benchmark/wording.ts';
import { type Run, timeEach } from '../run.ts';
import { timeRollbacks } from './games.ts';

const COUNTS = [100_000, 1_000_000];
const MOST_BULLETS = 4_000_000;
/** The format of replays fixes it. */
const HASH_EVERY_TICKS = 256;
/** No turn then starts on a key tick, where it would find the cache cold. */
const WARM_UP_TICKS = 600;
/** They span eight hashes and keyframes. */
const TURNS = { warmUp: WARM_UP_TICKS, rounds: 32, each: 64 };

const start = (bullets: number): Game => startGame(storm, { seed: 1, bullets });
const tickAt = (bullets: number): string => `A Storm tick at ${formatCount(bullets)}`;

function withoutWebAssembly<T>(work: () => T): T {
  const real = WebAssembly;
  Object.assign(globalThis, { WebAssembly: undefined });
  const result = work();
  Object.assign(globalThis, { WebAssembly: real });
  return result;
}

export async function stormTicks(run: Run): Promise<void> {
  const games = [...COUNTS.map(start), withoutWebAssembly(() => start(COUNTS[0]))];
  const names = [...COUNTS.map(tickAt), `${tickAt(COUNTS[0])} without WebAssembly`];
  const times = await run.time(Object.fromEntries(games.map((game, i) => [names[i], () => game.step()])), TURNS);
  COUNTS.forEach((bullets, i) => {
    const { mean, p99, samples } = times[i];
    run.figure(names[i], `mean ${mean.toFixed(2)} ms, 99% under ${p99.toFixed(2)} ms`);
    const what = `A tick that takes a hash and a keyframe, at ${formatCount(bullets)}`;
    const keyTicks = samples.filter((_, at) => (WARM_UP_TICKS + at + 1) % HASH_EVERY_TICKS === 0);
    if (keyTicks.length === 0) return;
    const keyMs = run.cost(`${what}, ms`, keyTicks).p50;
    run.figure(what, `${(keyMs / mean).toFixed(1)}x the mean`, ['at most 2x', keyMs <= 2 * mean]);
  });
  run.figure(names[2], `mean ${times[2].mean.toFixed(2)} ms`);
  const hitShare = games[0].describe().hits / games[0].tick / COUNTS[0];
  run.figure('Projectiles that hit in a tick, at 100,000', `${(100 * hitShare).toFixed(2)}%`);

  const [largest, what] = [start(MOST_BULLETS), tickAt(MOST_BULLETS)];
  const [{ mean, max }] = await run.time({ [what]: () => largest.step() }, { warmUp: 64, rounds: 16, each: 16 });
  run.figure(what, `mean ${mean.toFixed(1)} ms, worst ${max.toFixed(1)} ms`);
}

export async function stormRollbacks(run: Run): Promise<void> {
  const [name, games] = ['Storm at 100,000', [start(COUNTS[0]), start(COUNTS[0])]];
  for (const game of games) timeEach(WARM_UP_TICKS, () => game.step());
  const { rollbackTicks, keptTicks, target } = await timeRollbacks(run, name, games, 32);
  run.figure(`${name}: 8 ticks back and forth again`, `${rollbackTicks.toFixed(1)} plain ticks`, target);
  run.figure(`${name}: a tick with \`keepRecent\``, `${keptTicks.toFixed(2)} plain ticks`);
}

function usedBytes(): number {
  for (let i = 0; i < 3; i++) globalThis.gc?.();
  // Unlike `arrayBuffers`, `external` includes WebAssembly's memories.
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

function megabytesOf(bullets: number): number {
  const before = usedBytes();
  const game = start(bullets);
  game.step();
  return (usedBytes() - before - game.keyframeBytes) / 1e6;
}

export async function stormMemory(run: Run): Promise<void> {
  const turns = await run.inTurns(
    COUNTS.map((bullets) => () => megabytesOf(bullets)),
    3,
  );
  const [small, large] = COUNTS.map(
    (bullets, i) => run.cost(`Storm’s memory at ${formatCount(bullets)}, MB`, turns[i]).p50,
  );
  const eachBytes = (1e6 * (large - small)) / (COUNTS[1] - COUNTS[0]);
  run.figure(
    'Storm’s memory at 1,000,000, snapshots apart',
    `${large.toFixed(0)} MB, and ${eachBytes.toFixed(0)} B for each further projectile`,
  );
}

export function recentMemory(run: Run): void {
  const game = start(COUNTS[1]);
  const before = usedBytes();
  const addedMiB = (): number => Math.round((usedBytes() - before) / 2 ** 20);
  game.keepRecent(3600);
  timeEach(64, () => game.step());
  const kept = addedMiB();
  game.keepRecent(0);
  const what = 'What `keepRecent(3600)` takes in Storm at 1,000,000';
  run.cost(`${what}, MiB`, [kept]);
  run.figure(what, `${kept} MiB, and ${addedMiB()} MiB after \`keepRecent(0)\``, ['at most 256 MiB', kept <= 256]);
  // Were the game no longer used, it could be collected before the last measurement.
  game.step();
}
