import { type Container, Matrix, multiplyHexColors, Rectangle, type Renderer } from 'pixi.js';
import { WHITE } from './pixels.ts';

/** How a container is about to appear: which part of it is in view, how large, and in what colour. */
export class Viewport {
  /** The box round the renderer's target, in the container's units. */
  readonly area = new Rectangle();
  /** Pixels of the target for each unit. */
  scale = 1;
  /** `x * scale + phaseX` is a whole number on the edges of the target's pixels, unless the container is turned. */
  phaseX = 0;
  phaseY = 0;
  /** With those of its ancestors. */
  tint = WHITE;
  alpha = 1;
  additive = false;
  private readonly matrix = new Matrix();

  /**
   * Returns whether anything inside `box` can be seen. It walks the ancestors itself, because Pixi updates what they
   * pass down only after `onRender`.
   */
  measure(container: Container, renderer: Renderer, box: Rectangle | undefined): boolean {
    const { area, matrix } = this;
    let blendMode = 'inherit';
    let cached = false;
    matrix.identity();
    this.tint = WHITE;
    this.alpha = 1;
    for (let node: Container | null = container; node; node = node.parent) {
      if (!node.visible) return false;
      // The root's transform is the renderer's to set: it may have been given another.
      if (node.parent) node.updateLocalTransform();
      matrix.prepend(node.localTransform);
      this.tint = multiplyHexColors(this.tint, node.tint);
      this.alpha *= node.alpha;
      if (blendMode === 'inherit') blendMode = node.blendMode;
      cached ||= node.isCachedAsTexture;
    }
    this.additive = blendMode === 'add';

    const { width, height, resolution } = renderer.renderTarget.renderTarget;
    const { a, b, c, d, tx, ty } = matrix;
    const determinant = a * d - b * c;
    if (!determinant) return false;
    this.scale = resolution * Math.sqrt(Math.max(a * a + b * b, c * c + d * d));
    const aligned = b === 0 && c === 0 && Math.abs(a) === Math.abs(d);
    this.phaseX = aligned ? (tx * resolution * Math.sign(a)) % 1 : 0;
    this.phaseY = aligned ? (ty * resolution * Math.sign(d)) % 1 : 0;
    area.width = (Math.abs(d * width) + Math.abs(c * height)) / Math.abs(determinant);
    area.height = (Math.abs(b * width) + Math.abs(a * height)) / Math.abs(determinant);
    area.x = (d * (width / 2 - tx) - c * (height / 2 - ty)) / determinant - area.width / 2;
    area.y = (a * (height / 2 - ty) - b * (width / 2 - tx)) / determinant - area.height / 2;
    if (!box) return true;
    // A cached picture may be moved into view without being drawn again.
    if (cached) area.copyFrom(box);
    return area.x < box.width && area.y < box.height && area.x + area.width > 0 && area.y + area.height > 0;
  }
}
