import {
  addTerrain,
  Bitmap,
  COMMON_MATERIALS,
  COMMON_REACTIONS,
  checkDeterminism,
  createWorld,
  defineInput,
  defineRules,
  dropLoosePieces,
  extendWorld,
  flowTerrain,
  openReplay,
  Random,
  resumeGame,
  startGame,
} from 'bulwark-engine';
import { describe, expect, test } from 'vitest';
import { areCountsTrue, emptyTerrain, materials, scatterMatter, settle } from './matter.ts';

const COMMON = { materials: COMMON_MATERIALS, reactions: COMMON_REACTIONS };
const countsOf = (terrain) =>
  Object.fromEntries(Object.keys(terrain.materials).map((name) => [name, terrain.count(name)]));

/** `length` materials of every kind, with a random table. */
function randomTable(length, seed) {
  const random = new Random(seed);
  const name = () => `m${random.below(length)}`;
  const product = () => (random.below(5) ? name() : null);
  const flows = ['powder', 'liquid', 'gas', undefined];
  const entries = Array.from({ length }, (_, i) => [
    `m${i}`,
    {
      color: i,
      flow: flows[i % 4],
      density: 1 + (i % 7),
      decays: i % 5 ? undefined : { into: product(), chance: 0.02 },
    },
  ]);
  const reactions = Array.from({ length: 3 * length }, () => ({
    a: name(),
    b: product(),
    into: [product(), product()],
    chance: random.fraction() / 4,
  }));
  return { materials: Object.fromEntries(entries), reactions };
}

const pad = defineInput({ fields: { x: [0, 255] } });

function crucible(settings) {
  const names = Object.keys(settings.materials);
  return defineRules({
    id: 'crucible',
    version: 1,
    input: pad,
    createWorld({ seed }) {
      const world = createWorld({ seed, width: 200, height: 140 });
      const terrain = addTerrain(world, settings);
      scatterMatter(terrain, seed);
      return extendWorld(world, { terrain });
    },
    systems: [
      function meddle(world) {
        const { terrain, random, tick } = world;
        const { x } = pad.read(world);
        if (x % 3 === 1) terrain.fillCircle(x, random.below(140), random.below(16), names[random.below(names.length)]);
        if (x % 7 === 1) terrain.blast(x, random.below(140), 12, 2);
        if (x % 5 === 1) terrain.stir(x, 100, 10, 40, (tick % 5) - 2, 1);
      },
      flowTerrain,
      dropLoosePieces,
    ],
    describe: ({ terrain }) => countsOf(terrain),
  });
}

describe.each([
  ['the common materials', COMMON],
  ['12 random ones', randomTable(12, 1)],
  ['30', randomTable(30, 2)],
  ['63', randomTable(63, 3)],
])('with %s', (_, settings) => {
  test('the books balance in every tick, and the twins agree', () => {
    const twins = [true, false].map((simd) => emptyTerrain(150, 90, { ...settings, simd }));
    const [fast, plain] = twins.map(({ terrain }) => terrain);
    for (const { terrain } of twins) scatterMatter(terrain, 5);
    for (const { terrain } of twins) scatterMatter(terrain, 6);
    const before = countsOf(fast);
    for (let tick = 0; tick < 120; tick++) {
      for (const { world } of twins) flowTerrain(world);
      // No system has begun a new tick, so the books run on.
      const expected = { ...before };
      for (const { from, into, count } of fast.reacted) {
        for (const name of from) if (name) expected[name] -= count;
        for (const name of into) if (name) expected[name] += count;
      }
      expect(countsOf(fast)).toEqual(expected);
      expect(Buffer.compare(fast.pixels, plain.pixels)).toBe(0);
    }
    expect([fast.reacted.length > 10, areCountsTrue(fast)]).toEqual([true, true]);
  });

  test('any rollback gives the straight game, which a save resumes and the plain twin replays', () => {
    const rules = crucible(settings);
    const random = new Random(4);
    const [straight, guessing] = [0, 1].map(() => startGame(rules, { seed: 2 }));
    guessing.keepRecent(8);
    while (straight.tick < 150) {
      const ticks = 1 + random.below(8);
      for (let i = 0; i < ticks; i++) guessing.step({ x: random.below(200) });
      guessing.seek(straight.tick);
      for (let i = 0; i < ticks; i++) {
        const input = { x: random.below(200) };
        for (const game of [straight, guessing]) game.step(input);
      }
      expect(guessing.hash()).toBe(straight.hash());
    }
    expect(openReplay(crucible({ ...settings, simd: false }), straight.toReplay()).hash()).toBe(straight.hash());
    const resumed = resumeGame(rules, straight.save());
    for (let tick = 0; tick < 30; tick++) for (const game of [straight, resumed]) game.step({ x: 0 });
    expect(resumed.hash()).toBe(straight.hash());
  });
});

