import './set-up-pixi.ts';
import { Container, type Renderer, RendererType } from 'pixi.js';
import type { Camera } from './camera/camera.ts';
import { Enlargement } from './enlargement.ts';
import { centreInset, type Field, fitScale, fitSide, layoutBox } from './fit.ts';
import { type RendererChoice, type RendererKind, startRenderer, webglName } from './pick-renderer.ts';

/**
 * A canvas that keeps a field fitted and centred in its host element. It draws only when told to.
 * @see {@link createStage}
 */
export class Stage {
  /** The container that is drawn, in the field's units. */
  readonly root = new Container();
  /** Pixi's renderer. It is replaced, and the canvas with it, if a mounted game loses its WebGL context for good. */
  renderer: Renderer;
  /** An element that covers the field exactly. Put captions and the like in it. */
  readonly element = document.createElement('div');
  /** The field that it was made with. */
  readonly field: Field;
  /** How many device pixels one unit of the field takes. */
  scale = 0;
  /**
   * `width` and `height` are the size of the view in the field's units. That is the field's own, unless it is to `fill`
   * its element.
   */
  width = 0;
  height = 0;
  /** Is called when a gesture has moved the camera. */
  onRedraw: (() => void) | null = null;
  /** Is called when the picture must be drawn again, because its size changed or a lost context came back. */
  onInvalid: (() => void) | null = null;
  /** @internal Whether the graphics context is lost, so that nothing can be drawn. */
  isLost = false;
  /** @internal Called when `isLost` has changed. */
  onLossChange: (() => void) | null = null;
  private readonly host: HTMLElement;
  private readonly enlargement = new Enlargement();
  private readonly life = new AbortController();
  private readonly sizeWatcher = new ResizeObserver(() => this.fit());
  private attached: { camera: Camera; life: AbortController } | null = null;

  /** @internal Use `createStage`. */
  constructor(host: HTMLElement, field: Field, renderer: Renderer) {
    this.host = host;
    this.field = field;
    this.renderer = renderer;
    Object.assign(this.element.style, { position: 'absolute', containerType: 'size' });
    this.element.append(this.enlargement.element);
    this.showCanvas();
    host.append(this.element);
    if (getComputedStyle(host).position === 'static') host.style.position = 'relative';
    this.sizeWatcher.observe(host);
    this.watchPixelRatio();
    this.fit();
  }

  /** Which renderer is in use. */
  get kind(): RendererKind {
    return this.renderer.type === RendererType.CANVAS ? 'canvas' : 'webgl';
  }

  /** The canvas that the renderer draws on. */
  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  /** The renderer's name for people, with that of the GPU. */
  get rendererName(): string {
    return this.kind === 'webgl' ? `WebGL2, ${webglName()}` : 'Canvas 2D';
  }

  /**
   * The stage tells this camera the view's size, and passes gestures to it. On a bare stage, its `root` is yours to
   * add, and its `update` yours to call.
   */
  get camera(): Camera | null {
    return this.attached?.camera ?? null;
  }

  set camera(camera: Camera | null) {
    this.attached?.life.abort();
    this.attached = camera && { camera, life: new AbortController() };
    this.attached?.camera.attach(this, this.attached.life.signal);
    camera?.resize(this.width, this.height, this.root.scale.x);
  }

  /** Draws `root` once. */
  render(): void {
    const { renderer } = this;
    if ('gl' in renderer && renderer.gl.isContextLost()) return;
    renderer.render(this.root);
    this.enlargement.copy(this.canvas);
  }

  /** Returns where a pointer is, in the field's units. */
  toField({ clientX, clientY }: { clientX: number; clientY: number }): { x: number; y: number } {
    const box = this.canvas.getBoundingClientRect();
    return {
      x: ((clientX - box.left) / box.width) * this.width,
      y: ((clientY - box.top) / box.height) * this.height,
    };
  }

  /** Returns where a pointer is in the camera's world. Without a camera, that is the field. */
  toWorld(pointer: { clientX: number; clientY: number }): { x: number; y: number } {
    const point = this.toField(pointer);
    return this.camera?.toWorld(point.x, point.y) ?? point;
  }

  /** Removes its element, and destroys its renderer and all that is in `root`. */
  destroy(): void {
    this.camera = null;
    this.life.abort();
    this.sizeWatcher.disconnect();
    this.root.destroy({ children: true });
    this.renderer.destroy();
    this.element.remove();
  }

  /** Fits the field into its host again. Call it after changing the field's size. A change of the host's is seen in the next frame. */
  fit(): void {
    const { field, host } = this;
    const ratio = devicePixelRatio;
    const box = layoutBox(host);
    const scale = fitScale(field, box.width * ratio, box.height * ratio);
    const unitsWide = fitSide(field, field.width, box.width * ratio, scale);
    const unitsHigh = fitSide(field, field.height, box.height * ratio, scale);
    const [width, height] = [Math.round(unitsWide * scale), Math.max(1, Math.round(unitsHigh * scale))];
    Object.assign(this.element.style, {
      left: `${centreInset(box.left, box.width - width / ratio, ratio)}px`,
      top: `${centreInset(box.top, box.height - height / ratio, ratio)}px`,
      width: `${width / ratio}px`,
      height: `${height / ratio}px`,
    });
    if (scale === this.scale && unitsWide === this.width && unitsHigh === this.height) return;
    const pixelArt = field.pixelArt !== false;
    this.scale = scale;
    this.width = unitsWide;
    this.height = unitsHigh;
    this.renderer.resize(pixelArt ? unitsWide : width, pixelArt ? unitsHigh : height);
    this.root.scale.set(pixelArt ? 1 : scale);
    this.camera?.resize(unitsWide, unitsHigh, this.root.scale.x);
    this.enlargement.fit(this.canvas, pixelArt ? scale : 1);
    this.onInvalid?.();
  }

  /** @internal Gives up a WebGL context that has not come back, and draws on the canvas from then on. */
  async fallBackToCanvas(): Promise<void> {
    const [lost, renderer] = [this.renderer, await startRenderer('canvas', this.field)];
    if (this.life.signal.aborted || !this.isLost) return renderer.destroy();
    lost.canvas.remove();
    this.renderer = renderer;
    this.showCanvas();
    this.scale = 0;
    this.fit();
    this.setLost(false);
    // Last, since what it drew frees its textures through it.
    lost.destroy();
  }

  private showCanvas(): void {
    const { canvas } = this;
    Object.assign(canvas.style, { display: 'block', width: '100%', height: '100%' });
    this.element.prepend(canvas);
    for (const type of ['webglcontextlost', 'contextlost', 'webglcontextrestored', 'contextrestored']) {
      // Destroying a WebGL renderer loses its context on purpose.
      const changed = (): unknown => canvas === this.canvas && this.setLost(type.endsWith('lost'));
      canvas.addEventListener(type, changed, { signal: this.life.signal });
    }
  }

  private setLost(lost: boolean): void {
    this.isLost = lost;
    this.onLossChange?.();
    if (!lost) this.onInvalid?.();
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

/**
 * Puts a canvas in `host`, for drawing without {@link mount} and its loop. The host must have a size of its own: the
 * stage fills it and never stretches it.
 * @example
 * ```ts
 * const stage = await createStage(element, { width: 320, height: 180 });
 * stage.root.addChild(new BitmapSprite(bitmap));
 * stage.onInvalid = () => stage.render();
 * stage.render();
 * ```
 */
export async function createStage(host: HTMLElement, field: Field, renderer: RendererChoice = 'auto'): Promise<Stage> {
  return new Stage(host, field, await startRenderer(renderer, field));
}
