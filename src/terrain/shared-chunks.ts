// Snapshots of pixels. Each is a table of square chunks, and tables share the chunks that did not change between them.
import type { Raster } from './raster.ts';

/** A chunk that is all one byte has that byte for its number. It is shared by everything, and never freed. */
const UNIFORM_CHUNKS = 256;
export const EMPTY = 0;
const EACH_BYTE = 0x01010101;
/** They are outside the keyframes’ budget: 2 MiB at most. */
const MOST_PREPARED_CHUNKS = 512;

/** Is given `words` from `from` up to `to`, and the place in their picture or part at which they start. */
export type WordsVisitor = (words: Int32Array, from: number, to: number, place: number) => void;

/** Keeps the chunks of one picture for as long as some table names them, and then reuses their memory. */
export abstract class SharedChunks {
  /** The picture, if it is a bitmap. */
  readonly bitmap?: Raster;
  /** The size of the whole picture, and the most calls of `read` that it takes. */
  readonly pictureWords: number;
  abstract readonly mostReads: number;
  private readonly chunkWords: number;
  /** The table of the picture as it was at the last `catchUp`. */
  protected readonly current: Int32Array;
  private readonly chunks = new Array<Int32Array | undefined>(UNIFORM_CHUNKS);
  private readonly users = new Array<number>(UNIFORM_CHUNKS).fill(0);
  private readonly unused: number[] = [];
  private copied = 0;

  constructor(chunkCount: number, chunkWords: number) {
    this.pictureWords = chunkCount * chunkWords;
    this.chunkWords = chunkWords;
    this.current = new Int32Array(chunkCount);
  }

  /** Makes `table`, or a new one, stand for the picture as it is now. */
  share(table: Int32Array = new Int32Array(this.current.length)): Int32Array {
    const { current } = this;
    this.copied = 0;
    this.catchUp();
    for (let i = 0; i < table.length; i++) if (table[i] !== current[i]) this.assign(table, i, current[i]);
    return table;
  }

  /** Makes the picture what `table` stands for. Only the chunks that differ are written. */
  restore(table: Int32Array): void {
    const { current } = this;
    this.catchUp();
    for (let i = 0; i < table.length; i++) {
      if (table[i] === current[i]) continue;
      this.writeChunk(i, this.wordsOf(table[i]));
      this.assign(current, i, table[i]);
    }
    this.passOverWrites();
  }

  release(table: Int32Array): void {
    for (let i = 0; i < table.length; i++) if (table[i] !== EMPTY) this.assign(table, i, EMPTY);
  }

  /** The memory of those of a table's chunks that `earlier` does not have. */
  bytesBeyond(table: Int32Array, earlier?: Int32Array): number {
    let own = 0;
    for (let i = 0; i < table.length; i++) if (table[i] >= UNIFORM_CHUNKS && table[i] !== earlier?.[i]) own++;
    return 4 * own * this.chunkWords;
  }

  /** The memory of the chunks that any table names. */
  get usedBytes(): number {
    return 4 * this.chunkWords * (this.users.length - UNIFORM_CHUNKS - this.unused.length);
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

  /** Call it on the tick of the `share` whose table is then to be given to `read`. */
  beginReading(): void {}

  /**
   * Visits, in order, the next of the words that a hash covers of the picture that `table` stands for. It is about the work of
   * a chunk. Words that are 0 may be left out. `cursor` is 0 at first and then what it last returned, which is -1 at the end.
   */
  abstract read(table: Int32Array, cursor: number, visit: WordsVisitor): number;

  /** Copies each chunk that was written since the last call into `blankFor` it, and then calls `keepBlank`. */
  protected abstract catchUp(): void;

  /** The next `catchUp` is to leave out all that was written so far. */
  protected abstract passOverWrites(): void;

  protected abstract writeChunk(index: number, chunk: Int32Array): void;

  protected wordsOf(chunk: number): Int32Array {
    this.chunks[chunk] ??= new Int32Array(this.chunkWords).fill(Math.imul(chunk, EACH_BYTE));
    return this.chunks[chunk];
  }

  protected blankFor(index: number): Int32Array {
    const { unused } = this;
    this.assign(this.current, index, EMPTY);
    if (unused.length === 0) this.addBlank();
    this.copied++;
    return this.wordsOf(unused[unused.length - 1]);
  }

  /** `other` is a word of the chunk that differs from its `first`, or that one again if there is none. */
  protected keepBlank(index: number, first: number, other: number): void {
    const isUniform = first === other && first === Math.imul(first & 255, EACH_BYTE);
    this.assign(this.current, index, isUniform ? first & 255 : (this.unused.pop() as number));
  }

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
