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
