/** Enlarging costs a copy of this many pixels a frame at most. */
const MOST_PIXELS = 2_100_000;

/**
 * Shows pixel art at a scale that is not whole. Repeating pixels would make some wider than others, and smoothing
 * would blur them all. So the picture is enlarged by the next whole step, and the browser smooths only that down.
 */
export class Enlargement {
  /** Lies over the picture. */
  readonly element = document.createElement('div');
  private readonly canvas = Object.assign(document.createElement('canvas'), { width: 0, height: 0 });

  constructor() {
    Object.assign(this.element.style, { position: 'absolute', inset: '0', pointerEvents: 'none' });
    Object.assign(this.canvas.style, { display: 'block', width: '100%', height: '100%' });
    // Out of reach of the page's selectors, to which a stage has one canvas.
    this.element.attachShadow({ mode: 'closed' }).append(this.canvas);
  }

  /** Prepares to show `picture` at `scale`, in its place where that helps. */
  fit(picture: HTMLCanvasElement, scale: number): void {
    const affordable = Math.floor(Math.sqrt(MOST_PIXELS / (picture.width * picture.height)));
    const step = Number.isInteger(scale) ? 1 : Math.min(Math.ceil(scale), affordable);
    const used = step > 1;
    Object.assign(this.canvas, { width: used ? picture.width * step : 0, height: used ? picture.height * step : 0 });
    this.element.hidden = !used;
    picture.style.opacity = used ? '0' : '';
    picture.style.imageRendering = Number.isInteger(scale) ? 'pixelated' : 'auto';
  }

  /** Call it in the task that drew `picture`: WebGL keeps its pixels no longer. */
  copy(picture: HTMLCanvasElement): void {
    const { canvas } = this;
    const context = canvas.width > 0 && canvas.getContext('2d');
    if (!context) return;
    context.imageSmoothingEnabled = false;
    context.globalCompositeOperation = 'copy';
    context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  }
}
