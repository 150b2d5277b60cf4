import type { Game } from '../../timeline/game.ts';
import { HASH_EVERY_TICKS } from '../../timeline/input/input-log.ts';
import type { Rules } from '../../timeline/rules.ts';
import { newId, type Summary } from './entry.ts';
import { openEntry, SaveError, shapeOfGame } from './open-entry.ts';
import { type Describe, SavedGame } from './saved-game.ts';
import type { SavedGames } from './saved-games.ts';

export interface SlotSettings {
  saves: SavedGames;
  address: string;
  rules: Rules;
  describe: Describe;
  /** Whether the address fixes the seed. Its first game is then not stored until it is played: it can be dealt again. */
  seeded: boolean;
  /** False where nothing lists the saved games. A restart then deletes the one before. */
  keepsEarlierGames: boolean;
  onFault(error: SaveError): void;
}

/** The games of an address, the one that opens there first. */
function gamesAt(saves: SavedGames, address: string): Summary[] {
  return saves.summaries.filter((summary) => summary.address === address).sort((a, b) => b.openedAt - a.openedAt);
}

/** One tab's view of the games at one address. Unless told to, it removes no game that has been played. */
export class SaveSlot {
  current: SavedGame | undefined;
  /** The turn-based game that was current before, so that taking back a restart is as quick as any undo. */
  left: SavedGame | undefined;
  private readonly settings: SlotSettings;

  constructor(settings: SlotSettings) {
    this.settings = settings;
  }

  /** Reads the game that was left here. */
  async readLatest(): Promise<SavedGame | undefined> {
    const [latest, ...earlier] = this.games;
    const saved = latest && (await this.read(latest.id));
    if (this.settings.keepsEarlierGames) return saved;
    // With no list to pick from, a game that other code could not open must come back by itself under its own code.
    const shape = saved && shapeOfGame(saved.game);
    if (shape !== undefined && shape === latest.shape) return saved;
    for (const { id } of earlier.filter((each) => shape === undefined || each.shape === shape)) {
      const other = await this.read(id, { quietly: true });
      if (other) return other;
    }
    return saved;
  }

  /** Returns undefined if the game cannot be had. One that cannot be opened is marked, and otherwise left as it is. */
  async read(id: string, { quietly = false } = {}): Promise<SavedGame | undefined> {
    const { saves, rules, describe, address, onFault } = this.settings;
    const entry = await saves.read(id);
    // An id from an address may be that of a sound game of other rules.
    if (!entry || (entry.summary.game !== rules.id && entry.summary.address !== address)) return undefined;
    try {
      const { game, storedTicks } = openEntry(rules, entry);
      return new SavedGame(saves, describe, game, entry.summary, saves.isHeld(id) ? 0 : storedTicks);
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      if (entry.summary.about?.isPlayed === false) {
        saves.delete([entry.summary]);
        return undefined;
      }
      saves.amend(id, { fault: error.message }, entry.summary);
      if (!quietly) onFault(error);
      return undefined;
    }
  }

  /** Makes a stored game the current one, and the one that opens here. */
  select(saved: SavedGame): void {
    const { saves, address } = this.settings;
    const changes = { address, openedAt: saves.now(), imported: undefined, fault: undefined };
    Object.assign(saved.summary, changes);
    saves.amend(saved.id, changes);
    this.leave();
    this.current = saved;
  }

  /** Makes `game` the current one. The one that it follows is kept just before it. */
  begin(game: Game, { borrowed = false, assisted = false } = {}): void {
    const { saves, address, describe, keepsEarlierGames } = this.settings;
    const before = this.current;
    if (before && keepsEarlierGames && describe(before.game).isPlayed) {
      // Another tab may have deleted it, but the player has just seen it here and is told that it is kept.
      if (!saves.summaryOf(before.id)) before.note();
      before.store({ atOnce: true });
      before.summary.playedAt = saves.now();
      saves.amend(before.id, { playedAt: before.summary.playedAt });
    } else if (before) {
      before.stopPacking();
      const others = keepsEarlierGames ? [] : this.games.filter(({ id, fault }) => id !== before.id && !fault);
      saves.delete([before.summary, ...others].filter(({ lineage }) => lineage.length > 0));
    }
    const { rules, options } = game;
    const summary = { id: newId(), game: rules.id, options, address, assisted, borrowed };
    const blank = { playedAt: 0, openedAt: 0, lineage: [], shape: '' };
    this.leave();
    this.current = new SavedGame(saves, describe, game, { ...summary, ...blank });
  }

  /** Takes down the current game if it has changed. Returns whether its save can wait, if it has. */
  note(): boolean | undefined {
    const { current, settings } = this;
    if (!current?.hasChanged) return undefined;
    const { lastTick } = current.game;
    const isNew = current.summary.lineage.length === 0;
    if (isNew && settings.seeded && lastTick === 0 && this.games.length === 0) return undefined;
    // A scene that runs by itself has nothing to keep until it is touched.
    if (lastTick > HASH_EVERY_TICKS && !settings.describe(current.game).isPlayed) return undefined;
    const canWait = current.note();
    if (isNew) settings.saves.show(current.summary);
    return canWait;
  }

  /** Deletes the game that opens at this address, without reading it. */
  discardLatest(): void {
    this.settings.saves.delete(this.games.slice(0, 1).filter(({ fault }) => !fault));
  }

  /** The id of the game before (-1) or after (1) the current one. */
  neighbour(direction: -1 | 1): string | undefined {
    const own = this.current?.summary;
    if (!own) return undefined;
    const latestAt = Math.max(own.playedAt, this.settings.saves.summaryOf(own.id)?.playedAt ?? 0);
    const distance = ({ playedAt }: Summary): number => direction * (playedAt - latestAt);
    const others = this.games.filter((each) => each.id !== own.id && !each.fault && distance(each) > 0);
    // A new deal that has been stepped back from can be stepped on to again.
    const reachable = others.filter(({ about }) => direction > 0 || about?.isPlayed !== false);
    return reachable.sort((a, b) => distance(a) - distance(b))[0]?.id;
  }

  private leave(): void {
    if (this.settings.rules.accepts) this.left = this.current;
  }

  private get games(): Summary[] {
    return gamesAt(this.settings.saves, this.settings.address);
  }
}
