import { Bounds } from 'pixi.js';
import type { Bitmap, RgbaImage } from '../../bitmap/bitmap.ts';
import type { RectVisitor } from '../../bitmap/changes.ts';
import { copyPixels, over, packColor, premultiply, unpremultiply, WHITE } from '../backend/pixels.ts';

/** The colours that show through a bitmap's solid pixels. Until it is painted on, it may be smaller, and repeats. */
export class Paintwork {
  width: number;
  height: number;
  /** As `packColor` makes them, not premultiplied. */
  pixels: Int32Array;
  private readonly changed = new Bounds();

  constructor(color: number | undefined, picture: RgbaImage = { width: 1, height: 1, data: new Uint8Array(4) }) {
    const ground = packColor(color ?? WHITE);
    this.width = picture.width;
    this.height = picture.height;
    this.pixels = pixelsOf(picture).map((pixel) =>
      color === undefined && pixel >>> 24 ? pixel : over(premultiply(pixel), ground),
    );
  }

  /** Makes it exactly this large, so that each pixel can be painted alone. Returns whether it had to change. */
  expand(width: number, height: number): boolean {
    if (width === this.width && height === this.height) return false;
    const pixels = new Int32Array(width * height);
    for (let y = 0; y < height; y++) {
      const row = (y % this.height) * this.width;
      for (let x = 0; x < width; x++) pixels[y * width + x] = this.pixels[row + (x % this.width)];
    }
    Object.assign(this, { width, height, pixels });
    return true;
  }

  paintImage(image: RgbaImage, x: number, y: number): void {
    const pixels = pixelsOf(image);
    this.paint(image, x, y, (across, down) => pixels[down * image.width + across]);
  }

  paintMask(mask: Bitmap, x: number, y: number, color: number, alpha: number): void {
    const pixel = packColor(color, Math.round(255 * Math.max(0, Math.min(alpha, 1))));
    this.paint(mask, x, y, (across, down) => (mask.get(across, down) ? pixel : 0));
  }

  /** Visits the box round what was painted since the last call, if anything was. */
  takeChange(visit: RectVisitor): void {
    const { changed } = this;
    if (changed.isEmpty()) return;
    visit(changed.x, changed.y, changed.width, changed.height);
    changed.clear();
  }

  private paint(
    size: { width: number; height: number },
    x: number,
    y: number,
    pixelAt: (across: number, down: number) => number,
  ): void {
    const { pixels, width } = this;
    const [left, top] = [Math.floor(x), Math.floor(y)];
    const [fromX, toX] = [Math.max(left, 0), Math.min(left + size.width, width)];
    const [fromY, toY] = [Math.max(top, 0), Math.min(top + size.height, this.height)];
    if (!(fromX < toX && fromY < toY)) return;
    for (let row = fromY; row < toY; row++) {
      for (let column = fromX, at = row * width + fromX; column < toX; column++, at++) {
        const pixel = pixelAt(column - left, row - top);
        if (pixel >>> 24) pixels[at] = unpremultiply(over(premultiply(pixel), premultiply(pixels[at])));
      }
    }
    this.changed.addFrame(fromX, fromY, toX, toY);
  }
}

function pixelsOf({ width, height, data, shown }: RgbaImage): Int32Array {
  if (width > 0 && height > 0 && data?.length === width * height * 4) return copyPixels(shown ?? data);
  throw new RangeError(
    `A ${width}x${height} picture needs ${width * height * 4} bytes of RGBA data, not ${data?.length}.`,
  );
}
