import { type Container, Geometry, type WebGLRenderer } from 'pixi.js';
import type { RectVisitor, Watcher } from '../../bitmap/changes.ts';
import { ArrayTexture } from '../backend/array-texture.ts';
import type { Backend } from '../backend/backend-container.ts';
import { QUAD_CORNERS, ShaderDraw } from '../backend/shader-draw.ts';
import type { Viewport } from '../backend/viewport.ts';
import type { Look } from './look.ts';

const VERTEX = `
in vec2 aPosition;
void main() {
  vTexel = aPosition;
  place(aPosition);
}`;

/** Empty pixels are discarded, and not merely transparent, so that they leave holes in a stencil mask. */
const fragmentOf = ({ shader }: Look): string => `
uniform sampler2D uCodes;
uniform int uStep;
int byteAt(sampler2D table, ivec2 at) {
  return int(texelFetch(table, at, 0).r * 255.0 + 0.5);
}
${shader}
void main() {
  ivec2 at = ivec2(vTexel);
  int code = byteAt(uCodes, at);
  if (code == 0) discard;
  vec4 color = colorOf(code, at);
  pixel = vec4(color.rgb, 1.0) * color.a * vTint;
}`;

/** The look's array of codes is the texture's resource. */
export class GroundWebglBackend implements Backend {
  private readonly look: Look;
  private readonly textures: Record<string, ArrayTexture>;
  private readonly call: ShaderDraw;
  private readonly watcher: Watcher;
  private paintedBytes = 0;

  constructor(renderer: WebGLRenderer, look: Look) {
    const { width, height, stride, pixels } = look.ground;
    const attributes = { aPosition: [0, 0, width, 0, 0, height, width, height] };
    const geometry = new Geometry({ attributes, indexBuffer: QUAD_CORNERS });
    const source = { name: look.name, vertex: VERTEX, fragment: fragmentOf(look) };
    this.textures = { uCodes: new ArrayTexture(pixels, width, 'r8unorm', false, stride), ...look.createTextures() };
    this.call = new ShaderDraw(renderer, geometry, source, this.textures, { uStep: { value: 1, type: 'i32' } });
    this.look = look;
    this.watcher = look.ground.watch();
  }

  get uploadedBytes(): number {
    return this.textures.uCodes.uploadedBytes + this.paintedBytes;
  }

  update({ scale }: Viewport): void {
    const { look } = this;
    const { uCodes, uColors } = this.textures;
    this.call.group.uniforms.uStep = look.stepAt(scale);
    if (look.update?.()) uColors.uploadRect(0, 0, uColors.width, uColors.height);
    uCodes.uploadChanges(this.watcher);
    look.takeRepainted?.(this.uploadPaint);
  }

  draw(node: Container): void {
    if (!this.look.filled?.isEmpty()) this.call.draw(node, QUAD_CORNERS.length);
  }

  destroy(): void {
    for (const part of [this.call, ...Object.values(this.textures)]) part.destroy();
  }

  private readonly uploadPaint: RectVisitor = (x, y, width, height) => {
    this.textures.uPicture.uploadRect(x, y, width, height);
    this.paintedBytes += width * height * 4;
  };
}
