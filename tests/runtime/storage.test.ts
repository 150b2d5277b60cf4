import {
  addTerrain,
  createWorld,
  defineRules,
  defineState,
  extendWorld,
  Random,
  resumeGame,
  startGame,
} from 'bulwark-engine';
import { classic, gravity, invaders } from 'bulwark-engine/games';
import { beforeEach, expect, test, vi } from 'vitest';
import { PLAYERS } from '../players.mjs';
import { rulesOf } from '../small-games.ts';
import { restoreGlobals, stubStorage, Tab } from './stub-storage.ts';

const games = { classic, gravity, invaders };
const AS_MOUNTED = { keepsEarlierGames: false };
const LARGE = { options: { size: 8 } };

let storage = { quota: 0, savesLeft: 0, written: 0 };

beforeEach(() => {
  storage = stubStorage();
  return restoreGlobals;
});

const open = (rules, settings) => new Tab().open(rules, settings);
const stateOf = (game) => [game.tick, game.lastTick, game.hash()];

function playTo(tab, tick) {
  const random = new Random(tick);
  return tab.act((game) => {
    for (let tries = 0; game.tick < tick && tries < 5 * tick; tries++) game.step(PLAYERS[game.rules.id].input(random));
  });
}

/** Rules that score a point a tick, in a part of the state with this name. */
const counter = (name, more) =>
  rulesOf((world) => ({ tally: defineState(world, name, { score: 0 }) }), [({ tally }) => void tally.score++], more);
const count = (tab, ticks) =>
  tab.act((game) => {
    for (let i = 0; i < ticks; i++) game.step(0);
  });

test.each(
  ['classic', 'gravity', 'invaders'].flatMap((id) => [
    [id, 'left'],
    [id, 'killed'],
  ]),
)('%s resumes with its whole history, through undo and branches, when its tab is %s', async (id, end) => {
  const tab = await open(games[id], id === 'classic' ? LARGE : {});
  const { game } = await playTo(tab, 2500).rest();
  game.seek(Math.floor(game.tick / 3));
  playTo(tab, game.tick + 1300).act(() => game.seek(game.tick - 5));
  await (end === 'left' ? tab.leave() : tab.kill());
  const resumed = (await open(games[id])).game;
  expect(stateOf(resumed)).toEqual(stateOf(game));
  for (const each of [game, resumed]) each.seek(game.lastTick);
  expect(resumed.toReplay()).toBe(game.toReplay());
  resumed.seek(0);
  expect([resumed.hash(), Object.keys(localStorage)]).toEqual([game.log.hashes[0], []]);
});

test('what a page stores is the save that a file holds', async () => {
  const tab = await playTo(await open(classic), 30).rest();
  const { save } = await tab.saves.read(tab.id);
  expect(JSON.stringify(save)).toBe(tab.game.save());
  expect(resumeGame(classic, JSON.stringify(save)).hash()).toBe(tab.game.hash());
});

test('move 20,000 writes about as much at once as move 20 does', async () => {
  const tab = await open(classic, LARGE);
  const charsAt = async (tick) => {
    await playTo(tab, tick - 1).rest();
    storage.written = 0;
    playTo(tab, tick);
    return storage.written;
  };
  const [early, late] = [await charsAt(20), await charsAt(20_000)];
  expect([tab.game.tick, early > 0]).toEqual([20_000, true]);
  expect(late).toBeLessThan(early + 600);
});

test('a running game is saved in the background, and a move made while that is packed is not lost', async () => {
  const tab = await open(counter('tally'), { realTime: true });
  count(tab, 300);
  await vi.advanceTimersByTimeAsync(5001);
  count(tab, 60);
  await vi.advanceTimersByTimeAsync(100);
  await tab.saves.settled();
  expect((await tab.saves.read(tab.id)).save.tick).toBe(300);
  tab.kill();
  expect((await open(counter('tally'))).game.world.tally.score).toBe(360);
});

test('a restart keeps the game before, unless that was never played, and a step back keeps the later ones', async () => {
  const tab = playTo(await open(classic), 5);
  const first = tab.game;
  for (let i = 0; i < 5; i++) tab.session.restart();
  const later = playTo(tab, 3).game;
  await tab.session.switchGame(-1);
  expect([tab.game.hash(), tab.session.hasNeighbour(-1), tab.session.hasNeighbour(1)]).toEqual([
    first.hash(),
    false,
    true,
  ]);
  tab.session.restart();
  await tab.leave();
  const next = await open(classic);
  const hashes = [];
  for (; next.session.hasNeighbour(-1); hashes.push(next.game.hash())) await next.session.switchGame(-1);
  expect([hashes, next.saves.summaries.length]).toEqual([[first.hash(), later.hash()], 3]);
});

test('a tab that has missed another’s moves overwrites nothing, loses nothing, and catches up', async () => {
  const newer = await playTo(await open(classic), 3).rest();
  const older = await open(classic);
  await playTo(newer, 9).rest();
  const own = playTo(older, 5).game;
  await older.rest();
  expect([stateOf(older.game), older.notices]).toEqual([stateOf(newer.game), [expect.stringMatching(/caught up/)]]);
  const fork = older.saves.summaries.find(({ id }) => id !== newer.id);
  expect(stateOf((await open(classic)).game)).toEqual(stateOf(newer.game));
  expect(stateOf((await open(classic, { chosen: fork.id })).game)).toEqual(stateOf(own));
});

