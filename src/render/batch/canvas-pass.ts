import type { Container, Rectangle, Renderer } from 'pixi.js';
import { CanvasSurface, type PixelGrid } from '../backend/canvas-surface.ts';
import { unpremultiply } from '../backend/pixels.ts';
import { SimdBoard } from './simd-board.ts';

/**
 * A surface the size of the view, into which one batch or several are blitted. Only the box that holds sprites is
 * cleared, sent and drawn.
 */
export class CanvasPass {
  readonly surface: CanvasSurface;
  /** Whether it may hold pixels that are neither empty nor opaque. */
  translucent = false;
  /** It has the surface's pixels, once `startBoard` has been called at this size. */
  board: SimdBoard | undefined;
  private isBoardRefused = false;
  /** The box that may have been written, counted from the corner of the surface's margin. It may be empty. */
  private left = 0;
  private top = 0;
  private right = 0;
  private bottom = 0;

  constructor(renderer: Renderer, owner: Container) {
    this.surface = new CanvasSurface(renderer, owner);
  }

  /** As the surface's `cover`. */
  cover(area: Rectangle, box: Rectangle | undefined, grid: PixelGrid, margin: number): boolean {
    const before = this.surface.pixels;
    const moved = this.surface.cover(area, box, grid, 0, margin);
    if (this.surface.pixels === before) return moved;
    this.right = this.bottom = 0;
    this.board = undefined;
    return moved;
  }

  startBoard(): void {
    if (this.board || this.isBoardRefused) return;
    this.board = SimdBoard.start(this.surface.pixels.length);
    if (this.board) this.surface.moveTo(this.board.pixels);
    else this.isBoardRefused = true;
  }

  clear(): void {
    const { surface } = this;
    this.forEachRow(clearRow);
    // A GPU draws the whole canvas, so the last frame's sprites must go from it too.
    if (!surface.drawsItself) this.show();
    this.left = surface.margin + surface.across.size;
    this.top = surface.margin + surface.down.size;
    this.right = this.bottom = 0;
    this.translucent = false;
  }

  include(left: number, top: number, right: number, bottom: number): void {
    if (left < this.left) this.left = left;
    if (top < this.top) this.top = top;
    if (right > this.right) this.right = right;
    if (bottom > this.bottom) this.bottom = bottom;
  }

  /** Call it after the last blit. */
  send(): void {
    const { margin, across, down } = this.surface;
    this.left = Math.max(this.left, margin);
    this.top = Math.max(this.top, margin);
    this.right = Math.min(this.right, margin + across.size);
    this.bottom = Math.min(this.bottom, margin + down.size);
    if (this.translucent) this.forEachRow(straightenRow);
    this.show();
    this.surface.send();
  }

  draw(node: Container): void {
    const { surface, left, top, right, bottom } = this;
    surface.draw(node, 1, left - surface.margin, top - surface.margin, right - left, bottom - top);
  }

  private show(): void {
    const { surface, left, top, right, bottom } = this;
    surface.show(left - surface.margin, top - surface.margin, right - left, bottom - top);
  }

  private forEachRow(visit: (pixels: Int32Array, start: number, end: number) => void): void {
    const { pixels, stride } = this.surface;
    const { left, top, right, bottom } = this;
    for (let y = top; y < bottom && left < right; y++) visit(pixels, y * stride + left, y * stride + right);
  }
}

function clearRow(pixels: Int32Array, start: number, end: number): void {
  pixels.fill(0, start, end);
}

/** An `ImageData` is not premultiplied. */
function straightenRow(pixels: Int32Array, start: number, end: number): void {
  for (let at = start; at < end; at++) {
    const alpha = pixels[at] >> 24;
    if (alpha !== 0 && alpha !== -1) pixels[at] = unpremultiply(pixels[at]);
  }
}
