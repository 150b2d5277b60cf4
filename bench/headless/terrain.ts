// Sand, water and fire in 2048x1024: a tick against the usual loop over cells, at rest, and with rollbacks.
import {
  addTerrain,
  createWorld,
  dropLoosePieces,
  extendWorld,
  flowTerrain,
  Random,
  type Terrain,
} from 'bulwark-engine';
import { summarize } from '../../src/devtools/statistics.ts';
import { type Run, timeEach } from '../run.ts';
import { CellLoop } from './cell-loop.ts';
import { hasReactions, startForestFire } from './forest.ts';
import { startIdleGame, timeRollbacks } from './games.ts';
import { paint } from './paint.ts';

const [WIDTH, HEIGHT] = [2048, 1024];
export const MATERIALS = {
  rock: { color: 0x555566, hardness: Number.POSITIVE_INFINITY },
  earth: { color: 0x8a5a2b, hardness: 2 },
  sand: { color: 0xe0c070, flow: 'powder', density: 3 },
  water: { color: 0x3070e0, flow: 'liquid', density: 1 },
} as const;
type Ground = Terrain<keyof typeof MATERIALS>;
/** They span one hash and one keyframe. Most of the shower is still falling at their end. */
const FALLING = { rounds: 16, each: 16 };
/** A tick at rest takes about a microsecond, so it needs many to be told from the clock's noise. */
const RESTING = { warmUp: 8192, rounds: 16, each: 4096 };

