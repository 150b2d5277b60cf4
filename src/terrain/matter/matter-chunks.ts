// Snapshots of a terrain's pixels.
import type { FlowMemory } from '../flow/flow-memory.ts';
import { SharedChunks } from '../shared-chunks.ts';
import { CHUNK_PX, CHUNK_SHIFT, ChunkReader } from './chunk-changes.ts';
import type { MatterGrid } from './grid.ts';

export class MatterChunks extends SharedChunks {
  private readonly grid: MatterGrid;
  private readonly memory: FlowMemory;
  private readonly reader: ChunkReader;

  constructor(grid: MatterGrid, memory: FlowMemory) {
    super(grid.chunksWide * grid.chunksHigh, memory.stage.length);
    this.grid = grid;
    this.memory = memory;
    this.reader = new ChunkReader(grid.changes);
  }

  override catchUp(): void {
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
    this.keepBlank(index, stage[0] | stage[other], stage[0] & stage[other]);
  };

  private addressOf(index: number): number {
    const { grid } = this;
    return grid.pixels.byteOffset + grid.chunkTop(index) * grid.stride + grid.chunkLeft(index);
  }
}
