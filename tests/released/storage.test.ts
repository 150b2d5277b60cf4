// What each release kept in a browser, and exported, must open whole. Every sample was written by that release.
import { readFileSync } from 'node:fs';
import { openReplay, resumeGame } from 'bulwark-engine';
import { classic, gravity, invaders, siege } from 'bulwark-engine/games';
import { beforeEach, expect, test } from 'vitest';
import { exportBackup, importBackup } from '../../src/app/stored/backup.ts';
import { describeAll } from '../../src/app/stored/library.ts';
import { openEntry } from '../../src/runtime/saves/open-entry.ts';
import { checksum } from '../../src/timeline/files/checksum.ts';
import { quarry } from '../fixtures/release-2/quarry.mjs';
import { restoreGlobals, stubStorage, Tab } from '../runtime/stub-storage.ts';

const RULES = { classic, gravity, invaders, siege, quarry };
const loadPage = async (id) => RULES[id] && { cartridge: { rules: RULES[id] }, score: (game) => game.describe().score };
const read = (name) => readFileSync(`tests/fixtures/${name}.json`, 'utf8');
const SITE = JSON.parse(read('release-2/site-storage'));
const MOUNT = JSON.parse(read('release-2/mount-storage'));

let storage = { quota: 0, savesLeft: 0, written: 0 };

beforeEach(() => {
  storage = stubStorage();
  return restoreGlobals;
});

/** What a game is, once its whole history has been played again. */
function checked(game) {
  const { tick, lastTick, rules } = game;
  expect(openReplay(RULES[rules.id], game.toReplay()).hash()).toBe(game.hash());
  return { game: rules.id, tick, lastTick, hash: game.hash(), score: game.describe().score };
}

async function gamesIn(saves) {
  const { games } = await describeAll(saves, loadPage);
  return Promise.all(games.map(async ({ id, game }) => checked(openEntry(RULES[game], await saves.read(id)).game)));
}

const byHash = (games) =>
  games.map(({ address, options, ...game }) => game).sort((a, b) => a.hash.localeCompare(b.hash));

test.each(['siege', 'quarry'])('the save file of %s opens, and its history leads to its state', (id) => {
  const text = read(`release-2/save-${id}`);
  const { tick, lastTick, hash } = JSON.parse(text);
  const game = resumeGame(RULES[id], text);
  expect(checked(game)).toMatchObject({ tick, lastTick, hash });
  expect(resumeGame(RULES[id], game.save()).hash()).toBe(hash);
});

test('the site’s storage moves whole, and each address opens the game that it did', async () => {
  Object.assign(localStorage, SITE.entries);
  const tab = new Tab();
  expect(byHash(await gamesIn(tab.saves))).toEqual(byHash(SITE.games));
  const isSmall = ([key]) => !/:(game|slot):/.test(key);
  expect({ ...localStorage }).toEqual(Object.fromEntries(Object.entries(SITE.entries).filter(isSmall)));
  for (const { address, game, hash } of SITE.games.filter((each) => each.address)) {
    await tab.open(RULES[game], { address: address.includes('?') ? address : `${address}?` });
    expect(tab.game.hash()).toBe(hash);
  }
  await tab.open(classic);
  await tab.session.switchGame(-1);
  expect([tab.game.hash(), tab.notices]).toEqual([SITE.games.find(({ address }) => !address).hash, []]);
  expect((await tab.open(classic, { address: 'classic?size=8' })).session.assisted).toBe(true);
});

test.each([
  ['has room', Number.POSITIVE_INFINITY],
  ['is full', 0],
])('the games that mount stored resume when the database %s', async (_, savesLeft) => {
  Object.assign(localStorage, MOUNT.entries);
  storage.savesLeft = savesLeft;
  for (const { options, ...expected } of MOUNT.games) {
    const tab = await new Tab('bulwark/quarry:').open(quarry, { address: checksum(options), keepsEarlierGames: false });
    expect(checked(tab.game)).toEqual(expected);
  }
  expect(Object.keys(localStorage).some((key) => key.includes(':game:'))).toBe(savesLeft === 0);
});

test('a save that mount stored is not opened by code that has renamed its state', async () => {
  Object.assign(localStorage, MOUNT.entries);
  const createWorld = (options) => {
    const world = quarry.createWorld(options);
    world.registry.parts.find(({ name }) => name === 'tally.score').name = 'tally.points';
    return world;
  };
  const settings = { address: checksum({}), keepsEarlierGames: false };
  const renamed = await new Tab('bulwark/quarry:').open({ ...quarry, createWorld }, settings);
  await renamed.leave();
  expect([renamed.game.tick, renamed.notices]).toEqual([0, [expect.stringMatching(/does not fit/)]]);
  expect((await new Tab('bulwark/quarry:').open(quarry, settings)).game.hash()).toBe(MOUNT.games[0].hash);
});

test.each([
  ['backup-v1', 3, 0],
  ['backup-v1-head-v2', 3, 0],
  ['backup-v1-set-aside', 2, 1],
  ['release-2/backup', SITE.games.length, 0],
])('%s imports whole, and so does an export of what it gave', async (name, count, damaged) => {
  const { saves } = new Tab();
  const imported = await importBackup(saves, loadPage, new Blob([read(name)]));
  const games = byHash(await gamesIn(saves));
  expect([games.length, imported.unreadable.length, imported.otherLeftOut]).toEqual([count, damaged, []]);
  if (name.startsWith('release-2')) expect(games).toEqual(byHash(SITE.games));
  const [{ text }, records] = [await exportBackup(saves, loadPage), { ...localStorage }];
  expect((await importBackup(saves, loadPage, new Blob([text]))).alreadyHere).toHaveLength(count);
  stubStorage();
  const other = new Tab().saves;
  await importBackup(other, loadPage, new Blob([text]));
  const hashes = (await describeAll(other, loadPage)).games.map(({ about }) => about.fingerprint).sort();
  expect(hashes).toEqual(imported.added.map(({ about }) => about.fingerprint).sort());
  expect({ ...localStorage }).toMatchObject(records);
});
