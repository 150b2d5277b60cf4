// A terrain as the bitmap of its solids, over the same bytes. In this form it is a shield like any other: projectiles,
// craters and the broad phase need no code of their own for it.
import { Bitmap } from '../bitmap.ts';
import { CELL_PX, CELL_SHIFT, type Raster } from '../raster.ts';
import { CHUNK_PX, ChunkReader } from './chunk-changes.ts';
import type { MatterGrid } from './grid.ts';
import { TerrainWatcher } from './watcher.ts';
import type { MatterWriter } from './writer.ts';

export class TerrainSolids extends Bitmap {
  private readonly grid: MatterGrid;
  private readonly writer: MatterWriter;
  private readonly counted: ChunkReader;

  constructor(grid: MatterGrid, writer: MatterWriter) {
    super(grid.width, grid.height, grid);
    this.grid = grid;
    this.writer = writer;
    this.counted = new ChunkReader(grid.changes);
  }

  override count(): number {
    const { materials, totals } = this.grid;
    return materials.reduce((sum, { flow }, i) => sum + (flow === 'liquid' ? 0 : totals[i + 1]), 0);
  }

  override watch(): TerrainWatcher {
    return new TerrainWatcher(this.grid);
  }

  /** The occupancy grid lags behind the flow, so the pixels are read. */
  override isBoxEmpty(left: number, top: number, right: number, bottom: number): boolean {
    const { width, height } = this;
    if (right < 0 || bottom < 0 || left >= width || top >= height) return true;
    const x1 = Math.min(right, width - 1) | 0;
    return this.arePixelsEmpty(Math.max(left, 0) | 0, Math.max(top, 0) | 0, x1, Math.min(bottom, height - 1) | 0);
  }

  override arePixelsEmpty(x0: number, y0: number, x1: number, y1: number): boolean {
    const { pixels, words, stride, solidFrom } = this.grid;
    for (let y = y1; y >= y0; y--) {
      for (let at = y * stride + x0, last = y * stride + x1; at <= last; at++) {
        if (words[at >> 2] === 0) at |= 3;
        else if (pixels[at] >= solidFrom) return false;
      }
    }
    return true;
  }

  /** A cell is 1 if it has any solid pixel. */
  override updateCells(): void {
    this.counted.take((chunk) => {
      const { grid, cells, bands, cellsWide } = this;
      const [left, top] = [grid.chunkLeft(chunk), grid.chunkTop(chunk)];
      for (let y = top; y < Math.min(top + CHUNK_PX, this.height); y += CELL_PX) {
        for (let x = left; x < Math.min(left + CHUNK_PX, this.width); x += CELL_PX) {
          const cell = (y >> CELL_SHIFT) * cellsWide + (x >> CELL_SHIFT);
          const isSolid = this.isBoxEmpty(x, y, x + CELL_PX - 1, y + CELL_PX - 1) ? 0 : 1;
          bands[y >> CELL_SHIFT] += isSolid - cells[cell];
          cells[cell] = isSolid;
        }
      }
    });
  }

  override writeMask(mask: Raster, x: number, y: number, value: number, power = Number.POSITIVE_INFINITY): number {
    if (!(x < this.width && y < this.height && x + mask.width > 0 && y + mask.height > 0)) return 0;
    return this.eraser(value, power).writeMask(mask, x, y);
  }

  override writeSpan(y: number, from: number, to: number, value: number): number {
    return this.eraser(value, Number.POSITIVE_INFINITY).writeSpan(y, from, to);
  }

  override load(): never {
    throw new TypeError("A terrain cannot be filled through its bitmap. Use the terrain's methods, with a material.");
  }

  private eraser(value: number, power: number): MatterWriter {
    return value === 0 ? this.writer.loadPower(power, this.solidFrom) : this.load();
  }
}
