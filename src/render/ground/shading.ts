// How matter looks, as tables that the shader and the canvas's loop both read. What lies round a pixel
// picks its tone; the tone, the grain at its place and its code pick its colour.
import { scatter } from '../../terrain/scatter.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import { mix, packColor } from '../backend/pixels.ts';

const EMPTY = 0;
const LIQUID = 1;
const POWDER = 2;
const FIXED = 3;

/** The pixels that a tone depends on. Their kinds, two bits each from the lowest, are its index in `tones`. */
export const TAPS = [
  [0, 1],
  [0, 0],
  [0, -1],
  [0, -2],
  [0, -4],
  [0, -7],
  [-1, 0],
  [1, 0],
] as const;
export const REACH_UP = 7;
export const GRAIN_PX = 64;
const TONES = 16;
/** Two bits of speckle for what is fixed, and one of glint for liquids. Powders carry their grain in their codes. */
export const GRAINS = 8;
const GLINT = 4;
export const SHADES: number = TONES * GRAINS;

/** A solid of this tone has its own colour, and each step from it is a sixteenth lighter or darker. */
const PLAIN_TONE = 8;
const SPECKLES = [0, 0.035, -0.035, -0.075];
const SUNLIGHT = /* @__PURE__ */ packColor(0xfffbe8);
const SHADOW = /* @__PURE__ */ packColor(0x0a0618);
const FOAM = /* @__PURE__ */ packColor(0xf0fcff);
const DEEP_ALPHA = 208;

function solidTone(around: readonly number[]): number {
  const [below, self, up, up2, up4, up7, left, right] = around;
  const light = up === EMPTY ? 5 : up2 === EMPTY ? 3 : up4 === EMPTY ? 1 : 0;
  const edges = (left === EMPTY ? 1 : 0) - (right === EMPTY ? 3 : 0) - (below === EMPTY ? 5 : 0);
  const isWet = up === LIQUID || below === LIQUID || left === LIQUID || right === LIQUID;
  const damp = isWet ? 3 : up2 === LIQUID || up4 === LIQUID ? 2 : up7 === LIQUID ? 1 : 0;
  return PLAIN_TONE + light + edges - damp - (self === FIXED && up === POWDER ? 2 : 0);
}

/** 0 in the deep, and brighter towards the surface. Spray is less bright than a surface, or it would all be white. */
function liquidTone(around: readonly number[]): number {
  const [below, , up, up2, up4, up7, left, right] = around;
  const isSpray = below === EMPTY || left === EMPTY || right === EMPTY;
  if (up === EMPTY) return isSpray ? 6 : 15;
  const light = up2 === EMPTY ? 7 : up4 === EMPTY ? 4 : up7 === EMPTY ? 2 : 0;
  return isSpray ? Math.max(light >> 1, 3) : light;
}

let shared: { tones: Uint8Array; grain: Uint8Array } | undefined;

/** The tables that are the same for every terrain. */
function makeShared(): NonNullable<typeof shared> {
  const around: number[] = [];
  const tones = new Uint8Array(4 ** TAPS.length).map((_, pattern) => {
    for (let tap = 0; tap < TAPS.length; tap++) around[tap] = (pattern >> (2 * tap)) & 3;
    return Math.max(0, Math.min(around[1] === LIQUID ? liquidTone(around) : solidTone(around), TONES - 1));
  });
  const grain = new Uint8Array(GRAIN_PX * GRAIN_PX).map((_, at) => {
    const [x, y] = [at % GRAIN_PX, Math.floor(at / GRAIN_PX)];
    const speckle = scatter(x, y) % 3 === 0 ? scatter(x, y, 1) : scatter(x >> 1, y >> 1, 2);
    const dash = ((x + scatter(0, y, 3)) % GRAIN_PX) >> 3;
    return (speckle & 3) | (scatter(dash, y, 4) % 14 === 0 ? GLINT : 0);
  });
  return { tones, grain };
}

/** The tables of one terrain. */
export class Shading {
  /** By code: 0 for empty, and then liquid, powder and fixed. */
  readonly kinds: Uint8Array;
  readonly tones: Uint8Array;
  /** A square that repeats. */
  readonly grain: Uint8Array;
  /** At `code * SHADES + tone * GRAINS + grain`, so that a code's lie together in the cache. Not premultiplied. */
  readonly colors: Int32Array = new Int32Array(256 * SHADES);
  private readonly palette: Int32Array;
  private readonly shaded = new Int32Array(256);

  constructor({ palette, solidFrom, fixedFrom }: Terrain) {
    shared ??= makeShared();
    this.tones = shared.tones;
    this.grain = shared.grain;
    this.palette = new Int32Array(palette.buffer, palette.byteOffset, 256);
    this.kinds = new Uint8Array(256).map((_, code) =>
      code === 0 ? EMPTY : code < solidFrom ? LIQUID : code < fixedFrom ? POWDER : FIXED,
    );
  }

  /** Catches up with the palette, and returns whether that changed `colors`. */
  update(): boolean {
    const { palette, shaded, colors, kinds } = this;
    let hasChanged = false;
    for (let code = 1; code < palette.length; code++) {
      if (palette[code] === shaded[code]) continue;
      shaded[code] = palette[code];
      hasChanged = true;
      for (let i = 0; i < SHADES; i++) {
        colors[code * SHADES + i] = shade(palette[code], kinds[code], Math.floor(i / GRAINS), i % GRAINS);
      }
    }
    return hasChanged;
  }
}

function shade(color: number, kind: number, tone: number, grain: number): number {
  if (kind === LIQUID) {
    const lit = mix(color, FOAM, 10 * tone + (grain & GLINT ? 14 : 0));
    return (lit & 0xffffff) | ((DEEP_ALPHA + 3 * tone) << 24);
  }
  const light = (tone - PLAIN_TONE) / TONES + (kind === FIXED ? SPECKLES[grain & 3] : 0);
  return light > 0 ? mix(color, SUNLIGHT, Math.round(light * 190)) : mix(color, SHADOW, Math.round(-light * 256));
}
