// How matter looks, as tables that the shader and the canvas both read. A pixel's code, its tone and the grain at its
// place pick its colour.
import { CODES, type KnownMaterial } from '../../terrain/materials.ts';
import { scatter } from '../../terrain/scatter.ts';
import { SCORCHES } from '../../terrain/storage/palette.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import { mix, multiply, packColor } from '../backend/pixels.ts';
import { COLORS, GRAIN, VECTOR_PX } from './memory-map.ts';
import { PLAIN_TONE, TONES } from './tones.ts';

export const GRAIN_PX = 64;
/** Each row of the grain starts again after its end, so that a vector can be read from anywhere in it. */
export const GRAIN_STRIDE: number = GRAIN_PX + VECTOR_PX;
/** Two bits of speckle, and one of glint for liquids. Powders carry their grain in their codes. */
export const GRAINS = 8;
const GLINT = 4;
export const SHADES: number = TONES * GRAINS;

const SPECKLES = [0, 0.035, -0.035, -0.075];
/** In tones. Flames rise through the grain, which stays where it is, and so they flicker. */
const FLICKERS = [0, 2.5, -2, -4];
const SUNLIGHT = /* @__PURE__ */ packColor(0xfffbe8);
export const SHADOW: number = /* @__PURE__ */ packColor(0x0a0618);
const FOAM = /* @__PURE__ */ packColor(0xf0fcff);
const DEEP_ALPHA = 208;

/** Each is true for all ground, false for none, and undefined for all but what is painted. */
export interface Finish {
  readonly grain?: boolean;
  readonly edges?: boolean;
}

/** The tables of one terrain. */
export class Shading {
  /** A square that repeats. */
  readonly grain: Uint8Array;
  /**
   * At `code * SHADES + tone * GRAINS + grain`, so that a code's lie together in the cache. Those of fixed matter are
   * premultiplied, and are laid over the pixel's paint: they are opaque unless it is painted. The rest are not premultiplied.
   */
  readonly colors: Int32Array;
  private readonly terrain: Terrain;
  private readonly finish: Finish;
  private readonly dressed: Uint8Array | undefined;
  private readonly palette: Int32Array;
  private readonly shaded = new Int32Array(CODES);

  /** `dressed` is other than 0 for the codes whose paint the view supplies. */
  constructor(terrain: Terrain, buffer: ArrayBuffer, finish: Finish, dressed?: Uint8Array) {
    this.terrain = terrain;
    this.finish = finish;
    this.dressed = dressed;
    this.palette = new Int32Array(terrain.palette.buffer, terrain.palette.byteOffset, CODES);
    this.colors = new Int32Array(buffer, COLORS, CODES * SHADES);
    this.grain = new Uint8Array(buffer, GRAIN, GRAIN_PX * GRAIN_STRIDE);
    for (let at = 0; at < this.grain.length; at++) {
      this.grain[at] = grainAt((at % GRAIN_STRIDE) % GRAIN_PX, Math.floor(at / GRAIN_STRIDE));
    }
  }

  /** Catches up with the palette, and returns whether that changed `colors`. */
  update(): boolean {
    const { palette, shaded, colors } = this;
    let hasChanged = false;
    for (let code = 1; code < CODES; code++) {
      if (palette[code] === shaded[code]) continue;
      shaded[code] = palette[code];
      hasChanged = true;
      const material = this.terrain.grid.materialOf(code);
      const shade = material ? this.shaderOf(code, material) : () => 0;
      for (let i = 0; i < SHADES; i++) colors[code * SHADES + i] = shade(Math.floor(i / GRAINS), i % GRAINS);
    }
    return hasChanged;
  }

  private shaderOf(code: number, { flow, glows }: KnownMaterial): (tone: number, grain: number) => number {
    const { palette, bankShift } = this.terrain.grid;
    const color = this.palette[code] | (0xff << 24);
    const isPainted = palette.isPainted(code);
    const { grain: hasGrain = !isPainted, edges: hasEdges = !isPainted } = this.finish;
    if (flow === 'gas') return (tone, grain) => (glows ? flame(color, tone + FLICKERS[grain & 3]) : fume(color, tone));
    if (flow === 'liquid') {
      return (tone, grain) => {
        if (glows)
          return heat(
            color,
            (hasEdges ? tone / 16 : 0) + (hasGrain ? 2 * SPECKLES[grain & 3] + (grain & GLINT ? 0.3 : 0) : 0),
          );
        const lit = mix(color, FOAM, (hasEdges ? 10 * tone : 0) + (hasGrain && grain & GLINT ? 14 : 0));
        return hasEdges ? withAlpha(lit, DEEP_ALPHA + 3 * tone) : lit;
      };
    }
    const depth = code - ((code >> bankShift) << bankShift);
    const scorch = mix(0, SHADOW, this.dressed?.[code] && depth > 0 ? 256 - SCORCHES[depth - 1] : 0);
    const base = isPainted || this.dressed?.[code] ? scorch : color;
    return (tone, grain) => {
      const speckle = hasGrain && !flow ? SPECKLES[grain & 3] : 0;
      if (glows && base === color) return heat(color, 6 * speckle);
      const light = (hasEdges && !glows ? (tone - PLAIN_TONE) / TONES : 0) + speckle;
      return light > 0 ? mix(base, SUNLIGHT, Math.round(light * 190)) : mix(base, SHADOW, Math.round(-light * 256));
    };
  }
}

function grainAt(x: number, y: number): number {
  const speckle = scatter(x, y) % 3 === 0 ? scatter(x, y, 1) : scatter(x >> 1, y >> 1, 2);
  const dash = ((x + scatter(0, y, 3)) % GRAIN_PX) >> 3;
  return (speckle & 3) | (scatter(dash, y, 4) % 14 === 0 ? GLINT : 0);
}

/** From -1 to 1. As a body cools its weaker channels fade first, and as it heats they catch up, whatever its hue. */
export function heat(color: number, amount: number): number {
  const cooled = multiply(multiply(color, color), color);
  const heated = ~multiply(multiply(~color, ~color), ~color);
  return withAlpha(mix(color, amount < 0 ? cooled : heated, Math.round(256 * Math.min(Math.abs(amount), 1))), 255);
}

function flame(color: number, tone: number): number {
  const core = mix(heat(color, (tone - 10) / 6), SUNLIGHT, Math.max(0, Math.round(30 * (tone - 14))));
  return withAlpha(core, Math.max(70, Math.min(120 + 13 * tone, 255)));
}

function fume(color: number, tone: number): number {
  return withAlpha(color, 14 + 7 * tone);
}

function withAlpha(pixel: number, alpha: number): number {
  return (pixel & 0xffffff) | (alpha << 24);
}
