import { removeEntity } from 'bitecs';
import {
  Bitmap,
  collidePixels,
  createWorld,
  defineComponent,
  definePool,
  despawn,
  erode,
  move,
  Random,
  spawnRun,
  spawnTerrain,
} from 'bulwark-engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play, rulesOf } from '../small-games.ts';

const MASKS = [Bitmap.circle(0), Bitmap.circle(0)];
const worldOf = (rows) => createWorld({ seed: 1, width: 200, height: 200, rows, masks: MASKS });

test('a pool matches a plain list, with its own and per-row columns, and follows the rows of contacts', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(9), fc.nat()), { minLength: 50, maxLength: 150 }), (steps) => {
      const world = worldOf(30);
      const neighbour = spawnRun(world, { count: 3 });
      const pool = definePool(world, 'shots', { capacity: 21, fields: { serial: Int32Array, odd: Uint8Array } });
      const Heat = defineComponent(world, 'Heat', { degrees: Float64Array }, { perRow: true });
      const model = [];
      let collided = [];
      for (const [serial, [action, dice]] of steps.entries()) {
        if (action < 5 && !pool.isFull) {
          const index = pool.emit(serial, 1, 2, 3, 1);
          expect([index, pool.serial[index], pool.odd[index]]).toEqual([model.length, 0, 0]);
          pool.serial[index] = Heat.degrees[pool.first + index] = serial;
          pool.odd[index] = 1;
          model.push(serial);
        } else if (action < 8 && model.length > 0) {
          const index = dice % model.length;
          pool.release(index);
          model[index] = model.at(-1);
          model.pop();
        } else if (action === 8) {
          world.contacts.clear();
          world.contacts.add(pool.entity, pool.first, 0, 0, 0, false);
          collided = [...model];
        } else if (dice % 5 === 0) {
          pool.clear();
          model.length = 0;
        }
        const padded = [...model, ...Array(21 - model.length).fill(0)];
        expect([
          pool.count,
          [...pool.x],
          [...pool.serial],
          [...Heat.degrees.subarray(pool.first, pool.first + 21)],
        ]).toEqual([model.length, padded, padded, padded]);
        expect(collided.map((_, i) => pool.indexOf(pool.first + i))).toEqual(
          collided.map((each) => model.indexOf(each)),
        );
      }
      expect(pool.indexOf(world.Run.first[neighbour])).toBe(-1);
    }),
    { numRuns: 60 },
  );
});

test('a pool works out its speeds: every row stops on a thin floor, and no dead row is moved or reported', () => {
  const world = worldOf(2000);
  spawnTerrain(world, Bitmap.fromPicture(['#'.repeat(200)]), 0, 150);
  const pool = definePool(world, 'rain', { capacity: 2000 }, world.Projectile, world.Acceleration);
  const random = new Random(1);
  world.Acceleration.y[pool.entity] = 1.5;
  for (let i = 0; i < 1000; i++) pool.emit(random.below(200), random.below(100), 0, random.below(40));
  const stops = [];
  for (let tick = 0; tick < 20; tick++) {
    world.contacts.clear();
    move(world);
    collidePixels(world);
    for (const row of world.contacts.row.subarray(0, world.contacts.count)) {
      stops.push(pool.y[pool.indexOf(row)]);
      pool.release(pool.indexOf(row));
    }
  }
  expect([stops.length, new Set(stops), pool.count, pool.speedY.some(Boolean)]).toEqual([
    1000,
    new Set([150]),
    0,
    false,
  ]);
});

test('erode follows a row that has moved, and says so if one has gone', () => {
  const world = worldOf(9);
  spawnTerrain(world, Bitmap.fromPicture(['###']), 0, 5);
  const pool = definePool(world, 'shots', { capacity: 9 }, world.Projectile);
  for (const x of [50, 0, 2]) pool.emit(x, 0, 0, 9);
  for (const system of [move, collidePixels, () => pool.release(0), erode]) system(world);
  expect(world.bitmaps[0].toPicture()).toEqual(['.#.']);
  pool.release(0);
  expect(() => erode(world)).toThrow(/"shots" was released before its crater.*after erode/);
});

test('a misuse of a pool names its fix', () => {
  const world = worldOf(5);
  const pool = definePool(world, 'shots', { capacity: 1 });
  pool.emit();
  expect(() => pool.emit()).toThrow(/"shots" is full at 1.*isFull/);
  for (const index of [-1, 1, 0.5, undefined]) expect(() => pool.release(index)).toThrow(/1 live rows/);
  expect(() => despawn(world, pool.entity)).toThrow(/"shots".*Release/);
  expect(() => definePool(world, 'shots', { capacity: 1 })).toThrow(/already has/);
  expect(() => definePool(world, 'large', { capacity: 9 })).toThrow(/"rows" in createWorld to 10/);
  expect(() => definePool(world, 'none', {})).toThrow(/capacity.*not undefined/);
  expect(() => definePool(world, 'odd', { capacity: 1, fields: { count: Uint8Array } })).toThrow(/named "count"/);
  expect(() => removeEntity(world, pool.entity)).toThrow(/"shots".*Release/);
  const late = rulesOf(() => {}, [(each) => definePool(each, 'late', { capacity: 1 })], { settings: { rows: 1 } });
  expect(() => play(late, [0])).toThrow(/after the game began/);
});

test('runs may be spawned and despawned without end, and never share a row with each other or a pool', () => {
  const world = worldOf(10_000);
  const { Run, Position } = world;
  const pool = definePool(world, 'shots', { capacity: 500 });
  const random = new Random(1);
  const runs = [];
  for (let i = 0; i < 3000; i++) {
    if (runs.length === 40) despawn(world, runs.splice(random.below(40), 1)[0]);
    const run = spawnRun(world, { count: 50 + random.below(100) });
    const rows = Position.x.subarray(Run.first[run], Run.first[run] + Run.count[run]);
    expect(rows.some(Boolean)).toBe(false);
    rows.fill(run);
    runs.push(run);
  }
  for (const run of runs)
    expect(new Set(Position.x.subarray(Run.first[run], Run.first[run] + Run.count[run]))).toEqual(new Set([run]));
  expect(pool.x.some(Boolean)).toBe(false);
  for (const run of runs) despawn(world, run);
  expect(() => spawnRun(world, { count: 9501 })).toThrow(/9500 free rows/);
});
