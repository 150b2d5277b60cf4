import type { Container, WebGLRenderer } from 'pixi.js';
import type { Bitmap } from '../../terrain/bitmap.ts';
import type { RectVisitor, Watcher } from '../../terrain/changes.ts';
import { ArrayTexture } from '../backend/array-texture.ts';
import type { Backend } from '../backend/backend-container.ts';
import { QUAD_INDEXES, QUAD_VERTEX, quad } from '../backend/quad.ts';
import { ShaderDraw } from '../backend/shader-draw.ts';
import type { Paintwork } from './paintwork.ts';

/** Empty pixels are discarded, and not merely transparent, so that they leave holes in a stencil mask. */
const SOURCE = {
  name: 'bitmap-sprite',
  vertex: QUAD_VERTEX,
  fragment: `
uniform sampler2D uSolid;
uniform sampler2D uPicture;
void main() {
  ivec2 at = ivec2(vTexel);
  if (texelFetch(uSolid, at, 0).r == 0.0) discard;
  vec4 color = texelFetch(uPicture, at % textureSize(uPicture, 0), 0);
  pixel = vec4(color.rgb, 1.0) * color.a * vTint;
}`,
};

/** The bitmap's own array is the texture's resource. */
export class BitmapWebglBackend implements Backend {
  private readonly solid: ArrayTexture;
  private readonly picture: ArrayTexture;
  private readonly paintwork: Paintwork;
  private readonly call: ShaderDraw;
  private readonly watcher: Watcher;
  private paintedBytes = 0;

  constructor(renderer: WebGLRenderer, bitmap: Bitmap, paintwork: Paintwork) {
    const geometry = quad(bitmap.width, bitmap.height);
    this.solid = new ArrayTexture(bitmap.pixels, bitmap.stride, 'r8unorm');
    this.picture = new ArrayTexture(new Uint8Array(paintwork.pixels.buffer), paintwork.width, 'rgba8unorm');
    this.call = new ShaderDraw(renderer, geometry, SOURCE, { uSolid: this.solid, uPicture: this.picture });
    this.paintwork = paintwork;
    this.watcher = bitmap.watch();
  }

  get uploadedBytes(): number {
    return this.solid.uploadedBytes + this.paintedBytes;
  }

  update(): void {
    this.solid.uploadChanges(this.watcher);
    this.paintwork.takeChange(this.uploadPaint);
  }

  draw(node: Container): void {
    this.call.draw(node, QUAD_INDEXES);
  }

  destroy(): void {
    for (const part of [this.call, this.solid, this.picture]) part.destroy();
  }

  private readonly uploadPaint: RectVisitor = (x, y, width, height) => {
    this.picture.uploadRect(x, y, width, height);
    this.paintedBytes += width * height * 4;
  };
}
