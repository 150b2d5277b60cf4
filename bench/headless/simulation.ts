// The simulation alone, in Node.
import { Bitmap, createWorld, Random, spawnTerrain, startGame } from 'bulwark-engine';
import { invaders, invadersBot } from 'bulwark-engine/games';
import { summarize } from '../../src/devtools/statistics.ts';
import { type Run, timeEach } from '../run.ts';
import { capacity, churn, pool } from './entities.ts';
import { ROLLBACK_TICKS, startIdleGame } from './games.ts';
import { recentMemory, stormMemory, stormRollbacks, stormTicks } from './storm.ts';
import { bulletsAndWalker } from './walker.ts';

const MINUTE_TICKS = 3600;
const SIDE_PX = 4096;
const CRATER_RADIUS_PX = 32;

export async function simulation(run: Run): Promise<void> {
  for (const measure of [
    stormMemory,
    recentMemory,
    stormTicks,
    bulletsAndWalker,
    longGame,
    stormRollbacks,
    stepBack,
    capacity,
    churn,
    pool,
  ])
    await measure(run);
}

async function longGame(run: Run): Promise<void> {
  const game = startGame(invaders, { seed: 1, lives: 6 });
  const playMinute = (): void => {
    for (let i = 0; i < MINUTE_TICKS; i++) game.step(invadersBot(game.world));
  };
  const [minute] = await run.time(
    { 'A minute of Invaders and its bot': playMinute },
    { warmUp: 0, rounds: 30, each: 1 },
  );
  if (game.describe().phase !== 'playing') throw new Error('The bot lost, so part of the half hour was not play.');
  const speed = 60_000 / minute.mean;
  run.figure(`Invaders and its bot, for ${minute.count} minutes of play`, `${Math.round(speed)}x real time`, [
    'at least 1,000x',
    speed >= 1000,
  ]);

  const random = new Random(1);
  const targets = Array.from({ length: 1000 }, () => random.below(game.tick + 1));
  const replayStart = (): void => {
    game.seek(0);
    while (game.tick < 2000) game.advance();
  };
  const plainMs = summarize(timeEach(9, replayStart)).p50;
  const [passes] = await run.inTurns([() => targets.flatMap((tick) => timeEach(1, () => game.seek(tick)))], 3);
  run.cost('A seek in that game, ms', passes);
  // Each seek's median over the passes is its own cost. The single worst time is usually a garbage collection's.
  const { p50, max } = summarize(targets.map((_, i) => summarize(passes.map((pass) => pass[i])).p50));
  run.figure(
    `A seek to anywhere in those ${minute.count} minutes`,
    `median ${p50.toFixed(2)} ms, worst ${max.toFixed(2)} ms`,
    ['none longer than 2,000 ticks', max <= plainMs],
  );
}

async function stepBack(run: Run): Promise<void> {
  const game = startIdleGame(() => {
    const world = createWorld({ seed: 1, width: SIDE_PX, height: SIDE_PX });
    const ground = new Bitmap(SIDE_PX, SIDE_PX);
    ground.fillRect(0, 0, SIDE_PX, SIDE_PX);
    // Holes everywhere, so that no chunk is of one kind and shared for nothing.
    for (let i = 0; i < 100_000; i++) ground.eraseRect(world.random.below(SIDE_PX), world.random.below(SIDE_PX), 2, 2);
    spawnTerrain(world, ground);
    return world;
  }, [
    ({ bitmaps, random }) =>
      void bitmaps[0].eraseCircle(random.below(SIDE_PX), random.below(SIDE_PX), CRATER_RADIUS_PX),
  ]);
  game.keepRecent(ROLLBACK_TICKS);
  const { pixels } = game.world.bitmaps[0];
  const copy = new Uint8Array(pixels.length);
  const crater = (): number => {
    game.step();
    const [backMs] = timeEach(1, () => game.seek(game.tick - 1));
    game.step();
    return backMs;
  };
  timeEach(50, crater);
  const [copies, steps] = await run.inTurns(
    [() => timeEach(20, () => copy.set(pixels)), () => Array.from({ length: 20 }, crater)],
    20,
  );
  const what = 'A step back after one crater in 4096x4096';
  const [full, back] = [summarize(copies.flat()).p50, run.cost(`${what}, ms`, steps).p50];
  run.figure(what, `${back.toFixed(3)} ms, 1/${Math.round(full / back)} of a full copy`, [
    'under 1/20',
    back < full / 20,
  ]);
}
