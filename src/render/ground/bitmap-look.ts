import { Bounds } from 'pixi.js';
import type { Bitmap, RgbaImage } from '../../bitmap/bitmap.ts';
import type { RectVisitor } from '../../bitmap/changes.ts';
import { ArrayTexture } from '../backend/array-texture.ts';
import { wholeUnitScale } from '../backend/canvas-surface.ts';
import { copyPixels, over, packColor, premultiply, unpremultiply, WHITE } from '../backend/pixels.ts';
import type { Look, Surface } from './look.ts';

const NO_PICTURE = { width: 1, height: 1, data: /* @__PURE__ */ new Uint8Array(4) };

/** A picture, seen through the solid pixels. */
export class BitmapLook implements Look {
  readonly name = 'bitmap-sprite';
  readonly ground: Bitmap;
  readonly reach = { sides: 0, up: 0, down: 0 };
  readonly shader = `
uniform sampler2D uPicture;
vec4 colorOf(int code, ivec2 at) {
  return texelFetch(uPicture, at % textureSize(uPicture, 0), 0);
}`;
  /** Until it is painted on, it may be smaller than the bitmap, and repeats. Its colours are not premultiplied. */
  protected picture: { width: number; height: number; colors: Int32Array };
  protected readonly repainted: Bounds = new Bounds();
  /** Read as signed, a solid pixel is -1: every bit set, ready to mask a colour. */
  private readonly solid: Int8Array;

  constructor(bitmap: Bitmap, color: number | undefined, picture: RgbaImage = NO_PICTURE) {
    const under = packColor(color ?? WHITE);
    const colors = pixelsOf(picture).map((pixel) =>
      color === undefined && pixel >>> 24 ? pixel : over(premultiply(pixel), under),
    );
    this.ground = bitmap;
    this.picture = { width: picture.width, height: picture.height, colors };
    this.solid = new Int8Array(bitmap.pixels.buffer, bitmap.pixels.byteOffset);
  }

  stepAt(scale: number): number {
    return Math.round(1 / wholeUnitScale(scale));
  }

  createTextures(): Record<string, ArrayTexture> {
    const { colors, width } = this.picture;
    return { uPicture: new ArrayTexture(new Uint8Array(colors.buffer), width, 'rgba8unorm') };
  }

  takeRepainted(visit: RectVisitor): void {
    const { repainted } = this;
    if (repainted.isEmpty()) return;
    visit(repainted.x, repainted.y, repainted.width, repainted.height);
    repainted.clear();
  }

  paint(surface: Surface, stepPx: number, left: number, top: number, right: number, bottom: number): void {
    const { ground, picture, solid } = this;
    const { pixels, across, down, stride } = surface;
    const colors = picture.colors;
    const step = stepPx | 0;
    const colorStep = step % picture.width;
    for (let row = top; row < bottom; row++) {
      const colorRow = ((row * step) % picture.height) * picture.width;
      const colorEnd = colorRow + picture.width;
      const start = ((row - down.start) * stride + left - across.start) | 0;
      const end = start + right - left;
      let color = colorRow + ((left * step) % picture.width);
      for (let to = start, from = (row * ground.stride + left) * step; to < end; to++, from += step) {
        pixels[to] = colors[color] & solid[from];
        color += colorStep;
        if (color >= colorEnd) color -= colorEnd - colorRow;
      }
    }
  }

  /** Makes the picture as large as the bitmap, so that each pixel can be painted alone. Returns whether it had to change. */
  expandPicture(): boolean {
    const { picture } = this;
    const { width, height } = this.ground;
    if (width === picture.width && height === picture.height) return false;
    const colors = new Int32Array(width * height);
    for (let y = 0; y < height; y++) {
      const row = (y % picture.height) * picture.width;
      for (let x = 0; x < width; x++) colors[y * width + x] = picture.colors[row + (x % picture.width)];
    }
    this.picture = { width, height, colors };
    return true;
  }

  /** Lays pixels over the expanded picture, with their top left at (x, y). */
  layOver(size: Bitmap | RgbaImage, x: number, y: number, pixelAt: (across: number, down: number) => number): void {
    const { colors, width, height } = this.picture;
    const [left, top] = [Math.floor(x), Math.floor(y)];
    const [fromX, toX] = [Math.max(left, 0), Math.min(left + size.width, width)];
    const [fromY, toY] = [Math.max(top, 0), Math.min(top + size.height, height)];
    if (!(fromX < toX && fromY < toY)) return;
    for (let row = fromY; row < toY; row++) {
      for (let column = fromX, at = row * width + fromX; column < toX; column++, at++) {
        const pixel = pixelAt(column - left, row - top);
        if (pixel >>> 24) colors[at] = unpremultiply(over(premultiply(pixel), premultiply(colors[at])));
      }
    }
    this.repainted.addFrame(fromX, fromY, toX, toY);
  }
}

export function pixelsOf({ width, height, data, shown }: RgbaImage): Int32Array {
  if (width > 0 && height > 0 && data?.length === width * height * 4) return copyPixels(shown ?? data);
  throw new RangeError(
    `A ${width}x${height} picture needs ${width * height * 4} bytes of RGBA data, not ${data?.length}.`,
  );
}
