// Getting at what a contender drew.

export type RendererKind = 'webgl' | 'canvas';
export type Context = WebGLRenderingContext | WebGL2RenderingContext | CanvasRenderingContext2D;

/** A contender that draws. */
export interface Painter {
  readonly context: Context;
  /** Moves every sprite one step and draws them all. */
  step(): void;
  /** Set by one that writes the pixels itself, and so has no draw calls that could be counted. */
  readonly blits?: boolean;
}

/** Throws if the engine fell back to another kind of renderer. */
export function contextOf(canvas: HTMLCanvasElement, kind: RendererKind): Context {
  const context =
    kind === 'canvas' ? canvas.getContext('2d') : (canvas.getContext('webgl2') ?? canvas.getContext('webgl'));
  if (!context) throw new Error(`Its ${kind} renderer did not start.`);
  return context;
}

/** Chromium takes a 2D canvas off the GPU once it has been read a few times, unless told outright not to. */
export function keepCanvasesAccelerated(): void {
  HTMLCanvasElement.prototype.getContext = new Proxy(HTMLCanvasElement.prototype.getContext, {
    apply: (getContext, canvas, [type, options]) =>
      Reflect.apply(getContext, canvas, [type, type === '2d' ? { willReadFrequently: false, ...options } : options]),
  });
}

/** The RGBA bytes of a corner of the picture, top row first. It waits for all drawing to finish. */
export function readPixels(context: Context, width: number, height: number): Uint8Array | Uint8ClampedArray {
  if (context instanceof CanvasRenderingContext2D) return context.getImageData(0, 0, width, height).data;
  const rowBytes = width * 4;
  const upsideDown = new Uint8Array(rowBytes * height);
  context.readPixels(0, 0, width, height, context.RGBA, context.UNSIGNED_BYTE, upsideDown);
  const pixels = new Uint8Array(upsideDown.length);
  for (let y = 0; y < height; y++) {
    pixels.set(upsideDown.subarray(y * rowBytes, (y + 1) * rowBytes), (height - 1 - y) * rowBytes);
  }
  return pixels;
}
