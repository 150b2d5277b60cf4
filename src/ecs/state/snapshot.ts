// A snapshot is a copy of the rows in use of every registered part, and a share in the chunks of every bitmap.
import type { WordsVisitor } from '../../bitmap/shared-chunks.ts';
import { syncBitecs } from '../bitecs/sync-bitecs.ts';
import { Contacts } from '../contacts.ts';
import type { World } from '../world.ts';
import { type Part, wordsInUse } from './registry.ts';

/** Shorter stretches are copied by a loop, since `subarray` costs more than they do. */
const MIN_BULK_WORDS = 96;

/** The size of the state in use, bitmaps included. */
export function snapshotWords(world: World): number {
  return world.registry.parts.reduce((sum, part) => sum + countWords(wordsInUse(part)), 0);
}

/** What each snapshot copies, which is all but the bitmaps. It brings each part's `wordRanges` up to date. */
export function copiedWords({ registry }: World): number {
  let words = 0;
  for (const part of registry.parts) if (!part.chunks) words += countWords(wordsInUse(part)) + part.wordRanges.length;
  return words;
}

/** One moment of one world. It can be taken again and again, and reuses its memory. */
export class Snapshot {
  tick = 0;
  private readonly world: World;
  /** For each part but the bitmaps: the bounds of its stretches in use, and then their words. */
  private words = new Int32Array(0);
  /** How many of them have been written at some time. */
  private touchedWords = 0;
  /** Where each part starts in them, and then where its own words do. */
  private readonly starts: number[] = [];
  /** For each bitmap, by its index among the parts. */
  private readonly tables: Int32Array[] = [];
  private readonly contacts = new Contacts(0);
  private readonly partCount: number;
  private highestId = 0;
  private structure = 0;

  constructor(world: World) {
    this.world = world;
    this.partCount = world.registry.parts.length;
  }

  /** Does this share of what is left to do to make its memory ready for a `take`. It loses what it held. */
  prepare(share: number): void {
    if (this.words.length === 0) this.reserve();
    const { words, touchedWords } = this;
    this.touchedWords += Math.ceil((words.length - touchedWords) * share);
    // The system gives memory a page at a time, when it is first written. That takes longer than copying into it does.
    words.fill(0, touchedWords, this.touchedWords);
  }

  take(): this {
    const { registry, contacts, tick } = this.world;
    const { parts } = registry;
    this.reserve();
    this.touchedWords = this.words.length;
    for (let i = 0, at = 0; i < parts.length; i++) {
      const { chunks } = parts[i];
      if (chunks) this.tables[i] = chunks.share(this.tables[i]);
      else {
        this.starts[2 * i] = at;
        this.starts[2 * i + 1] = at + parts[i].wordRanges.length;
        at = this.writePart(parts[i], at);
      }
    }
    this.contacts.copy(contacts);
    this.tick = tick;
    this.highestId = registry.highestId;
    this.structure = registry.structure;
    return this;
  }

  /** Writes into the world's own arrays, so views stay attached. Of a bitmap, only the pixels that differ are written. */
  restore(): void {
    const { world } = this;
    const { registry } = world;
    const { parts } = registry;
    // Which rows are in use depends on other parts, so it is settled before any of them changes.
    for (const part of parts) wordsInUse(part);
    for (let i = 0, at = 0; i < this.partCount; i++) {
      const { chunks } = parts[i];
      if (chunks) chunks.restore(this.tables[i]);
      else at = this.readPart(parts[i], at);
    }
    if (registry.structure !== this.structure) syncBitecs(world, Math.max(registry.highestId, this.highestId));
    world.contacts.copy(this.contacts);
    world.tick = this.tick;
    registry.highestId = this.highestId;
    registry.structure = this.structure;
  }

  /** As `SharedChunks.read` does, for any part, by its index. Of a column or an array it visits `most` words at a time. */
  read(part: number, cursor: number, most: number, visit: WordsVisitor): number {
    const { words, starts } = this;
    const { chunks } = this.world.registry.parts[part];
    if (chunks) return chunks.read(this.tables[part], cursor, visit);
    const first = starts[2 * part + 1];
    for (let bounds = starts[2 * part], before = 0; bounds < first; bounds += 2) {
      const end = before + words[bounds + 1] - words[bounds];
      if (cursor < end) {
        const next = Math.min(cursor + most, end);
        visit(words, first + cursor, first + next, words[bounds] + cursor - before);
        return next;
      }
      before = end;
    }
    return -1;
  }

  /** Gives up its share in the bitmaps' chunks. It cannot be restored until it is taken again. */
  release(): void {
    const { parts } = this.world.registry;
    this.tables.forEach((table, i) => void parts[i].chunks?.release(table));
  }

  /** The memory that it takes besides the chunks, which it shares. */
  get ownBytes(): number {
    return this.tables.reduce((bytes, table) => bytes + table.byteLength, this.words.byteLength + this.contacts.bytes);
  }

  /** The memory that it takes, less what it shares with an `earlier` one. */
  bytesBeyond(earlier?: Snapshot): number {
    const { parts } = this.world.registry;
    return this.tables.reduce(
      (bytes, table, i) => bytes + (parts[i].chunks?.bytesBeyond(table, earlier?.tables[i]) ?? 0),
      this.ownBytes,
    );
  }

  private reserve(): void {
    const length = copiedWords(this.world);
    // A state that has grown is likely to grow again.
    if (length > this.words.length) this.words = new Int32Array(length + (this.words.length >> 2));
  }

  private writePart({ words, wordRanges, beforeRead }: Part, start: number): number {
    beforeRead?.();
    let at = start + wordRanges.length;
    for (let i = 0; i < wordRanges.length; i += 2) {
      this.words[start + i] = wordRanges[i];
      this.words[start + i + 1] = wordRanges[i + 1];
      at += copyWords(words, wordRanges[i], this.words, at, wordRanges[i + 1] - wordRanges[i]);
    }
    return at;
  }

  private readPart({ words, wordRanges, afterWrite }: Part, start: number): number {
    const saved = this.words;
    let at = start + wordRanges.length;
    // What has come into use since goes back to 0.
    for (let i = 0; i < wordRanges.length; i += 2) {
      const savedEnd = saved[start + i + 1];
      if (wordRanges[i] < saved[start + i]) words.fill(0, wordRanges[i], saved[start + i]);
      if (savedEnd < wordRanges[i + 1]) words.fill(0, savedEnd, wordRanges[i + 1]);
    }
    for (let i = 0; i < wordRanges.length; i += 2) {
      at += copyWords(saved, at, words, saved[start + i], saved[start + i + 1] - saved[start + i]);
    }
    afterWrite?.();
    return at;
  }
}

function countWords(ranges: readonly number[]): number {
  let count = 0;
  for (let i = 0; i < ranges.length; i += 2) count += ranges[i + 1] - ranges[i];
  return count;
}

function copyWords(from: Int32Array, fromAt: number, to: Int32Array, toAt: number, count: number): number {
  if (count >= MIN_BULK_WORDS) to.set(from.subarray(fromAt, fromAt + count), toAt);
  else for (let i = 0; i < count; i++) to[toAt + i] = from[fromAt + i];
  return count;
}
