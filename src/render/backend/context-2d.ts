import type { RgbaImage } from '../../bitmap/bitmap.ts';

/** That of a new canvas. */
export function createContext2d(width: number, height: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!context) throw new Error(`The browser would not make a ${width}x${height} canvas.`);
  return context;
}

/** A new canvas that shows an image. */
export function canvasOf({ width, height, data, shown }: RgbaImage): HTMLCanvasElement {
  const context = createContext2d(width, height);
  context.putImageData(new ImageData(new Uint8ClampedArray(shown ?? data), width), 0, 0);
  return context.canvas;
}
