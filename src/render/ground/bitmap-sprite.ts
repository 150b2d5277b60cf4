import type { Bitmap, RgbaImage } from '../../bitmap/bitmap.ts';
import { packColor } from '../backend/pixels.ts';
import { BitmapLook, pixelsOf } from './bitmap-look.ts';
import { GroundContainer } from './ground-container.ts';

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
  /** @internal */
  declare protected readonly look: BitmapLook;

  /** Shows `bitmap` at one unit a pixel. */
  constructor(bitmap: Bitmap, { color, picture }: BitmapSpriteSettings = {}) {
    super(new BitmapLook(bitmap, color, picture));
    this.bitmap = bitmap;
  }

  /**
   * Lays an image over the picture, with its top left at (x, y) of the bitmap. Paint belongs to the view: it changes
   * nothing that collides, and a seek does not undo it. The first paint costs four bytes for each pixel of the bitmap.
   */
  paintImage(image: RgbaImage, x: number, y: number): void {
    const pixels = pixelsOf(image);
    this.paintable().layOver(image, x, y, (across, down) => pixels[down * image.width + across]);
  }

  /** Lays a colour over the picture through a mask, as for a scorch mark. `alpha` is from 0 to 1. */
  paintMask(mask: Bitmap, x: number, y: number, color: number, alpha = 1): void {
    const pixel = packColor(color, Math.round(255 * Math.max(0, Math.min(alpha, 1))));
    this.paintable().layOver(mask, x, y, (across, down) => (mask.get(across, down) ? pixel : 0));
  }

  private paintable(): BitmapLook {
    if (this.look.expandPicture()) this.dropBackend();
    return this.look;
  }
}
