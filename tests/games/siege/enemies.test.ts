import { expect, test } from 'vitest';
import { spawnFoe } from '../../../src/games/siege/foes.ts';
import { planWave } from '../../../src/games/siege/waves.ts';
import { CORE_X, only, play, start, values, withoutWaves } from './helpers.ts';

const gone = (game) => () => game.describe().enemies === 0;

function withFoe(kind, dx, y, tiles = []) {
  const game = withoutWaves(start(tiles));
  spawnFoe(game.world, kind, CORE_X + dx, y);
  return game;
}

test('a crawler chews through a wall and reaches the core', () => {
  const game = withFoe('crawler', 165, 490);
  game.world.ground.fillRect(CORE_X + 100, 480, 30, 20, 'earth');
  play(game, 1500, gone(game));
  expect(game.describe()).toMatchObject({ enemies: 0, score: 0, core: { health: 94 } });
});

test('a hill blocks a gun, but not a mortar', () => {
  const fired = [16, 128].map((value) => {
    const game = withFoe('crawler', 165, 490, [[value, -100]]);
    game.world.ground.fillRect(CORE_X + 60, 380, 30, 120, 'rock');
    return only(play(game, 100), 'fired').length > 0;
  });
  expect(fired).toEqual([false, true]);
});

test.each([
  ['water', (ground) => ground.fillRect(CORE_X + 110, 470, 60, 30, 'water')],
  ['sand', (ground) => ground.fillRect(CORE_X + 110, 460, 60, 40, 'sand')],
  [
    'falling ground',
    (ground) => ground.fillRect(CORE_X + 112, 420, 56, 12, 'earth') && ground.loosen(CORE_X, 410, 200, 30),
  ],
])('%s kills a crawler', (_, prepare) => {
  const game = withFoe('crawler', 140, 494);
  for (const dx of [104, 170]) game.world.ground.fillRect(CORE_X + dx, 450, 6, 56, 'rock');
  prepare(game.world.ground);
  expect(only(play(game, 400, gone(game)), 'foeKilled')).toHaveLength(1);
});

test('a mole tunnels to the core, or undermines a turret on its way; a dig, a mortar and a beam kill it', () => {
  const free = withFoe('mole', -260, 556);
  play(free, 900, gone(free));
  expect([free.describe().core.health, free.world.ground.materialAt(CORE_X - 200, 556)]).toEqual([88, null]);
  const sapping = withFoe('mole', -260, 556, [[2, -140]]);
  play(sapping, 900, gone(sapping));
  expect([values(sapping), sapping.describe().core.health]).toEqual([[], 100]);
  for (const tiles of [[], [[128, 60]], [[512, -60]]]) {
    const game = withFoe('mole', -260, 556, tiles);
    const dig = () => (tiles.length === 0 ? { dig: [CORE_X - 260, 556] } : {});
    expect(only(play(game, 900, gone(game), dig), 'foeKilled'), `${tiles}`).toHaveLength(1);
  }
});

test('the fleet wears the shields away, and doing nothing loses by wave 3', () => {
  const game = start();
  const pixels = () =>
    game.world.shields.reduce((sum, shield) => sum + game.world.bitmaps[game.world.Shield.bitmap[shield]].count(), 0);
  const before = pixels();
  const events = play(game, 12_000, () => game.describe().phase === 'lost');
  expect([only(events, 'shieldHit').length > 5, pixels() < before, only(events, 'gameLost').length]).toEqual([
    true,
    true,
    1,
  ]);
  expect(game.describe().wave).toBeLessThanOrEqual(3);
  game.step({ drop: 900 });
  expect(game.describe()).toMatchObject({ phase: 'lost', tiles: [], core: { health: 0 } });
});

test('the mothership erodes before its heart is hurt, and its wreck lands on the ground', () => {
  const game = start(
    [
      [256, 60],
      [128, -60],
    ],
    { wave: 5 },
  );
  const { hull, ground, foes } = game.world;
  game.step({ proceed: true });
  const [whole, health] = [hull.count(), foes.heart.health[0]];
  play(game, 3000, () => foes.heart.health[0] < health);
  expect(whole - hull.count()).toBeGreaterThan(200);
  const events = play(game, 3000, () => game.describe().wave === 6);
  play(game, 120);
  expect([only(events, 'foeFled').length, hull.count(), ground.count('wreck') > 2000]).toEqual([0, 0, true]);
});

test('calling a wave early scores, and making 2048 wins, after which the player may go on', () => {
  const game = start(
    [
      [1024, 60],
      [1024, -60],
    ],
    { wave: 13 },
  );
  game.step({ proceed: true });
  expect(game.describe()).toMatchObject({ score: 11 * 5 * 13, breath: 0 });
  play(game, 60);
  game.step({ move: [game.describe().tiles[0].id, CORE_X - 60] });
  play(game, 300);
  expect(game.describe()).toMatchObject({ phase: 'won', enemies: 0, tiles: [{ value: 2048 }] });
  game.step({ proceed: true });
  play(game, 60);
  expect(game.describe()).toMatchObject({ phase: 'playing', wave: 14 });
});

test('every fifth wave has a mothership, for ever, and none is weaker than the one before', () => {
  const { world } = start();
  const plans = Array.from({ length: 120 }, (_, i) => planWave(world, i + 1));
  expect(
    plans.filter(({ heart, strength }, i) => heart !== +(i % 5 === 4) || strength <= (plans[i - 1]?.strength ?? 0)),
  ).toEqual([]);
});
