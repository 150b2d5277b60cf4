// Snapshots of a bitmap. A restore tells its watchers only of the pixels that differ.
import { CELL_PX, CELL_SHIFT, countSolid, type Raster } from './raster.ts';
import { EMPTY, SharedChunks, type WordsVisitor } from './shared-chunks.ts';

const CHUNK_SHIFT = 6;
const CHUNK_PX = 1 << CHUNK_SHIFT;
const CHUNK_WORDS_WIDE = CHUNK_PX / 4;

export class BitmapChunks extends SharedChunks {
  override readonly bitmap: Raster;
  private readonly words: Int32Array;
  private readonly chunksWide: number;
  /** Writes from this epoch on are not yet copied. */
  private since = 0;
  private readonly changed: Uint8Array;

  constructor(bitmap: Raster) {
    const chunksWide = Math.ceil(bitmap.width / CHUNK_PX);
    super(chunksWide * Math.ceil(bitmap.height / CHUNK_PX), CHUNK_WORDS_WIDE * Math.min(bitmap.height, CHUNK_PX));
    this.bitmap = bitmap;
    this.words = new Int32Array(bitmap.pixels.buffer);
    this.chunksWide = chunksWide;
    this.changed = new Uint8Array(chunksWide);
  }

  /** Visits one row of the picture that `table` stands for, from the left, but for the chunks that are empty. */
  readRow(table: Int32Array, y: number, visit: WordsVisitor): void {
    const wordsWide = this.bitmap.stride >> 2;
    const from = (y & (CHUNK_PX - 1)) * CHUNK_WORDS_WIDE;
    for (let left = 0, index = (y >> CHUNK_SHIFT) * this.chunksWide; left < wordsWide; left += CHUNK_WORDS_WIDE) {
      const chunk = table[index++];
      const to = from + Math.min(CHUNK_WORDS_WIDE, wordsWide - left);
      if (chunk !== EMPTY) visit(this.wordsOf(chunk), from, to, y * wordsWide + left);
    }
  }

  protected override passOverWrites(): void {
    this.since = ++this.bitmap.epoch;
  }

  override catchUp(): void {
    const { bitmap, since, changed, chunksWide } = this;
    if (bitmap.lastWriteEpoch < since) return;
    this.passOverWrites();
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
    const { words, chunksWide } = this;
    const chunk = this.blankFor(index);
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
    this.keepBlank(index, some, every);
  }

  protected override writeChunk(index: number, chunk: Int32Array): void {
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
