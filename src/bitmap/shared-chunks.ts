// Snapshots of pixels. Each is a table of square chunks, and tables share the chunks that did not change between them.
import { CHUNK_PX, CHUNK_SHIFT, ChangeReader, type Changes } from './changes.ts';
import type { Raster } from './raster.ts';

/** A chunk that is all one byte has that byte for its number. It is shared by everything, and never freed. */
const UNIFORM_CHUNKS = 256;
export const EMPTY = 0;
const CHUNK_WORDS_WIDE = CHUNK_PX / 4;
const EACH_BYTE = 0x01010101;
/** They are outside the keyframes’ budget: 2 MiB at most. */
const MOST_PREPARED_CHUNKS = 512;

/** Is given `words` from `from` up to `to`, and the place in their picture or part at which they start. */
export type WordsVisitor = (words: Int32Array, from: number, to: number, place: number) => void;

/**
 * Keeps the chunks of one picture for as long as some table names them, and then reuses their memory. A bitmap and a
 * terrain each say how a chunk of theirs is copied, and what of it a hash covers.
 */
export abstract class SharedChunks {
  /** The picture, if it is a bitmap. */
  readonly bitmap?: Raster;
  /** The size of the whole picture, and the most calls of `read` that it takes. */
  readonly pictureWords: number;
  abstract readonly mostReads: number;
  private readonly chunkWords: number;
  private readonly bytesPerPixel: number;
  protected readonly chunksWide: number;
  protected readonly wordsWide: number;
  protected readonly height: number;
  protected readonly reader: ChangeReader;
  /** The table of the picture as it was at the last `catchUp`. */
  protected readonly current: Int32Array;
  private readonly chunks = new Array<Int32Array | undefined>(UNIFORM_CHUNKS);
  private readonly users = new Array<number>(UNIFORM_CHUNKS).fill(0);
  private readonly unused: number[] = [];
  /** The chunks of the tables that are kept for good. They are the level's, and count towards no snapshot. */
  private readonly kept = new Set<number>();
  private copied = 0;

  /** `width` is a whole number of words, and of chunks if a pixel has several bytes. */
  constructor(changes: Changes, width: number, height: number, bytesPerPixel = 1) {
    this.bytesPerPixel = bytesPerPixel;
    this.chunksWide = Math.ceil(width / CHUNK_PX);
    this.wordsWide = width >> 2;
    this.height = height;
    this.reader = new ChangeReader(changes);
    this.chunkWords = CHUNK_WORDS_WIDE * Math.min(height, CHUNK_PX) * bytesPerPixel;
    this.current = new Int32Array(this.chunksWide * Math.ceil(height / CHUNK_PX));
    this.pictureWords = this.current.length * this.chunkWords;
  }

  /** Makes `table`, or a new one, stand for the picture as it is now. */
  share(table: Int32Array = new Int32Array(this.current.length)): Int32Array {
    const { current } = this;
    this.copied = 0;
    this.catchUp();
    for (let i = 0; i < table.length; i++) if (table[i] !== current[i]) this.assign(table, i, current[i]);
    return table;
  }

  /** A table of the picture as it is now, which is never released. */
  keep(): Int32Array {
    this.catchUp();
    const table = new Int32Array(this.current.length);
    this.current.forEach((chunk, index) => {
      this.assign(table, index, chunk);
      if (chunk >= UNIFORM_CHUNKS) this.kept.add(chunk);
    });
    return table;
  }

  /** The words of one chunk of a table, row by row. Only read them. */
  chunkOf(table: Int32Array, index: number): Int32Array {
    return this.wordsOf(table[index]);
  }

  /** Makes the picture what `table` stands for. Only the chunks that differ are written. */
  restore(table: Int32Array): void {
    const { current } = this;
    this.catchUp();
    for (let i = 0; i < table.length; i++) {
      if (table[i] === current[i]) continue;
      this.copyIn(i, this.wordsOf(table[i]));
      this.assign(current, i, table[i]);
    }
    this.reader.skip();
  }

  release(table: Int32Array): void {
    for (let i = 0; i < table.length; i++) if (table[i] !== EMPTY) this.assign(table, i, EMPTY);
  }

