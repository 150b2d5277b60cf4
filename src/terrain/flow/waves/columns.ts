// Finds where a column of one material ends, 32 pixels at a time. It is derived from the pixels, and is no state.
import { CHUNK_PX, CHUNK_SHIFT, ChangeReader } from '../../../bitmap/changes.ts';
import type { MatterGrid } from '../../storage/grid.ts';
import type { FlowMemory } from '../flow-memory.ts';

const WORD_SHIFT = 5;

/** All air is one material here, and so is all that is fixed. */
export class Columns {
  private readonly grid: MatterGrid;
  private readonly memory: FlowMemory;
  private readonly reader: ChangeReader;
  private readonly isStale: Uint8Array;

  constructor(grid: MatterGrid, memory: FlowMemory) {
    this.grid = grid;
    this.memory = memory;
    this.reader = new ChangeReader(grid.changes);
    this.isStale = new Uint8Array(grid.chunksWide * (grid.chunksHigh + 1)).fill(1);
  }

  /** Call it after any write, before the methods below. */
  catchUp(): void {
    this.reader.takeChunks(this.markStale);
  }

  /** The highest row of the stretch that (x, y) is in. */
  topOf(x: number, y: number): number {
    let word = y >> WORD_SHIFT;
    let bits = this.bordersOf(x, word) & (-1 >>> (31 - (y & 31)));
    while (bits === 0 && word > 0) bits = this.bordersOf(x, --word);
    return bits === 0 ? 0 : (word << WORD_SHIFT) + 31 - Math.clz32(bits);
  }

  /** Its lowest row. */
  bottomOf(x: number, y: number): number {
    const last = this.grid.height - 1;
    let word = y >> WORD_SHIFT;
    let bits = this.bordersOf(x, word) & (-2 << (y & 31));
    while (bits === 0 && word < last >> WORD_SHIFT) bits = this.bordersOf(x, ++word);
    return bits === 0 ? last : Math.min((word << WORD_SHIFT) + 30 - Math.clz32(bits & -bits), last);
  }

  /** A bit for each of 32 rows, the highest row first, that is set where a stretch begins. */
  bordersOf(x: number, word: number): number {
    const { grid, memory } = this;
    const chunk = (word >> 1) * grid.chunksWide + (x >> CHUNK_SHIFT);
    if (this.isStale[chunk]) {
      const corner = grid.pixels.byteOffset + grid.chunkTop(chunk) * grid.stride + grid.chunkLeft(chunk);
      memory.kernels.findBorders(corner, grid.stride, memory.borders.byteOffset + 8 * CHUNK_PX * chunk);
      this.isStale[chunk] = 0;
    }
    return memory.borders[((2 * chunk + (word & 1)) << CHUNK_SHIFT) + (x & (CHUNK_PX - 1))];
  }

  /** The top row of a chunk is compared with the chunk above. */
  private readonly markStale = (chunk: number): void => {
    this.isStale[chunk] = this.isStale[chunk + this.grid.chunksWide] = 1;
  };
}
