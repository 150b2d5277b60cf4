import 'fake-indexeddb/auto';
import { IDBFactory, IDBObjectStore, IDBTransaction } from 'fake-indexeddb';
import { createNanoEvents } from 'nanoevents';
import { vi } from 'vitest';
import { SavedGames } from '../../src/runtime/saves/saved-games.ts';
import { Session } from '../../src/runtime/saves/session.ts';
import { Store } from '../../src/runtime/saves/store.ts';

/** Lets whatever is ready go on, by one step of the database. */
export const nextTask = () => new Promise((resume) => setImmediate(resume));

/**
 * Gives Node a browser's storage and timers, and returns their dials. `quota` is localStorage's, in characters, and
 * `savesLeft` counts the saves that IndexedDB will still take.
 */
export function stubStorage() {
  const dials = { quota: Number.POSITIVE_INFINITY, savesLeft: Number.POSITIVE_INFINITY, written: 0, used: 0 };
  const sizeOf = (key) => (Object.hasOwn(localStorage, key) ? key.length + localStorage[key].length : 0);
  const methods = {
    getItem: (key) => (Object.hasOwn(localStorage, key) ? localStorage[key] : null),
    removeItem(key) {
      dials.used -= sizeOf(key);
      delete localStorage[key];
    },
    setItem(key, value) {
      const growth = key.length + value.length - sizeOf(key);
      // As in browsers, a value may always shrink.
      if (growth > 0 && dials.used + growth > dials.quota) throw new Error('QuotaExceededError');
      dials.written += value.length;
      dials.used += growth;
      localStorage[key] = value;
    },
  };
  vi.restoreAllMocks();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'], now: new Date(2027, 0, 9) });
  vi.stubGlobal('localStorage', Object.create(methods));
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('document', { addEventListener() {} });
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...given) {
    if (['saves', 'tails'].includes(this.name) && dials.savesLeft-- <= 0) throw new Error('QuotaExceededError');
    return put.apply(this, given);
  });
  Tab.channels = [];
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      inbox = [];
      constructor() {
        Tab.channels.push(this);
      }
      postMessage(data) {
        for (const other of Tab.channels) if (other !== this) other.inbox.push({ data });
      }
      close() {}
    },
  );
  return dials;
}

export function restoreGlobals() {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
}

const describeGame = ({ lastTick }) => ({ isPlayed: lastTick > 0, isUnderWay: lastTick > 0, isFinished: false });

/** A browser tab with a session in it. It hears of other tabs only when it is told to, and can be killed at any moment. */
export class Tab {
  static channels = [];
  notices = [];
  life = new AbortController();
  isDead = false;

  constructor(prefix) {
    const store = new Store(prefix);
    this.saves = new SavedGames(store);
    this.channel = Tab.channels.at(-1);
    this.saves.events.on('refused', () => this.notices.push('not being saved'));
    // A dead tab's code runs on here, so it is cut off from both stores.
    const { database } = this.saves;
    const [trySet, connect] = [store.trySet.bind(store), database.connect.bind(database)];
    store.trySet = (...given) => this.isDead || trySet(...given);
    database.connect = async () => {
      const connection = await connect();
      if (this.isDead) await new Promise(() => {});
      const transaction = (...given) => (this.transaction = connection.transaction(...given));
      return { getAll: (name) => connection.getAll(name), transaction };
    };
  }

  async open(rules, { address = `${rules.id}?`, options = {}, realTime = false, ...settings } = {}) {
    this.life.abort();
    this.life = new AbortController();
    await this.saves.refresh();
    this.session = await Session.open({
      rules,
      scoring: {},
      describe: describeGame,
      saves: this.saves,
      address,
      keepsEarlierGames: true,
      newOptions: () => options,
      notify: (message) => this.notices.push(message),
      ...settings,
    });
    const player = Object.assign(createNanoEvents(), { mode: 'play', turnBased: !realTime, hasClock: realTime });
    player.load = player.refresh = () => player.emit('change');
    this.player = Object.assign(player, { finishSeek() {}, afterSeek: (action) => this.isDead || action() });
    vi.stubGlobal('window', new EventTarget());
    this.session.attach(player, this.life.signal);
    return this;
  }

  get game() {
    return this.session.game;
  }

  get id() {
    return this.session.slot.current.id;
  }

  /** Changes the game, and tells the session as a player would. */
  act(change) {
    change(this.game);
    this.player.refresh();
    return this;
  }

  /** Lets time pass until all is stored. */
  async rest() {
    for (let round = 0; round < 3; round++) {
      await vi.advanceTimersByTimeAsync(30_000);
      await this.saves.settled();
    }
    return this;
  }

  async hear() {
    for (const message of this.channel.inbox.splice(0)) await this.channel.onmessage(message);
    await this.saves.settled();
    await nextTask();
    await this.saves.settled();
  }

  async leave() {
    this.life.abort();
    await this.saves.settled();
  }

  kill() {
    this.isDead = true;
    try {
      if (this.transaction instanceof IDBTransaction) this.transaction.abort();
    } catch {
      // It had ended.
    }
  }
}
