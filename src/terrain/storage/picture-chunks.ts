// A terrain's picture in snapshots, hashes and saves. Every player's `createWorld` makes the same levels, so a snapshot
// shares their chunks and a save holds only the differences from them.
import { CHUNK_PX } from '../../bitmap/changes.ts';
import { EMPTY, type WordsVisitor } from '../../bitmap/shared-chunks.ts';
import { scatter } from '../scatter.ts';
import type { MatterGrid } from './grid.ts';
import { HashedChunks } from './hashed-chunks.ts';
import { toPaint } from './picture.ts';

const CHUNK_WORDS = CHUNK_PX * CHUNK_PX;
/** The table of a picture that is as the game began. */
const AS_AT_START = new Int32Array(0);
/** In a save, a chunk is its index, a level and 1 if differences follow. Those are 0 for no change, BLANKED, or a paint. */
const HEADING_WORDS = 3;
const BLANKED = 1;

export class PictureChunks extends HashedChunks {
  override readonly mostReads: number;
  /** The pixels already tell whether a terrain is large. */
  override readonly pictureWords = 0;
  /** Of the whole picture, as of the last `updateHash`. It is 0 without paint. */
  readonly hash: Int32Array = new Int32Array(2);
  readonly saved: Record<'bytes' | 'width' | 'height', number> & { write(): Uint8Array; read(bytes: Uint8Array): void };
  private readonly grid: MatterGrid;
  /** The tables that were kept: first the blank one, and last the game's start. */
  private readonly levels: Int32Array[] = [];
  private readonly pair = new Int32Array(2);

  constructor(grid: MatterGrid) {
    super(grid.picture.changes, grid.chunksWide * CHUNK_PX, grid.chunksHigh * CHUNK_PX, 4);
    this.grid = grid;
    this.mostReads = this.current.length + 1;
    this.saved = {
      width: grid.width,
      height: grid.height,
      bytes: 4 * this.current.length * (HEADING_WORDS + CHUNK_WORDS),
      write: () => this.writeSaved(),
      read: (bytes) => this.readSaved(bytes),
    };
    this.reader.skip();
  }

  override keep(): Int32Array {
    this.levels.push(super.keep());
    return this.start;
  }

  override share(table: Int32Array = AS_AT_START): Int32Array {
    if (!this.isAsAtStart()) return super.share(table === AS_AT_START ? undefined : table);
    this.release(table);
    return AS_AT_START;
  }

  override restore(table: Int32Array): void {
    if (this.grid.picture.paints) super.restore(table === AS_AT_START ? this.start : table);
  }

  updateHash(): void {
    this.catchUp();
    if (this.grid.picture.paints) this.sumHashes(this.current, this.hash);
  }

  /** It stops after each chunk whose hash had to be worked out. */
  override read(shared: Int32Array, cursor: number, visit: WordsVisitor): number {
    const table = shared === AS_AT_START ? this.start : shared;
    for (let index = cursor; index < table.length; index++) {
      if (table[index] === EMPTY || this.copyHashes[table[index]]) continue;
      this.hashOf(table[index]);
      return index + 1;
    }
    visit(this.sumHashes(table, this.pair), 0, 2, 0);
    return -1;
  }

  private writeSaved(): Uint8Array {
    this.catchUp();
    const entries: [index: number, level: number, differences: number][] = [];
    this.current.forEach((chunk, index) => {
      if (this.countDifferences(chunk, this.start[index]) === 0) return;
      const counts = this.levels.map((table) => this.countDifferences(chunk, table[index]));
      const least = Math.min(...counts);
      entries.push([index, counts.indexOf(least), least > 0 ? 1 : 0]);
    });
    const words = new Int32Array(entries.reduce((sum, entry) => sum + HEADING_WORDS + entry[2] * CHUNK_WORDS, 0));
    let at = 0;
    for (const [index, level, differs] of entries) {
      words.set([index, level, differs], at);
      at += HEADING_WORDS;
      const [now, was] = [this.wordsOf(this.current[index]), this.wordsOf(this.levels[level][index])];
      for (let i = 0; differs && i < CHUNK_WORDS; i++, at++) if (now[i] !== was[i]) words[at] = now[i] || BLANKED;
    }
    return new Uint8Array(words.buffer);
  }

