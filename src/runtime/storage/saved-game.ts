import { LATEST_BEHAVIOUR } from '../../behaviour.ts';
import { fromBase64 } from '../../timeline/base64.ts';
import { checksum } from '../../timeline/checksum.ts';
import type { Game } from '../../timeline/game.ts';
import { HASH_EVERY_TICKS } from '../../timeline/input-log.ts';
import { REPLAY_LIMITS } from '../../timeline/replay/format.ts';
import type { Rules } from '../../timeline/rules.ts';
import { packAll, unpack } from '../../timeline/save/pack.ts';
import { restoreGame } from '../../timeline/save/restore.ts';
import { revisionOf } from '../revision.ts';
import {
  CHUNK,
  CHUNK_TICKS,
  type Chunk,
  chunkKey,
  HEAD,
  HEAD_VERSION,
  type Head,
  headKey,
  readSaveRecord,
  SaveError,
} from './save-format.ts';
import { parseJson, type Store } from './store.ts';

const HASHES_PER_CHUNK = CHUNK_TICKS / HASH_EVERY_TICKS;

/** One game and its stored copy. A write costs the same however long the game is. */
export class SavedGame {
  readonly id: string;
  readonly game: Game;
  /** Whether undo, a hint or the debugger has helped. */
  assisted = false;
  /** Whether it was taken over from a replay. */
  borrowed = false;
  /** When it last changed, in milliseconds since 1970, if that is known. */
  savedAt: number | undefined;
  /** The names of the stored chunks. */
  private chunks: string[] = [];
  private cutsSeen: number;
  private storedHead: string | null = null;
  private storedState = '';

  constructor(id: string, game: Game) {
    this.id = id;
    this.game = game;
    this.cutsSeen = game.log.cuts.length;
  }

  /** `read` gives the text under a key. Throws a `SaveError`. */
  static load(rules: Rules, id: string, read: (key: string) => string | null): SavedGame {
    const storedHead = read(headKey(id));
    const { check, savedAt, ...head } = readSaveRecord(HEAD, parseJson(storedHead), HEAD_VERSION);
    const damaged = new SaveError('it is damaged');
    if ((head.game === rules.id && head.rulesVersion > rules.version) || (head.behaviour ?? 1) > LATEST_BEHAVIOUR) {
      throw new SaveError('it is from a newer version of Bulwark');
    }
    const inRange = head.tick <= head.lastTick && head.lastTick <= 10 * REPLAY_LIMITS.ticks;
    if (check !== checksum(head) || head.game !== rules.id || !inRange) throw damaged;

    const chunks: string[] = [];
    const stretches: Chunk[] = [head];
    for (let name = head.previous; name !== null; name = stretches[0].previous) {
      stretches.unshift(readSaveRecord(CHUNK, parseJson(read(chunkKey(id, name)))));
      chunks.unshift(name);
      if (checksum(stretches[0]) !== name || chunks.length * CHUNK_TICKS > head.lastTick) throw damaged;
    }
    try {
      const ticksIn = (i: number): number => (i < chunks.length ? CHUNK_TICKS : head.lastTick - i * CHUNK_TICKS);
      const stored = {
        ...head,
        behaviour: head.behaviour ?? 1,
        stretches: stretches.map((stretch, i) => ({ ...stretch, ticks: ticksIn(i) })),
        state: head.snapshot,
      };
      const saved = new SavedGame(id, restoreGame(rules, stored, head.version === 1 ? fromBase64 : unpack));
      Object.assign(saved, { assisted: head.assisted, borrowed: head.borrowed, savedAt, chunks, storedHead });
      if (head.rulesVersion === rules.version) saved.storedState = saved.state;
      else saved.cutsSeen = 0;
      return saved;
    } catch {
      throw damaged;
    }
  }

  get hasChanged(): boolean {
    return this.state !== this.storedState;
  }

  /** Equal for two copies of one game in one state, whatever their ids. */
  get fingerprint(): string {
    const { rules, options, tick, lastTick, log } = this.game;
    return `${rules.id} ${tick} ${lastTick} ${checksum(options)} ${checksum(log.toText(0, lastTick))}`;
  }

  /** Whether another tab has stored this game since this one read or wrote it. */
  isStale(store: Store): boolean {
    const stored = store.get(headKey(this.id));
    return stored !== null && stored !== this.storedHead;
  }

  /** The same game under another id, not yet stored. */
  copyAs(id: string): SavedGame {
    const { assisted, borrowed, savedAt } = this;
    return Object.assign(new SavedGame(id, this.game), { assisted, borrowed, savedAt });
  }

  /** Returns false, and leaves the stored copy as it was, if the browser refuses. */
  write(store: Store): boolean {
    const { log } = this.game;
    const earliestCut = log.cuts.slice(this.cutsSeen).reduce((a, b) => Math.min(a, b), log.length);
    // A game that another tab has deleted is written whole.
    const chunks = store.get(headKey(this.id)) ? this.chunks.slice(0, Math.floor(earliestCut / CHUNK_TICKS)) : [];
    const outdated = this.chunks.slice(chunks.length);
    if (!store.trySetAll(this.writesAfter(chunks))) return false;
    for (const name of outdated) if (!chunks.includes(name)) store.remove(chunkKey(this.id, name));
    this.chunks = chunks;
    this.cutsSeen = log.cuts.length;
    this.storedHead = store.get(headKey(this.id));
    this.storedState = this.state;
    return true;
  }

  /** Every key of the game with its text, the head last. */
  entries(): [key: string, text: string][] {
    return [...this.writesAfter([])];
  }

  private get state(): string {
    return `${revisionOf(this.game)} ${this.assisted}`;
  }

  /** The chunks that follow `chunks`, whose names it adds there, and then the head. One at a time, as a write may fail. */
  private *writesAfter(chunks: string[]): Generator<[key: string, text: string]> {
    const { id, game } = this;
    const { log } = game;
    const stretchTo = (endTick: number, endHash: number): Chunk => ({
      inputs: log.toText(chunks.length * CHUNK_TICKS, endTick),
      hashes: log.hashes.slice(chunks.length * HASHES_PER_CHUNK, endHash),
      previous: chunks.at(-1) ?? null,
    });
    while ((chunks.length + 1) * CHUNK_TICKS <= log.length) {
      const chunk = stretchTo((chunks.length + 1) * CHUNK_TICKS, (chunks.length + 1) * HASHES_PER_CHUNK);
      const name = checksum(chunk);
      chunks.push(name);
      yield [chunkKey(id, name), JSON.stringify(chunk)];
    }
    const head: Omit<Head, 'check' | 'savedAt'> = {
      version: HEAD_VERSION,
      game: game.rules.id,
      rulesVersion: game.firstTick === 0 ? game.rules.version : 0,
      behaviour: game.behaviour,
      options: game.options,
      tick: game.tick,
      lastTick: game.lastTick,
      snapshot: packAll(game.snapshot()),
      assisted: this.assisted,
      borrowed: this.borrowed,
      ...stretchTo(log.length, log.hashes.length),
    };
    yield [headKey(id), JSON.stringify({ ...head, check: checksum(head), savedAt: this.savedAt })];
  }
}
