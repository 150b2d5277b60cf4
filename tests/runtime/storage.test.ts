import { readFileSync } from 'node:fs';
import { Random, startGame } from 'bulwark-engine';
import { classic, gravity, invaders, storm } from 'bulwark-engine/games';
import { beforeEach, expect, test, vi } from 'vitest';
import { SaveSlot } from '../../src/runtime/storage/save-slot.ts';
import { SavedGames } from '../../src/runtime/storage/saved-games.ts';
import { Store } from '../../src/runtime/storage/store.ts';
import { PLAYERS } from '../players.mjs';
import { stubStorage } from './stub-storage.ts';

const games = { classic, gravity, invaders, storm };

let storage = stubStorage();

beforeEach(() => {
  storage = stubStorage();
  return () => vi.unstubAllGlobals();
});

function open(rules, { name = 'test', store = new Store(), onSetAside = expect.unreachable } = {}) {
  const slot = new SaveSlot({ saves: new SavedGames(store), name, rules, onSetAside });
  slot.open();
  return slot;
}
const begin = (id, options = PLAYERS[id].options, settings = {}) => {
  const slot = open(games[id], settings);
  const { game } = slot.begin(startGame(games[id], { seed: 3, ...options }));
  const random = new Random(3);
  const playTo = (tick) => {
    for (let tries = 0; game.tick < tick && tries < 5 * tick; tries++) game.step(PLAYERS[id].input(random));
    slot.save();
  };
  return { slot, game, playTo };
};

test.each(['classic', 'gravity', 'invaders'])('%s resumes with its whole history, through undo and branches', (id) => {
  const { slot, game, playTo } = begin(id, id === 'classic' ? { size: 8 } : undefined);
  playTo(2500);
  game.seek(Math.floor(game.tick / 3));
  playTo(game.tick + 1300);
  game.seek(game.tick - 5);
  slot.save();
  const resumed = open(games[id]).current.game;
  expect([resumed.hash(), resumed.lastTick]).toEqual([game.hash(), game.lastTick]);
  for (const each of [game, resumed]) each.seek(game.lastTick);
  expect(resumed.toReplay()).toBe(game.toReplay());
  resumed.seek(0);
  expect(resumed.hash()).toBe(game.log.hashes[0]);
  expect(Object.keys(localStorage)).toHaveLength(2 + Math.floor(game.lastTick / 1024));
});

test('a save on move 20,000 writes about as much as one on move 20', () => {
  const { game, playTo } = begin('classic', { size: 8 });
  const bytesAt = (tick) => {
    playTo(tick - 1);
    storage.written = 0;
    playTo(tick);
    return storage.written;
  };
  const [early, late] = [bytesAt(20), bytesAt(20_000)];
  expect(game.tick).toBe(20_000);
  expect(late).toBeLessThan(early + 2500);
});

test('a restart keeps the game before, unless that was never played', () => {
  const { slot, game, playTo } = begin('classic');
  playTo(5);
  for (let i = 0; i < 5; i++) slot.begin(startGame(games.classic, { seed: i }));
  const reopened = open(games.classic);
  reopened.open(reopened.neighbour(-1));
  expect([reopened.current.game.hash(), Boolean(reopened.neighbour(-1)), Boolean(reopened.neighbour(1))]).toEqual([
    game.hash(),
    false,
    true,
  ]);
});

test('an older tab cannot overwrite a newer one', () => {
  const { slot, playTo } = begin('classic');
  const older = open(games.classic);
  playTo(9);
  older.current.game.step({ move: 'left' });
  older.current.game.step({ move: 'right' });
  expect([older.save(), open(games.classic).current.game.hash()]).toEqual([false, slot.current.game.hash()]);
});

test.each([
  ['cut off', (text) => text.slice(0, -5), /damaged/],
  ['edited', (text) => text.replace(/"inputs":"\w/, '"inputs":"9'), /damaged/],
  ['from a newer format', (text) => text.replace('"version":2', '"version":3'), /newer/],
  ['from a newer engine', (text) => text.replace('"behaviour":2', '"behaviour":3'), /newer/],
  ['from newer rules', (text) => text.replace('"rulesVersion":1', '"rulesVersion":2'), /newer/],
])('a save that is %s is set aside whole', (_, spoil, reason) => {
  begin('classic', { size: 8 }).playTo(1100);
  const keys = Object.keys(localStorage).filter((key) => key.includes('game:'));
  for (const key of keys) localStorage[key] = spoil(localStorage[key]);
  const spoiled = keys.map((key) => localStorage[key]).sort();
  const onSetAside = vi.fn();
  expect(open(games.classic, { onSetAside }).current).toBeNull();
  expect(onSetAside.mock.calls).toEqual([[expect.stringMatching(reason)]]);
  expect(
    Object.keys(localStorage)
      .filter((key) => key.includes('aside:'))
      .map((key) => localStorage[key])
      .sort(),
  ).toEqual(spoiled);
});

test.each([0, 1, 2])(
  'storage that fills after %i more writes leaves a save that opens, and is reported once',
  (writes) => {
    const onFailure = vi.fn();
    const { game, playTo } = begin('classic', { size: 8 }, { store: new Store(onFailure) });
    playTo(2100);
    game.seek(900);
    storage.writesLeft = writes;
    playTo(2200);
    playTo(2300);
    expect([onFailure.mock.calls.length, open(games.classic).current.game.tick]).toEqual([1, 2100]);
  },
);

test('a save outlives a change of rules, from its snapshot on', () => {
  const { game, playTo } = begin('classic', { size: 8 });
  playTo(1100);
  const changed = { ...games.classic, version: 2 };
  for (let visit = 0; visit < 2; visit++) {
    const slot = open(changed);
    const resumed = slot.current.game;
    expect([resumed.describe(), resumed.firstTick]).toEqual([game.describe(), game.tick]);
    for (const each of [game, resumed]) for (const move of ['up', 'left']) each.step({ move });
    expect(() => resumed.toReplay()).toThrow(/other rules/);
    expect(slot.save()).toBe(true);
  }
});

test('the recorded sample of stored data still opens', () => {
  const { entries } = JSON.parse(readFileSync('tests/fixtures/backup-v1.json', 'utf8'));
  for (const [key, value] of Object.entries(entries)) localStorage[`bulwark:${key}`] = value;
  const slots = Object.keys(entries).filter((key) => key.startsWith('slot:'));
  expect(slots).toHaveLength(3);
  for (const key of slots) {
    const { game } = open(games[/:(\w+)/.exec(key)[1]], { name: key.slice(5) }).current;
    const [tick, hash] = [game.tick, game.hash()];
    game.seek(0);
    game.seek(tick);
    expect([tick > 0, game.hash()]).toEqual([true, hash]);
  }
});

test('a restart from an earlier game keeps the later ones', () => {
  const { slot, game, playTo } = begin('classic');
  playTo(5);
  const later = slot.begin(startGame(games.classic, { seed: 1 })).game;
  for (const move of ['left', 'up', 'right']) later.step({ move });
  slot.save();
  slot.open(slot.neighbour(-1));
  slot.begin(startGame(games.classic, { seed: 2 }));
  const hashes = [0, 1].map(() => slot.open(slot.neighbour(-1)).game.hash());
  expect(hashes).toEqual([game.hash(), later.hash()]);
});
