import type { Container, Rectangle, Renderer } from 'pixi.js';
import { CanvasSurface, type PixelGrid } from '../backend/canvas-surface.ts';
import { unpremultiply } from '../backend/pixels.ts';
import { type BoxVisitor, TileMarks } from '../backend/tile-marks.ts';
import { SimdBoard } from './simd-board.ts';

/** A call of `fill` costs as much as a loop over this many. */
const MIN_FILL_PX = 256;

/**
 * A surface the size of the view, into which one batch or several are blitted. Only the tiles that hold sprites are
 * cleared and sent, and only the box round those is drawn.
 */
export class CanvasPass {
  readonly surface: CanvasSurface;
  /** Whether it may hold pixels that are neither empty nor opaque. */
  translucent = false;
  /** It has the surface's pixels, once `startBoard` has been called at this size. */
  board: SimdBoard | undefined;
  private isBoardRefused = false;
  /** The tiles that are being written, those that have been, and those whose canvas is behind their pixels. */
  private readonly writing = new TileMarks();
  private readonly written = new TileMarks();
  private readonly unsent = new TileMarks();
  /** The box round those that have been written. It may be empty. */
  private left = 0;
  private top = 0;
  private right = 0;
  private bottom = 0;

  constructor(renderer: Renderer, owner: Container) {
    this.surface = new CanvasSurface(renderer, owner);
  }

  /** As the surface's `cover`. */
  cover(area: Rectangle, box: Rectangle | undefined, grid: PixelGrid, margin: number): boolean {
    const { surface } = this;
    const before = surface.pixels;
    const moved = surface.cover(area, box, grid, 0, margin);
    if (surface.pixels === before) return moved;
    for (const tiles of [this.writing, this.written, this.unsent]) tiles.reset(surface.across.size, surface.down.size);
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
    this.takeAll(this.written, this.clearBox);
    this.left = this.top = Number.MAX_SAFE_INTEGER;
    this.right = this.bottom = 0;
    this.translucent = false;
  }

  /** Says that a box may be written. It counts from the corner of the surface's margin. */
  include(left: number, top: number, right: number, bottom: number): void {
    const { margin } = this.surface;
    this.writing.mark(left - margin, top - margin, right - margin, bottom - margin);
  }

  /** Call it after the last blit. */
  send(): void {
    this.writing.fillIfScattered();
    this.takeAll(this.writing, this.finishBox);
    this.takeAll(this.unsent, this.showBox);
    this.surface.send();
  }

  draw(node: Container): void {
    const { surface, left, top } = this;
    surface.draw(node, 1, left, top, this.right - left, this.bottom - top);
  }

  private takeAll(tiles: TileMarks, visit: BoxVisitor): void {
    const [width, height] = [this.surface.across.size, this.surface.down.size];
    tiles.take(0, 0, width, height, (left, top, right, bottom) =>
      visit(left, top, Math.min(right, width), Math.min(bottom, height)),
    );
  }

  private readonly clearBox: BoxVisitor = (left, top, right, bottom) => {
    this.forEachRow(left, top, right, bottom, clearRow);
    this.unsent.mark(left, top, right, bottom);
  };

  private readonly finishBox: BoxVisitor = (left, top, right, bottom) => {
    if (this.translucent) this.forEachRow(left, top, right, bottom, straightenRow);
    this.written.mark(left, top, right, bottom);
    this.unsent.mark(left, top, right, bottom);
    this.left = Math.min(this.left, left);
    this.top = Math.min(this.top, top);
    this.right = Math.max(this.right, right);
    this.bottom = Math.max(this.bottom, bottom);
  };

  private readonly showBox: BoxVisitor = (left, top, right, bottom) =>
    this.surface.show(left, top, right - left, bottom - top);

  private forEachRow(left: number, top: number, right: number, bottom: number, visit: typeof clearRow): void {
    const { pixels, stride, margin } = this.surface;
    for (let row = (top + margin) * stride + margin, y = top; y < bottom; y++, row += stride)
      visit(pixels, row + left, row + right);
  }
}

function clearRow(pixels: Int32Array, start: number, end: number): void {
  if (end - start >= MIN_FILL_PX) pixels.fill(0, start, end);
  else for (let at = start; at < end; at++) pixels[at] = 0;
}

/** An `ImageData` is not premultiplied. */
function straightenRow(pixels: Int32Array, start: number, end: number): void {
  for (let at = start; at < end; at++) {
    const alpha = pixels[at] >> 24;
    if (alpha !== 0 && alpha !== -1) pixels[at] = unpremultiply(pixels[at]);
  }
}
