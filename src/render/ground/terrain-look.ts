import type { Terrain } from '../../terrain/terrain.ts';
import { ArrayTexture } from '../backend/array-texture.ts';
import type { CanvasSurface } from '../backend/canvas-surface.ts';
import type { Look } from './look.ts';
import { GRAIN_PX, GRAINS, REACH_UP, SHADES, Shading, TAPS } from './shading.ts';

/** Shades with table look-ups and no branch, since falling matter would make any branch a guess. */
export class TerrainLook implements Look {
  readonly name = 'terrain-sprite';
  readonly ground: Terrain;
  readonly reach = { sides: 1, up: 1, down: REACH_UP };
  readonly shader = `
uniform sampler2D uKinds;
uniform sampler2D uTones;
uniform sampler2D uGrain;
uniform sampler2D uColors;
int kindAt(ivec2 at) {
  bool inside = at.x >= 0 && at.y >= 0 && all(lessThan(at, textureSize(uCodes, 0)));
  return inside ? byteAt(uKinds, ivec2(byteAt(uCodes, at), 0)) : 0;
}
vec4 colorOf(int code, ivec2 at) {
  int pattern = ${TAPS.map(([x, y], tap) => `kindAt(at + uStep * ivec2(${x}, ${y})) << ${2 * tap}`).join(' | ')};
  int tone = byteAt(uTones, ivec2(pattern & 255, pattern >> 8));
  int grain = byteAt(uGrain, (at / uStep) % ${GRAIN_PX});
  return texelFetch(uColors, ivec2(tone * ${GRAINS} + grain, code), 0);
}`;
  private readonly shading: Shading;
  /** For each column in steps, from the one left of the terrain: the kinds read so far, the latest in the lowest bits. */
  private readonly columns: Int32Array;

  constructor(terrain: Terrain) {
    this.ground = terrain;
    this.shading = new Shading(terrain);
    this.columns = new Int32Array(terrain.width + 2);
  }

  /** From afar, an edge stays about one pixel of the screen wide. */
  stepAt(scale: number): number {
    return Math.max(1, 2 ** Math.round(-Math.log2(scale)));
  }

  createTextures(): Record<string, ArrayTexture> {
    const { kinds, tones, grain, colors } = this.shading;
    return {
      uKinds: new ArrayTexture(kinds, 256, 'r8unorm'),
      uTones: new ArrayTexture(tones, 256, 'r8unorm'),
      uGrain: new ArrayTexture(grain, GRAIN_PX, 'r8unorm'),
      uColors: new ArrayTexture(new Uint8Array(colors.buffer), SHADES, 'rgba8unorm'),
    };
  }

  update(): boolean {
    return this.shading.update();
  }

  paint(surface: CanvasSurface, step: number, left: number, top: number, right: number, bottom: number): void {
    for (let row = top - REACH_UP; row <= top; row++) this.readRow(step, row, left, right);
    for (let row = top; row < bottom; row++) {
      this.readRow(step, row + 1, left, right);
      this.shadeRow(surface, step, row, left, right);
    }
  }

  /** Moves a row's kinds into `columns`, with one more on each side. Outside the terrain is empty. */
  private readRow(stepPx: number, row: number, left: number, right: number): void {
    const { columns } = this;
    const { kinds } = this.shading;
    const { pixels, width, height, stride } = this.ground;
    const step = stepPx | 0;
    const wide = Math.ceil(width / step);
    const first = Math.max(left - 1, 0);
    const end = Math.min(right + 1, wide) | 0;
    columns[wide + 1] = 0;
    if (row < 0 || row * step >= height) {
      for (let x = first; x < end; x++) columns[x + 1] <<= 2;
      return;
    }
    for (let x = first, from = ((row * stride + first) * step) | 0; x < end; x++, from += step) {
      columns[x + 1] = (columns[x + 1] << 2) | kinds[pixels[from]];
    }
  }

  private shadeRow(surface: CanvasSurface, stepPx: number, row: number, left: number, right: number): void {
    const { columns } = this;
    const { tones, grain, colors } = this.shading;
    const { pixels, across, down, stride } = surface;
    const codes = this.ground.pixels;
    const step = stepPx | 0;
    const grainRow = (row & (GRAIN_PX - 1)) * GRAIN_PX;
    const to = ((row - down.start) * stride - across.start) | 0;
    let before = columns[left];
    let here = columns[left + 1];
    const start = ((row * this.ground.stride + left) * step) | 0;
    for (let x = left, from = start; x < right; x++, from = (from + step) | 0) {
      const after = columns[(x + 2) | 0];
      // The order of TAPS: from the pixel below to the second above, the fourth, the seventh, left and right.
      const above = (here & 0xff) | ((here >> 2) & 0x300) | ((here >> 6) & 0xc00);
      const tone = tones[above | ((before & 12) << 10) | ((after & 12) << 12)];
      // SHADES, GRAINS and GRAIN_PX as literals, since an imported constant is loaded and checked at every use.
      pixels[(to + x) | 0] = colors[(codes[from] << 7) | (tone << 3) | grain[grainRow | (x & 63)]];
      before = here;
      here = after;
    }
  }
}
