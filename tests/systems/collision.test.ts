import { addComponent } from 'bitecs';
import {
  addBodies,
  addBouncers,
  Bitmap,
  collidePixels,
  createWorld,
  definePool,
  despawn,
  erode,
  move,
  moveBouncers,
  OUT_OF_FIELD,
  Random,
  simd,
  spawn,
  spawnRun,
  spawnTerrain,
} from 'bulwark-engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const MASKS = [['#'], ['###'], ['.#.', '###', '.#.', '...', '.#.']].map(Bitmap.fromPicture);

function shoot(world, { x, y, speedX = 0, speedY = 0, unswept = 0 }) {
  const shot = spawn(world, world.Position, world.Velocity, world.Sprite, world.Projectile);
  [world.Position.x[shot], world.Position.y[shot], world.Velocity.x[shot], world.Velocity.y[shot]] = [
    x,
    y,
    speedX,
    speedY,
  ];
  [world.Projectile.crater[shot], world.Projectile.craterX[shot], world.Projectile.unswept[shot]] = [1, -1, unswept];
  return shot;
}

function tick(world) {
  world.contacts.clear();
  for (const system of [move, collidePixels, erode]) system(world);
  const { count, row, target, pixelX, pixelY } = world.contacts;
  return Array.from({ length: count }, (_, i) => [row[i], target[i], pixelX[i], pixelY[i]]);
}

test('a fast shot stops at the nearer of two one-pixel walls and leaves its crater; an unswept one jumps them', () => {
  const world = createWorld({ seed: 1, width: 50, height: 500, masks: MASKS });
  const [far, near] = [100, 200].map((y) => spawnTerrain(world, Bitmap.fromPicture(['#####']), 10, y));
  const shot = shoot(world, { x: 12.5, y: 450, speedY: -400 });
  shoot(world, { x: 10, y: 450, speedY: -400, unswept: 1 });
  expect(tick(world)).toEqual([[shot, near, 12, 200]]);
  expect([far, near].map((shield) => world.bitmaps[world.Shield.bitmap[shield]].toPicture())).toEqual([
    ['#####'],
    ['#...#'],
  ]);
  expect(world.Position.y[shot]).toBe(200);
});

test('a solid stops a shot and is not eroded, and a shot that leaves the field is reported', () => {
  const world = createWorld({ seed: 1, width: 20, height: 20, masks: MASKS });
  const solid = spawn(world, world.Position, world.Sprite, world.Solid);
  world.Sprite.frame[solid] = 1;
  const [hit, lost] = [shoot(world, { x: 9, y: 0, speedX: -9 }), shoot(world, { x: 9, y: 9, speedX: 11 })];
  expect(tick(world)).toEqual([
    [hit, solid, 2, 0],
    [lost, OUT_OF_FIELD, 20, 9],
  ]);
  expect(MASKS[1].toPicture()).toEqual(['###']);
});

test('acceleration bends only the path of what has it', () => {
  const world = createWorld({ seed: 1, width: 99, height: 99 });
  const [plain, falling] = [[], [world.Acceleration]].map((more) =>
    spawn(world, world.Position, world.Velocity, ...more),
  );
  world.Acceleration.y[falling] = 0.5;
  world.Velocity.x.fill(2);
  for (let i = 0; i < 4; i++) move(world);
  expect([plain, falling].map((entity) => [world.Position.x[entity], world.Position.y[entity]])).toEqual([
    [8, 0],
    [8, 5],
  ]);
});

test('the broad phase finds exactly what testing every row finds', () => {
  const range = fc.tuple(fc.integer({ min: -20, max: 0 }), fc.integer({ min: 0, max: 20 }));
  let contacts = 0;
  fc.assert(
    fc.property(fc.nat(), range, range, fc.integer({ min: 40, max: 130 }), (seed, speedX, speedY, side) => {
      // A run that is too short for the map has every row tested.
      const [mapped, plain] = [[600], [200, 200, 200]].map((counts) => {
        const random = new Random(seed);
        const between = (least, most) => least + random.fraction() * (most - least);
        const world = createWorld({ seed, width: side, height: side + 9, rows: 600, masks: MASKS });
        for (let i = 0; i < 3; i++)
          spawnTerrain(world, Bitmap.circle(random.below(9)), between(-20, side), between(-20, side));
        const [run] = counts.map((count) => spawnRun(world, { count }, world.Projectile));
        for (let row = world.Run.first[run]; row < world.Position.x.length; row++) {
          [world.Position.x[row], world.Position.y[row]] = [0, 0].map(() =>
            random.below(9) ? between(-2, side) : between(-600, 600),
          );
          [world.Velocity.x[row], world.Velocity.y[row]] = [between(...speedX), between(...speedY)];
          world.Sprite.frame[row] = random.below(MASKS.length);
        }
        return tick(world);
      });
      contacts += plain.filter(([, target]) => target !== OUT_OF_FIELD).length;
      expect(mapped).toEqual(plain);
    }),
  );
  expect(contacts).toBeGreaterThan(3000);
});

