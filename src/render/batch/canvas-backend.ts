import type { Container, Renderer } from 'pixi.js';
import type { Backend } from '../backend/backend-container.ts';
import { CanvasSurface, type PixelGrid, wholeUnitScale } from '../backend/canvas-surface.ts';
import { packColor, premultiply, unpremultiply } from '../backend/pixels.ts';
import type { Viewport } from '../backend/viewport.ts';
import { Blitter } from './blitter.ts';
import { type BatchState, DRAWN_COLUMNS } from './columns.ts';
import { PLAIN } from './frame-painter.ts';
import { Stamps } from './stamps.ts';

/** Blits a batch into a surface the size of the view. Only the box that holds sprites is cleared, sent and drawn. */
export class BatchCanvasBackend implements Backend {
  private readonly state: BatchState;
  private readonly surface: CanvasSurface;
  private readonly blitter: Blitter;
  private readonly grid: PixelGrid = { scale: 0, phaseX: 0, phaseY: 0 };
  /** With only constant columns, a picture is kept until something that it depends on changes. */
  private readonly constant: boolean;
  private readonly drawn = { count: 0, lag: 0, revision: -1, color: 0, additive: false };
  private stamps: Stamps | undefined;

  constructor(renderer: Renderer, owner: Container, state: BatchState) {
    this.state = state;
    this.surface = new CanvasSurface(renderer, owner);
    this.blitter = new Blitter(state);
    this.constant = DRAWN_COLUMNS.every((name) => !state.columns[name] || state.constant.includes(name));
  }

  get uploadedBytes(): number {
    return this.surface.uploadedBytes;
  }

  update(viewport: Viewport): void {
    const { state, surface, blitter, grid, drawn } = this;
    const { sheet, columns, count, lag, revision, wholeUnits } = state;
    const scale = wholeUnits ? wholeUnitScale(viewport.scale) : viewport.scale;
    if (!this.stamps || scale !== grid.scale) {
      this.stamps = new Stamps(sheet, scale / sheet.scale, !!columns.angle, !!columns.flip);
    }
    grid.scale = scale;
    grid.phaseX = wholeUnits ? 0 : viewport.phaseX;
    grid.phaseY = wholeUnits ? 0 : viewport.phaseY;
    const { additive, tint, alpha } = viewport;
    const color = surface.drawsItself ? premultiply(packColor(tint, Math.max(0, Math.min(alpha, 1)) * 0xff)) : PLAIN;
    const before = surface.pixels;
    const moved = surface.cover(viewport.area, state.box, grid, 0, this.stamps.margin);
    const sameRows = this.constant && count === drawn.count && lag === drawn.lag && revision === drawn.revision;
    if (sameRows && !moved && color === drawn.color && additive === drawn.additive) return;
    Object.assign(drawn, { count, lag, revision, color, additive });

    if (surface.pixels !== before) blitter.right = blitter.bottom = 0;
    const { left, top, right, bottom } = blitter;
    this.forEachRow(clear);
    this.stamps.setStride(surface.stride);
    blitter.blit(surface, grid, this.stamps, color, additive);
    if (blitter.translucent) this.forEachRow(straighten);
    // A GPU draws the whole canvas, so the last frame's sprites must go from it too.
    if (!surface.drawsItself) surface.show(left, top, right - left, bottom - top);
    surface.show(blitter.left, blitter.top, blitter.right - blitter.left, blitter.bottom - blitter.top);
    surface.send();
  }

  draw(node: Container): void {
    const { left, top, right, bottom } = this.blitter;
    this.surface.draw(node, 1, left, top, right - left, bottom - top);
  }

  destroy(): void {
    this.surface.destroy();
  }

  private forEachRow(visit: (pixels: Int32Array, start: number, end: number) => void): void {
    const { pixels, stride, margin } = this.surface;
    const { left, top, right, bottom } = this.blitter;
    for (let y = top; y < bottom && left < right; y++) {
      const row = (y + margin) * stride + margin;
      visit(pixels, row + left, row + right);
    }
  }
}

function clear(pixels: Int32Array, start: number, end: number): void {
  pixels.fill(0, start, end);
}

/** An `ImageData` is not premultiplied. */
function straighten(pixels: Int32Array, start: number, end: number): void {
  for (let at = start; at < end; at++) {
    const alpha = pixels[at] >> 24;
    if (alpha !== 0 && alpha !== -1) pixels[at] = unpremultiply(pixels[at]);
  }
}
