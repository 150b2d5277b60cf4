import type { Bitmap, RgbaImage } from '../terrain/bitmap.ts';
import { BitmapCanvasWay } from './bitmap-canvas-way.ts';
import { BitmapWebglWay } from './bitmap-webgl-way.ts';
import { packColor } from './canvas-surface.ts';
import { TwoWayContainer, type Way } from './two-way-container.ts';

export interface BitmapLook {
  /** 0xRRGGBB. White if left out. */
  color?: number;
  /** Shown through the solid pixels instead of a colour. A picture smaller than the bitmap repeats. */
  picture?: RgbaImage;
}

/** Shows a bitmap, and follows it by itself: what changed since the last render is all that is uploaded. */
export class BitmapSprite extends TwoWayContainer<Way> {
  readonly bitmap: Bitmap;
  private readonly picture: RgbaImage;

  constructor(bitmap: Bitmap, { color = 0xffffff, picture }: BitmapLook = {}) {
    super(bitmap.width, bitmap.height);
    this.bitmap = bitmap;
    const { width, height, data } = picture ?? { width: 1, height: 1, data: colorBytes(color) };
    if (!(width > 0 && height > 0) || data?.length !== width * height * 4) {
      throw new RangeError(
        `A ${width}x${height} picture needs ${width * height * 4} bytes of RGBA data, not ${data?.length}.`,
      );
    }
    this.picture = { width, height, data: new Uint8Array(data) };
  }

  protected createWay(webgl2: boolean): Way {
    return new (webgl2 ? BitmapWebglWay : BitmapCanvasWay)(this.bitmap, this.picture);
  }
}

function colorBytes(color: number): Uint8Array {
  return new Uint8Array(Int32Array.of(packColor(color)).buffer);
}
