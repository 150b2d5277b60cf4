import {
  type CanvasRenderer,
  CanvasSource,
  type Container,
  type Rectangle,
  type Renderer,
  RendererType,
  Sprite,
  Texture,
} from 'pixi.js';
import { createContext2d } from './context-2d.ts';
import { SurfaceSpan } from './surface-span.ts';
import type { Viewport } from './viewport.ts';

/** How a container's units become pixels of a surface: `x * scale + phaseX`. */
export type PixelGrid = Pick<Viewport, 'scale' | 'phaseX' | 'phaseY'>;

/**
 * Pixels that are written with typed arrays, for the part of a container that is in view. Pixi's Canvas renderer gets
 * them straight from here, without the container's tint, which Pixi would apply to a copy that goes stale. WebGL 1 and
 * WebGPU get them as a child sprite.
 */
export class CanvasSurface {
  /** True under the Canvas renderer, where whoever writes the pixels must apply the container's tint. */
  readonly drawsItself: boolean;
  readonly across = new SurfaceSpan();
  readonly down = new SurfaceSpan();
  /** As `packColor` makes them, not premultiplied. The top left one that is shown is at `margin * stride + margin`. */
  pixels: Int32Array = new Int32Array(0);
  stride = 0;
  /** Pixels on every side that may be written and are never shown. */
  margin = 0;
  uploadedBytes = 0;
  private readonly renderer: Renderer;
  private readonly owner: Container;
  private readonly isSmooth: boolean;
  private readonly context = createContext2d(1, 1);
  private readonly grid: PixelGrid = { scale: 0, phaseX: 0, phaseY: 0 };
  private readonly life = new AbortController();
  private image: ImageData | null = null;
  private sprite: Sprite | null = null;
  private unsent = false;

  constructor(renderer: Renderer, owner: Container, isSmooth = false) {
    this.isSmooth = isSmooth;
    this.renderer = renderer;
    this.owner = owner;
    this.drawsItself = renderer.type === RendererType.CANVAS;
    const restore = (): void => this.show(0, 0, this.across.size, this.down.size);
    this.context.canvas.addEventListener('contextrestored', restore, { signal: this.life.signal });
  }

  /** Covers what lies both in `area` and in `box`. Returns whether that made all of its pixels out of date. */
  cover(area: Rectangle, box: Rectangle | undefined, grid: PixelGrid, slackPx: number, margin: number): boolean {
    const { across, down } = this;
    const { canvas } = this.context;
    const { scale, phaseX, phaseY } = grid;
    const left = box ? Math.round(phaseX) : -Infinity;
    const top = box ? Math.round(phaseY) : -Infinity;
    const right = box ? Math.round(box.width * scale + phaseX) : Infinity;
    const bottom = box ? Math.round(box.height * scale + phaseY) : Infinity;
    const movedAcross = across.cover(area.x * scale + phaseX, area.width * scale, left, right, slackPx);
    const movedDown = down.cover(area.y * scale + phaseY, area.height * scale, top, bottom, slackPx);
    const regridded = scale !== this.grid.scale || phaseX !== this.grid.phaseX || phaseY !== this.grid.phaseY;
    const resized =
      !this.image || across.size !== canvas.width || down.size !== canvas.height || margin !== this.margin;
    if (!(movedAcross || movedDown || regridded || resized)) return false;
    Object.assign(this.grid, grid);
    if (resized) this.resize(across.size, down.size, margin);
    this.sprite?.position.set((across.start - phaseX) / scale, (down.start - phaseY) / scale);
    this.sprite?.scale.set(1 / scale);
    return true;
  }

  /** Keeps its pixels in another array of their length, until its size changes. */
  moveTo(pixels: Int32Array): void {
    pixels.set(this.pixels);
    this.pixels = pixels;
    const bytes = new Uint8ClampedArray(pixels.buffer as ArrayBuffer, pixels.byteOffset, pixels.byteLength);
    this.image = new ImageData(bytes, this.stride);
  }

  /** Shows what was written in this rectangle of the surface. */
  show(x: number, y: number, width: number, height: number): void {
    const { image, margin } = this;
    if (!image || width <= 0 || height <= 0) return;
    this.context.putImageData(image, -margin, -margin, x + margin, y + margin, width, height);
    if (this.sprite) this.unsent = true;
    else this.uploadedBytes += width * height * 4;
  }

  /** Call it once a frame, after every `show`. A GPU takes a canvas only whole. */
  send(): void {
    if (!this.unsent) return;
    this.unsent = false;
    this.sprite?.texture.source.update();
    this.uploadedBytes += this.across.size * this.down.size * 4;
  }

  /** Under the Canvas renderer, draws a rectangle of the surface where `node` is. */
  draw(node: Container, alpha: number, x: number, y: number, width: number, height: number): void {
    if (this.sprite || width <= 0 || height <= 0) return;
    const { canvasContext } = this.renderer as CanvasRenderer;
    const { activeContext } = canvasContext;
    const { scale, phaseX, phaseY } = this.grid;
    canvasContext.setContextTransform(node.groupTransform, false);
    canvasContext.setBlendMode(node.groupBlendMode);
    activeContext.globalAlpha = Math.max(0, Math.min(alpha, 1));
    activeContext.imageSmoothingEnabled = this.isSmooth;
    const left = (this.across.start + x - phaseX) / scale;
    const top = (this.down.start + y - phaseY) / scale;
    activeContext.drawImage(this.context.canvas, x, y, width, height, left, top, width / scale, height / scale);
    activeContext.imageSmoothingEnabled = false;
  }

  destroy(): void {
    // Pixi's pool of batches keeps the canvas a while longer, so the canvas must keep nothing.
    this.life.abort();
    this.context.canvas.width = 0;
    this.sprite?.destroy({ texture: true, textureSource: true });
  }

  private resize(width: number, height: number, margin: number): void {
    const canvas = Object.assign(this.context.canvas, { width, height });
    this.margin = margin;
    this.stride = width + 2 * margin;
    this.image = new ImageData(this.stride, height + 2 * margin);
    this.pixels = new Int32Array(this.image.data.buffer);
    if (this.drawsItself) return;
    this.sprite?.destroy({ texture: true, textureSource: true });
    const scaleMode = this.isSmooth ? 'linear' : 'nearest';
    this.sprite = new Sprite(new Texture({ source: new CanvasSource({ resource: canvas, scaleMode }) }));
    this.owner.addChildAt(this.sprite, 1);
  }
}

/** For what is made of whole units: a pixel for each, or for each block of them when it is seen from afar. */
export function wholeUnitScale(scale: number): number {
  return Math.min(1, 2 ** Math.ceil(Math.log2(scale)));
}
