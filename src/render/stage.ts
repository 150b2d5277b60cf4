import { Container, type Renderer, RendererType } from 'pixi.js';
import { centreInset, type Field, fitScale } from './fit.ts';
import { type RendererChoice, type RendererKind, startRenderer, webglName } from './pick-renderer.ts';

/** A canvas that keeps a field fitted and centred in its host element. It draws only when told to. */
export class Stage {
  /** In the field's units. */
  readonly root = new Container();
  readonly renderer: Renderer;
  readonly kind: RendererKind;
  readonly canvas: HTMLCanvasElement;
  /** Covers the field exactly. Put captions and the like in it. */
  readonly element = document.createElement('div');
  readonly field: Field;
  /** Device pixels for each unit of the field. */
  scale = 0;
  /** Called when the picture must be drawn again: its size changed, or a lost context came back. */
  onInvalid: (() => void) | null = null;
  private readonly host: HTMLElement;
  private readonly life = new AbortController();
  private readonly sizeWatcher = new ResizeObserver(() => this.fit());

  /** @internal Use `createStage`. */
  constructor(host: HTMLElement, field: Field, renderer: Renderer) {
    this.host = host;
    this.field = field;
    this.renderer = renderer;
    this.kind = renderer.type === RendererType.CANVAS ? 'canvas' : 'webgl';
    this.canvas = renderer.canvas;
    Object.assign(this.element.style, { position: 'absolute', containerType: 'size' });
    Object.assign(this.canvas.style, { display: 'block', width: '100%', height: '100%' });
    this.element.append(this.canvas);
    host.append(this.element);
    if (getComputedStyle(host).position === 'static') host.style.position = 'relative';
    for (const restored of ['webglcontextrestored', 'contextrestored']) {
      this.canvas.addEventListener(restored, () => this.onInvalid?.(), { signal: this.life.signal });
    }
    this.sizeWatcher.observe(host);
    this.watchPixelRatio();
    this.fit();
  }

  get rendererName(): string {
    return this.kind === 'webgl' ? `WebGL2, ${webglName()}` : 'Canvas 2D';
  }

  render(): void {
    const { renderer } = this;
    if ('gl' in renderer && renderer.gl.isContextLost()) return;
    renderer.render(this.root);
  }

  /** Where a pointer is, in the field's units. */
  toField({ clientX, clientY }: { clientX: number; clientY: number }): { x: number; y: number } {
    const box = this.canvas.getBoundingClientRect();
    return {
      x: ((clientX - box.left) / box.width) * this.field.width,
      y: ((clientY - box.top) / box.height) * this.field.height,
    };
  }

  destroy(): void {
    this.life.abort();
    this.sizeWatcher.disconnect();
    this.root.destroy({ children: true });
    this.renderer.destroy();
    this.element.remove();
  }

  /** @internal It runs by itself when the host's size changes, but only in the next frame. */
  fit(): void {
    const { field, host } = this;
    const ratio = devicePixelRatio;
    const box = host.getBoundingClientRect();
    const scale = fitScale(field, box.width * ratio, box.height * ratio);
    const [width, height] = [Math.round(field.width * scale), Math.max(1, Math.round(field.height * scale))];
    Object.assign(this.element.style, {
      left: `${centreInset(box.left, box.width - width / ratio, ratio)}px`,
      top: `${centreInset(box.top, box.height - height / ratio, ratio)}px`,
      width: `${width / ratio}px`,
      height: `${height / ratio}px`,
    });
    if (scale === this.scale) return;
    const pixelArt = field.pixelArt !== false;
    this.scale = scale;
    this.canvas.style.imageRendering = scale >= 1 || !pixelArt ? 'pixelated' : 'auto';
    this.renderer.resize(pixelArt ? field.width : width, pixelArt ? field.height : height);
    this.root.scale.set(pixelArt ? 1 : scale);
    this.onInvalid?.();
  }

  private watchPixelRatio(): void {
    const changed = (): void => {
      this.fit();
      this.watchPixelRatio();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', changed, { once: true, signal: this.life.signal });
  }
}

/** The host must have a size of its own: the stage fills it and never stretches it. */
export async function createStage(host: HTMLElement, field: Field, renderer: RendererChoice = 'auto'): Promise<Stage> {
  return new Stage(host, field, await startRenderer(renderer, field.background));
}
