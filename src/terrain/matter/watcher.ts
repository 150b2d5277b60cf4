import type { RectVisitor, Watcher } from '../changes.ts';
import { CHUNK_PX, ChunkReader } from './chunk-changes.ts';
import type { MatterGrid } from './grid.ts';

/** Follows what is written to a terrain, by any means. Watchers do not disturb each other, nor the game. */
export class TerrainWatcher implements Watcher {
  private readonly grid: MatterGrid;
  private readonly reader: ChunkReader;

  constructor(grid: MatterGrid) {
    this.grid = grid;
    this.reader = new ChunkReader(grid.changes);
    this.reader.skip();
  }

  /** Visits each row of neighbouring 64x64 chunks that changed since the last call, clipped to the terrain. */
  take(visit: RectVisitor): void {
    const { grid } = this;
    let [left, top, right] = [0, 0, 0];
    const flush = (): void => {
      if (right > 0) visit(left, top, Math.min(right, grid.width) - left, Math.min(CHUNK_PX, grid.height - top));
    };
    this.reader.take((chunk) => {
      if (grid.chunkLeft(chunk) !== right || grid.chunkTop(chunk) !== top) {
        flush();
        left = grid.chunkLeft(chunk);
        top = grid.chunkTop(chunk);
      }
      right = grid.chunkLeft(chunk) + CHUNK_PX;
    });
    flush();
  }
}
