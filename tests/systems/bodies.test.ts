import { addComponent } from 'bitecs';
import {
  addBodies,
  Bitmap,
  buildBodyGrid,
  collidePixels,
  createWorld,
  definePool,
  despawn,
  erode,
  move,
  OUT_OF_FIELD,
  Random,
  spawn,
  spawnTerrain,
} from 'bulwark-engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BoxGrid } from '../../src/systems/collision/box-grid.ts';
import { firstStop, path, solids } from '../bitmap/naive.ts';

const PICTURES = [['#'], ['###', '###', '###'], ['#####', '#...#', '#...#', '#...#', '##.##'], ['#.', '.#', '#.']];
const MASKS = PICTURES.map(Bitmap.fromPicture);
const [DOT, BLOCK, RING] = [0, 1, 2];
const [RED, BLUE] = [1, 2];

function arena(rows = 0) {
  const world = createWorld({ seed: 1, width: 200, height: 200, entities: 400, rows, masks: MASKS });
  return Object.assign(world, addBodies(world));
}

function put(world, [x, y, speedX = 0, speedY = 0], frame, ...components) {
  const { Position, Velocity, Sprite } = world;
  const entity = spawn(world, Position, Velocity, Sprite, ...components);
  [Position.x[entity], Position.y[entity], Velocity.x[entity], Velocity.y[entity]] = [x, y, speedX, speedY];
  Sprite.frame[entity] = frame;
  return entity;
}

function tick(world) {
  world.contacts.clear();
  for (const system of [move, collidePixels, erode]) system(world);
  const { count, row, targetRow, pixelX, pixelY } = world.contacts;
  return Array.from({ length: count }, (_, i) => [row[i], targetRow[i], pixelX[i], pixelY[i]]);
}

const forSeeds = (runs, check) =>
  fc.assert(
    fc.property(fc.noShrink(fc.nat()), (seed) => {
      const random = new Random(seed);
      check((least, most) => least + random.below(most - least + 1));
    }),
    { seed: 14, numRuns: runs },
  );

test('a body that runs through a still bullet is hit, and a solid that does so is not', () => {
  const world = arena();
  const body = put(world, [10, 20, 40], BLOCK, world.Body);
  put(world, [10, 60, 40], BLOCK, world.Solid);
  const bullet = put(world, [30, 21], DOT, world.Projectile);
  put(world, [30, 61], DOT, world.Projectile);
  // The bullet is put on the pixel that it struck, where the body is now.
  expect(tick(world)).toEqual([[bullet, body, 52, 21]]);
  expect(world.Position.x[bullet]).toBe(52);
});

test('paths that cross are a hit only if both are there at once', () => {
  const hits = [30, 45].map((bodyX) => {
    const world = arena();
    put(world, [bodyX, 49, 40], BLOCK, world.Body);
    put(world, [51, 30, 0, 40], DOT, world.Projectile);
    return tick(world).length;
  });
  expect(hits).toEqual([1, 0]);
});

test('a bullet that flies along inside a hollow body never touches it', () => {
  const world = arena();
  put(world, [10, 10, 9, 7], RING, world.Body);
  put(world, [12, 12, 9, 7], DOT, world.Projectile);
  expect([tick(world), tick(world)]).toEqual([[], []]);
});

test('pooled shots fly through their own shooters and the layers that they ignore', () => {
  const world = arena(4);
  const { Body, Shot } = world;
  const [near, far, blue] = [20, 40, 30].map((x) => put(world, [x, 10], BLOCK, Body));
  [Body.layers[near], Body.layers[far], Body.layers[blue]] = [RED, RED, BLUE];
  const shots = definePool(world, 'shots', { capacity: 4 }, world.Projectile, Shot);
  Shot.ignores[shots.entity] = BLUE;
  for (const shooter of [far, far, near]) Shot.shooter[shots.first + shots.emit(0, 11, 60)] = shooter;
  shots.release(0);
  expect(tick(world).map(([, target]) => target)).toEqual([far, near]);
});

test('a moving shield is carved where it was struck', () => {
  const world = arena();
  const hull = Bitmap.fromPicture(['#####']);
  const ship = spawnTerrain(world, hull, 10, 50);
  for (const component of [world.Velocity, world.Body]) addComponent(world, ship, component);
  world.Velocity.x[ship] = 20;
  put(world, [22, 60, 0, -20], DOT, world.Projectile);
  expect(tick(world)).toHaveLength(1);
  expect(hull.toPicture()).toEqual(['##.##']);
});

test('addBodies gives the same components again, and refuses a running game', () => {
  const world = arena();
  expect(addBodies(world).Body).toBe(world.Body);
  world.registry.input = new Float64Array(1);
  expect(() => addBodies(world)).toThrow('Call it in createWorld');
});

