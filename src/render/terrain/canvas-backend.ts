import type { Container, Rectangle, Renderer } from 'pixi.js';
import type { RectVisitor, Watcher } from '../../terrain/changes.ts';
import type { Terrain } from '../../terrain/matter/terrain.ts';
import { PatchedBackend } from '../backend/patched-backend.ts';
import type { Viewport } from '../backend/viewport.ts';
import { GRAIN_PX, REACH_UP, type Shading, stepAt } from './shading.ts';

/** Shades with table look-ups and no branch, since falling matter would make any branch a guess. */
export class TerrainCanvasBackend extends PatchedBackend {
  private readonly terrain: Terrain;
  private readonly shading: Shading;
  private readonly watcher: Watcher;
  /** For each column in steps, from the one left of the terrain: the kinds read so far, the latest in the lowest bits. */
  private readonly columns: Int32Array;
  /** Changed rectangles that lie end to end, downwards, and are painted as one. */
  private readonly run = { x: 0, y: 0, width: 0, height: 0 };
  private visit: RectVisitor | undefined;

  constructor(renderer: Renderer, owner: Container, box: Rectangle, terrain: Terrain, shading: Shading) {
    super(renderer, owner, box);
    this.terrain = terrain;
    this.shading = shading;
    this.watcher = terrain.watch();
    this.columns = new Int32Array(terrain.width + 2);
  }

  protected stepFor({ scale }: Viewport): number {
    return stepAt(scale);
  }

  protected takeChanges(visit: RectVisitor): void {
    this.visit = visit;
    this.watcher.take(this.gather);
    this.gather(0, 0, 0, 0);
  }

  protected paint(left: number, top: number, right: number, bottom: number): void {
    for (let row = top - REACH_UP; row <= top; row++) this.readRow(row, left, right);
    for (let row = top; row < bottom; row++) {
      this.readRow(row + 1, left, right);
      this.shadeRow(row, left, right);
    }
  }

  /** A change alters the tones beside it, just above it, and some way below. */
  private readonly gather: RectVisitor = (x, y, width, height) => {
    const { run, step } = this;
    if (x === run.x && width === run.width && y === run.y + run.height) {
      run.height += height;
      return;
    }
    if (run.width > 0)
      this.visit?.(run.x - step, run.y - step, run.width + 2 * step, run.height + (1 + REACH_UP) * step);
    run.x = x;
    run.y = y;
    run.width = width;
    run.height = height;
  };

  /** Moves a row's kinds into `columns`, with one more on each side. Outside the terrain is empty. */
  private readRow(row: number, left: number, right: number): void {
    const { columns } = this;
    const { kinds } = this.shading;
    const { pixels, width, height, stride } = this.terrain;
    const step = this.step | 0;
    const wide = Math.ceil(width / step);
    const first = Math.max(left - 1, 0);
    const end = Math.min(right + 1, wide) | 0;
    columns[wide + 1] = 0;
    if (row < 0 || row * step >= height) {
      for (let x = first; x < end; x++) columns[x + 1] <<= 2;
      return;
    }
    for (let x = first, from = ((row * stride + first) * step) | 0; x < end; x++, from += step) {
      columns[x + 1] = (columns[x + 1] << 2) | kinds[pixels[from]];
    }
  }

  private shadeRow(row: number, left: number, right: number): void {
    const { columns } = this;
    const { tones, grain, colors } = this.shading;
    const { pixels, across, down, stride } = this.surface;
    const codes = this.terrain.pixels;
    const step = this.step | 0;
    const grainRow = (row & (GRAIN_PX - 1)) * GRAIN_PX;
    const to = ((row - down.start) * stride - across.start) | 0;
    let before = columns[left];
    let here = columns[left + 1];
    const start = ((row * this.terrain.stride + left) * step) | 0;
    for (let x = left, from = start; x < right; x++, from = (from + step) | 0) {
      const after = columns[(x + 2) | 0];
      // The order of TAPS: from the pixel below to the second above, the fourth, the seventh, left and right.
      const above = (here & 0xff) | ((here >> 2) & 0x300) | ((here >> 6) & 0xc00);
      const tone = tones[above | ((before & 12) << 10) | ((after & 12) << 12)];
      // SHADES, GRAINS and GRAIN_PX as literals, since an imported constant is loaded and checked at every use.
      pixels[(to + x) | 0] = colors[(codes[from] << 7) | (tone << 3) | grain[grainRow | (x & 63)]];
      before = here;
      here = after;
    }
  }
}
