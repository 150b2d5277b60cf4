import {
  addTerrain,
  checkDeterminism,
  createWorld,
  defineRules,
  dropLoosePieces,
  extendWorld,
  flowTerrain,
  Random,
  resumeGame,
  startGame,
} from 'bulwark-engine';
import { describe, expect, test } from 'vitest';
import { areCountsTrue, emptyTerrain, materials, pictureOf, settle, terrainFrom } from './matter.ts';

function imageOf(width, height, colorAt) {
  const data = new Uint8Array(4 * width * height);
  for (let i = 0; i < width * height; i++) {
    const color = colorAt(i % width, Math.floor(i / width));
    if (color !== null) data.set([color >> 16, color >> 8, color, 255], 4 * i);
  }
  return { width, height, data };
}

const art = (seed) => (x, y) => (Math.imul(x + 977 * y + seed, 0x9e3779b1) >>> 8) | 0x010101;
const mix = (a, b, share) =>
  [0, 8, 16].reduce(
    (sum, at) => sum | (Math.round(((a >> at) & 255) * (1 - share) + ((b >> at) & 255) * share) << at),
    0,
  );
const colorsOf = (terrain) =>
  Int32Array.from(
    { length: terrain.width * terrain.height },
    (_, i) => terrain.colorAt(i % terrain.width, i / terrain.width) ?? -1,
  );
function countWrong(terrain, colorAt) {
  const { width } = terrain;
  return colorsOf(terrain).filter((color, i) => color !== (colorAt(i % width, Math.floor(i / width)) ?? -1)).length;
}
const manyMaterials = (length) =>
  Object.fromEntries(Array.from({ length }, (_, i) => [i === length - 1 ? 'wood' : `m${i}`, { color: i }]));

