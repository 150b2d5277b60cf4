// Every file in tests/fixtures/release-2 was written by the second release, in a real browser or in Node.
import { readFileSync } from 'node:fs';
import { openReplay, resumeGame } from 'bulwark-engine';
import { classic, gravity, invaders, siege } from 'bulwark-engine/games';
import { expect, test } from 'vitest';
import { SavedGame } from '../../src/runtime/storage/saved-game.ts';
import { quarry } from '../fixtures/release-2/quarry.mjs';

const RULES = { classic, gravity, invaders, siege, quarry };
const read = (name) => readFileSync(`tests/fixtures/release-2/${name}.json`, 'utf8');

test.each(['siege', 'quarry'])('the save file of %s opens, and its history leads to its state', (id) => {
  const game = resumeGame(RULES[id], read(`save-${id}`));
  expect(openReplay(RULES[id], game.toReplay()).hash()).toBe(JSON.parse(read(`save-${id}`)).hash);
});

test.each(['site-storage', 'mount-storage'])('each game in %s opens', (name) => {
  const { games, entries } = JSON.parse(read(name));
  const hashes = Object.keys(entries).flatMap((key) => {
    const [, prefix, id] = /^(.*:)game:(\w+)$/.exec(key) ?? [];
    return id ? SavedGame.load(RULES[JSON.parse(entries[key]).game], id, (it) => entries[prefix + it]).game.hash() : [];
  });
  expect(hashes).toEqual(expect.arrayContaining(games.map(({ hash }) => hash)));
});
