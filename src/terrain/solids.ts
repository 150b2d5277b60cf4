// A terrain as the bitmap of its solids, over the same bytes. In this form it is a shield like any other: projectiles,
// craters and the broad phase need no code of their own for it.
import { Bitmap } from '../bitmap/bitmap.ts';
import { CHUNK_PX, ChangeReader } from '../bitmap/changes.ts';
import { CELL_PX, CELL_SHIFT, type Raster } from '../bitmap/raster.ts';
import { isSolidMaterial } from './materials.ts';
import type { MatterWriter } from './paint/writer.ts';
import type { MatterGrid } from './storage/grid.ts';

export class TerrainSolids extends Bitmap {
  private readonly grid: MatterGrid;
  private readonly writer: MatterWriter;
  private readonly counted: ChangeReader;

  constructor(grid: MatterGrid, writer: MatterWriter) {
    super(grid.width, grid.height, grid);
    this.grid = grid;
    this.writer = writer;
    this.counted = new ChangeReader(grid.changes);
  }

  override count(): number {
    const { materials, totals } = this.grid;
    return materials.reduce((sum, material, i) => sum + (isSolidMaterial(material) ? totals[i + 1] : 0), 0);
  }

  /** The occupancy grid lags behind the flow, and tells nothing until it has caught up. */
  override areCellsEmpty(left: number, top: number, right: number, bottom: number): boolean {
    return this.counted.isUpToDate && super.areCellsEmpty(left, top, right, bottom);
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
    this.counted.takeChunks((chunk) => {
      const { grid, cells, bands, cellsWide } = this;
      const [left, top] = [grid.chunkLeft(chunk), grid.chunkTop(chunk)];
      for (let y = top; y < Math.min(top + CHUNK_PX, this.height); y += CELL_PX) {
        for (let x = left; x < Math.min(left + CHUNK_PX, this.width); x += CELL_PX) {
          const cell = (y >> CELL_SHIFT) * cellsWide + (x >> CELL_SHIFT);
          const right = Math.min(x + CELL_PX, this.width) - 1;
          const isSolid = this.arePixelsEmpty(x, y, right, Math.min(y + CELL_PX, this.height) - 1) ? 0 : 1;
          bands[y >> CELL_SHIFT] += isSolid - cells[cell];
          cells[cell] = isSolid;
        }
      }
    });
  }

  override writeMask(mask: Raster, x: number, y: number, value: number, power = Number.POSITIVE_INFINITY): number {
    if (!(x < this.width && y < this.height && x + mask.width > 0 && y + mask.height > 0)) return 0;
    return this.brushFor(value, power).writeMask(mask, x, y);
  }

  override writeSpan(y: number, from: number, to: number, value: number): number {
    return this.brushFor(value, Number.POSITIVE_INFINITY).writeSpan(y, from, to);
  }

  protected override writeAll(source: Uint8Array): void {
    const { width, height, stride } = this;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const isSolid = source[y * stride + x] !== 0;
        if (isSolid !== this.get(x, y)) this.writeSpan(y, x, x + 1, +isSolid);
      }
    }
  }

  private brushFor(value: number, power: number): MatterWriter {
    return value === 0 ? this.writer.loadPower(power, this.solidFrom) : this.writer.loadSoftest();
  }
}
