import { type Bounds, Container, type DestroyOptions, Rectangle, RenderContainer, type Renderer } from 'pixi.js';
import { Viewport } from './viewport.ts';

/** Draws one container for one renderer. */
export interface Backend {
  readonly uploadedBytes: number;
  /** Called before each render in which the container is in view. */
  update(viewport: Viewport): void;
  /** Called at the container's turn in that render. `node` has its final transform, colour and blend mode. */
  draw(node: BackendNode): void;
  destroy(): void;
}

/** What stands for a container among Pixi's instructions. */
export class BackendNode extends RenderContainer {
  /** The backend that draws at its turn, or null while it is out of view. */
  shown: Backend | null = null;
}

/** An ordinary Pixi container that picks its backend when it meets a renderer, and again if it meets another. */
export abstract class BackendContainer extends Container {
  /** @internal While it is not null, the main thread's time on this container is added to it. */
  drawMs: number | null = null;
  /** @internal All that it draws lies inside. Without one, it is as large as the view. */
  protected readonly box: Rectangle | undefined;
  private readonly viewport = new Viewport();
  /** A child does the work, so that `onRender` stays free for the container's user. */
  private readonly node: BackendNode;
  private backend: Backend | null = null;
  private rendererId = -1;
  private earlierBytes = 0;

  constructor(width?: number, height?: number) {
    super();
    this.box = width === undefined ? undefined : new Rectangle(0, 0, width, height);
    const area = this.box ?? this.viewport.area;
    this.hitArea = this.box;
    this.interactiveChildren = false;
    // Not `boundsArea`, to which Pixi applies the root's transform twice when it sizes a filter.
    this.node = new BackendNode({
      addBounds: (bounds) => (bounds as Bounds).addRect(area),
      render: () => this.timed(this.draw),
      onRender: (renderer) => this.timed(this.prepare, renderer),
    });
    this.addChild(this.node);
  }

  /** How many bytes it has sent so far: to the GPU, or to a canvas under Pixi's Canvas renderer. */
  get uploadedBytes(): number {
    return this.earlierBytes + (this.backend?.uploadedBytes ?? 0);
  }

  /** Frees its textures too. */
  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    this.dropBackend();
    this.node.destroy();
    super.destroy(options);
  }

  /** @internal For one that was made with a box. */
  resizeBox(width: number, height: number): void {
    this.box?.set(0, 0, width, height);
    this.boundsChanged();
  }

  /** @internal */
  protected abstract createBackend(renderer: Renderer): Backend;

  /** @internal Brings what the backend reads up to date. */
  protected beforeUpdate(): void {}

  /** @internal The next render makes a new one. */
  protected dropBackend(): void {
    this.earlierBytes = this.uploadedBytes;
    this.backend?.destroy();
    this.backend = this.node.shown = null;
  }

  private boundsChanged(): void {
    // The method is protected in Pixi, and nothing public makes it measure a container again.
    (this.node as unknown as { onViewUpdate(): void }).onViewUpdate();
  }

  private prepare(renderer: Renderer): void {
    if (renderer.uid !== this.rendererId) this.dropBackend();
    this.rendererId = renderer.uid;
    this.node.shown = null;
    if (!this.viewport.measure(this, renderer, this.box)) return;
    if (!this.box) this.boundsChanged();
    this.beforeUpdate();
    this.backend ??= this.createBackend(renderer);
    this.backend.update(this.viewport);
    this.node.shown = this.backend;
  }

  private draw(): void {
    this.node.shown?.draw(this.node);
  }

  private timed<Argument>(step: (argument: Argument) => void, argument?: Argument): void {
    const startMs = this.drawMs === null ? 0 : performance.now();
    step.call(this, argument as Argument);
    if (this.drawMs !== null) this.drawMs += performance.now() - startMs;
  }
}
