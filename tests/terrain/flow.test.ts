import { execFileSync } from 'node:child_process';
import { flowTerrain, Random } from 'bulwark-engine';
import { describe, expect, test } from 'vitest';
import {
  areCountsTrue,
  census,
  emptyTerrain,
  materials,
  pictureOf,
  scatterMatter,
  settle,
  terrainFrom,
} from './matter.ts';

const SIZES = [
  [1, 70],
  [15, 1],
  [64, 64],
  [65, 129],
  [150, 90],
  [200, 131],
];
const FLOWING = ['sand', 'water', 'oil'];
const isSame = (a, b) => Buffer.compare(a.pixels, b.pixels) === 0;
const depths = (terrain, name) => {
  const picture = pictureOf(terrain);
  return [...picture[0]].map((_, x) => picture.filter((row) => row[x] === name[0]).length);
};
const spreadOf = (numbers) => Math.max(...numbers) - Math.min(...numbers);

test('every kernel is what its source assembles to', () => {
  expect(execFileSync(process.execPath, ['scripts/assemble-kernels.mjs', '--check']).length).toBe(0);
});

describe.each(SIZES)('on random ground of %ix%i', (width, height) => {
  const many = [15, 16, 31, 63].map((length) => {
    const flows = ['powder', 'liquid', 'liquid', length > 15 ? 'gas' : 'liquid'];
    const entries = Array.from({ length }, (_, i) => [`m${i}`, { color: i, flow: flows[i % 4], density: 1 + (i % 7) }]);
    return { materials: Object.fromEntries(entries) };
  });

  test.each([{}, { open: true }, ...many])('the twins give the same bits: %#', (options) => {
    const twins = [true, false].map((simd) => emptyTerrain(width, height, { ...options, simd }));
    const [fast, plain] = twins.map(({ terrain }) => terrain);
    expect([fast.usesSimd, plain.usesSimd]).toEqual([true, false]);
    for (let tick = 0; tick < 80; tick++) {
      for (const { world, terrain } of twins) {
        if (tick % 40 === 0) scatterMatter(terrain, width + tick);
        flowTerrain(world);
      }
      expect(isSame(fast, plain) && Buffer.compare(fast.grid.flags, plain.grid.flags) === 0).toBe(true);
    }
    expect(areCountsTrue(fast)).toBe(true);
  });

  test('no pixel is made, lost or recoloured, a watcher misses none, and what sleeps could not move', () => {
    const made = emptyTerrain(width, height);
    const { terrain } = made;
    const { pixels, stride } = terrain;
    scatterMatter(terrain, height, [...FLOWING, ...FLOWING, 'rock']);
    const [before, seen, watcher] = [census(terrain), pixels.slice(), terrain.watch()];
    settle(made, () => {
      watcher.take((x, top, wide, high) => {
        for (let at = top * stride + x; at < (top + high) * stride; at += stride)
          seen.set(pixels.subarray(at, at + wide), at);
      });
      expect(Buffer.compare(seen, pixels)).toBe(0);
    });
    expect(census(terrain)).toEqual(before);
    terrain.grid.touch(0, 0, width, height, false);
    settle(made);
    expect(Buffer.compare(seen, pixels)).toBe(0);
  });
});

test('nothing leaks into or out of a diamond of single pixels', () => {
  for (let seed = 0; seed < 12; seed++) {
    const made = emptyTerrain(140, 140);
    const { terrain } = made;
    const random = new Random(seed);
    const [centreX, centreY, radius] = [60 + random.below(20), 60 + random.below(20), 10 + random.below(45)];
    const outwards = (x, y) => Math.abs(x - centreX) + Math.abs(y - centreY) - radius;
    const each = (visit) => {
      for (let y = 0; y < 140; y++) for (let x = 0; x < 140; x++) visit(x, y, Math.sign(outwards(x, y)));
    };
    const filledSide = seed % 2 ? 1 : -1;
    each((x, y, side) => {
      if (side === 0) terrain.fillRect(x, y, 1, 1, 'rock');
      else if (side === filledSide) terrain.fillRect(x, y, 1, 1, FLOWING[random.below(4)] ?? null);
    });
    expect(settle(made)).toBeGreaterThan(5);
    let leaked = 0;
    each((x, y, side) => (leaked += side === -filledSide && terrain.materialAt(x, y) ? 1 : 0));
    expect(leaked).toBe(0);
  }
});

test.each([63, 64, 100])('sand poured at %i piles evenly to both sides', (middle) => {
  const made = emptyTerrain(200, 100);
  for (let tick = 0; tick < 1500; tick++) {
    made.terrain.fillRect(middle, 0, 1, 1, 'sand');
    flowTerrain(made.world);
  }
  settle(made);
  const heights = depths(made.terrain, 'sand');
  for (let x = 1; x < 60; x++) {
    expect(Math.abs(heights[middle - x] - heights[middle + x])).toBeLessThanOrEqual(2);
    expect(Math.abs(heights[middle + x] - heights[middle + x - 1])).toBeLessThanOrEqual(1);
  }
  expect(heights[middle]).toBeGreaterThanOrEqual(38);
});

