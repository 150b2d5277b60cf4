// The games whose replays keep a fault do not have it when they start today.
import { readFileSync } from 'node:fs';
import { openReplay, startGame } from 'bulwark-engine';
import { classic, gravity, invaders, storm } from 'bulwark-engine/games';
import { expect, test } from 'vitest';
import { FAULT_GAMES } from './fault-games.mjs';

function playAgain(rules) {
  const old = openReplay(rules, readFileSync(`tests/fixtures/release-1/replays/${rules.id}.json`));
  const game = startGame(rules, old.options);
  while (game.tick < old.tick) game.stepEncoded(old.log.at(game.tick));
  return { old, game };
}

test.each([classic, gravity, invaders, storm])(
  '$id has the same hashes under the first behaviour and today’s',
  (rules) => {
    const { old, game } = playAgain(rules);
    expect([old.behaviour, game.behaviour, game.log.hashes, game.hash()]).toEqual([1, 3, old.log.hashes, old.hash()]);
  },
);

// A wide input was cut short before it was recorded, so its replay needs no fault kept.
test.each(FAULT_GAMES.filter(({ id }) => id !== 'wide-input'))('$id plays otherwise as a new game', (rules) => {
  const { old, game } = playAgain(rules);
  expect(game.hash()).not.toBe(old.hash());
  expect(openReplay(rules, game.toReplay()).hash()).toBe(game.hash());
});
