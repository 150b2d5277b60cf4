// Two tabs play, restart, undo, reload, delete, export and import in a seeded order, while storage fills, empties and
// is damaged. A plain record of every state that a player is owed is held against what the storage gives back.
import { Random } from 'bulwark-engine';
import { classic } from 'bulwark-engine/games';
import { afterEach, expect, test, vi } from 'vitest';
import { exportBackup, importBackup } from '../../src/app/stored/backup.ts';
import { readCatalogue, storedEntries } from '../../src/app/stored/catalogue.ts';
import { deleteAllGames, deleteGames, findSpareDeals, readLibrary } from '../../src/app/stored/library.ts';
import { Emitter } from '../../src/runtime/emitter.ts';
import { Session } from '../../src/runtime/session.ts';
import { SavedGames } from '../../src/runtime/storage/saved-games.ts';
import { Store } from '../../src/runtime/storage/store.ts';
import { stubStorage } from './stub-storage.ts';

const SEEDS = Number(process.env.MODEL_SEEDS ?? 16);
const STEPS = 70;
const MOVES = ['left', 'down', 'right', 'up'];
const ADDRESSES = { 'size=8': { size: 8 }, 'seed=1&size=7': { seed: 1, size: 7 } };
const PAGE = { cartridge: { rules: classic }, isUnderWay: (game) => game.lastTick > 0 };
const loadPage = async (id) => (id === 'classic' ? PAGE : undefined);
const stateOf = (game) => `${game.tick}/${game.lastTick} ${game.hash()}`;

afterEach(() => vi.unstubAllGlobals());

class Tab {
  saves = new SavedGames(new Store());
  /** By game, the states that only this tab has, since the storage refused them. */
  unsaved = new Map();
  life = new AbortController();

  open(query, chosen) {
    this.life.abort();
    this.life = new AbortController();
    const settings = { rules: classic, scoring: {}, saves: this.saves, keepsEarlierGames: true, notify() {} };
    this.session = new Session({
      ...settings,
      slotName: `classic?${query}`,
      newOptions: () => ADDRESSES[query],
      chosen,
    });
    this.player = Object.assign(new Emitter(), { mode: 'play', turnBased: true, finishSeek() {} });
    this.player.load = this.player.refresh = () => this.player.emit('change');
    this.events = new EventTarget();
    vi.stubGlobal('window', this.events);
    this.session.attach(this.player, this.life.signal);
  }

  get id() {
    return this.session.slot.current.id;
  }

  hear() {
    this.events.dispatchEvent(Object.assign(new Event('storage'), { key: 'bulwark:game:' }));
  }
}

async function statesIn(entries, held) {
  const { games } = await readCatalogue(entries, loadPage, held);
  return games.map(({ saved }) => [saved.id, stateOf(saved.game)]);
}