const masks = [...MASKS, Bitmap.circle(20)];

test.each(['upright', 'slanting', 'bouncing'])('long %s runs meet fast bodies just as short ones do', (kind) => {
  let bodiesHit = 0;
  for (let seed = 0; seed < 20; seed++) {
    const [long, short] = [[1200], Array(6).fill(200)].map((counts) => {
      const random = new Random(seed);
      const within = (most) => most * (2 * random.fraction() - 1);
      const world = createWorld({ seed, width: 200, height: 200, rows: 1200, masks, simd });
      const { Position, Velocity, Sprite } = world;
      const { Body } = addBodies(world);
      const ground = new Bitmap(200, 200);
      ground.fillRect(0, 150, 200, 2);
      if (kind !== 'bouncing') spawnTerrain(world, ground);
      const Bouncer = addBouncers(world, { ground, restitution: 0, friction: 100 });
      const place = (row, speedX, speedY) => {
        [Position.x[row], Position.y[row]] = [100 + within(100), 75 + within(70)];
        [Velocity.x[row], Velocity.y[row], Sprite.frame[row]] = [speedX, speedY, 2];
      };
      for (let i = 0; i < 9; i++) place(spawn(world, Position, Velocity, Sprite, Body), within(50), within(50));
      const parts = kind === 'bouncing' ? [world.Projectile, Bouncer] : [world.Projectile];
      const [run] = counts.map((count) => spawnRun(world, { count }, ...parts));
      for (let row = world.Run.first[run]; row < Position.x.length; row++) {
        // A bouncer goes all the way to the floor, and ends the tick with no speed.
        place(row, kind === 'slanting' ? within(4) : 0, kind === 'bouncing' ? 200 : within(4));
      }
      if (seed % 2) Sprite.frame.fill(3, -30);
      moveBouncers(world);
      return tick(world);
    });
    expect(long).toEqual(short);
    bodiesHit += short.filter(([, target]) => target > 1).length;
  }
  expect(bodiesHit).toBeGreaterThan(500);
});

test('a shot that flies away from a wall beside it never hits it, in any direction, at any speed or place', () => {
  for (const at of [0, 1, 10, 63, 64, 1000, 4000]) {
    for (const [dx, dy] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ]) {
      const world = createWorld({ seed: 1, width: 4096, height: 4096, masks: MASKS });
      spawnTerrain(world, Bitmap.fromPicture(['#']), at - dx, at - dy);
      for (let tenths = 1; tenths < 100; tenths++) {
        // On the pixel's very edge, and on the side that is nearest to the wall.
        for (const inset of [0, dx + dy < 0 ? 0.999 : 0.001]) {
          shoot(world, { x: at + inset, y: at + inset, speedX: (dx * tenths) / 10, speedY: (dy * tenths) / 10 });
        }
      }
      expect(tick(world).filter(([, target]) => target !== OUT_OF_FIELD)).toEqual([]);
    }
  }
});

test.each([
  [
    'an Acceleration',
    [0, 1],
    (world, run) => addComponent(world, run, world.Acceleration),
    (world, run) => world.Acceleration.y.fill(2, run),
  ],
  [
    'an Acceleration and a promise to stand still',
    [0, 0],
    (world, run) => addComponent(world, run, world.Acceleration),
    (world, run) => world.Acceleration.y.fill(2, run),
  ],
  ['a system of its own that breaks the promise', [0, 1], () => {}, ({ Velocity }) => Velocity.y.fill(37)],
])('every row of a run with %s stops on a thin floor', (_, speedY, setUp, accelerate) => {
  const world = createWorld({ seed: 1, width: 400, height: 512, rows: 400, masks: MASKS });
  spawnTerrain(world, Bitmap.fromPicture(Array(3).fill('#'.repeat(400))), 0, 400);
  const run = spawnRun(world, { count: 400, speedX: [0, 0], speedY }, world.Projectile);
  setUp(world, run);
  for (let i = 0; i < 400; i++)
    [world.Position.x[world.Run.first[run] + i], world.Position.y[world.Run.first[run] + i]] = [i, i % 50];
  for (let i = 0; i < 40; i++) for (const system of [accelerate, move, collidePixels]) system(world, run);
  expect(new Set(world.Position.y.subarray(-400))).toEqual(new Set([400]));
});

