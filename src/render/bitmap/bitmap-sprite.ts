import type { Rectangle, Renderer } from 'pixi.js';
import type { Bitmap, RgbaImage } from '../../terrain/bitmap.ts';
import { type Backend, BackendContainer, isWebgl2 } from '../backend/backend-container.ts';
import { BitmapCanvasBackend } from './canvas-backend.ts';
import { Paintwork } from './paintwork.ts';
import { BitmapWebglBackend } from './webgl-backend.ts';

/** What `new BitmapSprite` takes. */
export interface BitmapSpriteSettings {
  /**
   * A colour as 0xRRGGBB, which is white if left out. It shows wherever `picture` is transparent, as on ground that is
   * built later.
   */
  color?: number;
  /** An image that is shown through the solid pixels. It is copied, and it repeats if it is smaller than the bitmap. */
  picture?: RgbaImage;
}

/**
 * A Pixi container that shows a bitmap and follows it by itself: what changed since the last render is all that is
 * uploaded. It needs no world, so it stays where you put it. As a Pixi mask, its holes count.
 * @example
 * ```ts
 * const ground = Bitmap.fromAlpha(image);
 * camera.world.addChild(new BitmapSprite(ground, { picture: image }));
 * ground.eraseCircle(x, y, 30);
 * ```
 */
export class BitmapSprite extends BackendContainer {
  /** The bitmap that it shows. */
  readonly bitmap: Bitmap;
  private readonly paintwork: Paintwork;

  /** Shows `bitmap` at one unit a pixel. */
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
