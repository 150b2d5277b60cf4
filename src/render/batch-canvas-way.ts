import type { Container } from 'pixi.js';
import { Blitter } from './blitter.ts';
import { CanvasSurface } from './canvas-surface.ts';
import type { SpriteBatch } from './sprite-batch.ts';
import type { Way } from './two-way-container.ts';

/** More sprites than this are taken to cover every row, which saves a pass to find out. */
const SPARSE_SPRITES = 2048;

export class BatchCanvasWay implements Way {
  readonly child: Container;
  private readonly batch: SpriteBatch;
  private readonly surface: CanvasSurface;
  private readonly blitter: Blitter;
  /** The rows that hold sprites. Only they are cleared and shown. */
  private top = 0;
  private end = 0;

  constructor(batch: SpriteBatch) {
    this.batch = batch;
    this.surface = new CanvasSurface(batch.settings.width, batch.settings.height);
    this.blitter = new Blitter(batch.settings);
    this.child = this.surface.sprite;
  }

  get uploadedBytes(): number {
    return this.surface.uploadedBytes;
  }

  update(): void {
    const { batch, surface, top, end } = this;
    const { width } = batch.settings;
    surface.pixels.fill(0, top * width, end * width);
    this.blitter.blit(surface.pixels, batch.drawnCount, batch.lag);
    this.findRows();
    const from = Math.min(top, this.top);
    const to = Math.max(end, this.end);
    if (to > from) surface.show(0, from, width, to - from);
  }

  destroy(): void {
    this.surface.destroy();
  }

  private findRows(): void {
    const { drawnCount, lag, settings } = this.batch;
    const { y, speedY, visible } = settings.columns;
    const sparse = drawnCount <= SPARSE_SPRITES;
    let top = sparse ? settings.height : 0;
    let end = sparse ? 0 : settings.height;
    for (let i = 0; sparse && i < drawnCount; i++) {
      if (visible?.[i] === 0) continue;
      const at = Math.floor(y[i] - (speedY?.[i] ?? 0) * lag);
      if (at < top) top = at;
      if (at + this.blitter.cellHeight > end) end = at + this.blitter.cellHeight;
    }
    this.top = Math.max(top, 0);
    this.end = Math.min(end, settings.height);
  }
}
