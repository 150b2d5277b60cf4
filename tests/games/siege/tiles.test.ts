import { siege } from 'bulwark-engine/games';
import { expect, test } from 'vitest';
import { ARMS_BY_RANK } from '../../../src/games/siege/arms.ts';
import { hurtFriend } from '../../../src/games/siege/harm.ts';
import { rangeOf } from '../../../src/games/siege/targets.ts';
import { landingAt } from '../../../src/games/siege/tiles.ts';
import { GUNS } from '../../../src/games/siege/tuning.ts';
import { CORE_X, only, play, start, values, withoutWaves } from './helpers.ts';

test('a drop takes the next tile to that x, lands where its mark was, and does nothing when none is ready', () => {
  const game = withoutWaves(start());
  expect(game.describe()).toMatchObject({
    phase: 'playing',
    width: 2048,
    core: { x: CORE_X, health: 100 },
    next: [2, 2],
  });
  const marks = [900.4, 1500].map((x) => landingAt(game.world, x));
  for (const drop of [900.4, 1500, 700]) game.step({ drop });
  play(game, 90);
  expect(game.describe().tiles).toMatchObject([
    { value: 2, x: 900, y: marks[0].y - 16 },
    { value: 2, x: 1500, y: marks[1].y - 16 },
  ]);
  play(game, 600);
  expect(game.describe().next).toEqual([4, 4, 2]);
});

test('a tile that lands on its equal merges, and a chain scores more and hurries the next tile', () => {
  const game = withoutWaves(
    start([
      [8, 100],
      [4, 100],
      [2, 100],
    ]),
  );
  game.step({ drop: CORE_X + 112 });
  const chain = only(play(game, 100), 'chained');
  expect(chain.map(({ b, c }) => [b, c])).toEqual([
    [1, 4],
    [2, 16],
    [3, 48],
  ]);
  expect(game.describe()).toMatchObject({ score: 68, tiles: [{ value: 16, x: CORE_X + 100, y: 484 }], next: [2, 4] });
});

test('a tile that would overhang a stack lands beside it, and three equals make one merge', () => {
  const game = withoutWaves(
    start([
      [2, 100],
      [4, -100],
      [4, -100],
      [4, -100],
    ]),
  );
  game.step({ drop: CORE_X + 125 });
  play(game, 100);
  expect(
    game
      .describe()
      .tiles.map(({ value, x }) => [value, x - CORE_X])
      .sort(),
  ).toEqual([
    [2, 100],
    [2, 132],
    [4, -100],
    [8, -100],
  ]);
});

test('a move merges, and lets fall what stood on the moved tile', () => {
  const game = withoutWaves(
    start([
      [16, 100],
      [2, 100],
      [16, -100],
    ]),
  );
  const [low, high] = game.describe().tiles;
  game.step({ move: [low.id, CORE_X - 100] });
  play(game, 60);
  expect(game.describe().tiles).toMatchObject([
    { id: high.id, y: low.y },
    { value: 32, x: CORE_X - 100 },
  ]);
});

test('a held tile does not fire, and falls once it is no longer held', () => {
  const game = start([[64, 100]]);
  const [{ id }] = game.describe().tiles;
  game.step({ proceed: true });
  expect(
    only(
      play(game, 700, undefined, () => ({ hold: [id, CORE_X + 150, 380] })),
      'fired',
    ),
  ).toEqual([]);
  expect(game.describe().tiles).toMatchObject([{ x: CORE_X + 150, y: 380 }]);
  expect(only(play(game, 600), 'fired').length).toBeGreaterThan(0);
});

test('a tile falls when the ground is dug from under it', () => {
  const game = withoutWaves(start([[2, 100]]));
  game.step({ dig: [CORE_X + 100, 510] });
  play(game, 60);
  expect(game.describe().tiles[0].y).toBeGreaterThan(510);
  expect(game.describe().tools.dig).toBeGreaterThan(0);
});

test('enough damage halves a tile, and destroys a 2', () => {
  const game = withoutWaves(
    start([
      [2, 100],
      [64, -100],
    ]),
  );
  const hurt = (damage) =>
    play(game, 1, undefined, (world) => void game.describe().tiles.map(({ id }) => hurtFriend(world, id, damage)));
  hurt(8);
  expect(values(game)).toEqual([2, 64]);
  hurt(100);
  expect(values(game)).toEqual([32]);
});

test('a stack that reaches the sky spills beside itself', () => {
  const game = withoutWaves(start(Array.from({ length: 20 }, (_, i) => [i % 2 ? 2 : 4, 100])));
  expect(Math.min(...game.describe().tiles.map(({ y }) => y))).toBeGreaterThan(32);
  expect(new Set(game.describe().tiles.map(({ x }) => x)).size).toBe(2);
});

test('each merge more than doubles a gun, and height gives range', () => {
  const perTick = ARMS_BY_RANK.slice(1).map(([{ gun, shots, damage }]) => (shots * damage) / GUNS[gun].reloadTicks);
  expect(perTick.slice(1).filter((power, i) => power <= 2 * perTick[i])).toEqual([]);
  expect(rangeOf('flak', 400)).toBeGreaterThan(rangeOf('flak', 484));
});

test('bad input is refused by name, and the game stays as it was', () => {
  const game = start();
  for (const [input, words] of [
    [{ drop: Number.NaN }, '"drop" must be a finite x'],
    [{ move: 3 }, '"move" must be [id, x]'],
    [{ shield: [1] }, '"shield" must be [x, y]'],
    [{ proceed: 1 }, '"proceed" must be true or false'],
    [{ fire: true }, 'no action "fire"'],
    [{ drop: 1, dig: [1, 1] }, 'one action a tick'],
    ['drop', 'is an object'],
  ]) {
    expect(() => game.step(input)).toThrow(words);
  }
  expect(game.tick).toBe(0);
  for (const input of [undefined, { move: [9999, 5] }, { move: [game.world.core, 5] }, { drop: -50 }]) game.step(input);
  expect(game.describe()).toMatchObject({ core: { x: CORE_X }, tiles: [{ x: 16 }] });
  expect(() => start([], { difficulty: 'fair' })).toThrow('easy, normal, hard');
  expect(() => start([[3, 0]])).toThrow('power of two');
  expect(siege.encode({ drop: 0 })).not.toBe(siege.encode({}));
});
