import type { Game } from '../../timeline/game.ts';
import type { Rules } from '../../timeline/rules.ts';
import {
  headKey,
  keysOfGame,
  newGameId,
  readSaveRecord,
  SAVE_VERSION,
  SaveError,
  SLOT,
  slotKey,
} from './save-format.ts';
import { SavedGame } from './saved-game.ts';
import { setAside } from './set-aside.ts';
import type { Store } from './store.ts';

export interface SlotSettings {
  store: Store;
  name: string;
  rules: Rules;
  /** How many games are kept, the current one included. */
  keep: number;
  onSetAside(reason: string): void;
}

/** The games played at one address: the current one, and those that a restart left behind. */
export class SaveSlot {
  current: SavedGame | null = null;
  private readonly settings: SlotSettings;
  private games: string[] = [];
  /** What the storage held when this tab last read or wrote it. */
  private seen = '';

  constructor(settings: SlotSettings) {
    this.settings = settings;
    this.reload();
  }

  /** Whether another tab has saved here since. */
  get isStale(): boolean {
    const stored = this.stored();
    // Storage that was cleared holds nothing newer.
    return stored !== this.seen && this.settings.store.get(slotKey(this.settings.name)) !== null;
  }

  reload(): void {
    const { store, name } = this.settings;
    this.current = null;
    this.games = [];
    if (store.get(slotKey(name)) !== null) {
      const slot = this.orSetAside(
        () => readSaveRecord(SLOT, store.getJson(slotKey(name))),
        () => [slotKey(name)],
      );
      this.games = slot?.games ?? [];
      this.current = slot && this.load(slot.games[slot.current]);
    }
    this.seen = this.stored();
  }

  /** Makes `game` the current one. The others are kept, the one before it last, unless that was never played. */
  begin(game: Game, { assisted = false, borrowed = false } = {}): SavedGame {
    const { current, settings } = this;
    const kept = this.games.filter((id) => id !== current?.id);
    if (current && current.game.lastTick > 0) kept.push(current.id);
    this.current = Object.assign(new SavedGame(newGameId(), game), { assisted, borrowed });
    this.current.write(settings.store);
    this.writeList([...kept, this.current.id].slice(-settings.keep));
    return this.current;
  }

  /** Writes the current game, if it has changed. Returns false, and writes nothing, if the slot is stale. */
  save(): boolean {
    const { current, settings } = this;
    if (!current?.hasChanged) return true;
    if (this.isStale) return false;
    if (settings.store.get(slotKey(settings.name)) === null) {
      // The storage was cleared, and this game's chunks with it.
      this.current = null;
      this.games = [];
      this.begin(current.game, current);
      return true;
    }
    current.write(settings.store);
    this.seen = this.stored();
    return true;
  }

  /** Whether there is a game before (-1) or after (1) the current one. */
  hasNeighbour(direction: -1 | 1): boolean {
    return this.neighbour(direction) !== undefined;
  }

  switchTo(direction: -1 | 1): void {
    const id = this.neighbour(direction);
    if (id === undefined) return;
    this.current = this.load(id) ?? this.current;
    this.writeList(this.games);
  }

  private neighbour(direction: -1 | 1): string | undefined {
    return this.current ? this.games[this.games.indexOf(this.current.id) + direction] : undefined;
  }

  private load(id: string): SavedGame | null {
    const { store, rules } = this.settings;
    const saved = this.orSetAside(
      () => SavedGame.load(rules, id, (key) => store.getJson(key)),
      () => keysOfGame(store, id),
    );
    if (!saved) this.games = this.games.filter((other) => other !== id);
    return saved;
  }

  private orSetAside<T>(read: () => T, keys: () => string[]): T | null {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      setAside(this.settings.store, keys());
      this.settings.onSetAside(error.message);
      return null;
    }
  }

  private writeList(games: string[]): void {
    const { store, name } = this.settings;
    const dropped = this.games.filter((id) => !games.includes(id));
    const current = games.indexOf(this.current?.id ?? '');
    this.games = games;
    store.set(slotKey(name), JSON.stringify({ version: SAVE_VERSION, games, current }));
    for (const key of dropped.flatMap((id) => keysOfGame(store, id))) store.remove(key);
    this.seen = this.stored();
  }

  private stored(): string {
    const { store, name } = this.settings;
    return `${store.get(slotKey(name))}${this.current && store.get(headKey(this.current.id))}`;
  }
}
