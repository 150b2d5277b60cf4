// A terrain's pixels in snapshots and hashes.
import { CHUNK_PX } from '../../bitmap/changes.ts';
import type { WordsVisitor } from '../../bitmap/shared-chunks.ts';
import type { MatterGrid } from './grid.ts';
import { HashedChunks } from './hashed-chunks.ts';

/** The flow's memory. Its kernel moves a chunk between the terrain's rows and `stage`, where it is in one piece. */
interface ChunkCopier {
  readonly stage: Int32Array;
  readonly kernels: { copyChunk(from: number, fromStride: number, to: number, toStride: number): void };
}

export class MatterChunks extends HashedChunks {
  override readonly mostReads: number;
  /** Two words for each chunk of the terrain, as of the last `updateHashes`. */
  readonly hashes: Int32Array;
  private readonly grid: MatterGrid;
  private readonly memory: ChunkCopier;
  private readonly pair = new Int32Array(2);

  constructor(grid: MatterGrid, memory: ChunkCopier) {
    super(grid.changes, grid.chunksWide * CHUNK_PX, grid.chunksHigh * CHUNK_PX);
    this.grid = grid;
    this.memory = memory;
    this.hashes = new Int32Array(2 * this.current.length);
    this.mostReads = this.current.length + 1;
  }

  updateHashes(): void {
    const { current, hashes } = this;
    this.catchUp();
    for (let index = 0; index < current.length; index++) {
      const hash = this.hashOf(current[index]);
      hashes[2 * index] = hash[0];
      hashes[2 * index + 1] = hash[1];
    }
  }

  /** It stops after each chunk whose hash had to be worked out. */
  override read(table: Int32Array, cursor: number, visit: WordsVisitor): number {
    for (let index = cursor; index < table.length; index++) {
      const wasKnown = this.copyHashes[table[index]];
      this.pair.set(this.hashOf(table[index]));
      visit(this.pair, 0, 2, 2 * index);
      if (!wasKnown) return index + 1;
    }
    return -1;
  }

  protected override copyOut(index: number, copy: number): void {
    const { stage, kernels } = this.memory;
    kernels.copyChunk(this.addressOf(index), this.grid.stride, stage.byteOffset, CHUNK_PX);
    this.wordsOf(copy).set(stage);
    this.copyHashes[copy] = undefined;
  }

  protected override copyIn(index: number, words: Int32Array): void {
    const { grid } = this;
    const { stage, kernels } = this.memory;
    stage.set(words);
    kernels.copyChunk(stage.byteOffset, CHUNK_PX, this.addressOf(index), grid.stride);
    grid.changes.stamp(index, (index / grid.chunksWide) | 0);
    grid.reshaped[index] = 1;
  }

  private addressOf(index: number): number {
    const { grid } = this;
    return grid.pixels.byteOffset + grid.chunkTop(index) * grid.stride + grid.chunkLeft(index);
  }
}
