import type { Container, WebGLRenderer } from 'pixi.js';
import type { Watcher } from '../../terrain/changes.ts';
import type { Terrain } from '../../terrain/matter/terrain.ts';
import { ArrayTexture } from '../backend/array-texture.ts';
import type { Backend } from '../backend/backend-container.ts';
import { QUAD_INDEXES, QUAD_VERTEX, quad } from '../backend/quad.ts';
import { ShaderDraw } from '../backend/shader-draw.ts';
import type { Viewport } from '../backend/viewport.ts';
import { GRAIN_PX, GRAINS, SHADES, type Shading, stepAt, TAPS } from './shading.ts';

/** Empty pixels are discarded, and not merely transparent, so that they leave holes in a stencil mask. */
const fragment = (): string => `
uniform sampler2D uCodes;
uniform sampler2D uKinds;
uniform sampler2D uTones;
uniform sampler2D uGrain;
uniform sampler2D uColors;
uniform int uStep;
int byteAt(sampler2D table, ivec2 at) {
  return int(texelFetch(table, at, 0).r * 255.0 + 0.5);
}
int kindAt(ivec2 at) {
  bool inside = at.x >= 0 && at.y >= 0 && all(lessThan(at, textureSize(uCodes, 0)));
  return inside ? byteAt(uKinds, ivec2(byteAt(uCodes, at), 0)) : 0;
}
void main() {
  ivec2 at = ivec2(vTexel);
  int code = byteAt(uCodes, at);
  if (code == 0) discard;
  int pattern = ${TAPS.map(([x, y], tap) => `kindAt(at + uStep * ivec2(${x}, ${y})) << ${2 * tap}`).join(' | ')};
  int tone = byteAt(uTones, ivec2(pattern & 255, pattern >> 8));
  int grain = byteAt(uGrain, (at / uStep) % ${GRAIN_PX});
  vec4 color = texelFetch(uColors, ivec2(tone * ${GRAINS} + grain, code), 0);
  pixel = vec4(color.rgb, 1.0) * color.a * vTint;
}`;

/** The terrain's own array is the texture's resource, and the shader does the shading. */
export class TerrainWebglBackend implements Backend {
  private readonly textures: Record<'uCodes' | 'uKinds' | 'uTones' | 'uGrain' | 'uColors', ArrayTexture>;
  private readonly call: ShaderDraw;
  private readonly shading: Shading;
  private readonly watcher: Watcher;
  private version: number;

  constructor(renderer: WebGLRenderer, terrain: Terrain, shading: Shading) {
    const { width, height, stride, pixels } = terrain;
    this.textures = {
      uCodes: new ArrayTexture(pixels, width, 'r8unorm', false, stride),
      uKinds: new ArrayTexture(shading.kinds, 256, 'r8unorm'),
      uTones: new ArrayTexture(shading.tones, 256, 'r8unorm'),
      uGrain: new ArrayTexture(shading.grain, GRAIN_PX, 'r8unorm'),
      uColors: new ArrayTexture(new Uint8Array(shading.colors.buffer), SHADES, 'rgba8unorm'),
    };
    const source = { name: 'terrain-sprite', vertex: QUAD_VERTEX, fragment: fragment() };
    this.call = new ShaderDraw(renderer, quad(width, height), source, this.textures, {
      uStep: { value: 1, type: 'i32' },
    });
    this.shading = shading;
    this.version = shading.version;
    this.watcher = terrain.watch();
  }

  get uploadedBytes(): number {
    return this.textures.uCodes.uploadedBytes;
  }

  update(viewport: Viewport): void {
    const { shading } = this;
    this.call.uniforms.uStep = stepAt(viewport.scale);
    this.textures.uCodes.uploadChanges(this.watcher);
    if (this.version !== shading.version) this.textures.uColors.uploadFirst(shading.colors.length);
    this.version = shading.version;
  }

  draw(node: Container): void {
    this.call.draw(node, QUAD_INDEXES);
  }

  destroy(): void {
    for (const part of [this.call, ...Object.values(this.textures)]) part.destroy();
  }
}