test.each([undefined, simd])('one row that breaks its run’s promise stops on a thin wall at once (%#)', (withSimd) => {
  for (const [axis, speed] of [
    ['x', 40],
    ['x', -40],
    ['y', 40],
    ['y', -40],
  ]) {
    for (const index of [0, 1, 500, 995, 1002]) {
      const world = createWorld({ seed: 1, width: 200, height: 200, rows: 1003, masks: MASKS, simd: withSimd });
      const wall = { x: 100, y: 100, [axis]: 100 + speed / 4 };
      const target = spawnTerrain(world, Bitmap.fromPicture(['#']), wall.x, wall.y);
      const run = spawnRun(world, { count: 1003, speedX: [0, 0], speedY: [0, 1] }, world.Projectile);
      for (const column of [world.Position.x, world.Position.y]) column.fill(100, world.Run.first[run]);
      const row = world.Run.first[run] + index;
      world.Velocity[axis][row] = speed;
      expect(tick(world)).toEqual([[row, target, wall.x, wall.y]]);
    }
  }
});

test.each([undefined, simd])(
  'every row of a run outside the field is reported, however long and far (%#)',
  (withSimd) => {
    for (const count of [255, 256, 1000]) {
      for (const [x, y] of [
        [1100, 9],
        [-200, 9],
        [9, 2100],
        [9, -2000],
        [-1020, 17],
        [3e8, 3e8],
      ]) {
        const world = createWorld({ seed: 1, width: 896, height: 1024, rows: count, masks: MASKS, simd: withSimd });
        spawnRun(world, { count, speedX: [0, 1], speedY: [0, 0] }, world.Projectile);
        for (const [column, value] of [
          [world.Position.x, x],
          [world.Position.y, y],
          [world.Velocity.x, 1],
        ])
          column.fill(value);
        expect(tick(world).filter(([, target]) => target === OUT_OF_FIELD)).toHaveLength(count);
      }
    }
  },
);

test('the rows of a solid run or pool stop shots, but not each other, and nothing stands at the origin', () => {
  const world = createWorld({ seed: 1, width: 99, height: 99, rows: 200, masks: MASKS });
  const run = spawnRun(world, { count: 100 }, world.Solid, world.Projectile);
  const pool = definePool(world, 'crates', { capacity: 9 }, world.Solid);
  const first = world.Run.first[run];
  world.Position.x.fill(5, first, first + 100);
  world.Position.y.fill(50, first, first + 100)[first + 70] = 1;
  world.Velocity.x[first] = 0.5;
  pool.emit(5, 3);
  pool.release(pool.emit(5, 2));
  const shots = [0, 1, 2, 3].map((y) => shoot(world, { x: 9, y, speedX: -9 }));
  expect(tick(world)).toEqual([
    [shots[1], run, 5, 1],
    [shots[3], pool.entity, 5, 3],
  ]);
  expect([...world.contacts.targetRow.subarray(0, 2)]).toEqual([first + 70, pool.first]);
});

test('a projectile without a velocity is not swept with that of its id’s last owner', () => {
  const world = createWorld({ seed: 1, width: 20, height: 20, masks: MASKS });
  spawnTerrain(world, Bitmap.fromPicture(['#']), 9, 0);
  despawn(world, shoot(world, { x: 0, y: 0, speedX: 4 }));
  world.Position.x[spawn(world, world.Position, world.Sprite, world.Projectile)] = 11;
  expect(tick(world)).toEqual([]);
});

test.each([undefined, simd])(
  'the one row of a long run that goes sideways moves and hits, wherever it is (%#)',
  (withSimd) => {
    for (const [entities, count] of [
      [8, 256],
      [8, 275],
      [9, 256],
      [9, 275],
    ]) {
      const world = createWorld({
        seed: 1,
        width: 64,
        height: 64,
        entities,
        rows: count,
        masks: MASKS,
        simd: withSimd,
      });
      const { Position, Velocity, contacts } = world;
      spawnTerrain(world, Bitmap.fromPicture(['#']), 30, 0);
      const first = world.Run.first[spawnRun(world, { count }, world.Projectile)];
      for (let row = first; row < first + count; row++) {
        Velocity.x.fill(row % 3 ? 0 : -0)[row] = 40;
        contacts.clear();
        move(world);
        collidePixels(world);
        expect([contacts.count, contacts.row[0], Position.x[row]]).toEqual([1, row, 30]);
      }
    }
  },
);
