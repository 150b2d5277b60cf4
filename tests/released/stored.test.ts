// What the first release stored must open for ever. Every file in tests/fixtures/release-1 was written by that release.
import { readdirSync, readFileSync } from 'node:fs';
import { openReplay } from 'bulwark-engine';
import { classic, gravity, invaders, storm } from 'bulwark-engine/games';
import { expect, test } from 'vitest';
import { findEarlierGames } from '../../src/runtime/saves/earlier-games.ts';
import { openEntry } from '../../src/runtime/saves/open-entry.ts';
import { artillery } from '../fixtures/release-1/artillery/rules.ts';
import { FAULT_GAMES } from './fault-games.mjs';

const FOLDER = 'tests/fixtures/release-1';
const RULES = Object.fromEntries(
  [...FAULT_GAMES, artillery, classic, gravity, invaders, storm].map((rules) => [rules.id, rules]),
);
const replayOf = (id) => readFileSync(`${FOLDER}/replays/${id}.json`, 'utf8');
const inTodaysFormat = (id) => ({ ...JSON.parse(replayOf(id)), version: 2, behaviour: 1 });

test('there is a game for each replay, and a replay for each game', () => {
  expect(readdirSync(`${FOLDER}/replays`).sort()).toEqual(
    Object.keys(RULES)
      .map((id) => `${id}.json`)
      .sort(),
  );
});

test.each(Object.keys(RULES))(
  'the replay of %s verifies, and is written again with the same inputs and hashes',
  (id) => {
    expect(JSON.parse(openReplay(RULES[id], replayOf(id)).toReplay())).toEqual(inTodaysFormat(id));
  },
);

test.each(Object.entries(JSON.parse(readFileSync(`${FOLDER}/site-saves.json`, 'utf8'))))(
  'the site’s save of %s opens, plays on as its replay did, and goes back to its start',
  (id, { hash, entries }) => {
    const game = openEntry(RULES[id], findEarlierGames(new Map(Object.entries(entries)))[0]).game;
    expect(game.hash()).toBe(hash);
    const { log } = openReplay(RULES[id], replayOf(id));
    while (game.tick < log.length) expect(game.stepEncoded(log.at(game.tick))).toBe(true);
    expect(JSON.parse(game.toReplay())).toEqual(inTodaysFormat(id));
    game.seek(0);
    expect(game.hash()).toBe(log.hashes[0]);
  },
);
