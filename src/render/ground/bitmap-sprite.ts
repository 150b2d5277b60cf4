import type { Bitmap, RgbaImage } from '../../bitmap/bitmap.ts';
import { BitmapLook } from './bitmap-look.ts';
import { GroundContainer } from './ground-container.ts';
import { Paintwork } from './paintwork.ts';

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
export class BitmapSprite extends GroundContainer {
  /** The bitmap that it shows. */
  readonly bitmap: Bitmap;
  private readonly paintwork: Paintwork;

  /** Shows `bitmap` at one unit a pixel. */
  constructor(bitmap: Bitmap, { color, picture }: BitmapSpriteSettings = {}) {
    const paintwork = new Paintwork(color, picture);
    super(new BitmapLook(bitmap, paintwork));
    this.bitmap = bitmap;
    this.paintwork = paintwork;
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

  private expandPaintwork(): Paintwork {
    if (this.paintwork.expand(this.bitmap.width, this.bitmap.height)) this.dropBackend();
    return this.paintwork;
  }
}