function start(build: (terrain: Ground) => void, simd = true) {
  const createGround = () => {
    const world = createWorld({ seed: 1, width: WIDTH, height: HEIGHT });
    const terrain = addTerrain(world, { materials: MATERIALS, simd });
    build(terrain);
    return extendWorld(world, { terrain });
  };
  return startIdleGame(createGround, [flowTerrain, dropLoosePieces]);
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

/** The mean share that is awake while a game plays its falling ticks. It goes back to its start, warmed up. */
function rehearse(game: ReturnType<typeof start>): string {
  const shares = Array.from({ length: FALLING.rounds }, () => {
    timeEach(FALLING.each, () => game.step());
    return awakeShare(game.world.terrain);
  });
  game.seek(0);
  return `${Math.round(100 * summarize(shares).mean)}% awake`;
}

export async function terrain(run: Run): Promise<void> {
  for (const measure of [flow, drops, rollbacks, pieces, paint, fire]) await measure(run);
}

async function flow(run: Run): Promise<void> {
  const [game, twin] = [true, false].map((simd) => start(shower, simd));
  const ground = game.world.terrain;
  const awake = rehearse(game);
  const [loop, warmingLoop] = [0, 1].map(() => new CellLoop(WIDTH, HEIGHT, (x, y) => ground.materialAt(x, y)));
  timeEach(64, () => [twin.step(), warmingLoop.step()]);
  twin.seek(0);
  const what = 'A tick of 2048x1024 with 40% sand and water falling';
  const works = {
    [what]: () => game.step(),
    'The same without WebAssembly': () => twin.step(),
    'The plain loop over cells': () => loop.step(),
  };
  const [tick, twinTick, plain] = (await run.time(works, { warmUp: 0, ...FALLING })).map(({ mean }) => mean);
  if (game.hash() !== twin.hash()) throw new Error('The twins have parted.');
  run.figure(what, `mean ${tick.toFixed(2)} ms, ${awake}`);
  run.figure(
    'The same, against a plain loop over cells',
    `${(plain / tick).toFixed(1)}x less than its ${plain.toFixed(1)} ms`,
    ['at least 10x', plain >= 10 * tick],
  );
  run.figure('The same without WebAssembly', `mean ${twinTick.toFixed(1)} ms`);

  const firstTick = game.tick;
  const settle = (): number[] => {
    game.seek(firstTick);
    return timeUntilRest(game);
  };
  const [passes] = await run.inTurns([settle], 3);
  const later = run.cost('A further tick until it rests, ms', passes);
  run.figure(
    `The ${passes[0].length} further ticks until it rests`,
    `mean ${later.mean.toFixed(2)} ms, 99% under ${later.p99.toFixed(2)} ms`,
  );
  // These ticks include their hashes and keyframes.
  const [{ mean: rest }] = await run.time({ 'A tick at rest': () => game.step() }, RESTING);
  run.figure('A tick at rest', `${rest.toFixed(4)} ms, 1/${Math.round(tick / rest)} of one in motion`, [
    'under 1/50',
    rest < tick / 50,
  ]);
}

function timeUntilRest(game: ReturnType<typeof start>): number[] {
  const ticksMs: number[] = [];
  while (!game.world.terrain.atRest) ticksMs.push(...timeEach(1, () => game.step()));
  return ticksMs;
}

async function fire(run: Run): Promise<void> {
  if (!hasReactions) return;
  const falling = start(shower);
  for (const [where, litPx] of [
    ['with every tree alight', WIDTH],
    ['with an eighth alight', WIDTH / 8],
  ] as const) {
    const burning = startForestFire(WIDTH, HEIGHT, litPx);
    const firstTick = burning.tick;
    falling.seek(0);
    timeEach(FALLING.rounds * FALLING.each, () => [falling.step(), burning.step()]);
    falling.seek(0);
    burning.seek(firstTick);
    const what = `A tick of a forest of 2048x1024 ${where}`;
    const works = { [what]: () => burning.step(), [`The shower beside a forest ${where}`]: () => falling.step() };
    const [fireMs, showerMs] = (await run.time(works, { warmUp: 0, ...FALLING })).map(({ mean }) => mean);
    const figure = `mean ${fireMs.toFixed(2)} ms, ${(fireMs / showerMs).toFixed(1)}x the falling sand and water`;
    run.figure(what, figure, ['at most 1x', fireMs <= showerMs]);
  }
}

/** All the ticks from a drop's release until the lake is at rest again. */
async function drops(run: Run): Promise<void> {
  const game = start((ground) => ground.fillRect(0, HEIGHT / 2, WIDTH, HEIGHT, 'water'));
  timeUntilRest(game);
  const restTick = game.tick;
  for (const [what, radius] of [
    ['A drop of one pixel', 0],
    ['A drop of 29 pixels', 3],
  ] as const) {
    const dropEight = (): number[] =>
      Array.from({ length: 8 }, (_, i) => {
        game.seek(restTick);
        game.world.terrain.fillCircle(100 + 250 * i, HEIGHT / 2 - 100, radius, 'water');
        return timeUntilRest(game).reduce((sum, ms) => sum + ms);
      });
    timeEach(8, dropEight);
    const name = `${what} into a lake of a million, until it rests`;
    run.figure(name, `${run.cost(`${name}, ms`, (await run.inTurns([dropEight], 8))[0]).mean.toFixed(2)} ms in all`);
  }
}

async function rollbacks(run: Run): Promise<void> {
  const shaft = 244;
  const scenes: Record<string, (ground: Ground) => void> = {
    'A shower in a shaft'(ground) {
      ground.fillRect(shaft, 0, 8, HEIGHT, 'rock');
      ground.fillRect(shaft + 8, 0.6 * HEIGHT, WIDTH, HEIGHT, 'water');
      ground.fillRect(shaft + 8, 0.75 * HEIGHT, WIDTH, HEIGHT, 'sand');
      shower(ground, shaft);
    },
    'A dam of 200x300 that breaks': (ground) => ground.fillRect(0, HEIGHT - 300, 200, 300, 'water'),
  };
  for (const [name, build] of Object.entries(scenes)) {
    const games = [0, 1].map(() => start(build));
    const [awake] = games.map(rehearse);
    const { tickMs, rollbackTicks, target } = await timeRollbacks(run, name, games, FALLING.rounds);
    const figure = `${rollbackTicks.toFixed(1)} plain ticks of ${tickMs.toFixed(2)} ms, with ${awake}`;
    run.figure(`${name}: 8 ticks back and forth again`, figure, target);
  }
}

async function pieces(run: Run): Promise<void> {
  for (const [width, height] of [
    [200, 100],
    [2000, 500],
  ]) {
    const game = start((ground) => {
      ground.fillRect(20, 0, width, height, 'earth');
      ground.fillRect(20, height, 4, HEIGHT, 'earth');
    });
    const drop = (): number[] => {
      game.seek(0);
      game.world.terrain.fillRect(20, height, 4, HEIGHT, null);
      return timeUntilRest(game);
    };
    timeEach(2, drop);
    const what = `A tick while a piece of ${width}x${height} is found and falls`;
    const { p50, max } = run.cost(`${what}, ms`, (await run.inTurns([drop], 3))[0]);
    run.figure(what, `median ${p50.toFixed(2)} ms, worst ${max.toFixed(2)} ms`);
  }
}
