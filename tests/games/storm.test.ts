import { openReplay, startGame } from 'bulwark-engine';
import { storm } from 'bulwark-engine/games';
import { expect, test } from 'vitest';

const run = (game, ticks) => {
  for (let i = 0; i < ticks; i++) game.step({});
  return game.describe().hits;
};

test.each([1, 2, 3])(
  'seed %i: at 100,000, at least 0.5 in 100 hit each tick in the steady state, and the terrain lasts',
  (seed) => {
    const game = startGame(storm, { seed, bullets: 100_000 });
    const whole = game.world.terrain.count();
    const settled = run(game, 900);
    expect((run(game, 200) - settled) / 200).toBeGreaterThanOrEqual(500);
    expect(game.world.terrain.count() / whole).toBeGreaterThan(0.6);
    expect(game.world.terrain.count() / whole).toBeLessThan(0.9);
  },
);

test('every projectile stays in flight, at 1 to 8 pixels a tick', () => {
  const game = startGame(storm, { seed: 4, bullets: 3001 });
  run(game, 1200);
  const { Position, Velocity } = game.world;
  expect(new Set(Velocity.y.slice(-3001).map(Math.abs))).toEqual(new Set([1, 2, 3, 4, 5, 6, 7, 8]));
  expect(Position.y.slice(-3001).every((y) => y > -7 && y < 1024)).toBe(true);
});

test('a carved hole grows back to exactly the islands that were there', () => {
  const game = startGame(storm, { seed: 4, bullets: 1 });
  const { terrain, islands, Velocity } = game.world;
  Velocity.y.fill(0);
  const whole = terrain.toPicture();
  const before = terrain.count();
  game.step({ carve: [100, islands.spine[50]] });
  expect(before - terrain.count()).toBeGreaterThan(2000);
  run(game, 2000);
  expect(terrain.toPicture()).toEqual(whole);
});

test.each([
  [20, 870],
  [870, 20],
])('a drag from x = %i to %i in one tick is one cut, which grows back', (fromX, toX) => {
  const game = startGame(storm, { seed: 4, bullets: 1 });
  const { terrain, islands, Velocity } = game.world;
  Velocity.y.fill(0);
  const whole = terrain.toPicture();
  const y = islands.spine[50];
  const band = () =>
    terrain
      .toPicture()
      .slice(y - 24, y + 25)
      .map((row) => row.slice(20, 871))
      .join('');
  expect(band()).toContain('#');
  game.step({ carve: [toX, y], from: [fromX, y] });
  expect(band()).not.toContain('#');
  game.step({ carve: [toX, y - 150], from: [fromX, y + 150] });
  run(game, 2000);
  expect(terrain.toPicture()).toEqual(whole);
});

test('a replay holds cuts from corner to corner', () => {
  const game = startGame(storm, { seed: 4, bullets: 1 });
  game.step({ carve: [895, 1023], from: [0, 0] });
  game.step({ carve: [0, 1023], from: [895, 1023] });
  expect(openReplay(storm, game.toReplay()).hash()).toBe(game.hash());
  expect(() => game.step({ carve: [1, 1], from: 3 })).toThrow('"from" must be [x, y]');
});
