// Snapshots of a bitmap. A restore tells its watchers only of the pixels that differ.
import { CELL_PX, CELL_SHIFT, countSolid, type Raster } from './raster.ts';
import { EMPTY, SharedChunks, type WordsVisitor } from './shared-chunks.ts';

const CHUNK_SHIFT = 6;
const CHUNK_PX = 1 << CHUNK_SHIFT;
const CHUNK_WORDS_WIDE = CHUNK_PX / 4;

export class BitmapChunks extends SharedChunks {
  override readonly bitmap: Raster;
  override readonly mostReads: number;
  private readonly words: Int32Array;
  private readonly chunksWide: number;
  /** Writes from this epoch on are not yet copied. */
  private since = 0;
  private readonly changed: Uint8Array;

  constructor(bitmap: Raster) {
    const chunksWide = Math.ceil(bitmap.width / CHUNK_PX);
    super(chunksWide * Math.ceil(bitmap.height / CHUNK_PX), CHUNK_WORDS_WIDE * Math.min(bitmap.height, CHUNK_PX));
    this.bitmap = bitmap;
    this.mostReads = bitmap.height;
    this.words = new Int32Array(bitmap.pixels.buffer);
    this.chunksWide = chunksWide;
    this.changed = new Uint8Array(chunksWide);
  }

  /** A row of pixels at a time. */
  override read(table: Int32Array, y: number, visit: WordsVisitor): number {
    const wordsWide = this.bitmap.stride >> 2;
    const from = (y & (CHUNK_PX - 1)) * CHUNK_WORDS_WIDE;
    for (let left = 0, index = (y >> CHUNK_SHIFT) * this.chunksWide; left < wordsWide; left += CHUNK_WORDS_WIDE) {
      const chunk = table[index++];
      const to = from + Math.min(CHUNK_WORDS_WIDE, wordsWide - left);
      if (chunk !== EMPTY) visit(this.wordsOf(chunk), from, to, y * wordsWide + left);
    }
    return y + 1 < this.bitmap.height ? y + 1 : -1;
  }

  protected override passOverWrites(): void {
    this.since = ++this.bitmap.epoch;
  }

  protected override catchUp(): void {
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
        if (changed[column]) this.readChunk((top >> CHUNK_SHIFT) * chunksWide + column, since);
        changed[column] = 0;
      }
    }
  }

  /** Starts from the chunk as it was, which is one fast copy, and reads only the cells written from epoch `since` on. */
  private readChunk(index: number, since: number): void {
    const { words, chunksWide } = this;
    const { cellEpochs, cellsWide, stride, height } = this.bitmap;
    const before = this.wordsOf(this.current[index]);
    const chunk = this.blankFor(index);
    if (chunk !== before) chunk.set(before);
    const wordsWide = stride >> 2;
    const left = (index % chunksWide) * CHUNK_WORDS_WIDE;
    const top = ((index / chunksWide) | 0) << CHUNK_SHIFT;
    const wide = Math.min(CHUNK_WORDS_WIDE, wordsWide - left);
    const high = Math.min(CHUNK_PX, height - top);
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
    this.keepBlank(index, chunk[0], findOtherWord(chunk, wide, high));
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

/** Of a chunk's first `high` rows and `wide` words, one that differs from the first, if there is one. */
function findOtherWord(chunk: Int32Array, wide: number, high: number): number {
  for (let row = 0; row < high * CHUNK_WORDS_WIDE; row += CHUNK_WORDS_WIDE) {
    for (let at = row; at < row + wide; at++) if (chunk[at] !== chunk[0]) return chunk[at];
  }
  return chunk[0];
}
