// Two tabs play, restart, undo, delete, export and import in a seeded order, while a tab of an earlier release plays on
// in localStorage. Storage fills, empties and is damaged, and a tab is killed at any step of its work. A plain record of
// every state that a player is owed is held against what a new tab would find.
import { Random } from 'bulwark-engine';
import { classic } from 'bulwark-engine/games';
import { afterEach, expect, test, vi } from 'vitest';
import { exportBackup, importBackup } from '../../src/app/stored/backup.ts';
import { findSpareDeals, readLibrary } from '../../src/app/stored/library.ts';
import { openEntry } from '../../src/runtime/saves/open-entry.ts';
import { EarlierTab } from './earlier-tab.ts';
import { nextTask, restoreGlobals, stubStorage, Tab } from './stub-storage.ts';

const SEEDS = Number(process.env.MODEL_SEEDS ?? 16);
const FIRST_SEED = Number(process.env.MODEL_FIRST_SEED ?? 1);
const STEPS = 60;
const MOVES = ['left', 'down', 'right', 'up'];
const ADDRESSES = { 'classic?size=8': { size: 8 }, 'classic?seed=1&size=7': { seed: 1, size: 7 } };
const PAGE = { cartridge: { rules: classic }, isUnderWay: (game) => game.lastTick > 0 };
const loadPage = async (id) => (id === 'classic' ? PAGE : undefined);
const stateOf = (game) => `${game.tick}/${game.lastTick} ${game.hash()}`;
const openAt = (tab, address, chosen) => tab.open(classic, { address, options: ADDRESSES[address], chosen });

afterEach(restoreGlobals);

function statesIn(entries) {
  return entries.flatMap((entry) => {
    try {
      return [[entry.summary.id, stateOf(openEntry(classic, entry).game)]];
    } catch {
      return [];
    }
  });
}

const statesOf = async (saves) => statesIn(await Promise.all(saves.summaries.map(({ id }) => saves.read(id))));