  /** Call it once the pixels and the palette have been read. */
  private readSaved(bytes: Uint8Array): void {
    const { grid, levels } = this;
    const damaged = new RangeError('The saved terrain’s picture is damaged.');
    if (bytes.length % 4 !== 0) throw damaged;
    const words = new Int32Array(bytes.slice().buffer);
    const paints = new Int32Array(CHUNK_WORDS);
    this.restore(this.start);
    for (let at = 0; at < words.length; ) {
      const [index, level, differs] = words.subarray(at, at + HEADING_WORDS);
      at += HEADING_WORDS;
      if (!(index >= 0 && index < this.current.length && at + (differs ? CHUNK_WORDS : 0) <= words.length))
        throw damaged;
      // Later rules may keep fewer levels.
      paints.set(this.wordsOf((levels[level] ?? this.start)[index]));
      for (let i = 0; differs && i < CHUNK_WORDS; i++, at++) {
        if (words[at] !== 0) paints[i] = words[at] === BLANKED ? 0 : words[at];
      }
      this.copyIn(index, paints);
    }
    // They may also have another picture, with a hole where the save has ground.
    const { pixels, palette, picture, stride, width } = grid;
    if (!palette.owners.some((_, bank) => palette.isPainted(palette.lastCodeOf(bank)))) return;
    const plane = picture.open();
    for (let row = 0; row < pixels.length; row += stride) {
      for (let at = row; at < row + width; at++) {
        if (plane[at] === 0 && palette.isPainted(pixels[at])) picture.set(at, toPaint(palette.colorOf(pixels[at])));
      }
    }
  }

  protected override copyOut(index: number, copy: number): void {
    const { grid } = this;
    const [paints, words] = [grid.picture.open(), this.wordsOf(copy)];
    for (let to = 0, from = this.cornerOf(index); to < CHUNK_WORDS; to += CHUNK_PX, from += grid.stride) {
      for (let x = 0; x < CHUNK_PX; x++) words[to + x] = paints[from + x];
    }
    this.copyHashes[copy] = undefined;
  }

  protected override copyIn(index: number, words: Int32Array): void {
    const { grid } = this;
    const paints = grid.picture.open();
    for (let from = 0, to = this.cornerOf(index); from < CHUNK_WORDS; from += CHUNK_PX, to += grid.stride) {
      for (let x = 0; x < CHUNK_PX; x++) paints[to + x] = words[from + x];
    }
    grid.picture.changes.stamp(index, (index / grid.chunksWide) | 0);
  }

  private get start(): Int32Array {
    return this.levels[this.levels.length - 1];
  }

  private isAsAtStart(): boolean {
    const { current, start } = this;
    if (!this.grid.picture.paints) return true;
    this.catchUp();
    for (let index = 0; index < current.length; index++) if (current[index] !== start[index]) return false;
    return true;
  }

  private sumHashes(table: Int32Array, sums: Int32Array): Int32Array {
    sums.fill(0);
    for (let index = 0; index < table.length; index++) {
      if (table[index] === EMPTY) continue;
      const hash = this.hashOf(table[index]);
      sums[0] += scatter(hash[0], index);
      sums[1] += scatter(hash[1], index);
    }
    return sums;
  }

  private countDifferences(chunk: number, other: number): number {
    if (chunk === other) return 0;
    const [a, b] = [this.wordsOf(chunk), this.wordsOf(other)];
    let count = 0;
    for (let i = 0; i < CHUNK_WORDS; i++) if (a[i] !== b[i]) count++;
    return count;
  }

  private cornerOf(index: number): number {
    return this.grid.chunkTop(index) * this.grid.stride + this.grid.chunkLeft(index);
  }
}
