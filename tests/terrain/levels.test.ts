import { createHash } from 'node:crypto';
import { generateTerrain, patterns } from 'bulwark-engine';
import { decodePng } from 'bulwark-engine/sheets';
import { encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { emptyTerrain, pictureOf, settle } from './matter.ts';

function imageOf(width, height, colorAt) {
  const data = new Uint8Array(4 * width * height);
  for (let i = 0; i < width * height; i++) {
    const color = colorAt(i % width, Math.floor(i / width));
    if (color !== null) data.set([color >> 16, color >> 8, color, 255], 4 * i);
  }
  return decodePng(encode({ width, height, data }));
}

describe('a level from a PNG', () => {
  const colors = [0x505060, 0x8b5b2c, null, 0x2060ff, 0xffff00];
  const image = imageOf(5, 1, (x) => colors[x]);

  test.each([
    [undefined, '#e.ws'],
    ['brick', 'bb.bb'],
    [{ earth: [0x505060, 0x8b5b2c], oil: 0x0000ff, sand: 0xffff00 }, 'ee.os'],
    [(color) => (color === 0xffff00 ? 'rock' : null), '....#'],
  ])('has the materials of its rule, and its own colours: %#', (rule, row) => {
    const { terrain } = emptyTerrain(5, 1);
    expect(terrain.fillImage(image, 0, 0, rule)).toBe(row.replaceAll('.', '').length);
    expect(pictureOf(terrain)).toEqual([row]);
    expect(colors.map((_, x) => terrain.colorAt(x, 0))).toEqual(
      colors.map((color, x) => (row[x] === '.' ? null : color)),
    );
  });

  test('is clipped, and a bad rule changes nothing', () => {
    const { terrain } = emptyTerrain(2, 2);
    expect(() => terrain.fillImage(image, 0, 0, (color) => (color === colors[0] ? 'rock' : 'mud'))).toThrow('"mud"');
    expect(() => terrain.fillImage({ ...image, height: 2 }, 0, 0)).toThrow('needs 40 bytes');
    terrain.fillImage(image, -2, 1);
    expect(pictureOf(terrain)).toEqual(['..', '.w']);
  });
});

describe('a generated level', () => {
  const landscape = { ground: 'earth', strata: ['brick'], bedrock: 'rock', pockets: ['sand', 'oil'], islands: 2 };
  const generated = (options) => {
    const made = emptyTerrain(700, 400);
    generateTerrain(made.terrain, { ...landscape, ...options });
    return made;
  };
  const digest = ({ terrain }) => createHash('sha256').update(terrain.pixels).digest('hex').slice(0, 16);

  test('never changes for a seed, since replays hold only that', () => {
    expect(digest(generated({ seed: 1 }))).toMatchInlineSnapshot(`"65fd866b62a68419"`);
    expect(digest(generated({ seed: 2 ** 32 + 1 }))).not.toBe(digest(generated({ seed: 1 })));
  });

  test.each([1, 2, 3])('has all that was asked for, and is at rest: seed %i', (seed) => {
    const made = generated({ seed, caves: 0.3 + 0.2 * seed, sea: { material: 'water', level: 0.55 } });
    const { terrain } = made;
    const before = digest(made);
    expect([settle(made), digest(made)]).toEqual([2, before]);
    for (const name of ['rock', 'earth', 'brick', 'water']) expect(terrain.count(name)).toBeGreaterThan(1000);
    expect(terrain.count('sand') + terrain.count('oil')).toBeGreaterThan(0);
    const rows = pictureOf(terrain);
    const columns = [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(''));
    expect(columns.some((column) => /^\.+e+#+e+\./.test(column))).toBe(true);
    expect(columns.some((column) => /b\.+b/.test(column))).toBe(true);
  });

  test('takes textures, which never change for a seed either', () => {
    const colors = [0x302010, 0xc09060];
    const soil = patterns.stones(colors, { among: patterns.clouds(colors, { seed: 3 }) });
    const tile = imageOf(3, 2, (x, y) => 1 + x + 256 * y);
    const textures = { earth: patterns.topped([0x004000, 0x00ff00], soil), brick: patterns.layers(colors), rock: tile };
    const [plain, { terrain }] = [generated({ seed: 1 }), generated({ seed: 1, textures })];
    expect(pictureOf(terrain)).toEqual(pictureOf(plain.terrain));
    expect([terrain.colorAt(4, 399), terrain.colorAt(5, terrain.raycast(5, 0, 0, 400).y) & 0xff80ff]).toEqual([
      258, 0x008000,
    ]);
    terrain.fillRect(0, 300, 100, 100, { paint: patterns.stones(colors) });
    const shown = new Int32Array(280_000).map((_, i) => terrain.colorAt(i % 700, i / 700));
    expect(createHash('sha256').update(shown).digest('hex').slice(0, 16)).toMatchInlineSnapshot(`"d70482f5edf4af69"`);
  });

  test('has the mean level that was asked for', () => {
    expect(generated({ seed: 5, level: 0.4, caves: 0, islands: 0 }).terrain.count() / 280_000).toBeCloseTo(0.4, 2);
  });

  test.each([
    [{}, 'seed must be'],
    [{ seed: 1, caves: 2 }, 'caves must be from 0 to 1'],
    [{ seed: 1, strata: ['chalk'] }, 'no material "chalk"'],
    [{ seed: 1, textures: { sand: () => 0 } }, '"sand" is none'],
  ])('refuses bad options: %#', (options, message) => {
    expect(() => generated(options)).toThrow(message);
  });
});
