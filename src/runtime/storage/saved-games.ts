// Every saved game stands alone: nothing that happens to one, or to a list that names it, can spoil another.
import type { Rules } from '../../timeline/rules.ts';
import { headKey, keysOfGame, newGameId } from './save-format.ts';
import { SavedGame } from './saved-game.ts';
import type { Store } from './store.ts';

/** The games in a store, and those that this tab holds because the store would not take them. */
export class SavedGames {
  readonly store: Store;
  private readonly unsaved = new Map<string, SavedGame>();

  constructor(store: Store) {
    this.store = store;
  }

  /** The games whose latest state is only in memory. */
  get held(): SavedGame[] {
    return [...this.unsaved.values()];
  }

  has(id: string): boolean {
    return this.unsaved.has(id) || this.store.get(headKey(id)) !== null;
  }

  /** Throws a `SaveError`. */
  load(rules: Rules, id: string): SavedGame {
    this.separate(id);
    const held = this.unsaved.get(id);
    return held?.game.rules.id === rules.id ? held : SavedGame.load(rules, id, (key) => this.store.get(key));
  }

  /** Stores the game as it is now, or else holds it. It must not be stale. */
  save(saved: SavedGame): void {
    saved.savedAt = Date.now();
    if (saved.write(this.store)) {
      this.unsaved.delete(saved.id);
      this.retry();
    } else {
      this.unsaved.set(saved.id, saved);
      this.store.reportFailure();
    }
  }

  /** Stores what is held, as far as there is room now. */
  retry(): void {
    for (const { id } of this.held) this.separate(id);
    for (const saved of this.held) if (saved.write(this.store)) this.unsaved.delete(saved.id);
    this.store.retry();
    if (this.unsaved.size === 0) this.store.reportRecovery();
  }

  /** Tries again when another tab deletes a game, and a last time as this one is hidden or closed. */
  retryWhenRoomMayBeFree(): void {
    // Not on any change: a refused write is undone, and two full tabs would set each other off for ever.
    const isDeletion = (key: string | null): boolean =>
      key === null || (/^game:\w+$/.test(key) && this.store.get(key) === null);
    this.store.onOutsideChange((key) => isDeletion(key) && this.retry());
    window.addEventListener('pagehide', () => this.retry());
    document.addEventListener('visibilitychange', () => this.retry());
  }

  delete(id: string): void {
    this.unsaved.delete(id);
    for (const key of keysOfGame(this.store, id)) this.store.remove(key);
  }

  /** A held game that another tab has played on has become two games. This tab's gets a new id. */
  private separate(id: string): void {
    const held = this.unsaved.get(id);
    if (!held?.isStale(this.store)) return;
    const copy = held.copyAs(newGameId());
    this.unsaved.delete(id);
    this.unsaved.set(copy.id, copy);
  }
}