test('the box grid finds what testing every box finds, at any spread and mix of sizes', () => {
  const grid = new BoxGrid();
  forSeeds(150, (pick) => {
    const spread = [20, 500, 1e8][pick(0, 2)];
    const box = () => {
      const [x, y, side] = [pick(-spread, spread), pick(-spread, spread), pick(0, 9) === 0 ? 2 * spread : 20];
      return [x, y, x + pick(0, side), y + pick(0, side)] as const;
    };
    const boxes = Array.from({ length: pick(0, 80) }, box);
    grid.reset(boxes.length);
    for (const [index, each] of boxes.entries()) grid.set(index, ...each);
    grid.sort();
    for (const [left, top, right, bottom] of Array.from({ length: 20 }, box)) {
      const due = boxes.flatMap(([l, t, r, b], i) => (l <= right && t <= bottom && r >= left && b >= top ? [i] : []));
      expect([...grid.found.subarray(0, grid.find(left, top, right, bottom))]).toEqual(due);
    }
  });
});

/** Shields, solids and, if the world has them, bodies alone and in a pool, each with what the plain checks need. */
function scatterTargets(world, pick) {
  const { Body } = world;
  const targets = [];
  const at = () => [pick(-10, 110), pick(-10, 110)];
  for (let i = 0; i < 44; i++) {
    const [frame, [x, y]] = [pick(0, 3), at()];
    const kind = i % (Body ? 3 : 2);
    const speed = kind === 2 ? [pick(-9, 9), pick(-9, 9)] : [0, 0];
    const picture = i === 0 ? Array(30).fill('#...........'.repeat(5)) : PICTURES[frame];
    const bitmap = Bitmap.fromPicture(picture);
    const entity =
      kind === 0
        ? spawnTerrain(world, bitmap, x, y)
        : put(world, [x, y, ...speed], frame, [world.Solid, Body][kind - 1]);
    const layers = kind === 2 ? pick(0, 3) : 0;
    if (kind === 2) Body.layers[entity] = layers;
    targets.push({ entity, row: entity, x, y, speed, picture, layers, isBody: kind === 2, bitmap, isShield: !kind });
  }
  const swarm = definePool(world, 'swarm', { capacity: 20 }, Body ?? world.Solid);
  while (!swarm.isFull) {
    const [frame, [x, y], speed] = [pick(0, 3), at(), Body ? [pick(-9, 9), pick(-9, 9)] : [0, 0]];
    const row = swarm.first + swarm.emit(x, y, ...speed, frame);
    targets.push({ entity: swarm.entity, row, x, y, speed, picture: PICTURES[frame], layers: 0, isBody: !!Body });
  }
  return targets;
}

function firstOfAllPairs(targets, { row, x, y, dx, dy, picture, shooter, ignores }) {
  const isMoving = dx !== 0 || dy !== 0;
  let best = null;
  for (const target of targets) {
    if (target.entity === shooter || target.layers & ignores || !(isMoving || target.isBody)) continue;
    const way = [x - target.x, y - target.y, dx - target.speed[0], dy - target.speed[1]] as const;
    if (Math.max(Math.abs(way[0]), Math.abs(way[1])) > target.picture[0].length + 30) continue;
    const stop = firstStop(target.picture, picture, ...way);
    if (!stop) continue;
    const steps = Math.abs(way[2]) + Math.abs(way[3]);
    const moment = (Math.abs(stop[0] - way[0]) + Math.abs(stop[1] - way[1])) / (steps || 1);
    if (!best || moment < best.moment) best = { moment, target, stop };
  }
  if (!best) return [];
  const { target, stop } = best;
  const [left, top] = [target.x + target.speed[0] + stop[0], target.y + target.speed[1] + stop[1]];
  const [u, v] = solids(picture).find(([u, v]) => target.picture[stop[1] + v]?.[stop[0] + u] === '#');
  return [[row, target.row, left + u, top + v]];
}