describe('painted matter', () => {
  test.each([1, 15, 31, 63])('keeps every colour through a crater and building, with %i materials', (count) => {
    const { terrain } = emptyTerrain(100, 70, { materials: manyMaterials(count) });
    expect(terrain.fillImage(imageOf(100, 70, art(0)), 0, 0, 'wood')).toBe(7000);
    const { debris } = terrain.blast(50, 30, 9, 1);
    expect(debris.map(({ color }) => color)).toEqual(debris.map(({ x, y }) => art(0)(x, y)));
    terrain.fillRect(0, 0, 100, 70, { material: 'wood', onlyEmpty: true });
    const isBuilt = (x, y) => terrain.colorAt(x, y) === count - 1 && Math.hypot(x - 50, y - 30) < 10;
    expect(countWrong(terrain, (x, y) => (isBuilt(x, y) ? count - 1 : art(0)(x, y)))).toBe(0);
    expect([terrain.colorAt(50, 30), areCountsTrue(terrain)]).toEqual([count - 1, true]);
  });

  test('is darkened by a scorch, once, and keeps its picture there', () => {
    const { terrain } = emptyTerrain(60, 60);
    const colorAt = (x, y) => ((100 + 2 * x) << 16) | ((100 + 2 * y) << 8) | 200;
    terrain.fillImage(imageOf(60, 60, colorAt), 0, 0, 'earth');
    terrain.blast(30, 30, 10, 2, { scorch: 8 });
    const once = colorsOf(terrain);
    terrain.blast(30, 30, 10, 2, { scorch: 8 });
    expect(colorsOf(terrain)).toEqual(once);
    expect([terrain.colorAt(41, 30), terrain.colorAt(30, 41), terrain.colorAt(55, 30)]).toEqual([
      0x494151,
      0x414951,
      colorAt(55, 30),
    ]);
  });

  test('falls with its picture, through water, and lands with it on another terrain', () => {
    const made = emptyTerrain(150, 200);
    const { terrain, world } = made;
    const shape = (x, y) =>
      x < 150 && y >= 0 && y < 50 && y >= (x * 7) % 23 && (x + 3 * y) % 11 ? art(1)(x, y) : null;
    const lay = (on) => {
      on.fillImage(imageOf(150, 50, shape), 0, 0, 'earth');
      on.loosen(0, 0, 150, 50);
    };
    terrain.fillRect(0, 190, 150, 10, 'water');
    lay(terrain);
    settle(made);
    const landed = (on) => (x, y) => (on.materialAt(x, y) === 'earth' ? shape(x, y - 150) : on.colorAt(x, y));
    expect([countWrong(terrain, landed(terrain)), terrain.count('earth') > 5000]).toEqual([0, true]);

    const other = addTerrain(world, { materials });
    terrain.reset();
    lay(terrain);
    while (other.count() === 0) {
      dropLoosePieces(world);
      terrain.passPiecesTo(other, 'earth');
    }
    settle({ world, terrain: other });
    expect([countWrong(other, landed(other)), other.count() > 5000]).toEqual([0, true]);
  });

  test('of a second map has its own colours, and so has its water', () => {
    const { terrain } = emptyTerrain(80, 80);
    for (let map = 0; map < 20; map++) {
      const colorAt = (x, y) => (y < 10 ? 0x2040a0 + map : art(map)(x, y));
      terrain.fillRect(0, 0, 80, 10, null);
      const key = imageOf(80, 80, (_, y) => (y < 10 ? 0x0000ff : 0xffffff));
      terrain.fillImage(imageOf(80, 80, colorAt), 0, 0, { water: 0x0000ff, earth: 0xffffff }, { key });
      expect([countWrong(terrain, colorAt), terrain.count('water')]).toEqual([0, 800]);
    }
  });

  test('takes its materials from a key, and is clipped with it', () => {
    const { terrain } = terrainFrom(['bbbb']);
    const key = imageOf(5, 1, (x) => [0, 0x555566, null, 0x8a5a2b, 0x8a5a2b][x]);
    const picture = imageOf(5, 1, (x) => (x === 4 ? null : x));
    expect(terrain.fillImage(picture, -1, 0, undefined, { key })).toBe(3);
    expect([pictureOf(terrain), [...colorsOf(terrain)]]).toEqual([['#bee'], [1, 0xa04030, 3, 0x8a5a2b]]);
    expect(() => terrain.fillImage(imageOf(4, 1, art(0)), 0, 0, 'rock', { key })).toThrow('4x1, not 5x1');
  });

  test('comes from a brush’s pattern too', () => {
    const { terrain } = emptyTerrain(40, 40);
    terrain.fillRect(0, 0, 40, 40, { material: 'earth', color: imageOf(7, 5, art(2)) });
    terrain.fillRect(0, 20, 40, 20, { paint: art(3) });
    expect(countWrong(terrain, (x, y) => (y < 20 ? art(2)(x % 7, y % 5) : art(3)(x, y)))).toBe(0);
    expect(() => terrain.fillRect(0, 0, 1, 1, { paint: () => 0.5 })).toThrow('What a pattern gives must be');
  });
});

test.each([
  [{ material: null, only: 'water' }, '#ebs..'],
  [{ material: 'oil', only: ['sand', null] }, '#ebowo'],
  [{ dig: 9, only: ['brick', 'rock'] }, '#e.sw.'],
])('a brush keeps to its `only`: %j', (brush, row) => {
  const { terrain } = terrainFrom(['#ebsw.']);
  terrain.fillRect(0, 0, 6, 1, { paint: art(0), only: 'brick' });
  terrain.fillRect(0, 0, 6, 1, brush);
  expect([pictureOf(terrain), terrain.colorAt(1, 0), areCountsTrue(terrain)]).toEqual([[row], 0x8a5a2b, true]);
  expect(() => terrain.fillRect(0, 0, 1, 1, { ...brush, only: 'mud' })).toThrow('no material "mud"');
});

