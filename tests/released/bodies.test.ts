// Every replay here was written by the second release.
import { readFileSync } from 'node:fs';
import * as engine from 'bulwark-engine';
import { expect, test } from 'vitest';
import { bodyGame } from './body-games.mjs';

const replays = readFileSync('tests/fixtures/release-2/bodies.jsonl', 'utf8').trim().split('\n');

test.each(replays.map((_, seed) => seed))('bodies and pieces of seed %i keep their faults in a replay only', (seed) => {
  const old = engine.openReplay(bodyGame(engine, seed), replays[seed]);
  expect(old.toReplay()).toBe(replays[seed]);
  const game = engine.startGame(bodyGame(engine, seed), old.options);
  while (game.tick < old.tick) game.step({});
  expect(game.hash()).not.toBe(old.hash());
});
