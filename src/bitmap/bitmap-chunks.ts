// Snapshots of a bitmap. A restore tells its watchers only of the pixels that differ.
import { CHUNK_PX, CHUNK_SHIFT } from './changes.ts';
import { CELL_PX, CELL_SHIFT, countSolid, type Raster } from './raster.ts';
import { EMPTY, SharedChunks, type WordsVisitor } from './shared-chunks.ts';

/** Not imported, since an imported constant is loaded and checked at every use. */
const CHUNK_WORDS_WIDE = CHUNK_PX / 4;

export class BitmapChunks extends SharedChunks {
  override readonly bitmap: Raster;
  override readonly mostReads: number;
  private readonly words: Int32Array;

  constructor(bitmap: Raster) {
    super(bitmap.changes, bitmap.stride, bitmap.height);
    this.bitmap = bitmap;
    this.mostReads = bitmap.height;
    this.words = new Int32Array(bitmap.pixels.buffer);
  }

  /** A row of pixels at a time. */
  override read(table: Int32Array, y: number, visit: WordsVisitor): number {
    const { wordsWide } = this;
    const from = (y & (CHUNK_PX - 1)) * CHUNK_WORDS_WIDE;
    for (let left = 0, index = (y >> CHUNK_SHIFT) * this.chunksWide; left < wordsWide; left += CHUNK_WORDS_WIDE) {
      const chunk = table[index++];
      const to = from + Math.min(CHUNK_WORDS_WIDE, wordsWide - left);
      if (chunk !== EMPTY) visit(this.wordsOf(chunk), from, to, y * wordsWide + left);
    }
    return y + 1 < this.bitmap.height ? y + 1 : -1;
  }

  /** Starts from the chunk as it was, which is one fast copy, and reads only the cells that are new. */
  protected override copyOut(index: number, copy: number, before: number, since: number): void {
    const { words, wordsWide } = this;
    const { cellEpochs, cellsWide } = this.bitmap.changes;
    const chunk = this.wordsOf(copy);
    if (copy !== before) chunk.set(this.wordsOf(before));
    const left = this.leftOf(index);
    const top = this.topOf(index);
    const wide = this.wideOf(index);
    const high = this.highOf(index);
    for (let cellTop = 0; cellTop < high; cellTop += CELL_PX) {
      const firstCell = ((top + cellTop) >> CELL_SHIFT) * cellsWide + (left >> 1);
      // A cell is two words wide, or one at the end of a row.
      for (let x = 0; x < wide; x += 2) {
        if (cellEpochs[firstCell + (x >> 1)] < since) continue;
        const second = x + 1 < wide ? 1 : 0;
        for (let y = cellTop, end = Math.min(cellTop + CELL_PX, high); y < end; y++) {
          const from = (top + y) * wordsWide + left + x;
          const to = y * CHUNK_WORDS_WIDE + x;
          chunk[to] = words[from];
          chunk[to + second] = words[from + second];
        }
      }
    }
  }

  protected override copyIn(index: number, chunk: Int32Array): void {
    const { words, wordsWide, bitmap } = this;
    const { cells, cellsWide } = bitmap;
    const { cellEpochs, epoch } = bitmap.changes;
    const left = this.leftOf(index);
    const top = this.topOf(index);
    const wide = this.wideOf(index);
    for (let y = top, end = top + this.highOf(index); y < end; y++) {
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