describe('a rule', () => {
  const [EARTH, WATER, ROCK] = [0x8a5a2b, 0x3070e0, 0x555566];
  const pond = (softPx, { opacity = 1, ground = () => EARTH } = {}) =>
    imageOf(120, 120, (x, y) => {
      const share = Math.max(0, Math.min(1, (50 - Math.hypot(x - 60, 1.3 * (y - 55))) / softPx));
      return y >= 110 ? ROCK : mix(ground(x, y), WATER, opacity * share * share * (3 - 2 * share));
    });
  const speckled = (x, y) => mix(EARTH, art(5)(x, y), 0.08);

  test.each([
    ['a smoothed edge', pond(1.5)],
    ['a soft edge', pond(8)],
    ['no hardness at all', pond(50)],
    ['a faint dab', pond(30, { opacity: 0.5 })],
    ['speckled earth', pond(12, { ground: speckled })],
  ])('makes no third material of a blend: %s', (what, image) => {
    // Where the ground is flat, even a material whose colour is almost one of the blends is told from them.
    const brick = what.includes('speckled') ? [] : mix(EARTH, WATER, 0.7) + 0x300;
    for (const rule of [undefined, { earth: EARTH, water: WATER, rock: ROCK, brick }]) {
      const { terrain } = emptyTerrain(120, 120);
      terrain.fillImage(image, 0, 0, rule);
      expect([terrain.count('rock'), terrain.count('earth') + terrain.count('water')]).toEqual([1200, 13_200]);
    }
  });

  test.each([1, 2, 6])('keeps a real lining of %i pixels between earth and water', (thick) => {
    const { terrain } = emptyTerrain(30, 30);
    const rock = (x, y) => (thick > 2 ? mix(ROCK, art(0)(x, y), 0.04) : ROCK);
    terrain.fillImage(
      imageOf(30, 30, (x, y) => (y < 10 ? WATER : y < 10 + thick ? rock(x, y) : EARTH)),
      0,
      0,
    );
    expect([terrain.count('rock'), terrain.count('water')]).toEqual([30 * thick, 300]);
  });

  test('that is left out makes nothing that flows of a painting, but for its very colour', () => {
    const { terrain } = emptyTerrain(200, 200);
    const painting = (x, y) => (x << 16) | (y << 8) | ((x * y) & 255);
    terrain.fillImage(imageOf(200, 200, painting), 0, 0);
    expect([countWrong(terrain, painting), ...['water', 'oil', 'sand'].map((name) => terrain.count(name))]).toEqual([
      0, 0, 0, 0,
    ]);
    terrain.fillImage(
      imageOf(200, 200, (x, y) => (y < 50 ? WATER : painting(x, y) & 0xffff3f)),
      0,
      0,
    );
    expect([terrain.count('water'), terrain.count('oil')]).toEqual([10_000, 0]);
  });
});

