import { CanvasSource, Sprite, Texture } from 'pixi.js';

/**
 * Pixels that are written with typed arrays and shown as a sprite. Under Pixi's Canvas renderer a mesh draws nothing
 * and a buffer texture goes stale, so the blitting way paints into a canvas. A tint would go stale too.
 */
export class CanvasSurface {
  readonly sprite: Sprite;
  /** A pixel each, as `packColor` makes them. */
  readonly pixels: Int32Array;
  uploadedBytes = 0;
  private readonly image: ImageData;
  private readonly context: CanvasRenderingContext2D;
  private readonly source: CanvasSource;
  private readonly life = new AbortController();

  constructor(width: number, height: number) {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = canvas.getContext('2d');
    if (!context) throw new Error(`The browser would not make a ${width}x${height} canvas.`);
    this.context = context;
    this.image = new ImageData(width, height);
    this.pixels = new Int32Array(this.image.data.buffer);
    this.source = new CanvasSource({ resource: canvas, scaleMode: 'nearest' });
    this.sprite = new Sprite(new Texture({ source: this.source }));
    canvas.addEventListener('contextrestored', () => this.show(0, 0, width, height), { signal: this.life.signal });
  }

  /** Shows what was written in this rectangle. */
  show(x: number, y: number, width: number, height: number): void {
    this.context.putImageData(this.image, 0, 0, x, y, width, height);
    this.uploadedBytes += width * height * 4;
    // For WebGL 1 and WebGPU, which keep a copy.
    this.source.update();
  }

  destroy(): void {
    // Pixi's pool of batches keeps the canvas a while longer, so the canvas must keep nothing.
    this.life.abort();
    this.context.canvas.width = 0;
    this.sprite.destroy({ texture: true, textureSource: true });
  }
}

/** An opaque 0xRRGGBB as the little-endian word that holds its R, G, B and A bytes. */
export function packColor(color: number): number {
  return (0xff << 24) | ((color & 0xff) << 16) | (color & 0xff00) | ((color >> 16) & 0xff);
}
