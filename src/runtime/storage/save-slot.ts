import type { Game } from '../../timeline/game.ts';
import type { Rules } from '../../timeline/rules.ts';
import { headKey, keysOfGame, newGameId, SaveError } from './save-format.ts';
import { SavedGame } from './saved-game.ts';
import type { SavedGames } from './saved-games.ts';
import { setAside } from './set-aside.ts';
import { readSlotList, type SlotList, writeSlotList } from './slot-list.ts';

export interface SlotSettings {
  saves: SavedGames;
  name: string;
  rules: Rules;
  /** Whether the address fixes the seed. Its first game is then not stored until it is played: it can be dealt again. */
  seeded?: boolean;
  hasBegun?: ((game: Game) => boolean) | undefined;
  onSetAside(reason: string): void;
}

/** One tab's view of the games at one address. Unless told to, it removes no game that has been played. */
export class SaveSlot {
  current: SavedGame | null = null;
  private readonly settings: SlotSettings;
  /** The current game's log when it was opened or last saved. Any other means new moves. */
  private knownLog = '';

  constructor(settings: SlotSettings) {
    this.settings = settings;
  }

  /** Whether another tab has played the current game on. */
  get isStale(): boolean {
    return this.current?.isStale(this.settings.saves.store) ?? false;
  }

  /** Makes a stored game the current one: the address's own, if no id is given. Returns null if it cannot be had. */
  open(id = this.list.current): SavedGame | null {
    const saved = id === undefined ? null : this.load(id);
    if (saved) writeSlotList(this.settings.saves, this.settings.name, this.list.games, saved.id);
    return saved;
  }

  /** Reads the current game again, as another tab has left it. */
  reload(): SavedGame | null {
    return this.current && this.load(this.current.id);
  }

  /** Makes `game` the current one. The one that it follows is kept just before it. */
  begin(game: Game, { borrowed = false } = {}): SavedGame {
    const { saves, hasBegun = ({ lastTick }) => lastTick > 0 } = this.settings;
    const before = this.current;
    if (before && !hasBegun(before.game)) {
      if (!this.isStale) saves.delete(before.id);
    } else if (before && !saves.has(before.id)) {
      // Another tab has deleted it, but the player has just seen it here and is told that it is kept.
      saves.save(before);
    }
    const saved = Object.assign(new SavedGame(newGameId(), game), { borrowed });
    this.select(saved);
    this.store(saved, before ? [before.id] : []);
    return saved;
  }

  /** Stores the current game, if it has changed. Returns false, and stores nothing, if it is stale. */
  save(): boolean {
    const { current, settings } = this;
    if (!current?.hasChanged) return true;
    if (this.isStale) return false;
    const listed = this.list.current === current.id && settings.saves.has(current.id);
    if (listed && logState(current.game) === this.knownLog) settings.saves.save(current);
    else this.store(current);
    return true;
  }

  /** Deletes the game that opens at this address, without reading it. */
  discardOpen(): void {
    const { current } = this.list;
    if (current !== undefined) this.settings.saves.delete(current);
  }

  discardAll(): void {
    for (const id of this.list.games) this.settings.saves.delete(id);
    this.current = null;
  }

  /** The id of the game before (-1) or after (1) the current one. */
  neighbour(direction: -1 | 1): string | undefined {
    const { games } = this.list;
    const place = games.indexOf(this.current?.id ?? '');
    return place < 0 ? undefined : games[place + direction];
  }

  private get list(): SlotList {
    return readSlotList(this.settings.saves, this.settings.name);
  }

  private load(id: string): SavedGame | null {
    const { saves, rules, onSetAside } = this.settings;
    if (!saves.has(id)) return null;
    try {
      this.select(saves.load(rules, id));
      return this.current;
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      // An id from an address may be that of a sound game of other rules.
      if (!this.list.games.includes(id)) return null;
      setAside(saves.store, keysOfGame(saves.store, id));
      onSetAside(error.message);
      return null;
    }
  }

  private select(saved: SavedGame): void {
    this.current = saved;
    this.knownLog = logState(saved.game);
  }

  /** Saves a game as the latest played. What came after it is then no longer a redo away, and blank games go. */
  private store(saved: SavedGame, justBefore: string[] = []): void {
    const { saves, name, seeded } = this.settings;
    const { games, current } = this.list;
    if (seeded && games.length === 0 && saved.game.lastTick === 0) return;
    saves.save(saved);
    this.knownLog = logState(saved.game);
    if (current === saved.id && games.at(-1) === saved.id) return;
    const others = [...games.filter((id) => ![saved.id, ...justBefore].includes(id)), ...justBefore];
    for (const id of others) if (this.isBlank(id)) saves.delete(id);
    writeSlotList(
      saves,
      name,
      others.filter((id) => saves.has(id)),
      saved.id,
    );
  }

  private isBlank(id: string): boolean {
    const { saves } = this.settings;
    const held = saves.held.find((saved) => saved.id === id);
    const head = saves.store.getJson(headKey(id)) as { lastTick?: unknown } | null | undefined;
    return (held?.game.lastTick ?? 0) === 0 && (head ? head.lastTick === 0 : held !== undefined);
  }
}

function logState({ lastTick, log }: Game): string {
  return `${lastTick} ${log.cuts.length}`;
}