describe('in a game', () => {
  const maps = [0, 1, 2].map((seed) =>
    imageOf(200, 130, (x, y) => (y > 30 + ((x * (seed + 1)) % 40) ? art(seed)(x, y) : null)),
  );
  const rounds = ({ version = 1, first = maps[0] } = {}) =>
    defineRules({
      id: 'rounds',
      version,
      inputLimit: 1000,
      encode: (code = 0) => code,
      createWorld({ seed }) {
        const world = createWorld({ seed, width: 200, height: 150 });
        const terrain = addTerrain(world, { materials });
        terrain.fillImage(maps[1], 0, 20, 'brick');
        const second = terrain.keepLevel();
        terrain.reset();
        terrain.fillImage(first, 0, 20, 'earth');
        terrain.fillCircle(100, 15, 12, 'water');
        return extendWorld(world, { terrain, second });
      },
      systems: [
        function act({ terrain, input, second }) {
          const [x, y] = [input % 200, (input * 7) % 150];
          if (input === 0) return;
          if (input < 30) terrain.reset(input % 2 ? second : 0);
          else if (input < 40) terrain.fillImage(maps[2], 0, 0, 'earth');
          else if (input % 3 === 0) terrain.blast(x, y, 12, 9, { scorch: 3 });
          else if (input % 3 === 1) terrain.fillLine(x - 50, y, x + 50, y + 9, 2, null);
          else terrain.fillCircle(x, y, 5, { material: 'earth', color: art(input) });
        },
        flowTerrain,
        dropLoosePieces,
      ],
      describe: () => ({}),
    });
  const looksOf = ({ world: { terrain } }) => Buffer.from(colorsOf(terrain).buffer).toString('base64');

  test('it passes the check', () => {
    expect(() => checkDeterminism(rounds(), { options: { seed: 1 }, ticks: 100 })).not.toThrow();
  });

  test.each([1, 2])('any rollback and any save give what straight play does: seed %i', (seed) => {
    const random = new Random(seed);
    const [straight, rolled] = [0, 1].map(() => startGame(rounds(), { seed }));
    rolled.keepRecent(8);
    while (straight.tick < 300) {
      const inputs = Array.from({ length: 1 + random.below(12) }, () => random.below(1000));
      for (const _ of inputs) rolled.step(random.below(3) ? random.below(1000) : random.below(40));
      rolled.seek(straight.tick);
      for (const input of inputs) for (const game of [straight, rolled]) game.step(input);
      expect(rolled.hash()).toBe(straight.hash());
      if (random.below(12) > 0) continue;
      expect(looksOf(resumeGame(rounds(), rolled.save())) === looksOf(straight)).toBe(true);
    }
    expect(looksOf(rolled) === looksOf(straight)).toBe(true);
    expect(rolled.log.hashes).toEqual(straight.log.hashes);
  });

  test('reset gives back the start, which then plays as it did', () => {
    const game = startGame(rounds(), { seed: 1 });
    const start = looksOf(game);
    const play = (first) => {
      for (let tick = 0; tick < 30; tick++) game.step(tick === 0 ? first : 100 + 31 * tick);
      return [looksOf(game), game.world.terrain.count('water'), game.world.terrain.pieces];
    };
    const firstRound = play(0);
    expect([firstRound[0] === start, JSON.stringify(play(2)) === JSON.stringify(firstRound)]).toEqual([false, true]);
    expect(() => game.world.terrain.reset(2)).toThrow("A terrain's level");
    expect(() => game.world.terrain.keepLevel()).toThrow('after the game began');
  });

  test('a level that was made in createWorld adds nothing to a save or a keyframe, until it is changed', () => {
    const game = startGame(rounds(), { seed: 1 });
    const savedBytes = () => game.snapshot()['bulwark.terrain.0.picture'].length;
    expect(savedBytes()).toBe(0);
    const before = game.keyframeBytes;
    for (let tick = 0; tick < 256; tick++) game.step(tick === 0 ? 1 : 0);
    expect(savedBytes()).toBeLessThan(200);
    expect(game.keyframeBytes - before).toBeLessThan(4096 + before);
    game.step(41);
    expect(savedBytes()).toBeGreaterThan(16_384);
  });

  test('a save under later rules with another picture leaves no ground without a colour', () => {
    const save = startGame(rounds(), { seed: 1 }).save();
    const first = imageOf(200, 130, (x, y) => (x < 100 ? art(9)(x, y) : null));
    const { terrain } = resumeGame(rounds({ version: 2, first }), save).world;
    expect([terrain.colorAt(10, 140), terrain.colorAt(150, 140)]).toEqual([art(9)(10, 120), 0x8a5a2b]);
    expect(() => resumeGame(rounds({ first }), save)).toThrow('does not fit');
  });
});

test('a terrain that is not painted has no picture', () => {
  const { terrain } = terrainFrom(['#ebsw.']);
  terrain.fillRect(0, 0, 6, 1, { paint: 0x123456 });
  terrain.blast(0, 0, 2, 2, { scorch: 2 });
  expect(terrain.grid.picture.paints).toBeUndefined();
});
