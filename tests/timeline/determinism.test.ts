import { query } from 'bitecs';
import {
  Bitmap,
  checkDeterminism,
  defineArray,
  defineState,
  despawn,
  inOrder,
  Random,
  spawn,
  spawnTerrain,
} from 'bulwark-engine';
import { classic, gravity, invaders, invadersBot, storm } from 'bulwark-engine/games';
import { expect, test } from 'vitest';
import { duel, duelInput } from '../duel.mjs';
import { errorOf, rulesOf } from '../small-games.ts';

const sound = ({ tally, random, input }) => {
  tally.count += random.below(9) + input;
};

function check(setUp, faulty, more) {
  const setUpAll = (world) => ({ tally: defineState(world, 'tally', { count: 0, sum: 0 }), ...setUp(world) });
  checkDeterminism(rulesOf(setUpAll, inOrder({ sound, faulty, after: sound }), more), { ticks: 300 });
}

test.each([
  [classic, {}],
  [gravity, { ticks: 300 }],
  [invaders, { ticks: 600, pilot: invadersBot }],
  [storm, { ticks: 100, options: { seed: 2, bullets: 1000 } }],
  [duel, { ticks: 300, pilot: (_, random) => duelInput(random) }],
  [duel, { ticks: 1 }],
])('sound rules %# pass', (rules, settings) => {
  expect(() => checkDeterminism(rules, settings)).not.toThrow();
});

test('working memory is no fault', () => {
  const setUp = () => ({ scratch: new Int32Array(200), list: [], table: new Bitmap(9, 9), last: 0 });
  const useScratch = (world) => {
    world.scratch.fill(world.tick, 0, world.input + 1);
    world.list.splice(0, 9, world.input);
    world.last = world.input;
    world.tally.sum += world.scratch[0] + world.list[0] + world.last + world.table.count();
  };
  expect(() => check(setUp, useScratch)).not.toThrow();
});

const from = (tick, value) => (world) => {
  if (world.tick >= tick) world.tally.sum += value(world);
};
const none = () => ({});
const stray = { calls: 0, done: false };
const perWorld = new WeakMap();
const ownArray = () => ({ grid: new Uint8Array(4) });
const ownBitmap = () => ({ ground: new Bitmap(400, 1) });
const dig = ({ ground, tick }) => ground.fillRect(tick, 0, 1, 1);
const churn = (world) => {
  for (let i = 0; i < 2; i++) spawn(world, world.Bomb);
  const bombs = query(world, [world.Bomb]);
  for (const bomb of bombs.length > 9 ? bombs.slice(2, 4) : []) despawn(world, bomb);
};

test.each([
  [
    'Math.random',
    none,
    from(70, () => Math.random()),
    { tick: 70, part: 'tally.sum' },
    /Math.random: use world.random/,
  ],
  [
    'Math.random that never shows',
    none,
    from(9, () => +(Math.random() > 1)),
    { tick: 9, part: 'Math.random' },
    /calls Math.random/,
  ],
  [
    'a stray variable',
    none,
    from(260, () => stray.calls++),
    { tick: 260, part: 'tally.sum' },
    /variable outside the world/,
  ],
  [
    'a flag that is set once',
    none,
    from(5, () => +(!stray.done && Object.assign(stray, { done: true }).done)),
    { tick: 5 },
    /after a rewind/,
  ],
  [
    'a counter that tick 0 resets',
    none,
    from(0, (world) => perWorld.set(world, world.tick ? perWorld.get(world) + 1 : 0).get(world)),
    { part: 'tally.sum' },
    /rollback/,
  ],
  ['an array', ownArray, from(3, ({ grid }) => grid[0]++), { tick: 3, part: 'tally.sum' }, /world.grid.*defineArray/],
  [
    'an array that only a view reads',
    ownArray,
    ({ grid }) => grid[0]++,
    { tick: 0, part: 'world.grid' },
    /defineArray/,
  ],
  ['a bitmap', ownBitmap, from(4, dig), { tick: 4, part: 'tally.sum' }, /world.ground.*defineBitmap/],
  ['a bitmap that only a view reads', ownBitmap, dig, { tick: 0, part: 'world.ground' }, /defineBitmap/],
  [
    'a Random',
    () => ({ wind: new Random(1) }),
    from(8, ({ wind }) => wind.fraction()),
    { tick: 8 },
    /world.wind.*world.random/,
  ],
  [
    'a plain property',
    () => ({ stats: { kills: 0 } }),
    ({ stats }) => stats.kills++,
    { part: 'world.stats.kills' },
    /defineState/,
  ],
  ['the order of bitecs’s query', none, churn, { part: 'alive' }, /select/],
])('%s is found, with its tick, system and part', (_, setUp, faulty, expected, message) => {
  const { random } = Math;
  expect(errorOf(() => check(setUp, faulty))).toMatchObject({
    name: 'DeterminismError',
    system: 'faulty',
    ...expected,
    message: expect.stringMatching(message),
  });
  expect(Math.random).toBe(random);
});

test('faults outside the systems, and writes that no snapshot sees, are found', () => {
  const chancy = (world) => void defineArray(world, 'map', Float64Array, 1).fill(Math.random());
  expect(errorOf(() => check(chancy, none))).toMatchObject({ tick: 0, system: 'createWorld', part: 'map' });
  expect(errorOf(() => check(none, none, { describe: () => stray.calls++ }))).toMatchObject({ system: 'describe' });
  const ground = (world) => void spawnTerrain(world, new Bitmap(9, 9));
  expect(errorOf(() => check(ground, ({ bitmaps }) => bitmaps[0].pixels.fill(255, 0, 1))).message).toMatch(
    /"bitmap.0".*"pixels"/,
  );
  const far = ({ Position }) => Position.x.fill(1);
  expect(errorOf(() => check(none, far, { settings: { entities: 999 } })).message).toMatch(
    /"Position.x".*never spawned/,
  );
  expect(() => checkDeterminism(duel, { ticks: 0 })).toThrow(/ticks must be/);
});