async function run(seed, done) {
  const random = new Random(seed);
  const pick = (list) => list[random.below(list.length)];
  const storage = stubStorage();
  vi.stubGlobal('crypto', { getRandomValues: () => [random.below(2 ** 32)] });
  const earlier = new EarlierTab('old', seed);
  const tabs = [await openAt(new Tab(), 'classic?size=8'), await openAt(new Tab(), 'classic?size=8')];
  /** By the game that a player has or had on the screen: its last state, and the tab that alone may have it. */
  const owed = new Map();
  const files = [];
  const isFull = () => storage.quota < Number.POSITIVE_INFINITY || storage.savesLeft < 9999;
  const play = (game) => {
    for (let moves = pick([1, 3, 20, 1100]); moves > 0; moves--) game.step({ move: pick(MOVES) });
  };

  const change = (tab, act) => {
    const { game } = tab;
    const before = stateOf(game);
    tab.act(act);
    if (stateOf(game) === before) return;
    // Whoever plays a game on takes the place of the state that they found.
    for (const [other, { state }] of owed) if (state === before) owed.delete(other);
    owed.set(game, { state: stateOf(game), onlyIn: storage.quota < Number.POSITIVE_INFINITY ? tab : undefined });
  };
  const forget = (states) => {
    for (const [game, { state }] of owed) if (states.includes(state)) owed.delete(game);
  };
  const replace = async (tab) => {
    tab.kill();
    for (const [game, { onlyIn }] of owed) if (onlyIn === tab) owed.delete(game);
    tabs[tabs.indexOf(tab)] = await openAt(new Tab(), pick(Object.keys(ADDRESSES)));
  };
  const deleteGames = async (tab, choose) => {
    await Promise.all(tabs.map((each) => each.rest()));
    await tab.leave();
    await tab.saves.refresh();
    const chosen = choose(await statesOf(tab.saves));
    forget(chosen.map(([, state]) => state));
    // What another tab holds of a deleted game's past may go with it.
    for (const [game, { onlyIn }] of owed) if (onlyIn && onlyIn !== tab) owed.delete(game);
    await tab.saves.delete(chosen.map(([id]) => tab.saves.summaryOf(id)));
    await openAt(tab, 'classic?size=8');
    await Promise.all(tabs.map((each) => each.hear()));
  };
  const actions = {
    play: (tab) => change(tab, play),
    undo: (tab) => change(tab, (game) => game.seek(Math.max(0, game.tick - pick([1, 2, 900])))),
    restart: (tab) => tab.player.load(tab.session.restart()),
    crossRestart: (tab) => tab.session.switchGame(pick([-1, 1])),
    go: (tab) => openAt(tab, pick(Object.keys(ADDRESSES))),
    wait: () => vi.advanceTimersByTimeAsync(pick([10, 260, 280, 6000])),
    hear: (tab) => tab.hear(),
    async kill(tab) {
      // In the middle of a save, or of moving what it finds in localStorage.
      pick([() => {}, () => tab.life.abort(), () => tab.saves.refresh(), () => vi.advanceTimersByTime(300)])();
      for (let steps = random.below(14); steps > 0; steps--) await nextTask();
      if (tab.transaction?.error === null && tab.transaction._state !== 'finished') done.add('killed while writing');
      await replace(tab);
    },
    playEarlier() {
      const before = owed.get(earlier.game);
      play(earlier.game);
      if (earlier.save()) owed.set(earlier.game, { state: stateOf(earlier.game) });
      else if (before) owed.set(earlier.game, before);
    },
    fill: () => Object.assign(storage, pick([{ savesLeft: pick([0, 1, 3]) }, { savesLeft: 0, quota: storage.used }])),
    free: () => Object.assign(storage, { quota: Number.POSITIVE_INFINITY, savesLeft: Number.POSITIVE_INFINITY }),
    async openFromList(tab) {
      await tab.leave();
      await tab.saves.refresh();
      await tab.saves.delete(findSpareDeals(tab.saves));
      const listed = readLibrary(tab.saves).games.map(({ id }) => id);
      const [id, state] = pick((await statesOf(tab.saves)).filter(([each]) => listed.includes(each))) ?? [];
      await openAt(
        tab,
        id && tab.saves.summaryOf(id).address in ADDRESSES ? tab.saves.summaryOf(id).address : 'classic?size=8',
        id,
      );
      if (id) expect(stateOf(tab.game)).toBe(state);
    },
    deleteOne: (tab) => deleteGames(tab, (states) => (states.length > 0 ? [pick(states)] : [])),
    deleteAll: (tab) => random.below(3) === 0 && deleteGames(tab, (states) => states),
    async damage(tab) {
      if (isFull()) return;
      await Promise.all(tabs.map((each) => each.rest()));
      await tab.saves.refresh();
      const [id, state] = pick(await statesOf(tab.saves)) ?? [];
      if (!id) return;
      forget([state]);
      await tab.saves.put({ summary: tab.saves.summaryOf(id), save: { version: 2 } });
      for (const each of [...tabs]) if (each.id === id) await replace(each);
    },
    async export(tab) {
      await tab.rest();
      const { text } = await exportBackup(tab.saves, loadPage);
      const states = statesIn(JSON.parse(text).games).map(([, state]) => state);
      if (!isFull()) expect(states).toEqual(expect.arrayContaining(owedTo(tab)));
      files.push({ text, states: states.filter((state) => !/^0\/0 /.test(state)) });
    },
    async import(tab) {
      const file = pick(files);
      if (!file) return;
      const { added, didNotFit } = await importBackup(tab.saves, loadPage, new Blob([file.text]));
      const here = await statesOf(tab.saves);
      for (const [id, state] of here) if (added.some((each) => each.id === id)) owed.set(id, { state });
      if (!isFull()) expect(didNotFit).toEqual([]);
      if (didNotFit.length > 0) done.add('did not fit');
      if (added.length > 0) done.add('imported');
      const missing = file.states.filter((state) => !here.some(([, each]) => each === state));
      expect(missing.length).toBeLessThanOrEqual(didNotFit.length);
    },
  };
  const owedTo = (tab) => [...owed.values()].flatMap(({ state, onlyIn }) => (!onlyIn || onlyIn === tab ? state : []));

  const names = [...Object.keys(actions), 'play', 'play', 'play', 'play', 'restart', 'kill', 'wait', 'free'];
  const history = [];
  try {
    for (let step = 0; step < STEPS; step++) {
      const [name, tab] = [pick(names), random.below(2)];
      history.push(`${name}:${tab}`);
      await actions[name](tabs[tab]);
      if (tabs.some(({ saves }) => saves.summaries.some(({ id }) => saves.isHeld(id)))) done.add('held');
      if (tabs[tab].notices.some((notice) => /caught up/.test(notice))) done.add('caught up');
      if (tabs[tab].saves.summaries.some(({ openedAt, imported }) => openedAt === 0 && !imported))
        done.add('kept both');
      if (tabs[tab].saves.summaryOf('old')) done.add('moved');
    }
    // Only the end is looked at, since looking would do the tabs' work for them.
    actions.free();
    for (const tab of [...tabs]) {
      if (random.below(2) === 0) await replace(tab);
      else await (await tab.rest()).saves.refresh();
    }
    const { saves } = new Tab();
    await saves.refresh();
    const found = (await statesOf(saves)).map(([, state]) => state);
    expect([...owed.values()].map(({ state }) => state).filter((state) => !found.includes(state))).toEqual([]);
    expect(Object.keys(localStorage).filter((key) => /:(game|slot|tail):/.test(key))).toEqual([]);
  } catch (cause) {
    throw new Error(`Seed ${seed}, after ${history.join(' ')}`, { cause });
  }
}

test('no sound game is lost, in any order of events', { timeout: 8000 * SEEDS }, async () => {
  const done = new Set();
  for (let seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) await run(seed, done);
  const all = ['caught up', 'did not fit', 'held', 'imported', 'kept both', 'killed while writing', 'moved'];
  expect([...done].sort()).toEqual(all);
});