test.each([
  ['moving bodies', true],
  ['solids and shields alone', false],
])('with %s, the grid gives the contacts and craters of all pairs', (_, hasBodies) => {
  let hits = 0;
  forSeeds(8, (pick) => {
    const world = hasBodies ? arena(140) : createWorld({ seed: 1, width: 200, height: 200, rows: 140, masks: MASKS });
    const { Shot, Projectile, Position, contacts } = world;
    const targets = scatterTargets(world, pick);
    const pool = definePool(world, 'shots', { capacity: 120 }, Projectile, ...(Shot ? [Shot] : []));
    [Projectile.crater[pool.entity], Projectile.craterX[pool.entity], Projectile.craterY[pool.entity]] = [RING, -3, 1];
    const ignores = Shot ? pick(0, 2) : 0;
    if (Shot) Shot.ignores[pool.entity] = ignores;
    const due = Array.from({ length: 120 }, () => {
      const [x, y, frame, most] = [pick(0, 100), pick(0, 100), pick(0, 3), [0, 3, 14][pick(0, 2)]];
      const [dx, dy, shooter] = [pick(-most, most), pick(-most, most), Shot ? pick(0, 45) : 0];
      const row = pool.first + pool.emit(x, y, dx, dy, frame);
      if (Shot) Shot.shooter[row] = shooter;
      return firstOfAllPairs(targets, { row, x, y, dx, dy, picture: PICTURES[frame], shooter, ignores });
    }).flat();
    expect(tick(world).filter(([, target]) => target !== OUT_OF_FIELD)).toEqual(due);
    hits += due.length;

    for (const { picture, bitmap, x, y } of targets.filter(({ isShield }) => isShield)) {
      const carved = Bitmap.fromPicture(picture);
      for (const row of contacts.row.filter((_, i) => i < contacts.count && contacts.carves[i])) {
        carved.erase(MASKS[world.Sprite.frame[row]], Position.x[row] - x, Position.y[row] - y);
        carved.erase(MASKS[RING], Position.x[row] - x - 3, Position.y[row] - y + 1);
      }
      expect(bitmap.toPicture()).toEqual(carved.toPicture());
    }
  });
  expect(hits).toBeGreaterThan(100);
});

test('circles, the nearest and rays give what a look at every pixel gives', () => {
  let answers = 0;
  forSeeds(8, (pick) => {
    const world = arena(20);
    const targets = scatterTargets(world, pick);
    const grid = buildBodyGrid(world);
    for (let i = 0; i < 20; i++) {
      const [x, y, radius] = [pick(-60, 160), pick(-60, 160), [0, 7, 25.3, 90, Infinity][pick(0, 4)]];
      const filter = [{}, { only: pick(1, 4) }, { ignores: RED, except: pick(1, 45) }][pick(0, 2)];
      const counted = targets.filter(
        ({ entity, layers }) =>
          entity !== filter.except && !(layers & filter.ignores) && (!filter.only || layers & filter.only),
      );
      const nearestOf = (list) => list.reduce((a, b) => (a && a.distance <= b.distance ? a : b), null);
      const pixelsOf = ({ entity, row, picture, x: left, y: top }) =>
        solids(picture).map(([u, v]) => {
          const distance = Math.sqrt((left + u - x) ** 2 + (top + v - y) ** 2);
          return { entity, row, pixelX: left + u, pixelY: top + v, distance };
        });
      const inside = counted.map((each) => nearestOf(pixelsOf(each))).filter((it) => it.distance <= radius + 0.5);
      expect(grid.inCircle(x + 0.5, y, radius, filter)).toEqual(inside);
      expect(grid.nearest(x, y + 0.5, radius, filter)).toEqual(nearestOf(inside));

      // Lengths of unlike parity never meet a corner of pixels exactly, so there is one path.
      const [dx, dy] = [2 * (50 - x + pick(-20, 20)), 2 * (50 - y + pick(-20, 20)) + 1];
      const pixels = new Map();
      for (const pixel of counted.flatMap(pixelsOf).reverse()) pixels.set(`${pixel.pixelX},${pixel.pixelY}`, pixel);
      const met = pixels.get(String(path(x, y, dx, dy).find((point) => pixels.has(String(point)))));
      expect(grid.raycast(x, y, dx, dy, filter)).toEqual(met ? expect.objectContaining(met) : null);
      answers += Number(inside.length > 0 && met !== undefined);
    }
  });
  expect(answers).toBeGreaterThan(30);
});

test('a grid needs no bodies, follows what is built into it, and names a stale or senseless question', () => {
  const world = createWorld({ seed: 1, width: 200, height: 200, masks: MASKS });
  expect(buildBodyGrid(world).nearest(0, 0)).toBe(null);
  const wall = put(world, [100, 9], BLOCK, world.Solid);
  const grid = buildBodyGrid(world);
  expect(grid.raycast(0, 10, 1e9, 0)).toMatchObject({ entity: wall, x: 100, y: 10, distance: 100, normalY: 0 });
  expect(() => grid.inCircle(Number.NaN, 0, 1)).toThrow('finite position');
  expect(() => grid.nearest(0, 0, -1)).toThrow('radius');
  despawn(world, wall);
  world.tick++;
  expect(() => grid.nearest(0, 0)).toThrow('Call buildBodyGrid again');
  expect(buildBodyGrid(world).inCircle(100, 10, 5)).toEqual([]);
});
