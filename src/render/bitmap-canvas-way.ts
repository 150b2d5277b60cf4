import type { Container } from 'pixi.js';
import type { Bitmap, RgbaImage } from '../terrain/bitmap.ts';
import type { ChangeWatcher } from '../terrain/changes.ts';
import { CanvasSurface } from './canvas-surface.ts';
import type { Way } from './two-way-container.ts';

export class BitmapCanvasWay implements Way {
  readonly child: Container;
  private readonly surface: CanvasSurface;
  private readonly watcher: ChangeWatcher;
  private readonly bitmap: Bitmap;
  private readonly picture: RgbaImage;
  /** Read as signed, a solid pixel is -1: every bit set, ready to mask a colour. */
  private readonly solid: Int8Array;
  private readonly colors: Int32Array;

  constructor(bitmap: Bitmap, picture: RgbaImage) {
    this.bitmap = bitmap;
    this.picture = picture;
    this.solid = new Int8Array(bitmap.pixels.buffer);
    this.colors = new Int32Array(picture.data.buffer);
    this.surface = new CanvasSurface(bitmap.width, bitmap.height);
    this.child = this.surface.sprite;
    this.watcher = bitmap.watch();
    this.paint(0, 0, bitmap.width, bitmap.height);
  }

  get uploadedBytes(): number {
    return this.surface.uploadedBytes;
  }

  update(): void {
    this.watcher.take(this.paint);
  }

  destroy(): void {
    this.surface.destroy();
  }

  private readonly paint = (left: number, top: number, width: number, height: number): void => {
    const { bitmap, picture, solid, colors } = this;
    const { pixels } = this.surface;
    for (let y = top; y < top + height; y++) {
      const colorRow = (y % picture.height) * picture.width;
      const colorEnd = colorRow + picture.width;
      let color = colorRow + (left % picture.width);
      let from = y * bitmap.stride + left;
      for (let to = y * bitmap.width + left, end = to + width; to < end; to++) {
        pixels[to] = colors[color] & solid[from++];
        if (++color === colorEnd) color = colorRow;
      }
    }
    this.surface.show(left, top, width, height);
  };
}