test('a block of sand slumps as far to the left as to the right', () => {
  const made = emptyTerrain(400, 150);
  made.terrain.fillRect(180, 0, 40, 150, 'sand');
  settle(made);
  const heights = depths(made.terrain, 'sand');
  expect(Math.abs(heights.reduce((sum, height, x) => sum + height * (x - 199.5), 0) / 6000)).toBeLessThan(1);
});

test('liquids end level to a pixel, the lighter on top, and again after some is taken far from the last step', () => {
  for (let seed = 0; seed < 6; seed++) {
    const random = new Random(seed);
    const width = 100 + random.below(600);
    const made = emptyTerrain(width, 100);
    const { terrain } = made;
    terrain.fillRect(random.below(width - 60), 0, 60, 70, 'water');
    terrain.fillRect(random.below(width - 60), 70, 60, 30, 'oil');
    for (let round = 0; round < 3; round++) {
      settle(made);
      const [water, oil] = [depths(terrain, 'water'), depths(terrain, 'oil')];
      expect(spreadOf(water)).toBeLessThanOrEqual(1);
      expect(spreadOf(water.map((depth, x) => depth + oil[x]))).toBeLessThanOrEqual(1);
      const picture = pictureOf(terrain);
      expect(water.every((_, x) => /^\.*o*w*$/.test(picture.map((row) => row[x]).join('')))).toBe(true);
      terrain.fillRect(random.below(width), 0, 3 + round, 100, null);
    }
  }
});

test('liquid finds one level in vessels that are joined below, and not in those that are apart', () => {
  const made = emptyTerrain(400, 200);
  const { terrain } = made;
  terrain.fillRect(0, 0, 400, 200, 'rock');
  for (const [x, width] of [
    [10, 60],
    [200, 20],
    [300, 40],
  ])
    terrain.fillRect(x, 0, width, 190, null);
  terrain.fillRect(10, 187, 210, 3, null);
  terrain.fillRect(10, 20, 60, 170, 'water');
  terrain.fillRect(300, 180, 40, 10, 'water');
  settle(made);
  const water = depths(terrain, 'water');
  const level = (60 * 170 - 130 * 3) / 80;
  for (const x of [10, 69, 200, 219]) expect(Math.abs(water[x] - level)).toBeLessThan(1);
  expect([water[320], areCountsTrue(terrain)]).toEqual([10, true]);
});

test('powders sink in liquids no denser than they are, and lie on each other', () => {
  const snow = { color: 0xffffff, flow: 'powder', density: 0.9 };
  const made = emptyTerrain(1, 6, { materials: { ...materials, snow } });
  for (const [y, name] of ['snow', 'oil', 'water', 'sand', null, 'water'].entries())
    made.terrain.fillRect(0, y, 1, 1, name);
  settle(made);
  expect([0, 1, 2, 3, 4, 5].map((y) => made.terrain.materialAt(0, y))).toEqual([
    null,
    'oil',
    'snow',
    'water',
    'water',
    'sand',
  ]);
});

test('a column falls as one when its support goes, across sleeping chunks, and only what is near wakes', () => {
  const made = emptyTerrain(640, 300);
  const { terrain } = made;
  terrain.fillRect(29, 0, 3, 251, 'rock');
  terrain.fillRect(30, 0, 1, 250, 'sand');
  settle(made);
  terrain.fillRect(30, 250, 1, 1, null);
  flowTerrain(made.world);
  expect(
    pictureOf(terrain)
      .map((row) => row[30])
      .join(''),
  ).toBe(`.${'s'.repeat(250)}${'.'.repeat(49)}`);
  const columns = new Set();
  terrain.eachAwakeChunk((x) => columns.add(x));
  expect([...columns]).toEqual([0]);
});

test('open edges let out what reaches them', () => {
  const picture = ['.wwss.', '.wwss.', '......', '######'];
  const left = (open, rows) => {
    const made = terrainFrom(rows, { open });
    settle(made);
    expect(areCountsTrue(made.terrain)).toBe(true);
    return [made.terrain.count('water'), made.terrain.count('sand') > 0];
  };
  expect([left(false, picture), left({ bottom: true }, picture), left({ sides: true }, picture)]).toEqual([
    [4, true],
    [4, true],
    [0, true],
  ]);
  expect(left({ bottom: true }, picture.slice(0, 3))).toEqual([0, false]);
});

test('a game without dropLoosePieces comes to rest, though it has cut the ground', () => {
  const { world, terrain } = terrainFrom(['se', 'ee', '.e']);
  terrain.fillRect(0, 1, 1, 1, null);
  expect(terrain.atRest).toBe(false);
  for (let tick = 0; tick < 4; tick++) flowTerrain(world);
  expect([terrain.atRest, pictureOf(terrain)]).toEqual([true, ['.e', '.e', 'se']]);
});
