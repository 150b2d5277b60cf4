import { startGame } from 'bulwark-engine';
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
