import type { Rectangle, Renderer } from 'pixi.js';
import type { Bitmap, RgbaImage } from '../../terrain/bitmap.ts';
import { type Backend, BackendContainer, isWebgl2 } from '../backend/backend-container.ts';
import { BitmapCanvasBackend } from './canvas-backend.ts';
import { Paintwork } from './paintwork.ts';
import { BitmapWebglBackend } from './webgl-backend.ts';

export interface BitmapSpriteSettings {
  /** 0xRRGGBB. White if left out. It shows wherever `picture` is transparent, as on ground that is built later. */
  color?: number;
  /** Shown through the solid pixels. It is copied. A picture smaller than the bitmap repeats. */
  picture?: RgbaImage;
}

/** Shows a bitmap, and follows it by itself: what changed since the last render is all that is uploaded. */
export class BitmapSprite extends BackendContainer {
  readonly bitmap: Bitmap;
  private readonly paintwork: Paintwork;

  constructor(bitmap: Bitmap, { color, picture }: BitmapSpriteSettings = {}) {
    super(bitmap.width, bitmap.height);
    this.bitmap = bitmap;
    this.paintwork = new Paintwork(color, picture);
  }

  /**
   * Lays an image over the picture, with its top left at (x, y) of the bitmap. Paint belongs to the view: it changes
   * nothing that collides, and a seek does not undo it. The first paint costs four bytes for each pixel of the bitmap.
   */
  paintImage(image: RgbaImage, x: number, y: number): void {
    this.expandPaintwork().paintImage(image, x, y);
  }

  /** Lays a colour over the picture through a mask, as for a scorch mark. `alpha` is from 0 to 1. */
  paintMask(mask: Bitmap, x: number, y: number, color: number, alpha = 1): void {
    this.expandPaintwork().paintMask(mask, x, y, color, alpha);
  }

  /** @internal */
  protected createBackend(renderer: Renderer): Backend {
    return isWebgl2(renderer)
      ? new BitmapWebglBackend(renderer, this.bitmap, this.paintwork)
      : new BitmapCanvasBackend(renderer, this, this.box as Rectangle, this.bitmap, this.paintwork);
  }

  private expandPaintwork(): Paintwork {
    if (this.paintwork.expand(this.bitmap.width, this.bitmap.height)) this.dropBackend();
    return this.paintwork;
  }
}
