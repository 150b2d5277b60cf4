import { addTerrain, Bitmap, createWorld, Random } from 'bulwark-engine';
import { describe, expect, test } from 'vitest';
import { areCountsTrue, emptyTerrain, materials, pictureOf, settle, terrainFrom } from './matter.ts';

describe('fills', () => {
  test('cover the pixels that a bitmap’s do, and keep the counts', () => {
    const random = new Random(1);
    const place = () => random.below(200) - 30 + random.fraction();
    const { terrain } = emptyTerrain(131, 70);
    const bitmap = new Bitmap(131, 70);
    for (let i = 0; i < 300; i++) {
      const name = [null, null, 'rock', 'earth', 'sand'][random.below(5)];
      const shape = ['Rect', 'Circle', 'Line'][i % 3];
      const sizes = { Rect: [random.below(40), 9], Circle: [random.below(20)], Line: [place(), place(), i % 4] }[shape];
      const at = [place(), place(), ...sizes];
      terrain[`fill${shape}`](...at, name);
      bitmap[(name ? 'fill' : 'erase') + shape](...at);
    }
    expect(pictureOf(terrain).map((row) => row.replace(/\w/g, '#'))).toEqual(bitmap.toPicture());
    expect([areCountsTrue(terrain), terrain.count()]).toEqual([true, bitmap.count()]);
  });

  test('build round what is there, paint, and dig by hardness', () => {
    const { terrain } = terrainFrom(['#ebsw.']);
    expect(terrain.fillRect(0, 0, 6, 1, { paint: 0x123456 })).toBe(4);
    expect([0, 3, 4, 5].map((x) => terrain.colorAt(x, 0))).toEqual([0x123456, 0x123456, 0x3070e0, null]);
    expect(terrain.fillRect(0, 0, 6, 1, { dig: 2 })).toBe(2);
    expect(pictureOf(terrain)).toEqual(['#.b.w.']);
    terrain.fillMask(Bitmap.fromPicture(['#####']), 0, 0, { material: 'earth', color: 0xff, onlyEmpty: true });
    expect([pictureOf(terrain), terrain.colorAt(1, 0), areCountsTrue(terrain)]).toEqual([['#ebew.'], 0xff, true]);
  });

  test('a fixed material takes the spare banks for its colours, and then the picture', () => {
    const { terrain } = emptyTerrain(250, 1);
    for (let x = 0; x < 250; x++) terrain.fillRect(x, 0, 1, 1, { material: 'earth', color: x });
    expect([terrain.colorAt(150, 0), terrain.colorAt(249, 0), terrain.count('earth')]).toEqual([150, 249, 250]);
    expect(pictureOf(terrain)).toEqual(['e'.repeat(250)]);
  });

  test('a watcher hears of the chunks that were written, once', () => {
    const { terrain } = emptyTerrain(200, 100);
    const watcher = terrain.watch();
    terrain.fillRect(120, 70, 75, 2, 'earth');
    terrain.fillRect(0, 0, 5, 5, null);
    const rects = [];
    for (let i = 0; i < 2; i++) watcher.take((...rect) => rects.push(rect));
    expect(rects).toEqual([[64, 64, 136, 36]]);
  });
});

describe('blasts', () => {
  test('remove what is no harder than their power, and report it', () => {
    const { terrain } = terrainFrom(['#ebsw', 'eeeee']);
    const { removed, counts, debris } = terrain.blast(2, 0, 9, 2, { debris: 100, throws: false });
    expect(pictureOf(terrain)).toEqual(['#.b..', '.....']);
    expect([removed, counts]).toEqual([8, { rock: 0, brick: 0, earth: 6, sand: 1, water: 1, oil: 0 }]);
    expect([debris.length, debris[0]]).toEqual([8, { x: 1, y: 0, color: 0x8a5a2b, material: 'earth' }]);
    expect([terrain.blast(2, 0, 9, Infinity).removed, pictureOf(terrain)[0]]).toEqual([1, '#....']);
  });

  test('throw liquids and powders, and lose none of them', () => {
    const made = emptyTerrain(200, 200);
    const { terrain } = made;
    terrain.fillRect(0, 150, 200, 50, 'water');
    terrain.fillRect(0, 170, 200, 30, 'sand');
    const { removed, thrown } = terrain.blast(100, 165, 20, 1);
    expect([removed, thrown > 1000, terrain.spray.count, terrain.materialAt(100, 165)]).toEqual([
      0,
      true,
      thrown,
      null,
    ]);
    let highest = 200;
    settle(made, () => (highest = Math.min(highest, ...terrain.spray.y.subarray(0, terrain.spray.count))));
    expect(highest).toBeLessThan(110);
    expect([terrain.count('water'), terrain.count('sand'), areCountsTrue(terrain)]).toEqual([4000, 6000, true]);
  });

  test('sample their debris from the whole crater, and scorch only its rim', () => {
    const { terrain } = emptyTerrain(100, 100);
    terrain.fillRect(0, 0, 100, 100, 'earth');
    const { removed, debris } = terrain.blast(50, 50, 30, 2, { scorch: 4 });
    expect([debris.length, terrain.count('earth')]).toEqual([32, 10_000 - removed]);
    expect(Math.abs(debris.filter(({ y }) => y > 50).length - 16)).toBeLessThan(8);
    expect(terrain.colorAt(81, 50)).toBeLessThan(0x8a0000);
    expect([terrain.materialAt(81, 50), terrain.colorAt(85, 50)]).toEqual(['earth', 0x8a5a2b]);
  });
});

