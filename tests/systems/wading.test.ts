// Bodies and pieces among liquids and fire.
import { describe, expect, test } from 'vitest';
import { BARREL, BOX, CORNER, DOT, FIERY, GRENADE, HERO, MASKS, NEEDLE, PLANK, yard } from './yard.ts';

const KINDS = [
  ['Walker', HERO],
  ['Bouncer', GRENADE],
  ['Crate', BOX],
  ['Rigid', BOX],
];
const FALLS = [
  ['sinks straight', { pieces: 0 }],
  ['tumbles', {}],
];

/** Runs until the terrain and the rigid bodies rest, and returns how many ticks that took. */
function settle({ terrain, run, Rigid }, most, look) {
  let ticks = 0;
  const isAwake = () => Rigid.has.some((has, entity) => has && !Rigid.asleep[entity]);
  do run(1, look);
  while (++ticks < most && (!terrain.atRest || isAwake()));
  return ticks;
}

function countIn(terrain, material, [left, top, right, bottom]) {
  let count = 0;
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) count += terrain.materialAt(x, y) === material;
  return count;
}

describe.each(KINDS)('a %s', (kind, frame) => {
  test('makes ripples as it falls into a lake, and then both come to rest', () => {
    const scene = yard();
    const { terrain, put, run } = scene;
    terrain.fillRect(0, 150, 400, 50, 'water');
    settle(scene, 100);
    put(frame, [200, 60], scene[kind]);
    expect(
      Math.max(...run(90, () => terrain.spray.count + countIn(terrain, 'water', [0, 0, 400, 150]))),
    ).toBeGreaterThan(4);
    expect(settle(scene, 2000)).toBeLessThan(2000);
    expect([run(100, () => terrain.atRest).every(Boolean), terrain.count('water')]).toEqual([true, 20_000]);
  });

  test('is carried off by a flood', () => {
    const scene = yard();
    const body = scene.put(frame, [130, 200 - MASKS[frame].height], scene[kind]);
    scene.run(40);
    scene.terrain.fillRect(0, 100, 100, 100, 'water');
    expect(Math.max(...scene.run(150, () => scene.at(body)[0]))).toBeGreaterThan(170);
    expect(settle(scene, 3000)).toBeLessThan(3000);
  });
});

test('a walker wades at its own pace, and with no drift it stands in a flood', () => {
  const { terrain, put, run, at, Walker } = yard();
  terrain.fillRect(0, 192, 400, 8, 'water');
  const hero = put(HERO, [20, 190], Walker);
  Walker.pace[hero] = 1;
  expect(run(200, () => terrain.atRest).slice(10)).not.toContain(true);
  expect(Math.abs(at(hero)[0] - 220)).toBeLessThan(10);
  const firm = yard({ walkers: { drift: 0 } });
  const guard = firm.put(HERO, [130, 190], firm.Walker);
  firm.terrain.fillRect(0, 100, 100, 100, 'water');
  firm.run(150);
  expect(firm.at(guard)).toEqual([130, 190]);
});

test('a current pushes no crate into another', () => {
  const { terrain, put, run, at, Crate } = yard();
  terrain.fillRect(190, 197, 4, 3, 'rock');
  const crates = [130, 150].map((x) => put(BOX, [x, 188], Crate));
  terrain.fillRect(0, 100, 100, 100, 'water');
  const places = run(120, () => crates.flatMap(at).map(Math.floor));
  expect(places.filter(([a, topA, b, topB]) => b - a < 12 || topA !== 188 || topB !== 188)).toEqual([]);
  expect(places.map(String)).toContain('166,188,178,188');
});

test.each([0.1, 0.35, 0.6, 0.95])('a lake full of bodies of density %d comes to rest', (density) => {
  const scene = yard({ rigid: { density } });
  scene.terrain.fillRect(0, 130, 400, 70, 'water');
  for (let i = 0; i < 12; i++)
    scene.put([PLANK, BOX, BARREL, CORNER, NEEDLE, DOT][i % 6], [10 + 28 * i, 20 + 30 * (i % 3)]);
  expect(settle(scene, 2400)).toBeLessThan(2400);
});

