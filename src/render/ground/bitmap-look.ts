import type { Bitmap } from '../../bitmap/bitmap.ts';
import type { RectVisitor } from '../../bitmap/changes.ts';
import { ArrayTexture } from '../backend/array-texture.ts';
import { type CanvasSurface, wholeUnitScale } from '../backend/canvas-surface.ts';
import type { Look } from './look.ts';
import type { Paintwork } from './paintwork.ts';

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
  private readonly paintwork: Paintwork;
  /** Read as signed, a solid pixel is -1: every bit set, ready to mask a colour. */
  private readonly solid: Int8Array;

  constructor(bitmap: Bitmap, paintwork: Paintwork) {
    this.ground = bitmap;
    this.paintwork = paintwork;
    this.solid = new Int8Array(bitmap.pixels.buffer, bitmap.pixels.byteOffset);
  }

  stepAt(scale: number): number {
    return Math.round(1 / wholeUnitScale(scale));
  }

  createTextures(): Record<string, ArrayTexture> {
    const { pixels, width } = this.paintwork;
    return { uPicture: new ArrayTexture(new Uint8Array(pixels.buffer), width, 'rgba8unorm') };
  }

  takeRepainted(visit: RectVisitor): void {
    this.paintwork.takeChange(visit);
  }

  paint(surface: CanvasSurface, stepPx: number, left: number, top: number, right: number, bottom: number): void {
    const { ground, paintwork, solid } = this;
    const { pixels, across, down, stride } = surface;
    const colors = paintwork.pixels;
    const step = stepPx | 0;
    const colorStep = step % paintwork.width;
    for (let row = top; row < bottom; row++) {
      const colorRow = ((row * step) % paintwork.height) * paintwork.width;
      const colorEnd = colorRow + paintwork.width;
      const start = ((row - down.start) * stride + left - across.start) | 0;
      const end = start + right - left;
      let color = colorRow + ((left * step) % paintwork.width);
      for (let to = start, from = (row * ground.stride + left) * step; to < end; to++, from += step) {
        pixels[to] = colors[color] & solid[from];
        color += colorStep;
        if (color >= colorEnd) color -= colorEnd - colorRow;
      }
    }
  }
}
