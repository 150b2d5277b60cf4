import type { Container, Rectangle, Renderer } from 'pixi.js';
import type { Bitmap } from '../../terrain/bitmap.ts';
import type { Watcher } from '../../terrain/changes.ts';
import type { Backend } from '../backend/backend-container.ts';
import { CanvasSurface, type PixelGrid, wholeUnitScale } from '../backend/canvas-surface.ts';
import { multiply, packColor, WHITE } from '../backend/pixels.ts';
import type { Viewport } from '../backend/viewport.ts';
import type { Paintwork } from './paintwork.ts';

/** Painted beyond the view, half on each side, so that scrolling paints it all again only now and then. */
const SLACK_PX = 256;

/** Keeps the part of a bitmap that is near the view painted, and repaints only what changes in it. */
export class BitmapCanvasBackend implements Backend {
  private readonly surface: CanvasSurface;
  private readonly watcher: Watcher;
  private readonly bitmap: Bitmap;
  private readonly paintwork: Paintwork;
  private readonly box: Rectangle | undefined;
  /** Read as signed, a solid pixel is -1: every bit set, ready to mask a colour. */
  private readonly solid: Int8Array;
  private readonly grid: PixelGrid = { scale: 1, phaseX: 0, phaseY: 0 };
  private tint = WHITE;
  private alpha = 1;

  constructor(renderer: Renderer, owner: Container, box: Rectangle | undefined, bitmap: Bitmap, paintwork: Paintwork) {
    this.bitmap = bitmap;
    this.paintwork = paintwork;
    this.box = box;
    this.solid = new Int8Array(bitmap.pixels.buffer, bitmap.pixels.byteOffset);
    this.surface = new CanvasSurface(renderer, owner);
    this.watcher = bitmap.watch();
  }

  get uploadedBytes(): number {
    return this.surface.uploadedBytes;
  }

  update(viewport: Viewport): void {
    const { surface, bitmap } = this;
    const tint = surface.drawsItself ? viewport.tint : WHITE;
    this.grid.scale = wholeUnitScale(viewport);
    const stale = surface.cover(viewport.area, this.box, this.grid, SLACK_PX, 0) || tint !== this.tint;
    this.tint = tint;
    this.alpha = viewport.alpha;
    this.watcher.take(stale ? skip : this.paint);
    this.paintwork.takeChange(stale ? skip : this.paint);
    if (stale) this.paint(0, 0, bitmap.width, bitmap.height);
    surface.send();
  }

  draw(node: Container): void {
    const { surface } = this;
    surface.draw(node, this.alpha, 0, 0, surface.across.size, surface.down.size);
  }

  destroy(): void {
    this.surface.destroy();
  }

  /** Takes a rectangle of the bitmap. */
  private readonly paint = (x: number, y: number, width: number, height: number): void => {
    const { bitmap, paintwork, solid, surface } = this;
    const { pixels, across, down, stride } = surface;
    const colors = paintwork.pixels;
    const step = Math.round(1 / this.grid.scale) | 0;
    const left = Math.max(Math.ceil(x / step), across.start) | 0;
    const top = Math.max(Math.ceil(y / step), down.start) | 0;
    const right = Math.min(Math.ceil((x + width) / step), across.start + across.size) | 0;
    const bottom = Math.min(Math.ceil((y + height) / step), down.start + down.size) | 0;
    const colorStep = step % paintwork.width;
    const tint = packColor(this.tint);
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
      for (let to = start; this.tint !== WHITE && to < end; to++) pixels[to] = multiply(pixels[to], tint);
    }
    surface.show(left - across.start, top - down.start, right - left, bottom - top);
  };
}

function skip(): void {}
