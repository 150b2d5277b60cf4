import { checksum } from '../../timeline/files/checksum.ts';
import type { Game } from '../../timeline/game.ts';
import { HASH_EVERY_TICKS } from '../../timeline/input/input-log.ts';
import { finish, runSlice } from '../../timeline/slices.ts';
import { revisionOf } from '../revision.ts';
import { type About, type Entry, extendLineage, follows, newId, type Summary } from './entry.ts';
import { shapeOfGame } from './open-entry.ts';
import type { SavedGames } from './saved-games.ts';
import { tailKey } from './stored-tails.ts';
import { tailOf } from './tail.ts';

/** Packing a save takes this much of each frame. */
const SLICE_MS = 1.5;
const FRAME_MS = 16;

/** Tells what a list shows of a game. */
export type Describe = (game: Game) => Omit<About, 'fingerprint'>;

export function aboutGame(game: Game, describe: Describe): About {
  const { rules, options, tick, lastTick, log } = game;
  // The hashes stand for all but the latest inputs.
  const latestInputs = log.toText(Math.max(0, lastTick - HASH_EVERY_TICKS), lastTick);
  const fingerprint = `${rules.id} ${tick} ${lastTick} ${checksum([options, log.hashes, latestInputs])}`;
  return { ...describe(game), fingerprint };
}

/** One opening of a game, and its way into storage: each change goes to the tail at once, and into a save later. */
export class SavedGame {
  readonly game: Game;
  /** As of the last change that was noted, but for `assisted`, which is set here. */
  summary: Summary;
  /** The processor time that the last save took. */
  workMs = 0;
  /** Whether a noted change is in no save yet, or in one that is still being packed. */
  isUnsaved = false;
  private readonly saves: SavedGames;
  private readonly describe: Describe;
  private readonly writer = newId();
  /** How much of the log the stored save has, as of this many cuts. */
  private base: { ticks: number; cuts: number };
  private noted: { state: string; log: string };
  private packing: ReturnType<typeof setTimeout> | undefined;

  /** `storedTicks` is how much of the log the stored save has. A new game has none, and is yet to be noted. */
  constructor(saves: SavedGames, describe: Describe, game: Game, summary: Summary, storedTicks?: number) {
    this.saves = saves;
    this.describe = describe;
    this.game = game;
    this.summary = { ...summary };
    this.base = { ticks: storedTicks ?? 0, cuts: game.log.cuts.length };
    this.noted = storedTicks === undefined ? { state: '', log: '' } : this.present;
  }

  get id(): string {
    return this.summary.id;
  }

  get hasChanged(): boolean {
    return this.present.state !== this.noted.state;
  }

  /** Whether another tab has played it on. */
  get isBehind(): boolean {
    const stored = this.saves.summaryOf(this.id);
    return stored !== undefined && !follows(this.summary, stored);
  }

  /** Takes down the game as it is now. Returns whether its save can wait. */
  note(): boolean {
    const { game, saves, summary, present } = this;
    const movedAt = present.log === this.noted.log ? undefined : saves.now();
    // Another tab may have deleted the save that the tail would go on from.
    if (!saves.isStored(this.id)) this.base.ticks = 0;
    this.noted = present;
    this.isUnsaved = true;
    this.summary = {
      ...summary,
      ...(movedAt && { playedAt: movedAt, openedAt: movedAt }),
      savedAt: Date.now(),
      lineage: extendLineage(summary.lineage, this.writer),
      shape: shapeOfGame(game),
      about: aboutGame(game, this.describe),
    };
    const tail = tailOf(game, Math.min(this.base.ticks, game.log.keptSince(this.base.cuts)));
    // Where no tail will do, as after a take-over, the whole save goes there until the database has it.
    const entry: Entry = { summary: this.summary, tail, save: tail ? undefined : finish(game.beginSave()) };
    return saves.store.trySet(tailKey(this.id, this.writer), JSON.stringify(entry)) && tail !== undefined;
  }

  /** Saves what was last noted, which must be the present state. The game may go on at once. */
  async store({ atOnce }: { atOnce: boolean }): Promise<void> {
    if (!this.isUnsaved || (this.packing && !atOnce)) return;
    const { summary, game } = this;
    const base = { ticks: game.lastTick, cuts: game.log.cuts.length };
    this.stopPacking();
    const startMs = performance.now();
    const work = game.beginSave();
    this.workMs = performance.now() - startMs;
    const entry: Entry = { summary: { ...summary }, save: atOnce ? finish(work) : await this.inSlices(work) };
    if (summary === this.summary) this.isUnsaved = false;
    if (!(await this.saves.put(entry))) return;
    this.base = base;
    if (summary === this.summary) this.saves.store.remove(tailKey(this.id, this.writer));
  }

  /** The `store` that was packing never resolves. */
  stopPacking(): void {
    clearTimeout(this.packing);
    this.packing = undefined;
  }

  private inSlices<Result>(work: Generator<void, Result>): Promise<Result> {
    return new Promise((resolve) => {
      const slice = (): void => {
        const startMs = performance.now();
        const step = runSlice(work, SLICE_MS);
        this.workMs += performance.now() - startMs;
        this.packing = step.done ? undefined : setTimeout(slice, FRAME_MS);
        if (step.done) resolve(step.value);
      };
      this.packing = setTimeout(slice, FRAME_MS);
    });
  }

  private get present(): SavedGame['noted'] {
    const { game, summary } = this;
    return { state: `${revisionOf(game)} ${summary.assisted}`, log: `${game.lastTick} ${game.log.cuts.length}` };
  }
}
