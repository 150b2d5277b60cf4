// Rules need no browser: a test starts a game, steps it with inputs, and looks at the world.
import { checkDeterminism, openReplay, startGame } from 'bulwark-engine';
import { expect, test } from 'vitest';
import { POND } from '../src/level.ts';
import { rules } from '../src/rules.ts';
import { HEIGHT, START_TICKS } from '../src/world.ts';

function digToFirstSeed() {
  const game = startGame(rules, { seed: 1 });
  const { seeds } = game.world;
  game.step({ x: POND.x, y: POND.y, dig: true });
  game.step({ x: seeds.x[0], y: seeds.y[0] - 12, dig: true });
  for (let tick = 0; tick < 600; tick++) game.step();
  return game;
}

test('the clock waits for the first dig', () => {
  const game = startGame(rules, { seed: 1 });
  game.step();
  expect(game.describe().ticksLeft).toBe(START_TICKS);
  game.step({ x: POND.x, y: 200, dig: true });
  expect(game.describe().ticksLeft).toBe(START_TICKS - 1);
});

test('a seed blooms when a tunnel brings it water', () => {
  expect(digToFirstSeed().describe().score).toBe(1);
});

test('a replay gives the very same game', () => {
  const game = digToFirstSeed();
  expect(openReplay(rules, game.toReplay()).hash()).toBe(game.hash());
});

// If a rule uses Math.random or a variable outside the world, this fails and names the system.
test('the rules are repeatable', { timeout: 30_000 }, () => {
  checkDeterminism(rules, {
    options: { seed: 1 },
    ticks: 300,
    pilot: (_, random) => ({
      x: POND.x - 100 + random.below(200),
      y: random.below(HEIGHT),
      dig: random.below(4) === 0,
    }),
  });
});
