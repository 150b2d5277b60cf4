import { createHash } from 'node:crypto';
import {
  addTerrain,
  Bitmap,
  collidePixels,
  createWorld,
  erode,
  move,
  Random,
  resumeGame,
  simd,
  spawn,
  spawnRun,
  spawnTerrain,
  startGame,
  wrapAround,
} from 'bulwark-engine';
import { storm } from 'bulwark-engine/games';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { rulesOf } from '../small-games.ts';

const MASKS = [['#'], ['.#.', '###']].map(Bitmap.fromPicture);
const ODD_POSITIONS = [-0, -1e-9, -0.5, 2 ** 31, -(2 ** 31), 2 ** 32 + 512, -1e30, Number.POSITIVE_INFINITY];
const SPEED = [-6, 6];

const digest = (column) => createHash('sha1').update(column).digest('hex');

afterEach(() => vi.unstubAllGlobals());

/** Four ticks of two runs. Returns each tick's contacts, and a digest of the whole state. */
function play({ seed, side, counts, odd, wraps }, withSimd) {
  const random = new Random(seed);
  const between = (least, most) => least + random.fraction() * (most - least);
  const rows = counts[0] + counts[1];
  const world = createWorld({ seed, width: side, height: side, rows, masks: MASKS, simd: withSimd });
  const { Position, Velocity, Run, contacts } = world;
  expect(Boolean(world.registry.simd)).toBe(Boolean(withSimd));
  for (let i = 0; i < 3; i++) spawnTerrain(world, Bitmap.circle(15), between(-9, side), between(-9, side));
  const runs = counts.map((count) => spawnRun(world, { count, speedX: SPEED, speedY: SPEED }, world.Projectile));
  for (let row = Run.first[runs[0]]; row < Position.x.length; row++) {
    for (const axis of ['x', 'y']) {
      const isOdd = odd && random.below(50) === 0;
      Position[axis][row] = isOdd ? ODD_POSITIONS[random.below(ODD_POSITIONS.length)] : between(-9, side + 9);
      Velocity[axis][row] = isOdd ? -0 : between(...SPEED);
    }
    world.Sprite.frame[row] = random.below(MASKS.length);
  }
  const touched = [0, 1, 2, 3].map(() => {
    contacts.clear();
    move(world);
    if (wraps) wrapAround(world, runs[0], side - 0.1);
    collidePixels(world);
    erode(world);
    return ['row', 'target', 'pixelX', 'pixelY'].map((name) => contacts[name].subarray(0, contacts.count).join());
  });
  const state = createHash('sha1');
  for (const { words } of world.registry.parts) state.update(words);
  return { touched, state: state.digest('hex'), lastContacts: contacts.count };
}

test('SIMD gives the same bits and contacts as the plain loops, at any length, field and position', () => {
  const count = fc.oneof(fc.nat(40), fc.integer({ min: 256, max: 700 }), fc.integer({ min: 8150, max: 8300 }));
  const side = fc.oneof({ weight: 5, arbitrary: fc.integer({ min: 30, max: 300 }) }, fc.constant(4096));
  let contacts = 0;
  fc.assert(
    fc.property(
      fc.record({ seed: fc.nat(), side, counts: fc.tuple(count, count), odd: fc.boolean(), wraps: fc.boolean() }),
      (setup) => {
        const plain = play(setup);
        contacts += plain.lastContacts;
        expect(play(setup, simd)).toEqual(plain);
      },
    ),
    { numRuns: 60 },
  );
  expect(contacts).toBeGreaterThan(10_000);
});

test('Storm has the same hashes without WebAssembly, also after a seek', () => {
  const fast = startGame(storm, { seed: 5, bullets: 20_001 });
  vi.stubGlobal('WebAssembly', undefined);
  const plain = startGame(storm, { seed: 5, bullets: 20_001 });
  expect([fast, plain].map(({ world }) => Boolean(world.registry.simd))).toEqual([true, false]);
  const hashes = (game) => {
    while (game.tick < 300) game.step();
    const last = game.hash();
    game.seek(270);
    return [last, game.hash()];
  };
  expect(hashes(fast)).toEqual(hashes(plain));
});

test('wrapAround joins the edges for one entity, and leaves the others', () => {
  const world = createWorld({ seed: 1, width: 100, height: 50 });
  const { Position } = world;
  const places = [
    [-1, 50],
    [99.5, -1e-9],
    [250, 0],
    [-1, 50],
  ];
  const entities = places.map(([x, y]) => {
    const entity = spawn(world, Position);
    [Position.x[entity], Position.y[entity]] = [x, y];
    return entity;
  });
  for (const entity of entities.slice(0, 3)) wrapAround(world, entity);
  expect(entities.map((entity) => [Position.x[entity], Position.y[entity]])).toEqual([
    [99, 0],
    [99.5, 0],
    [150, 0],
    [-1, 50],
  ]);
  expect(() => wrapAround(world, entities[0], 0)).toThrow('above 0');
});