describe.each(FALLS)('a piece that %s', (_, rigid) => {
  test('makes the puddle rise beside it, and never on its top', () => {
    const scene = yard({ rigid, hasFloor: false });
    const { terrain } = scene;
    for (const x of [149, 250]) terrain.fillRect(x, 100, 1, 200, 'rock');
    terrain.fillRect(150, 280, 100, 20, 'water');
    terrain.fillRect(180, 40, 40, 200, 'earth');
    terrain.loosen(180, 40, 40, 200);
    const seen = new Set();
    settle(scene, 1500, () => seen.add(`${terrain.count('water')} ${countIn(terrain, 'water', [150, 0, 250, 200])}`));
    expect([[...seen], terrain.atRest, countIn(terrain, 'earth', [179, 100, 221, 300])]).toEqual([
      ['2000 0'],
      true,
      8000,
    ]);
    const sides = [150, 200].map((x) => countIn(terrain, 'water', [x, 260, x + 50, 300]));
    expect([sides[0] + sides[1], Math.abs(sides[0] - sides[1]) < 300]).toEqual([2000, true]);
  });

  test('sends no water through the walls of a shaft that it nearly fills', () => {
    const scene = yard({ rigid, hasFloor: false });
    const { terrain } = scene;
    terrain.fillRect(99, 20, 26, 181, 'rock');
    terrain.fillRect(100, 21, 24, 179, null);
    terrain.fillRect(100, 150, 24, 50, 'water');
    terrain.fillRect(101, 60, 22, 30, 'earth');
    terrain.loosen(101, 60, 22, 30);
    settle(scene, 2000);
    expect(['water', 'earth'].map((name) => countIn(terrain, name, [100, 21, 124, 200]))).toEqual([1200, 660]);
    expect([terrain.materialAt(112, 199), terrain.atRest]).toEqual(['earth', true]);
  });

  test('takes its picture along, through water too', () => {
    const scene = yard({ rigid });
    const { terrain } = scene;
    const data = Uint8Array.from({ length: 4 * 30 * 20 }, (_, i) => (i % 4 === 3 ? 255 : (i * 37 + (i >> 7)) & 255));
    terrain.fillRect(0, 170, 400, 30, 'water');
    terrain.fillImage({ width: 30, height: 20, data }, 100, 40, 'earth');
    const colorsFrom = (x, y) =>
      Array.from({ length: 600 }, (_, i) => terrain.colorAt(x + (i % 30), y + Math.floor(i / 30)));
    const before = colorsFrom(100, 40);
    terrain.loosen(100, 40, 30, 20);
    settle(scene, 2000);
    expect(new Set(before).size).toBeGreaterThan(200);
    expect(colorsFrom(terrain.raycast(0, 190, 399, 0).pixelX, 180)).toEqual(before);
  });

  test('falls when what held it burns through', () => {
    const scene = yard({ rigid, ground: { materials: FIERY } });
    const { terrain } = scene;
    terrain.fillRect(0, 20, 400, 4, 'rock');
    terrain.fillRect(198, 24, 4, 40, 'wood');
    terrain.fillRect(180, 64, 40, 10, 'earth');
    scene.run(20);
    expect(terrain.pieces).toEqual([]);
    terrain.fillRect(190, 40, 20, 10, { material: 'fire', onlyEmpty: true });
    settle(scene, 2000);
    expect([countIn(terrain, 'earth', [0, 170, 400, 200]), terrain.atRest]).toEqual([400, true]);
  });
});

test('a beam burns apart as it falls, and the books balance', () => {
  const scene = yard({ rigid: { gravity: 0.002 }, ground: { materials: FIERY, crumb: 0 } });
  const { terrain, run } = scene;
  terrain.fillRect(100, 40, 200, 4, 'wood');
  terrain.loosen(100, 40, 200, 4);
  run(1);
  terrain.fillRect(195, 44, 10, 10, 'fire');
  const books = { wood: 800, ember: 0, fire: 100 };
  const pieces = run(200, () => {
    for (const { from, into, count } of terrain.reacted) {
      for (const name of from) books[name] -= count;
      for (const name of into) if (name) books[name] += count;
    }
    expect(Object.keys(books).map((name) => terrain.count(name))).toEqual(Object.values(books));
    return terrain.pieces.filter(({ pixels }) => pixels > 100).length;
  });
  expect([pieces[0], Math.max(...pieces), books.wood < 700]).toEqual([1, 2, true]);
});

test('a raft that floats in acid does not rest until it is eaten', () => {
  const reactions = [{ a: 'water', b: 'wood', into: ['water', null], chance: 0.002 }];
  const scene = yard({ ground: { reactions } });
  scene.terrain.fillRect(0, 170, 400, 30, 'water');
  scene.terrain.fillRect(100, 164, 30, 4, 'wood');
  scene.terrain.loosen(100, 164, 30, 4);
  expect(settle(scene, 20_000)).toBeGreaterThan(300);
  expect(scene.terrain.count('wood')).toBe(0);
});
