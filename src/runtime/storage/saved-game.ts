import { fromBase64, toBase64 } from '../../timeline/base64.ts';
import { Game } from '../../timeline/game.ts';
import { HASH_EVERY_TICKS, InputLog } from '../../timeline/input-log.ts';
import { REPLAY_LIMITS } from '../../timeline/replay/format.ts';
import type { Rules } from '../../timeline/rules.ts';
import {
  CHUNK,
  CHUNK_TICKS,
  type Chunk,
  checksum,
  chunkKey,
  HEAD,
  type Head,
  headKey,
  readSaveRecord,
  SAVE_VERSION,
  SaveError,
} from './save-format.ts';
import type { Store } from './store.ts';

const HASHES_PER_CHUNK = CHUNK_TICKS / HASH_EVERY_TICKS;

/** One game and its stored copy. A write costs the same however long the game is. */
export class SavedGame {
  readonly id: string;
  readonly game: Game;
  /** Whether undo, a hint or the debugger has helped. */
  assisted = false;
  /** Whether it was taken over from a replay. */
  borrowed = false;
  private readonly chunks: string[];
  private cutsSeen: number;
  private writtenState = '';

  constructor(id: string, game: Game, chunks: string[] = []) {
    this.id = id;
    this.game = game;
    this.chunks = chunks;
    this.cutsSeen = game.log.cuts.length;
  }

  /** `read` gives the JSON under a key. Throws a `SaveError`. */
  static load(rules: Rules, id: string, read: (key: string) => unknown): SavedGame {
    const { check, ...head } = readSaveRecord(HEAD, read(headKey(id)));
    const damaged = new SaveError('it is damaged');
    if (head.game === rules.id && head.rulesVersion > rules.version) {
      throw new SaveError('it is from a newer version of Bulwark');
    }
    const inRange = head.tick <= head.lastTick && head.lastTick <= 10 * REPLAY_LIMITS.ticks;
    if (check !== checksum(head) || head.game !== rules.id || !inRange) throw damaged;

    const chunks: string[] = [];
    const stretches: Chunk[] = [head];
    for (let name = head.previous; name !== null; name = stretches[0].previous) {
      stretches.unshift(readSaveRecord(CHUNK, read(chunkKey(id, name))));
      chunks.unshift(name);
      if (checksum(stretches[0]) !== name || chunks.length * CHUNK_TICKS > head.lastTick) throw damaged;
    }
    try {
      const logReplays = head.rulesVersion === rules.version;
      const log = new InputLog(rules);
      for (const stretch of stretches) {
        const ticks = stretch === head ? head.lastTick - log.length : CHUNK_TICKS;
        log.pushText(stretch.inputs, ticks, logReplays ? rules.inputLimit : 2 ** 31);
        log.hashes.push(...stretch.hashes);
      }
      const snapshot = Object.fromEntries(
        Object.entries(head.snapshot).map(([name, text]) => [name, fromBase64(text)]),
      );
      const saved = new SavedGame(
        id,
        new Game(rules, head.options, head.behaviour ?? 1, {
          tick: head.tick,
          snapshot: () => snapshot,
          log,
          logReplays,
        }),
        chunks,
      );
      saved.assisted = head.assisted;
      saved.borrowed = head.borrowed;
      if (logReplays) saved.writtenState = saved.state;
      else saved.cutsSeen = 0;
      return saved;
    } catch {
      throw damaged;
    }
  }

  get hasChanged(): boolean {
    return this.state !== this.writtenState;
  }

  write(store: Store): void {
    const { id, game, chunks } = this;
    const { log } = game;
    const earliestCut = log.cuts.slice(this.cutsSeen).reduce((a, b) => Math.min(a, b), log.length);
    const outdated = chunks.splice(Math.floor(earliestCut / CHUNK_TICKS));
    this.cutsSeen = log.cuts.length;
    while ((chunks.length + 1) * CHUNK_TICKS <= log.length) {
      const chunk = this.stretch((chunks.length + 1) * CHUNK_TICKS, (chunks.length + 1) * HASHES_PER_CHUNK);
      const name = checksum(chunk);
      store.set(chunkKey(id, name), JSON.stringify(chunk));
      chunks.push(name);
    }
    const head: Omit<Head, 'check'> = {
      version: SAVE_VERSION,
      game: game.rules.id,
      rulesVersion: game.firstTick === 0 ? game.rules.version : 0,
      behaviour: game.behaviour,
      options: game.options,
      tick: game.tick,
      lastTick: game.lastTick,
      snapshot: Object.fromEntries(Object.entries(game.snapshot()).map(([name, bytes]) => [name, toBase64(bytes)])),
      assisted: this.assisted,
      borrowed: this.borrowed,
      ...this.stretch(log.length, log.hashes.length),
    };
    store.set(headKey(id), JSON.stringify({ ...head, check: checksum(head) }));
    for (const name of outdated) if (!chunks.includes(name)) store.remove(chunkKey(id, name));
    this.writtenState = this.state;
  }

  private get state(): string {
    return `${this.game.tick} ${this.game.lastTick} ${this.game.log.cuts.length} ${this.assisted}`;
  }

  /** What follows the chunks that are written. */
  private stretch(endTick: number, endHash: number): Chunk {
    const { chunks, game } = this;
    return {
      inputs: game.log.toText(chunks.length * CHUNK_TICKS, endTick),
      hashes: game.log.hashes.slice(chunks.length * HASHES_PER_CHUNK, endHash),
      previous: chunks.at(-1) ?? null,
    };
  }
}