test('the check of determinism passes', () => {
  expect(() => checkDeterminism(crucible(COMMON), { options: { seed: 1 }, ticks: 150 })).not.toThrow();
});

test.each([0.002, 0.05, 0.5, 1])('a chance of %d is that of each pair, and of each decay, in a tick', (chance) => {
  const table = {
    materials: { a: { color: 1 }, b: { color: 2 }, c: { color: 3 }, d: { color: 4, decays: { into: 'c', chance } } },
    reactions: [{ a: 'b', b: 'a', into: ['c', null], chance }],
  };
  const { world, terrain } = emptyTerrain(1024, 768, table);
  for (let x = 0; x < 1024; x += 2) {
    for (let y = 0; y < 768; y += 4)
      for (const [i, name] of ['a', 'b'].entries()) terrain.fillRect(x, y + i, 1, 1, name);
    terrain.fillRect(x + 1, 0, 1, 192, 'd');
  }
  flowTerrain(world);
  const trials = 512 * 192;
  for (const name of ['a', 'd']) {
    const error = Math.abs(trials - terrain.count(name) - chance * trials);
    expect(error).toBeLessThanOrEqual(6 * Math.sqrt(trials * chance * (1 - chance)));
  }
});

test('a slow reaction keeps its chunk awake until it has happened, and nothing else does', () => {
  const made = emptyTerrain(200, 64, {
    reactions: [{ a: 'earth', b: 'brick', into: ['rock', 'rock'], chance: 0.002 }],
  });
  made.terrain.fillRect(63, 63, 1, 1, 'earth');
  expect(settle(made)).toBeLessThan(3);
  made.terrain.fillRect(64, 63, 1, 1, 'brick');
  expect([settle(made) > 10, made.terrain.count('rock')]).toEqual([true, 2]);
});

test('a gas rises through water, spreads under the ceiling and rests, or leaves by an open top', () => {
  const left = [false, { top: true }].map((open) => {
    const made = emptyTerrain(150, 150, { open, materials: { ...materials, air: { color: 1, flow: 'gas' } } });
    made.terrain.fillRect(0, 100, 150, 50, 'water');
    made.terrain.fillRect(10, 120, 30, 15, 'air');
    settle(made);
    return [made.terrain.count('air'), made.terrain.materialAt(149, 2), made.terrain.materialAt(10, 3)];
  });
  expect(left).toEqual([
    [450, 'air', null],
    [0, null, null],
  ]);
});

test('a number for "burns" is the chance of becoming fire beside fire, and the rules hear of a reaction', () => {
  const made = emptyTerrain(20, 20, {
    materials: {
      straw: { color: 1, burns: 1 },
      fire: { color: 2, decays: { into: null, chance: 0.01 } },
      fuse: { color: 3 },
    },
    reactions: [{ a: 'fire', b: 'fuse', into: ['fire', null], event: 'lit' }],
  });
  made.terrain.fillRect(0, 19, 15, 1, 'straw');
  made.terrain.fillRect(0, 19, 1, 1, 'fire');
  made.terrain.fillRect(15, 19, 1, 1, 'fuse');
  const heard = [];
  made.world.events.emit = (...event) => heard.push(event);
  settle(made);
  expect([made.terrain.count(), heard]).toEqual([0, [['lit', 14, 19, 1]]]);
});

