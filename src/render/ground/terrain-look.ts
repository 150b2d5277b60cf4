import { ChangeReader, type RectVisitor } from '../../bitmap/changes.ts';
import type { MatterPicture } from '../../terrain/storage/picture.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import { ArrayTexture } from '../backend/array-texture.ts';
import type { Dressing } from './dressing.ts';
import type { Look, Surface } from './look.ts';
import { PAINTS, SHADED } from './memory-map.ts';
import { type Finish, GRAIN_PX, GRAIN_STRIDE, GRAINS, SHADES, Shading } from './shading.ts';
import type { ShownCodes } from './shown-codes.ts';
import { GAS_WEIGHTS, kindsOf, REACH_UP, TAPS, toneTable } from './tones.ts';

const MAX_STEP = 4096;

const SHADER = `
uniform sampler2D uKinds;
uniform sampler2D uTones;
uniform sampler2D uGrain;
uniform sampler2D uColors;
uniform sampler2D uPicture;
int tap(ivec2 at) {
  bool inside = at.x >= 0 && at.y >= 0 && all(lessThan(at, textureSize(uCodes, 0)));
  return inside ? byteAt(uCodes, at) : 0;
}
int kindOf(int code) {
  return byteAt(uKinds, ivec2(code, 0));
}
vec4 colorOf(int code, ivec2 at) {
  ${TAPS.map(([x, y], i) => `int tap${i} = tap(at + uStep * ivec2(${x}, ${y}));`).join(' ')}
  int kind = kindOf(code);
  int pattern = ${TAPS.map((_, i) => `kindOf(tap${i}) << ${2 * i}`).join(' | ')};
  int thickness = ${GAS_WEIGHTS.map((weight, i) => `min(tap${i}, ${weight})`).join(' + ')};
  int tone = kind == 0 ? thickness : byteAt(uTones, ivec2(pattern & 255, pattern >> 8));
  int grain = byteAt(uGrain, (at / uStep) % ${GRAIN_PX});
  vec4 color = texelFetch(uColors, ivec2(tone * ${GRAINS} + grain, code), 0);
  if (kind < 3 || color.a == 1.0) return color;
  return vec4(color.rgb + texelFetch(uPicture, at, 0).rgb * (1.0 - color.a), 1.0);
}`;

/** Each pixel is shaded by what lies round it, and a painted one is laid over its paint. */
export class TerrainLook implements Look {
  readonly name = 'terrain-sprite';
  readonly ground: ShownCodes;
  readonly reach = { sides: 1, up: 1, down: REACH_UP };
  readonly shader: string = SHADER;
  private readonly terrain: Terrain;
  private readonly shading: Shading;
  private readonly dressing: Dressing | undefined;
  private readonly picture: MatterPicture;
  private readonly repainted: ChangeReader;
  private readonly paints: Int32Array;
  private lacksPicture = false;
  /** That of the codes in `ground.shrunk`. */
  private shrunkStep = 0;

  constructor(terrain: Terrain, codes: ShownCodes, finish: Finish, dressing?: Dressing) {
    this.terrain = terrain;
    this.ground = codes;
    this.shading = new Shading(terrain, codes.buffer, finish, dressing?.dressed);
    this.dressing = dressing;
    this.picture = dressing?.picture ?? terrain.grid.picture;
    this.repainted = new ChangeReader(this.picture.changes).skip();
    this.paints = new Int32Array(codes.buffer, PAINTS);
  }

  get needsNewTextures(): boolean {
    return this.lacksPicture && this.picture.paints !== undefined;
  }

  /** From afar, an edge stays about one pixel of the screen wide. */
  stepAt(scale: number): number {
    return Math.min(Math.max(1, 2 ** Math.round(-Math.log2(scale))), MAX_STEP);
  }

  createTextures(): Record<string, ArrayTexture> {
    const { grain, colors } = this.shading;
    const { paints, stride } = this.picture;
    const bytesOf = ({ buffer, byteOffset, byteLength }: Int32Array) => new Uint8Array(buffer, byteOffset, byteLength);
    this.lacksPicture = !paints;
    this.repainted.skip();
    return {
      uKinds: new ArrayTexture(kindsOf(this.terrain), 256, 'r8unorm'),
      uTones: new ArrayTexture(toneTable(), 256, 'r8unorm'),
      uGrain: new ArrayTexture(grain, GRAIN_PX, 'r8unorm', false, GRAIN_STRIDE),
      uColors: new ArrayTexture(bytesOf(colors), SHADES, 'rgba8unorm'),
      uPicture: paints
        ? new ArrayTexture(bytesOf(paints), this.ground.width, 'rgba8unorm', false, stride)
        : new ArrayTexture(new Uint8Array(4), 1, 'rgba8unorm'),
    };
  }

  update(): boolean {
    this.lacksPicture &&= !this.needsNewTextures;
    this.dressing?.update();
    return this.shading.update();
  }

  takeRepainted(visit: RectVisitor): void {
    this.repainted.take(visit);
  }

  paint(surface: Surface, step: number, left: number, top: number, right: number, bottom: number): void {
    const { kernels, stride, buffer } = this.ground;
    const { liquidFrom, solidFrom, fixedFrom } = this.terrain;
    const { pixels, across, down } = surface;
    const { picture } = this;
    const count = right - left;
    const shaded = new Int32Array(buffer, SHADED, count);
    const first = step === 1 ? this.ground.pixels.byteOffset : this.shrink(step, left, top, right, bottom);
    kernels.forget?.();
    for (let row = top; row < bottom; row++) {
      const codes = first + row * stride + left;
      const grain = this.shading.grain.byteOffset + (row % GRAIN_PX) * GRAIN_STRIDE;
      const hasFixed = kernels.shadeRow(codes, stride, count, grain, left, liquidFrom, solidFrom, fixedFrom);
      if (hasFixed && picture.paints) {
        const from = (row * picture.stride + left) * step;
        this.paints.set(picture.paints.subarray(from, from + (count - 1) * step + 1));
        kernels.paintRow(codes, count, step, fixedFrom);
      }
      pixels.set(shaded, (row - down.start) * surface.stride + left - across.start);
    }
  }

  /** Brings a box of the shrunk codes up to date, with all that its taps reach. Returns their address. */
  private shrink(step: number, left: number, top: number, right: number, bottom: number): number {
    const { kernels, pixels, shrunk, stride, width, height } = this.ground;
    if (step !== this.shrunkStep) shrunk.fill(0);
    this.shrunkStep = step;
    const x = Math.max(left - 1, 0);
    const count = Math.min(right + 1, Math.ceil(width / step)) - x;
    for (let row = Math.max(top - REACH_UP, 0); row <= bottom && row * step < height; row++) {
      kernels.shrinkRow(
        pixels.byteOffset + (row * stride + x) * step,
        shrunk.byteOffset + row * stride + x,
        count,
        step,
      );
    }
    return shrunk.byteOffset;
  }
}
