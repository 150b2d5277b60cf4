import * as engine from 'bulwark-engine';
import { Random } from 'bulwark-engine';
import { expect, test } from 'vitest';
import { BARREL, BOX, FIERY, GRENADE, HERO, PLANK, SYSTEMS, yard } from './yard.ts';

/** How many pixels of the terrain have each material and colour. */
function census(terrain) {
  const counts = {};
  for (let y = 0; y < terrain.height; y++) {
    for (let x = 0; x < terrain.width; x++) {
      const material = terrain.materialAt(x, y);
      const key = `${material} ${terrain.materials[material]?.flow ?? terrain.colorAt(x, y)}`;
      if (material) counts[key] = (counts[key] ?? 0) + 1;
    }
  }
  // What a piece has sealed into a full pocket waits in the spray.
  for (const code of terrain.spray.code.subarray(0, terrain.spray.count))
    counts[`${terrain.materialOf(code)} liquid`]++;
  return counts;
}

function topple(settings) {
  const scene = yard(settings);
  const { terrain } = scene;
  terrain.fillRect(100, 80, 12, 120, { material: 'earth', color: (x, y) => (x << 16) | y });
  terrain.fillLine(96, 160, 116, 184, 1.5, { dig: 1 });
  return scene;
}

const widthOf = (terrain, y) => Array.from({ length: 400 }, (_, x) => +terrain.get(x, y)).reduce((a, b) => a + b);

test('a pillar that is cut aslant topples, counts all the while, and is ground again in its own colours', () => {
  const { world, terrain, run, Rigid } = topple();
  const [before, count] = [census(terrain), terrain.count('earth')];
  const ticks = run(400, () => [
    terrain.count('earth'),
    terrain.atRest,
    terrain.pieces.length,
    terrain.landings.length,
  ]);
  expect([...new Set(ticks.map(String))]).toEqual(
    [
      [count, false, 1, 0],
      [count, false, 0, 1],
      [count, false, 0, 0],
      [count, true, 0, 0],
    ].map(String),
  );
  expect(census(terrain)).toEqual(before);
  expect([widthOf(terrain, 110), widthOf(terrain, 185) > 24, engine.select(world, [Rigid])]).toEqual([0, true, []]);
});

test('with no room for it to tumble, it falls straight down', () => {
  const { terrain, run } = topple({ rigid: { pieces: 0 } });
  run(100);
  expect([widthOf(terrain, 150), terrain.atRest]).toEqual([12, true]);
});

test.each([
  ['a blast', ({ terrain }) => terrain.blast(150, 42, 6, 1)],
  ['an eraser', ({ world }) => engine.eraseFromShields(world, world.masks[BARREL], 144, 36)],
  [
    'a shot',
    ({ world, put }) => world.Projectile.crater.fill(BARREL, put(GRENADE, [150, 20, 0, 30], world.Projectile)),
  ],
])('%s breaks a falling beam in two', (_, strike) => {
  const scene = yard({ rigid: { gravity: 0.01 } });
  const { terrain, run } = scene;
  terrain.fillRect(100, 40, 100, 4, 'earth');
  terrain.loosen(100, 40, 100, 4);
  run(1);
  scene.world.Projectile.craterY.fill(0);
  strike(scene);
  run(1);
  const { pieces } = terrain;
  expect(pieces.map(({ x }) => x < 150)).toEqual([true, false]);
  expect([terrain.count('earth') < 390, pieces[0].pixels + pieces[1].pixels]).toEqual([true, terrain.count('earth')]);
});

test('a piece of wood floats and stays a body, until a reset takes it away', () => {
  const { world, terrain, run, Rigid } = yard();
  const dry = terrain.keepLevel();
  terrain.fillRect(0, 160, 400, 40, 'water');
  terrain.fillRect(100, 140, 60, 8, 'wood');
  terrain.loosen(100, 140, 60, 8);
  run(1200);
  expect([terrain.pieces.map(({ y, pixels }) => [y, pixels]), terrain.atRest]).toEqual([[[156, 480]], true]);
  terrain.reset(dry);
  run(1);
  expect([terrain.count('wood'), terrain.pieces, engine.select(world, [Rigid])]).toEqual([0, [], []]);
});

