import { Container, type DestroyOptions, Rectangle, type Renderer, RendererType, type WebGLRenderer } from 'pixi.js';

/** One way to draw: a child for the container, kept up to date just before each render. */
export interface Way {
  readonly child: Container;
  readonly uploadedBytes: number;
  update(): void;
  destroy(): void;
}

/** An ordinary Pixi container that picks its way of drawing when it first meets its renderer. */
export abstract class TwoWayContainer<W extends Way> extends Container {
  protected way: W | null = null;

  constructor(width: number, height: number) {
    super();
    this.boundsArea = new Rectangle(0, 0, width, height);
    // The meshes have no geometry that Pixi could test a pointer against.
    this.hitArea = this.boundsArea;
    this.interactiveChildren = false;
    // A child carries the hook, so that `onRender` stays free for the container's user.
    this.addChild(new Container({ onRender: (renderer: Renderer) => this.prepare(renderer) }));
  }

  /** Bytes sent so far: to the GPU, or to a canvas where there is no WebGL2. */
  get uploadedBytes(): number {
    return this.way?.uploadedBytes ?? 0;
  }

  override destroy(options?: DestroyOptions): void {
    this.way?.destroy();
    this.way = null;
    this.children[0]?.destroy();
    super.destroy(options);
  }

  protected abstract createWay(webgl2: boolean): W;

  private prepare(renderer: Renderer): void {
    if (!this.way) {
      const webgl2 = renderer.type === RendererType.WEBGL && (renderer as WebGLRenderer).context.webGLVersion === 2;
      this.way = this.createWay(webgl2);
      this.addChildAt(this.way.child, 1);
    }
    if (this.visible) this.way.update();
  }
}
