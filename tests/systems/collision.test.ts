import {
  Bitmap,
  collidePixels,
  createWorld,
  erode,
  move,
  OUT_OF_FIELD,
  Random,
  spawn,
  spawnRun,
  spawnShield,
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
  const [far, near] = [100, 200].map((y) => spawnShield(world, Bitmap.fromPicture(['#####']), 10, y));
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
      const [mapped, plain] = [{ speedX, speedY }, {}].map((promise) => {
        const random = new Random(seed);
        const between = (least, most) => least + random.fraction() * (most - least);
        const world = createWorld({ seed, width: side, height: side + 9, rows: 600, masks: MASKS });
        for (let i = 0; i < 3; i++)
          spawnShield(world, Bitmap.circle(random.below(9)), between(-20, side), between(-20, side));
        const run = spawnRun(world, { count: 600, ...promise }, world.Projectile);
        for (let row = world.Run.first[run]; row < world.Position.x.length; row++) {
          [world.Position.x[row], world.Position.y[row]] = [between(-2, side), between(-2, side)];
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
