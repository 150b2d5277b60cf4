// The second release kept a painted map in its palette. It wrote mural.json.
import { readFileSync } from 'node:fs';
import { defineRules, openReplay, resumeGame } from 'bulwark-engine';
import { expect, test } from 'vitest';
import { mural } from '../fixtures/release-2/mural.mjs';

const { replay, save, described } = JSON.parse(readFileSync('tests/fixtures/release-2/mural.json', 'utf8'));

test('its replay verifies, and its save goes on', () => {
  const [played, resumed] = [openReplay(mural, replay), resumeGame(mural, save)];
  expect([played.describe(), resumed.describe(), resumed.hash()]).toEqual([described, described, played.hash()]);
});

test('under later rules its save keeps its colours, and can be painted on', () => {
  const game = resumeGame(defineRules({ ...mural, version: 2 }), save);
  expect(game.describe()).toEqual(described);
  for (let tick = 0; tick < 20; tick++) game.step();
  expect(resumeGame(game.rules, game.save()).hash()).toBe(game.hash());
});