test('a piece that has come to lie on sand falls when that goes, and one that leaves is gone', () => {
  const { terrain, run } = yard({ ground: { open: true } });
  terrain.fillRect(0, 190, 400, 10, 'sand');
  terrain.fillRect(200, 150, 30, 10, 'earth');
  terrain.loosen(200, 150, 30, 10);
  run(200);
  expect([terrain.materialAt(210, 185), terrain.atRest]).toEqual(['earth', true]);
  terrain.fillRect(0, 190, 400, 110, null);
  run(100);
  expect([terrain.count('earth'), terrain.pieces]).toEqual([0, []]);
});

test('a piece crushes what it comes down on', () => {
  const { world, terrain, put, run, Walker } = yard();
  const hero = put(HERO, [110, 190], Walker);
  terrain.fillRect(80, 100, 60, 20, 'earth');
  terrain.loosen(80, 100, 60, 20);
  const ticks = run(100, () => terrain.crushing(world.masks[HERO], 110, 190)?.speed);
  expect([ticks.find(Boolean) > 5, Walker.buried[hero]]).toEqual([true, 1]);
});

test.each([1, 2, 3, 4, 16, 26])('pieces of any shape come to rest, and keep every pixel (seed %i)', (seed) => {
  const { terrain, run } = yard({ seed, ground: { crumb: 0 } });
  const random = new Random(seed);
  terrain.fillRect(0, 185, 400, 15, seed % 2 ? 'water' : 'sand');
  for (let i = 0; i < 25; i++) {
    const [x, y] = [40 + random.below(320), 40 + random.below(100)];
    terrain.fillLine(x, y, x + random.below(60) - 30, y + random.below(60) - 30, random.below(5), {
      material: 'earth',
      color: (atX) => atX,
    });
  }
  const before = census(terrain);
  terrain.loosen(0, 0, 400, 180);
  expect(Math.max(...run(30, () => terrain.pieces.length))).toBeGreaterThan(4);
  for (let tick = 0; tick < 8000 && !terrain.atRest; tick++) run(1);
  expect([terrain.atRest, census(terrain)]).toEqual([true, before]);
});

test('a game of bodies, pieces, ropes, riders, fire and blasts gives the same hashes after any rollback, and from a save', () => {
  const createWorld = ({ seed }) => {
    const { world, terrain, Rigid, Walker, Joint, put } = topple({ seed, ground: { materials: FIERY } });
    terrain.fillRect(150, 120, 90, 5, 'wood');
    terrain.fillRect(190, 120, 6, 5, 'ember');
    terrain.loosen(150, 120, 90, 5);
    terrain.fillRect(0, 30, 400, 6, 'earth');
    terrain.fillRect(0, 30, 4, 170, 'rock');
    terrain.fillRect(250, 180, 150, 20, 'water');
    terrain.fillCircle(200, 100, 12, 'sand');
    const bodies = Array.from({ length: 12 }, (_, i) =>
      put([BOX, BARREL, PLANK][i % 3], [20 + 30 * i, 60 + 40 * (i % 3)]),
    );
    const hero = put(HERO, [300, 50], Walker);
    engine.pinBody(world, bodies[2], 82, 142);
    engine.tieRope(world, { x: 40, y: 35 }, { entity: bodies[0] });
    engine.tieRope(world, { x: 340, y: 35 }, { entity: hero });
    for (const x of [10, 380]) put(BOX, [x, 18]);
    return engine.extendWorld(world, { terrain, Rigid, Walker, Joint, hero });
  };
  const meddle = ({ terrain, random, tick, Walker, hero }) => {
    if (tick % 45 === 44) terrain.blast(random.below(400), [33, 190][random.below(2)], 10, 1);
    Walker.pace[hero] = random.below(3) - 1;
  };
  const input = engine.defineInput({ fields: { idle: 'button' } });
  // The blasts come last, so that a sleeper has changes still to see when a snapshot is taken.
  const rules = engine.defineRules({ id: 'yard', version: 1, input, createWorld, systems: [...SYSTEMS, meddle] });
  engine.checkDeterminism(rules, { ticks: 300 });
  const [game, random] = [engine.startGame(rules, { seed: 3 }), new Random(1)];
  game.keepRecent(16);
  const hashes = [];
  while (game.tick < 500) {
    hashes[game.tick] = game.hash();
    const { tick } = game;
    if (tick > 16 && random.below(4) === 0) {
      game.seek(tick - 1 - random.below(12));
      while (game.tick < tick) game.step({});
      expect(game.hash()).toBe(hashes[tick]);
    }
    game.step({});
  }
  expect(engine.openReplay(rules, game.toReplay()).hash()).toBe(game.hash());
});