async function run(seed, done) {
  const random = new Random(seed);
  const pick = (list) => list[random.below(list.length)];
  const storage = stubStorage();
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('crypto', { getRandomValues: () => [random.below(2 ** 32)] });
  const tabs = [new Tab(), new Tab()];
  for (const tab of tabs) tab.open('size=8');
  /** By id, the last state that was stored. */
  const owed = new Map();
  const files = [];

  const change = (tab, act) => {
    const { game } = tab.session;
    const before = stateOf(game);
    act(game);
    tab.player.refresh();
    // A tab that was behind catches up instead.
    if (tab.session.game !== game) {
      if (tab.unsaved.has(game)) tab.unsaved.get(game).state = stateOf(game);
      return done.add('caught up');
    }
    if (stateOf(game) !== before) tab.unsaved.set(game, { id: tab.id, state: stateOf(game) });
  };
  const forget = (tab, isGone) => {
    for (const id of owed.keys()) if (isGone(id)) owed.delete(id);
    for (const { id, game } of tab.saves.held) if (isGone(id)) tab.unsaved.delete(game);
  };
  const actions = {
    play: (tab) =>
      change(tab, (game) => {
        for (let moves = pick([1, 3, 20, 1200]); moves > 0; moves--) game.step({ move: pick(MOVES) });
      }),
    undo: (tab) => change(tab, (game) => game.seek(Math.max(0, game.tick - pick([1, 2, 900])))),
    restart: (tab) => tab.player.load(tab.session.restart()),
    crossRestart: (tab) => tab.session.switchGame(pick([-1, 1])),
    go: (tab) => tab.open(pick(Object.keys(ADDRESSES))),
    async reload(tab) {
      tab.life.abort();
      await settle();
      tabs[tabs.indexOf(tab)] = new Tab();
      tabs.find(({ session }) => !session).open(pick(Object.keys(ADDRESSES)));
    },
    hear: (tab) => tab.hear(),
    fill: () => Object.assign(storage, { quota: storage.used + pick([0, 40, 3000]) }),
    free: () => Object.assign(storage, { quota: Number.POSITIVE_INFINITY }),
    async openFromList(tab) {
      const { games } = await readLibrary(tab.saves, loadPage);
      deleteGames(tab.saves, findSpareDeals(tab.saves, games));
      const found = pick(games.filter(({ saved }) => saved.game.lastTick > 0));
      if (!found) return;
      tab.open(found.query in ADDRESSES ? found.query : 'size=8', found.saved.id);
      expect(stateOf(tab.session.game)).toBe(stateOf(found.saved.game));
    },
    async deleteOne(tab) {
      const found = pick((await readLibrary(tab.saves, loadPage)).games);
      if (!found) return;
      tab.life.abort();
      await settle();
      forget(tab, (id) => id === found.saved.id);
      deleteGames(tab.saves, [found]);
      tab.open('size=8');
    },
    async deleteAll(tab) {
      if (random.below(3) > 0) return;
      tab.life.abort();
      await settle();
      forget(tab, () => true);
      deleteAllGames(tab.saves);
      tab.open('size=8');
    },
    damage() {
      const id = pick([...owed.keys()]);
      if (!id) return;
      localStorage.setItem(`bulwark:game:${id}`, localStorage[`bulwark:game:${id}`].slice(0, -9));
      owed.delete(id);
    },
    async export(tab) {
      const { text } = await exportBackup(tab.saves, loadPage);
      await settle();
      const states = (await statesIn(new Map(Object.entries(JSON.parse(text).entries)))).map(([, state]) => state);
      const replaced = tab.saves.held.map(({ id }) => id);
      const stored = [...owed].filter(([id]) => !replaced.includes(id)).map(([, state]) => state);
      expect(states).toEqual(
        expect.arrayContaining([...stored, ...[...tab.unsaved.values()].map(({ state }) => state)]),
      );
      files.push({ text, states });
    },
    async import(tab) {
      const file = pick(files);
      if (!file) return;
      const { added, didNotFit } = await importBackup(tab.saves, loadPage, new Blob([file.text]));
      for (const { saved } of added) owed.set(saved.id, stateOf(saved.game));
      const here = (await statesIn(storedEntries(tab.saves), tab.saves.held)).map(([, state]) => state);
      const named = didNotFit.map(({ saved }) => stateOf(saved.game));
      expect([...here, ...named]).toEqual(expect.arrayContaining(file.states));
      if (storage.quota === Number.POSITIVE_INFINITY) expect(named).toEqual([]);
      if (named.length > 0) done.add('did not fit');
      if (added.length > 0) done.add('imported');
    },
  };

  /** What a tab has managed to store is owed from then on. Nothing else that was owed may have gone. */
  async function settle() {
    const stored = await statesIn(storedEntries(new SavedGames(new Store())));
    for (const tab of tabs) {
      for (const [game, { id, state }] of tab.unsaved) {
        const isHeld = tab.saves.held.some((saved) => saved.game === game);
        if (isHeld) done.add('held');
        if (isHeld) continue;
        const copies = stored.filter(([, each]) => each === state);
        expect(copies.length, `${state} is neither stored nor held`).toBeGreaterThan(0);
        const [storedId] =
          copies.find(([each]) => each === id) ?? copies.find(([each]) => !owed.has(each)) ?? copies[0];
        if (storedId !== id) done.add('kept both');
        owed.set(storedId, state);
        tab.unsaved.delete(game);
      }
    }
    expect(stored).toEqual(expect.arrayContaining([...owed]));
  }

  const names = [...Object.keys(actions), 'play', 'play', 'play', 'play', 'restart'];
  const history = [];
  for (let step = 0; step < STEPS; step++) {
    const [name, tab] = [pick(names), random.below(2)];
    history.push(`${name}:${tab}`);
    try {
      await actions[name](tabs[tab]);
      await settle();
      if (name === 'play' && storage.quota === Number.POSITIVE_INFINITY && tabs[tab].session.game.lastTick > 0) {
        expect(tabs[tab].saves.held.map(({ game }) => game)).not.toContain(tabs[tab].session.game);
      }
    } catch (cause) {
      throw new Error(`Seed ${seed}, after ${history.join(' ')}`, { cause });
    }
  }
}

test('no sound game is lost, in any order of events', { timeout: 4000 * SEEDS }, async () => {
  const done = new Set();
  for (let seed = 1; seed <= SEEDS; seed++) await run(seed, done);
  expect([...done].sort()).toEqual(['caught up', 'did not fit', 'held', 'imported', 'kept both']);
});
