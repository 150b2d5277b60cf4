// Snapshots of a bitmap. Each is a table of square chunks, and tables share the chunks that did not change between them.
import { CELL_PX, CELL_SHIFT, type Raster } from './raster.ts';

const CHUNK_SHIFT = 6;
const CHUNK_PX = 1 << CHUNK_SHIFT;
const CHUNK_WORDS_WIDE = CHUNK_PX / 4;
/** These two chunks are shared by everything, and never freed. */
const [EMPTY, FULL] = [0, 1];

/** Keeps the chunks of one bitmap for as long as some table names them, and then reuses their memory. */
export class ChunkStore {
  readonly bitmap: Raster;
  private readonly words: Int32Array;
  private readonly chunksWide: number;
  private readonly chunkWords: number;
  /** The table of the bitmap as it was before the epoch `since`. */
  private readonly current: Int32Array;
  private since = 0;
  private readonly chunks: Int32Array[];
  private readonly users = [0, 0];
  private readonly unused: number[] = [];
  private readonly changed: Uint8Array;

  constructor(bitmap: Raster) {
    this.bitmap = bitmap;
    this.words = new Int32Array(bitmap.pixels.buffer);
    this.chunksWide = Math.ceil(bitmap.width / CHUNK_PX);
    this.chunkWords = CHUNK_WORDS_WIDE * Math.min(bitmap.height, CHUNK_PX);
    this.current = new Int32Array(this.chunksWide * Math.ceil(bitmap.height / CHUNK_PX));
    this.chunks = [0, -1].map((word) => new Int32Array(this.chunkWords).fill(word));
    this.changed = new Uint8Array(this.chunksWide);
  }

  /** Makes `table`, or a new one, stand for the bitmap as it is now. */
  share(table: Int32Array = new Int32Array(this.current.length)): Int32Array {
    const { current } = this;
    this.catchUp();
    for (let i = 0; i < table.length; i++) if (table[i] !== current[i]) this.assign(table, i, current[i]);
    return table;
  }

  /** Makes the bitmap what `table` stands for. Its watchers hear only of the pixels that differ. */
  restore(table: Int32Array): void {
    const { current } = this;
    this.catchUp();
    for (let i = 0; i < table.length; i++) {
      if (table[i] === current[i]) continue;
      this.writeChunk(i, this.chunks[table[i]]);
      this.assign(current, i, table[i]);
    }
    this.since = ++this.bitmap.epoch;
  }

  release(table: Int32Array): void {
    for (let i = 0; i < table.length; i++) if (table[i] !== EMPTY) this.assign(table, i, EMPTY);
  }

  /** The memory of a table and of those of its chunks that `earlier` does not have. */
  bytesBeyond(table: Int32Array, earlier?: Int32Array): number {
    let own = 0;
    for (let i = 0; i < table.length; i++) if (table[i] > FULL && table[i] !== earlier?.[i]) own++;
    return table.byteLength + 4 * own * this.chunkWords;
  }

  private assign(table: Int32Array, index: number, chunk: number): void {
    const old = table[index];
    table[index] = chunk;
    if (chunk > FULL) this.users[chunk]++;
    if (old > FULL && --this.users[old] === 0) this.unused.push(old);
  }

  /** Copies the chunks that were written since the last call. */
  private catchUp(): void {
    const { bitmap, since, changed, chunksWide } = this;
    if (bitmap.lastWriteEpoch < since) return;
    this.since = ++bitmap.epoch;
    const { rowEpochs, cellEpochs, cellsWide, height } = bitmap;
    for (let top = 0; top < height; top += CHUNK_PX) {
      let anyChanged = false;
      for (let y = top, end = Math.min(top + CHUNK_PX, height); y < end; y++) {
        if (rowEpochs[y] < since) continue;
        const cellRow = (y >> CELL_SHIFT) * cellsWide;
        for (let cell = 0; cell < cellsWide; cell++) {
          if (cellEpochs[cellRow + cell] >= since) changed[cell >> (CHUNK_SHIFT - CELL_SHIFT)] = 1;
        }
        anyChanged = true;
        y |= CELL_PX - 1;
      }
      for (let column = 0; anyChanged && column < chunksWide; column++) {
        if (changed[column]) this.readChunk((top >> CHUNK_SHIFT) * chunksWide + column);
        changed[column] = 0;
      }
    }
  }

  private readChunk(index: number): void {
    const { words, unused, chunksWide } = this;
    this.assign(this.current, index, EMPTY);
    if (unused.length === 0) {
      unused.push(this.chunks.push(new Int32Array(this.chunkWords)) - 1);
      this.users.push(0);
    }
    const chunk = this.chunks[unused[unused.length - 1]];
    const wordsWide = this.bitmap.stride >> 2;
    const left = (index % chunksWide) * CHUNK_WORDS_WIDE;
    const top = ((index / chunksWide) | 0) << CHUNK_SHIFT;
    const wide = Math.min(CHUNK_WORDS_WIDE, wordsWide - left);
    const high = Math.min(CHUNK_PX, this.bitmap.height - top);
    let some = 0;
    let every = -1;
    for (let y = 0; y < high; y++) {
      const from = (top + y) * wordsWide + left;
      const to = y * CHUNK_WORDS_WIDE;
      let x = 0;
      // Unrolled, because V8 checks both arrays again on each turn of a loop.
      for (; x + 3 < wide; x += 4) {
        const a = words[from + x];
        const b = words[from + x + 1];
        const c = words[from + x + 2];
        const d = words[from + x + 3];
        chunk[to + x] = a;
        chunk[to + x + 1] = b;
        chunk[to + x + 2] = c;
        chunk[to + x + 3] = d;
        some |= a | b | c | d;
        every &= a & b & c & d;
      }
      for (; x < wide; x++) {
        chunk[to + x] = words[from + x];
        some |= chunk[to + x];
        every &= chunk[to + x];
      }
    }
    if (some !== 0) this.assign(this.current, index, every === -1 ? FULL : (unused.pop() as number));
  }

  private writeChunk(index: number, chunk: Int32Array): void {
    const { words, bitmap, chunksWide } = this;
    const { cells, cellEpochs, cellsWide, epoch } = bitmap;
    const wordsWide = bitmap.stride >> 2;
    const left = (index % chunksWide) * CHUNK_WORDS_WIDE;
    const top = ((index / chunksWide) | 0) << CHUNK_SHIFT;
    const wide = Math.min(CHUNK_WORDS_WIDE, wordsWide - left);
    for (let y = top, end = Math.min(top + CHUNK_PX, bitmap.height); y < end; y++) {
      const from = (y - top) * CHUNK_WORDS_WIDE;
      const to = y * wordsWide + left;
      for (let x = 0; x < wide; x++) {
        const word = chunk[from + x];
        const old = words[to + x];
        if (word === old) continue;
        words[to + x] = word;
        const gain = countSolid(word) - countSolid(old);
        const cell = (y >> CELL_SHIFT) * cellsWide + (((left + x) * 4) >> CELL_SHIFT);
        cells[cell] += gain;
        cellEpochs[cell] = epoch;
        bitmap.noteRowWritten(y, gain);
      }
    }
  }
}

/** Of the four pixels in a word. */
function countSolid(word: number): number {
  return Math.imul(word & 0x01010101, 0x01010101) >>> 24;
}
