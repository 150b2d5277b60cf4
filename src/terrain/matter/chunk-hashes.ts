import { CHUNK_PX, ChunkReader } from './chunk-changes.ts';
import type { MatterGrid } from './grid.ts';

/** 64 bits for each chunk, which stand for the pixels in a world's hash. Only the chunks that changed are read again. */
export class ChunkHashes {
  readonly words: Int32Array;
  private readonly grid: MatterGrid;
  private readonly reader: ChunkReader;

  constructor(grid: MatterGrid) {
    this.grid = grid;
    this.words = new Int32Array(2 * grid.chunksWide * grid.chunksHigh);
    this.reader = new ChunkReader(grid.changes);
  }

  update(): void {
    const { grid } = this;
    this.reader.take((chunk) => {
      const start = (grid.chunkTop(chunk) * grid.stride + grid.chunkLeft(chunk)) >> 2;
      hashChunk(grid.words, start, grid.stride >> 2, this.words, chunk);
    });
  }
}

/** Writes to its place in `hashes` the hash of a chunk whose rows are `rowWords` apart in `words`, from `start` on. */
export function hashChunk(words: Int32Array, start: number, rowWords: number, hashes: Int32Array, chunk: number): void {
  let [a, b] = [1, 2];
  for (let y = 0, row = start; y < CHUNK_PX; y++, row += rowWords) {
    for (let at = row; at < row + CHUNK_PX / 4; at++) {
      a = Math.imul(a ^ words[at], 0x9e3779b1);
      a = ((a << 15) | (a >>> 17)) + 1;
      b = Math.imul(b + words[at], 0x2c1b3c6d);
      b ^= b >>> 14;
    }
  }
  hashes[2 * chunk] = a;
  hashes[2 * chunk + 1] = b;
}
