// Whether the cost of entities follows what is alive, and what a pool saves.
import {
  Bitmap,
  collidePixels,
  createWorld,
  definePool,
  despawn,
  erode,
  move,
  Random,
  select,
  spawn,
  spawnTerrain,
  type World,
  wrapAround,
} from 'bulwark-engine';
import { type Run, timeEach } from '../run.ts';
import { startIdleGame } from './games.ts';

const FIELD = { seed: 1, width: 512, height: 512, masks: [Bitmap.circle(1)] };
const MAX_ENTITIES = 65_535;

function spawnShot(world: World): number {
  const { Position, Velocity, Sprite, Projectile } = world;
  const shot = spawn(world, Position, Velocity, Sprite, Projectile);
  Position.x[shot] = Position.y[shot] = shot % FIELD.width;
  Velocity.x[shot] = Velocity.y[shot] = 1;
  return shot;
}

/** Terrain and nine shots, through the shared systems and a query of the game's own. */
function createSparseTicks(entities: number): () => void {
  const wrapShots = (world: World): void => {
    for (const shot of select(world, [world.Position, world.Velocity])) wrapAround(world, shot);
  };
  const createSparseWorld = (): World => {
    const world = createWorld({ ...FIELD, entities });
    spawnTerrain(world, Bitmap.circle(8), 300, 100);
    for (let i = 0; i < 9; i++) spawnShot(world);
    return world;
  };
  const game = startIdleGame(createSparseWorld, [move, wrapShots, collidePixels, erode]);
  // They span a hash and a keyframe.
  return () => {
    for (let i = 0; i < 256; i++) game.step();
  };
}

export async function capacity(run: Run): Promise<void> {
  const works = [256, MAX_ENTITIES].map((size) => [
    `256 ticks of 10 entities in a world of ${size}`,
    createSparseTicks(size),
  ]);
  const [small, large] = await run.time(Object.fromEntries(works), { warmUp: 100, rounds: 30, each: 10 });
  const ratio = large.p50 / small.p50;
  run.figure('A tick of 10 entities in a world of 65,535, against one of 256', `${ratio.toFixed(2)}x`, [
    'at most 2x',
    ratio <= 2,
  ]);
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

export async function churn(run: Run): Promise<void> {
  const measure = async (what: string, way: string, pickVictim: Parameters<typeof createChurn>[1], rounds: number) => {
    const works = [6000, 60_000].map((count) => [
      `Replacing a tenth of ${count} entities ${way}`,
      createChurn(count, pickVictim),
    ]);
    const [small, large] = await run.time(Object.fromEntries(works), { warmUp: 3, rounds, each: 3 });
    run.figure(what, `${(large.p50 / small.p50).toFixed(1)}x`, ['at most 15x', large.p50 <= 15 * small.p50]);
  };
  const what = 'Replacing a tenth of 60,000 entities at random, against a tenth of 6,000';
  await measure(what, 'at random', (count, random) => 1 + random.below(count), 15);
  // bitecs keeps its entities in a Map, and V8 slows down when one key is deleted and set again and again.
  await measure('The same, if it is always one id', 'through one id', (count) => count, 3);
}

export async function pool(run: Run): Promise<void> {
  const [alive, replaced] = [2000, 1000];
  const world = createWorld({ ...FIELD, entities: alive + 1, rows: alive });
  const rows = definePool(world, 'shots', { capacity: alive, fields: { life: Uint16Array } }, world.Projectile);
  const shots = Array.from({ length: alive }, () => spawnShot(world));
  timeEach(alive, () => rows.emit());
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
      rows.release(victim);
      rows.life[rows.emit(victim, victim, 1, 1, 0)] = 60;
    }
  };
  const works = { '1,000 despawns and spawns': withEntities, '1,000 releases and emits': withPool };
  const [entity, row] = await run.time(works, { warmUp: 50, rounds: 20, each: 5 });
  const [rowNs, ratio] = [(1e6 * row.p50) / replaced, entity.p50 / row.p50];
  run.figure(
    'A pool’s release and emit, against a despawn and a spawn',
    `${rowNs.toFixed(0)} ns, ${Math.round(ratio)}x less`,
    ['at least 50x less', ratio >= 50],
  );
}
