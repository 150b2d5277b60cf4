import type { Container, Rectangle, Renderer } from 'pixi.js';
import type { Bitmap } from '../../terrain/bitmap.ts';
import type { RectVisitor, Watcher } from '../../terrain/changes.ts';
import { wholeUnitScale } from '../backend/canvas-surface.ts';
import { PatchedBackend } from '../backend/patched-backend.ts';
import type { Viewport } from '../backend/viewport.ts';
import type { Paintwork } from './paintwork.ts';

export class BitmapCanvasBackend extends PatchedBackend {
  private readonly watcher: Watcher;
  private readonly bitmap: Bitmap;
  private readonly paintwork: Paintwork;
  /** Read as signed, a solid pixel is -1: every bit set, ready to mask a colour. */
  private readonly solid: Int8Array;

  constructor(renderer: Renderer, owner: Container, box: Rectangle, bitmap: Bitmap, paintwork: Paintwork) {
    super(renderer, owner, box);
    this.bitmap = bitmap;
    this.paintwork = paintwork;
    this.solid = new Int8Array(bitmap.pixels.buffer, bitmap.pixels.byteOffset);
    this.watcher = bitmap.watch();
  }

  protected stepFor(viewport: Viewport): number {
    return Math.round(1 / wholeUnitScale(viewport));
  }

  protected takeChanges(visit: RectVisitor): void {
    this.watcher.take(visit);
    this.paintwork.takeChange(visit);
  }

  protected paint(left: number, top: number, right: number, bottom: number): void {
    const { bitmap, paintwork, solid } = this;
    const { pixels, across, down, stride } = this.surface;
    const colors = paintwork.pixels;
    const step = this.step | 0;
    const colorStep = step % paintwork.width;
    for (let row = top; row < bottom; row++) {
      const colorRow = ((row * step) % paintwork.height) * paintwork.width;
      const colorEnd = colorRow + paintwork.width;
      const start = ((row - down.start) * stride + left - across.start) | 0;
      const end = start + right - left;
      let color = colorRow + ((left * step) % paintwork.width);
      for (let to = start, from = (row * bitmap.stride + left) * step; to < end; to++, from += step) {
        pixels[to] = colors[color] & solid[from];
        color += colorStep;
        if (color >= colorEnd) color -= colorEnd - colorRow;
      }
    }
  }
}
