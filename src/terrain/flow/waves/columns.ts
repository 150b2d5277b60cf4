// Finds where a column of one material ends, 32 pixels at a time. It is derived from the pixels, and is no state.
import { CHUNK_PX, CHUNK_SHIFT, ChangeReader } from '../../../bitmap/changes.ts';
import type { MatterGrid } from '../../storage/grid.ts';
import type { FlowMemory } from '../flow-memory.ts';

const WORD_SHIFT = 5;

const indexOf = (chunk: number, word: number, x: number): number =>
  ((2 * chunk + (word & 1)) << CHUNK_SHIFT) + (x & (CHUNK_PX - 1));

/** All air is one material here, and so is all that is fixed. */
export class Columns {
  private readonly grid: MatterGrid;
  private readonly memory: FlowMemory;
  private readonly borders: Int32Array;
  private readonly chunksWide: number;
  private readonly reader: ChangeReader;
  private readonly isStale: Uint8Array;

  constructor(grid: MatterGrid, memory: FlowMemory) {
    this.grid = grid;
    this.memory = memory;
    this.borders = memory.borders;
    this.chunksWide = grid.chunksWide;
    this.reader = new ChangeReader(grid.changes);
    this.isStale = new Uint8Array(grid.chunksWide * (grid.chunksHigh + 1)).fill(1);
  }

  /** Call it after any write, before the methods below. */
  catchUp(): void {
    this.reader.takeChunks(this.markStale);
  }

  /** The highest row of the stretch that (x, y) is in. */
  topOf(x: number, y: number): number {
    const { isStale, borders, chunksWide } = this;
    let mask = (-1 >>> (31 - (y & 31))) | 0;
    for (let word = y >> WORD_SHIFT; word >= 0; word--, mask = -1) {
      const chunk = (word >> 1) * chunksWide + (x >> CHUNK_SHIFT);
      if (isStale[chunk]) this.refresh(chunk);
      const bits = borders[indexOf(chunk, word, x)] & mask;
      if (bits !== 0) return (word << WORD_SHIFT) + 31 - Math.clz32(bits);
    }
    return 0;
  }

  /** Its lowest row. */
  bottomOf(x: number, y: number): number {
    const last = this.grid.height - 1;
    let mask = -2 << (y & 31);
    for (let word = y >> WORD_SHIFT; word <= last >> WORD_SHIFT; word++, mask = -1) {
      const bits = this.bordersOf(x, word) & mask;
      if (bits !== 0) return Math.min((word << WORD_SHIFT) + 30 - Math.clz32(bits & -bits), last);
    }
    return last;
  }

  /** A bit for each of 32 rows, the highest row first, that is set where a stretch begins. */
  bordersOf(x: number, word: number): number {
    const chunk = (word >> 1) * this.chunksWide + (x >> CHUNK_SHIFT);
    if (this.isStale[chunk]) this.refresh(chunk);
    return this.borders[indexOf(chunk, word, x)];
  }

  private refresh(chunk: number): void {
    const { grid } = this;
    const corner = grid.pixels.byteOffset + grid.chunkTop(chunk) * grid.stride + grid.chunkLeft(chunk);
    this.memory.kernels.findBorders(corner, grid.stride, this.borders.byteOffset + 8 * CHUNK_PX * chunk);
    this.isStale[chunk] = 0;
  }

  /** The top row of a chunk is compared with the chunk above. */
  private readonly markStale = (chunk: number): void => {
    this.isStale[chunk] = this.isStale[chunk + this.chunksWide] = 1;
  };
}