test('a flame that is a gas clings to its fuel, so a fire runs along a beam', () => {
  const made = emptyTerrain(120, 100, {
    open: { top: true },
    materials: { wood: { color: 1 }, fire: { color: 2, flow: 'gas', decays: { into: null, chance: 0.05 } } },
    reactions: [{ a: 'fire', b: 'wood', into: ['fire', 'fire'], chance: 0.1 }],
  });
  made.terrain.fillRect(0, 40, 120, 10, 'wood');
  made.terrain.fillRect(0, 40, 4, 10, 'fire');
  for (let tick = 0; tick < 2000; tick++) flowTerrain(made.world);
  expect(made.terrain.count('wood')).toBeLessThan(400);
});

test('the rules can ask what a body touches, in flight too', () => {
  const { terrain } = emptyTerrain(20, 20);
  terrain.fillRect(0, 10, 20, 10, 'earth');
  terrain.fillRect(0, 9, 20, 1, 'water');
  terrain.throwMatter('sand', 7.5, 8.5, 0, 0);
  expect(terrain.touching(Bitmap.fromPicture(['##', '##']), 5, 8)).toMatchObject({
    earth: 2,
    water: 4,
    sand: 1,
    oil: 0,
  });
});

test.each([
  [{ reactions: [{ a: 'lava', b: 'water', into: [null, null] }] }, 'Reaction 1 names "lava"'],
  [{ reactions: [{ a: 'oil', b: 'water', into: ['oil', 'steam'] }] }, 'names "steam"'],
  [{ reactions: [{ a: 'oil', into: ['oil', null] }] }, 'names "undefined"'],
  [{ reactions: [{ a: null, b: 'oil', into: [null, null] }] }, 'needs a material as "a"'],
  [{ reactions: [{ a: 'oil', b: 'water', into: 'oil' }] }, 'needs "into"'],
  [{ reactions: [{ a: 'oil', b: 'water', into: [null, null], chance: 50 }] }, 'from 0 to 1'],
  [{ materials: { fog: { color: 1, decays: { into: 'dew', chance: 0.1 } } } }, 'The decay of "fog" names "dew"'],
  [{ materials: { straw: { color: 1, burns: 0.1 } } }, 'The burning of "straw" names "fire"'],
  [{ materials: { straw: { color: 1, burns: { into: null, chance: 0.1 } } } }, 'nothing lights it'],
])('a wrong table is refused by name: %#', (settings, message) => {
  expect(() => emptyTerrain(8, 8, settings)).toThrow(message);
});

describe('of the common materials', () => {
  function settled(build) {
    const made = emptyTerrain(120, 100, { ...COMMON, open: { top: true } });
    build(made.terrain);
    settle(made);
    return made.terrain;
  }

  test.each(['wood', 'plant', 'coal', 'powder', 'oil'])('%s burns away', (name) => {
    const terrain = settled((ground) => {
      ground.fillRect(0, 88, 120, 12, name);
      ground.fillRect(0, 90, 12, 10, 'fire');
    });
    expect(terrain.count(name)).toBeLessThan(60);
  });

  test('a stone on a wooden post falls when that has burnt through', () => {
    const terrain = settled((ground) => {
      ground.fillRect(56, 40, 8, 60, 'wood');
      ground.fillRect(45, 30, 30, 10, 'stone');
      ground.fillCircle(56, 90, 5, 'fire');
    });
    expect([terrain.count('stone'), terrain.materialAt(60, 35), terrain.raycast(47, 0, 0, 100).y > 80]).toEqual([
      300,
      null,
      true,
    ]);
  });

  test('lava sets to stone in water, heat melts ice, and acid eats earth but not glass', () => {
    const pouring = (liquid, bed) =>
      countsOf(
        settled((ground) => {
          ground.fillRect(0, 70, 120, 30, bed);
          ground.fillCircle(60, 50, 8, liquid);
        }),
      );
    expect(pouring('lava', 'water').stone).toBeGreaterThan(80);
    expect(pouring('lava', 'ice').ice).toBeLessThan(3500);
    expect([pouring('acid', 'earth').earth < 3300, pouring('acid', 'glass').glass]).toEqual([true, 3600]);
  });

  test('all of them in a closed box come to rest', () => {
    const made = emptyTerrain(90, 70, COMMON);
    for (const seed of [1, 2, 3]) scatterMatter(made.terrain, seed);
    expect(settle(made, undefined, 30_000)).toBeGreaterThan(100);
  });
});
