import { type Container, Rectangle, type Renderer } from 'pixi.js';
import type { RectVisitor, Watcher } from '../../bitmap/changes.ts';
import type { Backend } from '../backend/backend-container.ts';
import { CanvasSurface, type PixelGrid } from '../backend/canvas-surface.ts';
import { multiply, packColor, WHITE } from '../backend/pixels.ts';
import { type BoxVisitor, TileMarks } from '../backend/tile-marks.ts';
import type { Viewport } from '../backend/viewport.ts';
import type { Look } from './look.ts';

/** Painted beyond the view, half on each side, so that scrolling paints it all again only now and then. */
const SLACK_PX = 256;

/** Keeps the part of the ground that is near the view painted, and repaints what changes there once it is in view. */
export class GroundCanvasBackend implements Backend {
  private readonly look: Look;
  private readonly watcher: Watcher;
  private readonly surface: CanvasSurface;
  /** Pixels of the ground for each of the surface, along one side. */
  private step = 1;
  private readonly box: Rectangle;
  private readonly grid: PixelGrid = { scale: 1, phaseX: 0, phaseY: 0 };
  /** Changed rectangles that lie end to end, downwards, and are painted as one. */
  private readonly run = new Rectangle();
  /** The view and what has changed outside it, in the surface's pixels. */
  private readonly view = new Rectangle();
  private readonly overdue = new TileMarks();
  private tint = WHITE;
  private alpha = 1;
  /** The rows of the surface above this one are clear. Most ground has a great deal of sky, which need not be drawn. */
  private firstRow = 0;

  constructor(renderer: Renderer, owner: Container, look: Look) {
    this.look = look;
    this.watcher = look.ground.watch();
    this.box = new Rectangle(0, 0, look.ground.width, look.ground.height);
    this.surface = new CanvasSurface(renderer, owner, look.isSmooth);
  }

  get uploadedBytes(): number {
    return this.surface.uploadedBytes;
  }

  update(viewport: Viewport): void {
    const { surface, box, look, view } = this;
    const { across, down } = surface;
    const tint = surface.drawsItself ? viewport.tint : WHITE;
    this.step = look.stepAt(viewport.scale);
    this.grid.scale = 1 / this.step;
    const stale = surface.cover(viewport.area, box, this.grid, SLACK_PX, 0) || tint !== this.tint;
    this.tint = tint;
    this.alpha = viewport.alpha;
    view.copyFrom(viewport.area).scale(this.grid.scale).pad(1).ceil();
    view.x -= across.start;
    view.y -= down.start;
    look.update?.();
    this.watcher.take(stale ? skip : this.gather);
    this.gather(0, 0, 0, 0);
    look.takeRepainted?.(stale ? skip : this.repaint);
    if (stale) {
      this.firstRow = down.size;
      this.overdue.reset(across.size, down.size);
      this.overdue.mark(0, 0, across.size, down.size);
    }
    this.overdue.take(view.x, view.y, view.right, view.bottom, this.paint);
    surface.send();
  }

  draw(node: Container): void {
    const { surface, firstRow } = this;
    const { across, down } = surface;
    const filled = this.look.filled ?? this.box;
    const left = Math.max(filled.x - across.start, 0);
    const top = this.look.filled ? Math.max(filled.y - down.start, 0) : firstRow;
    const right = Math.min(filled.right - across.start, across.size);
    surface.draw(node, this.alpha, left, top, right - left, Math.min(filled.bottom - down.start, down.size) - top);
  }

  destroy(): void {
    this.surface.destroy();
  }

  private readonly gather: RectVisitor = (x, y, width, height) => {
    const { run, step } = this;
    const { sides, up, down } = this.look.reach;
    if (x === run.x && width === run.width && y === run.bottom) {
      run.height += height;
      return;
    }
    const left = run.x - sides * step;
    const top = run.y - up * step;
    if (run.width > 0) this.repaint(left, top, run.width + 2 * sides * step, run.height + (up + down) * step);
    run.set(x, y, width, height);
  };

  private readonly repaint: RectVisitor = (x, y, width, height) => {
    const { step, view } = this;
    const { across, down } = this.surface;
    const left = Math.max(Math.ceil(x / step) - across.start, 0) | 0;
    const top = Math.max(Math.ceil(y / step) - down.start, 0) | 0;
    const right = (Math.ceil((x + width) / step) - across.start) | 0;
    const bottom = (Math.ceil((y + height) / step) - down.start) | 0;
    if (left < view.right && right > view.x && top < view.bottom && bottom > view.y)
      this.paint(left, top, right, bottom);
    else this.overdue.mark(left, top, right, bottom);
  };

  /** The box is in the surface's pixels, and may reach beyond its right and its bottom. */
  private readonly paint: BoxVisitor = (left, top, boxRight, boxBottom) => {
    const { surface } = this;
    const { pixels, across, down, stride } = surface;
    const right = Math.min(boxRight, across.size);
    const bottom = Math.min(boxBottom, down.size);
    if (left >= right || top >= bottom) return;
    this.look.paint(
      surface,
      this.step,
      across.start + left,
      down.start + top,
      across.start + right,
      down.start + bottom,
    );
    for (let row = top; row < Math.min(bottom, this.firstRow); row++) {
      let seen = 0;
      for (let at = row * stride + left; at < row * stride + right; at++) seen |= pixels[at];
      if (seen >>> 24 !== 0) this.firstRow = row;
    }
    const tint = packColor(this.tint);
    for (let row = top; this.tint !== WHITE && row < bottom; row++) {
      for (let at = row * stride + left; at < row * stride + right; at++) pixels[at] = multiply(pixels[at], tint);
    }
    surface.show(left, top, right - left, bottom - top);
  };
}

function skip(): void {}