test('a simd setting that is not the export is refused by name', () => {
  expect(() => createWorld({ seed: 1, width: 9, height: 9, simd: true })).toThrow('export "simd", not true');
});

/** Twelve ticks of a run that flies straight up and down against one target, which wears away, grows and moves. */
function rain({ seed, width, height, isTerrain, isWhole }, withSimd) {
  const random = new Random(seed);
  const between = (least, most) => least + random.fraction() * (most - least);
  const masks = [1, 3, 9, 16, 17].map((side) => {
    const mask = new Bitmap(side, 1 + random.below(side));
    for (let i = 0; i < side; i++) mask.fillRect(random.below(side), random.below(mask.height), 1, 1);
    return mask;
  });
  const count = 1500;
  const world = createWorld({ seed, width: 200, height: 200, rows: count, masks, simd: withSimd });
  const { Position, Velocity, Sprite, contacts } = world;
  const materials = { rock: { color: 1 }, water: { color: 2, flow: 'liquid' } };
  const ground = isTerrain ? addTerrain(world, { width, height, materials }) : new Bitmap(width, height);
  if (!isTerrain) spawnTerrain(world, ground, 0, 0);
  const target = world.Shield.has.indexOf(1);
  const run = spawnRun(world, { count, speedX: [0, 0], speedY: [-20, 20] }, world.Projectile);
  const touched = Array.from({ length: 12 }, (_, tick) => {
    ground.fillCircle(between(0, width), between(0, height), between(0, 30), tick % 3 ? 'rock' : 'water');
    if (tick % 4 === 3) [Position.x[target], Position.y[target]] = [between(-90, 130), between(-90, 130)];
    for (let row = world.Run.first[run]; row < Position.x.length; row++) {
      const place = () => (random.below(99) ? between(-25, 225) : ODD_POSITIONS[random.below(ODD_POSITIONS.length)]);
      Position.x[row] = place();
      Position.y[row] = isWhole ? Math.floor(place()) : place();
      Velocity.y[row] = random.below(4) ? between(-20, 20) : random.below(9) / 2 - 2;
      Sprite.frame[row] = random.below(masks.length);
    }
    contacts.clear();
    move(world);
    collidePixels(world);
    erode(world);
    const columns = ['row', 'target', 'targetRow', 'pixelX', 'pixelY', 'carves'].map((name) => contacts[name]);
    return [Position.x, Position.y, ...columns.map((column) => column.subarray(0, contacts.count))].map(digest);
  });
  return { touched, wasSwept: world.registry.simd?.stops.some((stop) => stop > 0) };
}

test('the upright sweep finds the contacts that the plain one does, on a bitmap or a terrain of any size and place', () => {
  const side = fc.integer({ min: 20, max: 260 });
  fc.assert(
    fc.property(
      fc.record({ seed: fc.nat(), width: side, height: side, isTerrain: fc.boolean(), isWhole: fc.boolean() }),
      (setup) => void expect(rain(setup, simd)).toEqual({ ...rain(setup), wasSwept: true }),
    ),
    { numRuns: 20, seed: 1 },
  );
});

test('a column’s last zeros are left out of snapshots, and hashes, seeks and saves are as without SIMD', () => {
  const write = ({ Velocity, input }) => Velocity.x.fill(input % 2 ? -0 : 0, 257 + (input >> 1), 290 + (input >> 1));
  const rulesWith = (withSimd) =>
    rulesOf((world) => void spawnRun(world, { count: 300 }), [write], {
      inputLimit: 600,
      settings: { rows: 300, simd: withSimd },
    });
  fc.assert(
    fc.property(fc.array(fc.nat(599), { minLength: 1, maxLength: 8 }), (inputs) => {
      const [fast, plain] = [simd, undefined].map(rulesWith).map((rules) => {
        const game = startGame(rules, { seed: 1 });
        game.keepRecent(8);
        for (const input of inputs) game.step(input);
        const resumed = resumeGame(rules, game.save());
        const seen = inputs.map((_, tick) => game.seek(tick) && [game.hash(), digest(game.world.Velocity.x)]);
        return [seen, resumed.hash(), digest(resumed.world.Velocity.x), game.keyframeBytes];
      });
      expect(fast.pop()).toBeLessThan(plain.pop());
      expect(fast).toEqual(plain);
    }),
    { numRuns: 30, seed: 1 },
  );
});
