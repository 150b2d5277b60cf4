import { type Container, Geometry } from 'pixi.js';
import type { Bitmap, RgbaImage } from '../terrain/bitmap.ts';
import type { ChangeWatcher, RectVisitor } from '../terrain/changes.ts';
import { ArrayTexture } from './array-texture.ts';
import { ShadedMesh } from './shaded-mesh.ts';
import type { Way } from './two-way-container.ts';

const SOURCE = {
  name: 'bitmap-sprite',
  vertex: `
in vec2 aPosition;
void main() {
  vTexel = aPosition;
  place(aPosition);
}`,
  fragment: `
uniform sampler2D uSolid;
uniform sampler2D uPicture;
void main() {
  ivec2 at = ivec2(vTexel);
  vec4 color = texelFetch(uPicture, at % textureSize(uPicture, 0), 0);
  pixel = vec4(color.rgb, 1.0) * color.a * texelFetch(uSolid, at, 0).r * vTint;
}`,
};

/** The bitmap's own array is the texture's resource. */
export class BitmapWebglWay implements Way {
  readonly child: Container;
  private readonly solid: ArrayTexture;
  private readonly shaded: ShadedMesh;
  private readonly watcher: ChangeWatcher;
  private readonly upload: RectVisitor;

  constructor(bitmap: Bitmap, picture: RgbaImage) {
    const { width, height } = bitmap;
    const geometry = new Geometry({
      attributes: { aPosition: [0, 0, width, 0, 0, height, width, height] },
      indexBuffer: [0, 1, 2, 2, 1, 3],
    });
    this.solid = new ArrayTexture(bitmap.pixels, bitmap.stride, 'r8unorm');
    const uPicture = new ArrayTexture(picture.data as Uint8Array, picture.width, 'rgba8unorm');
    this.shaded = new ShadedMesh(geometry, SOURCE, { uSolid: this.solid, uPicture });
    this.child = this.shaded.mesh;
    this.watcher = bitmap.watch();
    this.upload = this.solid.uploadRect.bind(this.solid);
  }

  get uploadedBytes(): number {
    return this.solid.uploadedBytes;
  }

  update(): void {
    this.watcher.take(this.upload);
  }

  destroy(): void {
    this.shaded.destroy();
  }
}
