// A terrain's pixels in a save: its size and materials, and then each chunk as runs. A chunk's runs are kept until it
// changes, so a save costs what changed and what it writes.
import { CHUNK_PX, CHUNK_SHIFT, ChunkReader } from './chunk-changes.ts';
import { CHUNK_BYTES, MAX_PACKED_BYTES, packRuns, unpackRuns } from './chunk-runs.ts';
import type { MatterGrid } from './grid.ts';

export class SavedPixels {
  readonly maxBytes: number;
  private readonly grid: MatterGrid;
  private readonly reader: ChunkReader;
  private readonly heading: Uint8Array;
  private readonly packed: Uint8Array[] = [];

  constructor(grid: MatterGrid) {
    const { width, height, materials } = grid;
    const heading = JSON.stringify([width, height, materials.map(({ name, flow }) => [name, flow])]);
    this.grid = grid;
    this.reader = new ChunkReader(grid.changes);
    this.heading = Uint8Array.from(heading, (letter) => letter.charCodeAt(0));
    this.maxBytes = this.heading.length + grid.chunksWide * grid.chunksHigh * MAX_PACKED_BYTES;
  }

  write(): Uint8Array {
    const [codes, runs] = [new Uint8Array(CHUNK_BYTES), new Uint8Array(MAX_PACKED_BYTES)];
    this.reader.take((chunk) => {
      codes.fill(0);
      this.eachRow(chunk, (row, y) => codes.set(row, y * CHUNK_PX));
      this.packed[chunk] = runs.slice(0, packRuns(codes, runs));
    });
    const pieces = [this.heading, ...this.packed];
    const bytes = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
    let at = 0;
    for (const piece of pieces) {
      bytes.set(piece, at);
      at += piece.length;
    }
    return bytes;
  }

  read(bytes: Uint8Array): void {
    const { grid, heading } = this;
    if (heading.some((byte, i) => byte !== bytes[i])) {
      throw new RangeError('The saved terrain has another size or other materials than the terrain of this game.');
    }
    const codes = new Uint8Array(CHUNK_BYTES);
    for (let chunk = 0, at = heading.length; chunk < grid.reshaped.length; chunk++) {
      at = unpackRuns(bytes, at, codes);
      this.eachRow(chunk, (row, y) => row.set(codes.subarray(y * CHUNK_PX, y * CHUNK_PX + row.length)));
      grid.changes.stamp(chunk % grid.chunksWide, grid.chunkTop(chunk) >> CHUNK_SHIFT);
    }
    grid.reshaped.fill(1);
  }

  /** The walls are left out, so that no save can break them. */
  private eachRow(chunk: number, visit: (row: Uint8Array, y: number) => void): void {
    const { grid } = this;
    const [left, top] = [grid.chunkLeft(chunk), grid.chunkTop(chunk)];
    for (let y = 0; y < Math.min(CHUNK_PX, grid.height - top); y++) {
      const start = (top + y) * grid.stride + left;
      visit(grid.pixels.subarray(start, start + Math.min(CHUNK_PX, grid.width - left)), y);
    }
  }
}
