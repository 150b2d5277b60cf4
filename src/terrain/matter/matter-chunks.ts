// Snapshots of a terrain's pixels.
import type { FlowMemory } from '../flow/flow-memory.ts';
import { SharedChunks, type WordsVisitor } from '../shared-chunks.ts';
import { CHUNK_PX, CHUNK_SHIFT, ChunkReader } from './chunk-changes.ts';
import { hashChunk } from './chunk-hashes.ts';
import type { MatterGrid } from './grid.ts';

export class MatterChunks extends SharedChunks {
  override readonly mostReads: number;
  private readonly grid: MatterGrid;
  private readonly memory: FlowMemory;
  private readonly reader: ChunkReader;
  /** Like a `ChunkHashes`, but of the table that is being read, and not of the pixels as they are now. */
  private readonly hashes: Int32Array;
  private readonly isHashStale: Uint8Array;
  private readonly hashReader: ChunkReader;

  constructor(grid: MatterGrid, memory: FlowMemory) {
    super(grid.chunksWide * grid.chunksHigh, memory.stage.length);
    this.grid = grid;
    this.memory = memory;
    this.reader = new ChunkReader(grid.changes);
    this.isHashStale = new Uint8Array(grid.chunksWide * grid.chunksHigh);
    this.hashes = new Int32Array(2 * this.isHashStale.length);
    this.hashReader = new ChunkReader(grid.changes);
    this.mostReads = this.isHashStale.length + 1;
  }

  override beginReading(): void {
    this.hashReader.take((chunk) => {
      this.isHashStale[chunk] = 1;
    });
  }

  /** A hash covers the hashes of the chunks. Each call works out one that is out of date, and the last visits them all. */
  override read(table: Int32Array, cursor: number, visit: WordsVisitor): number {
    const { hashes, isHashStale } = this;
    const chunk = isHashStale.indexOf(1, cursor);
    if (chunk < 0) {
      visit(hashes, 0, hashes.length, 0);
      return -1;
    }
    hashChunk(this.wordsOf(table[chunk]), 0, CHUNK_PX / 4, hashes, chunk);
    isHashStale[chunk] = 0;
    return chunk + 1;
  }

  protected override catchUp(): void {
    this.reader.take(this.readChunk);
  }

  protected override passOverWrites(): void {
    this.reader.skip();
  }

  protected override writeChunk(index: number, chunk: Int32Array): void {
    const { grid } = this;
    const { stage, kernels } = this.memory;
    stage.set(chunk);
    kernels.copyChunk(stage.byteOffset, CHUNK_PX, this.addressOf(index), grid.stride);
    grid.changes.stamp(index % grid.chunksWide, grid.chunkTop(index) >> CHUNK_SHIFT);
    grid.reshaped[index] = 1;
  }

  private readonly readChunk = (index: number): void => {
    const { stage, kernels } = this.memory;
    kernels.copyChunk(this.addressOf(index), this.grid.stride, stage.byteOffset, CHUNK_PX);
    this.blankFor(index).set(stage);
    // The first word that differs is enough to show that the chunk is not all one byte.
    let other = 1;
    while (other < stage.length - 1 && stage[other] === stage[0]) other++;
    this.keepBlank(index, stage[0], stage[other]);
  };

  private addressOf(index: number): number {
    const { grid } = this;
    return grid.pixels.byteOffset + grid.chunkTop(index) * grid.stride + grid.chunkLeft(index);
  }
}