describe('sweeps', () => {
  const masks = [['#'], ['##', '#.'], ['.#.', '###', '.#.']].map(Bitmap.fromPicture);

  test('find on a moved terrain what they find on a bitmap of its solids and walls, and end free', () => {
    const random = new Random(2);
    const { world, terrain } = emptyTerrain(70, 40);
    [world.Position.x[terrain.entity], world.Position.y[terrain.entity]] = [60.5, 60];
    for (let i = 0; i < 150; i++) {
      terrain.fillRect(60 + random.below(70), 60 + random.below(40), 1, 1, ['earth', 'sand', 'water'][i % 3]);
    }
    const bitmap = new Bitmap(200, 200);
    bitmap.fillRect(0, 0, 200, 200);
    bitmap.eraseRect(60, 0, 70, 100);
    for (let y = 60; y < 100; y++) {
      for (let x = 60; x < 130; x++) if (/earth|sand/.test(terrain.materialAt(x, y))) bitmap.fillRect(x, y, 1, 1);
    }
    const met = new Set();
    for (let i = 0; i < 4000; i++) {
      const move = [
        masks[i % 3],
        58 + random.below(72),
        55 + random.below(46),
        random.below(61) - 30,
        random.below(61) - 30,
      ];
      const [hit, expected] = [terrain.sweep(...move), bitmap.sweep(...move)];
      expect(terrain.overlaps(...move)).toBe(bitmap.overlaps(...move));
      expect(Boolean(hit)).toBe(Boolean(expected));
      if (!hit) continue;
      met.add(hit.material);
      if (hit.material) expect([hit.x, hit.y]).toEqual([expected.x, expected.y]);
      expect(terrain.get(hit.pixelX, hit.pixelY)).toBe(true);
      for (const { x, y, freeX, freeY, fraction } of [hit, expected]) {
        expect(bitmap.overlaps(move[0], freeX, freeY)).toBe(fraction === 0);
        expect(Math.abs(freeX - x) + Math.abs(freeY - y)).toBe(fraction === 0 ? 0 : 1);
      }
    }
    expect(met).toEqual(new Set(['earth', 'sand', null]));
  });

  test('meet the walls, unless they are open', () => {
    const [closed, open] = [false, true].map((open) => emptyTerrain(10, 10, { open }).terrain);
    expect(closed.raycast(5, 5, 0, 1e9)).toMatchObject({ y: 10, freeY: 9, normalY: -1, material: null });
    expect(closed.raycast(5, -50, -20, 0)).toMatchObject({ x: -1, freeX: 0, normalX: 1 });
    expect([closed.raycast(5, 5, 0, -99), open.raycast(5, 5, 30, 30)]).toEqual([null, null]);
  });
});

test.each([
  [{ materials: {} }, 'from 1 to 63 materials, not 0'],
  [{ materials, width: 4097 }, "terrain's width must be"],
  [{ materials: { mud: { color: 'brown' } } }, 'The color of "mud"'],
  [{ materials: { mud: { color: 1, flow: 'plasma' } } }, 'The flow of "mud"'],
  [{ materials: { mud: { color: 1, hardness: -1 } } }, 'The hardness of "mud"'],
  [{ materials: { mud: { color: 1, density: 0 } } }, 'The density of "mud"'],
])('bad options are refused: %#', (options, message) => {
  expect(() => addTerrain(createWorld({ seed: 1, width: 8, height: 8 }), options)).toThrow(message);
});

test('bad arguments are refused', () => {
  const { terrain } = emptyTerrain(8, 8);
  expect(() => terrain.fillRect(0, 0, 1, 1, 'snad')).toThrow('no material "snad". It has brick, earth');
  expect(() => terrain.fillRect(0, 0, 1, 1)).toThrow('A brush is');
  expect(() => terrain.blast(0, 0, 1)).toThrow('A power must be');
});