test.each([
  ['cut off', (save) => ({ ...save, blocks: [] }), /damaged/],
  ['edited', (save) => ({ ...save, inputs: save.inputs.toReversed() }), /damaged/],
  ['from a newer format', (save) => ({ ...save, version: 9 }), /newer/],
  ['from a newer engine', (save) => ({ ...save, behaviour: 9 }), /newer/],
])('a save that is %s is named, and kept as it is', async (_, spoil, reason) => {
  const tab = await playTo(await open(classic, LARGE), 1100).rest();
  const { summary, save } = await tab.saves.read(tab.id);
  await tab.saves.put({ summary, save: spoil(save) });
  const next = await open(classic);
  expect([next.game.tick, next.notices]).toEqual([0, [expect.stringMatching(reason)]]);
  await playTo(next, 9).rest();
  expect((await next.saves.read(tab.id)).save).toEqual(spoil(save));
});

test.each([
  ['saved', 0],
  ['saved', 70],
  ['only in its tail', 70],
])(
  'a game that is %s under a state that was then renamed is kept through %i more ticks, for the old code',
  async (how, ticks) => {
    const tab = count(await (await open(counter('tally'), AS_MOUNTED)).rest(), 500);
    await (how === 'saved' ? tab.leave() : tab.kill());
    const renamed = await open(counter('points'), AS_MOUNTED);
    expect([renamed.game.tick, renamed.notices]).toEqual([0, [expect.stringMatching(/does not fit.*kept/)]]);
    count(renamed, 9).session.restart();
    await count(renamed, ticks).leave();
    const again = await open(counter('points'), AS_MOUNTED);
    expect([again.game.tick, again.notices]).toEqual([ticks, []]);
    await again.leave();
    expect((await open(counter('tally'), AS_MOUNTED)).game.world.tally.score).toBe(500);
  },
);

test('a save outlives a change of rules from its state on, and is checked from then on', async () => {
  await count(await open(counter('tally'), AS_MOUNTED), 300).leave();
  for (const tick of [300, 310]) {
    const tab = await open(counter('tally', { version: 2 }), AS_MOUNTED);
    expect([tab.game.world.tally.score, tab.game.firstTick]).toEqual([tick, tick]);
    await count(tab, 10).leave();
  }
  const renamed = await open(counter('points', { version: 2 }), AS_MOUNTED);
  expect(renamed.notices).toEqual([expect.stringMatching(/does not fit/)]);
});

test('seven levels of noise, each too large for localStorage, all resume', async () => {
  const createLevel = ({ seed }) => {
    const world = createWorld({ seed, width: 1920, height: 696 });
    const terrain = addTerrain(world, { materials: { rock: { color: 0x777777 } } });
    for (let i = 0; i < 9000; i++) terrain.fillRect(world.random.below(1920), world.random.below(696), 2, 2, 'rock');
    return extendWorld(world, { terrain });
  };
  const dig = ({ terrain, tick }) => terrain.fillCircle(9 * tick, 120, 9, null);
  const level = defineRules({ ...counter(''), createWorld: createLevel, systems: [dig] });
  storage.quota = 10_000;
  const at = (seed) => open(level, { ...AS_MOUNTED, address: `${seed}`, options: { seed } });
  const hashes = [];
  for (let seed = 1; seed <= 7; seed++) {
    const tab = count(await at(seed), 20);
    await tab.leave();
    expect(tab.game.save().length).toBeGreaterThan(storage.quota);
    hashes.push(tab.game.hash());
  }
  for (const [i, hash] of hashes.entries()) expect((await at(i + 1)).game.hash()).toBe(hash);
});

test('each game that full storage refuses is reported once, is held, and is stored when there is room', async () => {
  const tab = await playTo(await open(classic, LARGE), 100).rest();
  Object.assign(storage, { savesLeft: 0, quota: 0 });
  await playTo(tab, 200).rest();
  const { game, id } = await playTo(tab, 300).rest();
  expect([tab.notices.length, (await open(classic)).game.tick]).toEqual([1, 100]);
  await tab.open(gravity);
  await playTo(tab, 5).rest();
  expect([tab.notices.length, stateOf((await tab.open(classic)).game)]).toEqual([2, stateOf(game)]);
  storage.savesLeft = 99;
  await tab.saves.refresh();
  expect([tab.saves.isHeld(id), stateOf((await open(classic)).game)]).toEqual([false, stateOf(game)]);
});

test('a best score that cannot be stored is reported once in each game', async () => {
  const scoring = { scoreboard: () => 'board', score: ({ tick }) => tick };
  storage.quota = 0;
  const tab = playTo(playTo(await open(classic, { scoring }), 3), 6);
  tab.session.restart();
  playTo(tab, 9);
  expect([tab.notices, tab.session.scores.plain]).toEqual([Array(2).fill(expect.stringMatching(/best score/)), 9]);
});

test('a game that was taken over is saved at once, however long its log', async () => {
  const game = startGame(counter('tally'), { seed: 1 });
  while (game.tick < 9000) game.step(0);
  const tab = await open(counter('tally'), { chosen: { game, borrowed: true } });
  tab.kill();
  const { session } = await open(counter('tally'));
  expect([session.game.tick, session.borrowed]).toEqual([9000, true]);
});

test.each(['saved', 'in its tail'])(
  'a restart from a blank game keeps another tab’s moves that are %s',
  async (how) => {
    const idle = await (await open(classic)).rest();
    const playing = playTo(await open(classic), 9);
    await (how === 'saved' ? playing.leave() : playing.kill());
    idle.session.restart();
    await idle.leave();
    expect(stateOf((await open(classic, { chosen: playing.id })).game)).toEqual(stateOf(playing.game));
  },
);

test('with no database, a game still outlives its tabs, and takes one key', async () => {
  vi.stubGlobal('indexedDB', undefined);
  for (const tick of [0, 3000, 6000, 9000]) {
    const tab = await open(counter('tally'), AS_MOUNTED);
    expect([tab.game.tick, Object.keys(localStorage).length]).toEqual([tick, 1]);
    await count(tab, 3000).rest();
    tab.kill();
  }
});