  /** The memory of those of a table's chunks that `earlier` does not have. */
  bytesBeyond(table: Int32Array, earlier?: Int32Array): number {
    let own = 0;
    for (let i = 0; i < table.length; i++) {
      if (table[i] >= UNIFORM_CHUNKS && table[i] !== earlier?.[i] && !this.kept.has(table[i])) own++;
    }
    return 4 * own * this.chunkWords;
  }

  /** The memory of the chunks that any snapshot names. */
  get usedBytes(): number {
    return 4 * this.chunkWords * (this.users.length - UNIFORM_CHUNKS - this.unused.length - this.kept.size);
  }

  /** Gives back the memory of the chunks that no table names. */
  shrink(): void {
    for (const chunk of this.unused) this.chunks[chunk] = undefined;
  }

  /** Does one tick's share of setting memory aside for as many chunks as the last `share` copied. */
  prepare(ticksLeft: number): void {
    const missing = Math.min(this.copied, MOST_PREPARED_CHUNKS) - this.unused.length;
    for (let i = 0; i < missing / ticksLeft; i++) this.addBlank();
  }

  /**
   * Visits, in order, the next of the words that a hash covers of the picture that `table` stands for. It is about the work of
   * a chunk. Words that are 0 may be left out. `cursor` is 0 at first and then what it last returned, which is -1 at the end.
   */
  abstract read(table: Int32Array, cursor: number, visit: WordsVisitor): number;

  /** Fills `copy` from the picture. It may be `before`, the chunk's last copy, which lacks the stamps from `since` on. */
  protected abstract copyOut(index: number, copy: number, before: number, since: number): void;

  protected abstract copyIn(index: number, words: Int32Array): void;

  /** Copies each chunk that was written since the last call. */
  protected catchUp(): void {
    this.reader.takeChunks(this.copyChunk);
  }

  /** `leftOf` and `wideOf` a chunk are in words, and its `topOf` and `highOf` in pixels. */
  protected leftOf(index: number): number {
    return (index % this.chunksWide) * CHUNK_WORDS_WIDE;
  }

  protected wideOf(index: number): number {
    return Math.min(CHUNK_WORDS_WIDE, this.wordsWide - this.leftOf(index));
  }

  protected topOf(index: number): number {
    return (index / this.chunksWide) << CHUNK_SHIFT;
  }

  protected highOf(index: number): number {
    return Math.min(CHUNK_PX, this.height - this.topOf(index));
  }

  protected wordsOf(chunk: number): Int32Array {
    this.chunks[chunk] ??= new Int32Array(this.chunkWords).fill(Math.imul(chunk, EACH_BYTE));
    return this.chunks[chunk];
  }

  private readonly copyChunk = (index: number, since: number): void => {
    const { current, unused } = this;
    const before = current[index];
    this.assign(current, index, EMPTY);
    if (unused.length === 0) this.addBlank();
    this.copied++;
    this.copyOut(index, unused[unused.length - 1], before, since);
    const words = this.wordsOf(unused[unused.length - 1]);
    const isUniform = isAllOneByte(words, this.wideOf(index), this.highOf(index) * this.bytesPerPixel);
    this.assign(current, index, isUniform ? words[0] & 255 : (unused.pop() as number));
  };

  private addBlank(): void {
    this.unused.push(this.chunks.push(new Int32Array(this.chunkWords)) - 1);
    this.users.push(0);
  }

  private assign(table: Int32Array, index: number, chunk: number): void {
    const old = table[index];
    table[index] = chunk;
    if (chunk >= UNIFORM_CHUNKS) this.users[chunk]++;
    if (old >= UNIFORM_CHUNKS && --this.users[old] === 0) this.unused.push(old);
  }
}

/** Of a chunk's first `high` rows and `wide` words. */
function isAllOneByte(words: Int32Array, wide: number, high: number): boolean {
  const word = Math.imul(words[0] & 255, EACH_BYTE);
  for (let row = 0; row < high * CHUNK_WORDS_WIDE; row += CHUNK_WORDS_WIDE) {
    for (let at = row; at < row + wide; at++) if (words[at] !== word) return false;
  }
  return true;
}
