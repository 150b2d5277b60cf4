// Every replay here was written by the second release, under version 1 or 2 of the behaviour.
import { readFileSync } from 'node:fs';
import * as engine from 'bulwark-engine';
import { expect, test } from 'vitest';
import { collisionGame } from './collision-games.mjs';

const replays = readFileSync('tests/fixtures/release-2/collisions.jsonl', 'utf8').trim().split('\n');
const seedOf = (replay) => Number(JSON.parse(replay).game.split('-')[1]);

test('recorded collisions of every kind verify, under both earlier behaviours', () => {
  const games = replays.map((replay) => engine.openReplay(collisionGame(engine, seedOf(replay)), replay));
  expect(new Set(games.map(({ behaviour }) => behaviour))).toEqual(new Set([1, 2]));
  expect(games.map((game) => game.toReplay())).toEqual(replays);
});

test('a new game collides as if nothing was promised, with SIMD or without, and as version 2 did without promises', () => {
  let tunnelled = 0;
  for (const replay of replays.filter((text) => JSON.parse(text).behaviour === 2)) {
    const rulesWith = (settings) => collisionGame(engine, seedOf(replay), settings);
    const old = engine.openReplay(rulesWith(), replay);
    const [promised, honest] = [{ withSimd: true }, { withSimd: false, isHonest: true }].map((settings) => {
      const game = engine.startGame(rulesWith(settings), old.options);
      while (game.tick < old.tick) game.step({});
      return game;
    });
    expect(promised.describe()).toEqual(honest.describe());
    // Walkers, bouncers and crates have had faults of their own corrected, and a terrain has other state now.
    if (honest.world.Walker || honest.world.ground?.materials) continue;
    const hasPromises = honest.log.hashes[0] !== old.log.hashes[0];
    if (!hasPromises) expect(honest.hash()).toBe(old.hash());
    else if (old.describe().sum !== honest.describe().sum) tunnelled++;
  }
  expect(tunnelled).toBeGreaterThan(2);
});
