// Whether the cost of entities follows what is alive, and what a pool saves.
import {
  Bitmap,
  collidePixels,
  createWorld,
  definePool,
  defineRules,
  despawn,
  erode,
  move,
  Random,
  select,
  spawn,
  spawnTerrain,
  startGame,
  type World,
  wrapAround,
} from 'bulwark-engine';
import { summarize } from '../../src/devtools/statistics.ts';
import { printFigure } from '../figures.ts';
import { timeEach, timeInTurns } from './timing.ts';

const FIELD = { seed: 1, width: 512, height: 512, masks: [Bitmap.circle(1)] };
const MAX_ENTITIES = 65_535;

const medians = (samples: number[][]): number[] => samples.map((each) => summarize(each).p50);

function spawnShot(world: World): number {
  const { Position, Velocity, Sprite, Projectile } = world;
  const shot = spawn(world, Position, Velocity, Sprite, Projectile);
  Position.x[shot] = Position.y[shot] = shot % FIELD.width;
  Velocity.x[shot] = Velocity.y[shot] = 1;
  return shot;
}

/** Terrain and nine shots, through the shared systems and a query of the game's own. */
function startSparseGame(entities: number) {
  const wrapShots = (world: World): void => {
    for (const shot of select(world, [world.Position, world.Velocity])) wrapAround(world, shot);
  };
  const createSparseWorld = (): World => {
    const world = createWorld({ ...FIELD, entities });
    spawnTerrain(world, Bitmap.circle(8), 300, 100);
    for (let i = 0; i < 9; i++) spawnShot(world);
    return world;
  };
  const systems = [move, wrapShots, collidePixels, erode];
  const input = { inputLimit: 1, encode: () => 0 };
  const rules = { id: 'sparse', version: 1, ...input, createWorld: createSparseWorld, systems, describe: () => ({}) };
  return startGame(defineRules(rules), { seed: 1 });
}

export function benchCapacity(): void {
  // Each sample spans a hash and a keyframe.
  const works = [256, MAX_ENTITIES].map(startSparseGame).map((game) => () => {
    for (let i = 0; i < 256; i++) game.step();
  });
  const [small, large] = medians(timeInTurns(works, { warmUp: 100, rounds: 30, each: 10 }));
  printFigure('A tick of 10 entities in a world of 65,535, against one of 256', `${(large / small).toFixed(2)}x`, {
    text: 'at most 2x',
    met: large <= 2 * small,
  });
}

/** Replaces entities one at a time, a tenth as many as there are, and then asks for them all. */
function createChurn(count: number, pickVictim: (count: number, random: Random) => number): () => void {
  const world = createWorld({ ...FIELD, entities: count });
  for (let i = 0; i < count; i++) spawnShot(world);
  return () => {
    for (let i = 0; i < count / 10; i++) {
      despawn(world, pickVictim(count, world.random));
      spawnShot(world);
    }
    select(world, [world.Position, world.Velocity]);
  };
}

export function benchChurn(): void {
  const measure = (pickVictim: Parameters<typeof createChurn>[1], rounds: number): number[] =>
    medians(
      timeInTurns(
        [6000, 60_000].map((count) => createChurn(count, pickVictim)),
        { warmUp: 3, rounds, each: 3 },
      ),
    );
  const [small, large] = measure((count, random) => 1 + random.below(count), 15);
  printFigure(
    'Replacing a tenth of 60,000 entities at random, against a tenth of 6,000',
    `${(large / small).toFixed(1)}x`,
    { text: 'at most 15x', met: large <= 15 * small },
  );
  // bitecs keeps its entities in a Map, and V8 slows down when one key is deleted and set again and again.
  const [smallSame, largeSame] = measure((count) => count, 3);
  printFigure('The same, if it is always one id', `${(largeSame / smallSame).toFixed(1)}x`, {
    text: 'at most 15x',
    met: largeSame <= 15 * smallSame,
  });
}

export function benchPool(): void {
  const [alive, replaced] = [2000, 1000];
  const world = createWorld({ ...FIELD, entities: alive + 1, rows: alive });
  const pool = definePool(world, 'shots', { capacity: alive, fields: { life: Uint16Array } }, world.Projectile);
  const shots = Array.from({ length: alive }, () => spawnShot(world));
  timeEach(alive, () => pool.emit());
  const random = new Random(1);
  const victims = Array.from({ length: replaced }, () => random.below(alive));
  const withEntities = (): void => {
    for (const victim of victims) {
      despawn(world, shots[victim]);
      shots[victim] = spawnShot(world);
    }
  };
  const withPool = (): void => {
    for (const victim of victims) {
      pool.release(victim);
      pool.life[pool.emit(victim, victim, 1, 1, 0)] = 60;
    }
  };
  const [entity, row] = medians(timeInTurns([withEntities, withPool], { warmUp: 50, rounds: 20, each: 5 }));
  printFigure(
    'A pool’s release and emit, against a despawn and a spawn',
    `${((1e6 * row) / replaced).toFixed(0)} ns, ${Math.round(entity / row)}x less`,
    {
      text: 'at least 50x less',
      met: entity >= 50 * row,
    },
  );
}
