// Snapshots of a terrain's pixels.
import { SharedChunks } from '../shared-chunks.ts';
import { CHUNK_PX, CHUNK_SHIFT, ChunkReader } from './chunk-changes.ts';
import type { MatterGrid } from './grid.ts';

const WORDS_WIDE = CHUNK_PX / 4;

export class MatterChunks extends SharedChunks {
  private readonly grid: MatterGrid;
  private readonly reader: ChunkReader;

  constructor(grid: MatterGrid) {
    super(grid.chunksWide * grid.chunksHigh, WORDS_WIDE * CHUNK_PX);
    this.grid = grid;
    this.reader = new ChunkReader(grid.changes);
  }

  protected override catchUp(): void {
    this.reader.take(this.readChunk);
  }

  protected override passOverWrites(): void {
    this.reader.skip();
  }

  protected override writeChunk(index: number, chunk: Int32Array): void {
    const { grid } = this;
    const { words, stride } = grid;
    const [left, top] = [grid.chunkLeft(index), grid.chunkTop(index)];
    for (let from = 0, to = (top * stride + left) >> 2; from < chunk.length; from += WORDS_WIDE, to += stride >> 2) {
      for (let x = 0; x < WORDS_WIDE; x++) words[to + x] = chunk[from + x];
    }
    grid.changes.stamp(left >> CHUNK_SHIFT, top >> CHUNK_SHIFT);
    grid.reshaped[index] = 1;
  }

  private readonly readChunk = (index: number): void => {
    const { grid } = this;
    const { words, stride } = grid;
    const chunk = this.blankFor(index);
    let from = (grid.chunkTop(index) * stride + grid.chunkLeft(index)) >> 2;
    let some = 0;
    let every = -1;
    for (let to = 0; to < chunk.length; to += WORDS_WIDE, from += stride >> 2) {
      for (let x = 0; x < WORDS_WIDE; x++) {
        const word = words[from + x];
        chunk[to + x] = word;
        some |= word;
        every &= word;
      }
    }
    this.keepBlank(index, some, every);
  };
}
