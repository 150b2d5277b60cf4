// Seeded patterns for generated land. Like the noise, they use only arithmetic that every JavaScript engine rounds alike.
import { requireWithin } from '../../bitmap/ranges.ts';
import { requireColor } from '../materials.ts';
import { scatter } from '../scatter.ts';
import { chance, noise } from './noise.ts';

/**
 * Gives a pixel's colour as 0xRRGGBB. In a {@link Landscape}, `depth` is how far it lies straight below the air, and is at
 * least 4096 under liquid or powder. A brush gives no depth.
 * @see {@link patterns}
 */
export type LandPattern = (x: number, y: number, depth?: number) => number;

/** What each of the {@link patterns} takes after its colours. */
export interface PatternSettings {
  /** The size of its features in pixels. It is 24 if left out. */
  readonly size?: number;
  /** A whole number, which is 0 if left out. */
  readonly seed?: number;
}

/** The line between two stones, in pixels, and how far inwards from it a stone is rounded. */
const JOINT_PX = 1.1;
const BEVEL_PX = 4.5;

/**
 * Patterns for a landscape's `textures`, a brush or a `TerrainSprite`. Each takes its colours from the darkest to the
 * lightest, and gives those and their blends.
 * @example
 * ```ts
 * const soil = patterns.stones([0x3a3038, 0x8a8088], { size: 14, among: patterns.clouds([0x4a2c1c, 0x8a5a2b]) });
 * const textures = { earth: patterns.topped([0x2c6a2c, 0x9ad04a], soil) };
 * generateTerrain(terrain, { seed: 1, ground: 'earth', textures });
 * ```
 */
export const patterns: {
  /** Soft blotches with a fine grain, as of soil or snow. */
  clouds(colors: readonly number[], settings?: PatternSettings): LandPattern;
  /** Wavy bands, as of sandstone. */
  layers(colors: readonly number[], settings?: PatternSettings): LandPattern;
  /** Rounded stones that are lit from the top left. They fit together, unless they lie scattered `among` another pattern. */
  stones(colors: readonly number[], settings?: PatternSettings & { readonly among?: LandPattern }): LandPattern;
  /** A ragged skin over another pattern on all that faces up, as of grass or snow. It is about a third of `size` thick. */
  topped(colors: readonly number[], under: LandPattern, settings?: PatternSettings): LandPattern;
} = { clouds, layers, stones, topped };

function clouds(colors: readonly number[], settings: PatternSettings = {}): LandPattern {
  const { ramp, size, seed } = read(colors, settings);
  return (x, y) => ramp(0.5 + 0.7 * noise(x / size, (1.5 * y) / size, seed, 3) + 0.16 * grain(x, y, seed));
}

function layers(colors: readonly number[], settings: PatternSettings = {}): LandPattern {
  const { ramp, size, seed } = read(colors, settings);
  return (x, y) => {
    const level = (y / size + 1.3 * noise(x / (7 * size), y / (5 * size), seed, 2)) * 2.5;
    const band = Math.floor(level);
    // Each band is lightest along its top, where it stands out from the one above.
    return ramp(0.35 + 0.6 * chance(band, 0, seed) - 0.28 * (level - band) + 0.12 * grain(x >> 1, y, seed));
  };
}

function stones(colors: readonly number[], settings: PatternSettings & { among?: LandPattern } = {}): LandPattern {
  const { ramp, size, seed } = read(colors, settings);
  const { among } = settings;
  const high = 0.7 * size;
  if (among) {
    return (x, y, depth) => {
      const row = Math.floor(y / high);
      const across = x / size + chance(0, row, seed);
      const bits = scatter(Math.floor(across), row, seed);
      if (bits % 5 > 1) return among(x, y, depth);
      const radius = 0.13 + ((bits >> 4) & 15) / 64;
      const slack = (0.44 - radius) / 8;
      const dx = (across - Math.floor(across) - 0.5 + slack * (((bits >> 8) & 15) - 7.5)) / radius;
      const dy = (y / high - row - 0.5 + slack * (((bits >> 12) & 15) - 7.5)) / radius;
      const outwards = dx * dx + dy * dy;
      if (outwards < 1) return ramp(0.3 + ((bits >> 16) & 15) / 40 - 0.14 * dx - 0.3 * dy + 0.12 * grain(x, y, seed));
      return outwards < 1.7 && dy > 0 ? blend(among(x, y, depth), 0, 0.3) : among(x, y, depth);
    };
  }
  return (x, y) => {
    const column = Math.floor(x / size);
    const row = Math.floor(y / high);
    let nearest = Number.POSITIVE_INFINITY;
    let second = nearest;
    let slope = 0;
    let own = 0;
    for (let down = row - 1; down <= row + 1; down++) {
      for (let across = column - 1; across <= column + 1; across++) {
        const bits = scatter(across, down, seed);
        const dx = x - size * (across + 0.1 + (bits & 255) / 320);
        const dy = (y - high * (down + 0.1 + ((bits >> 8) & 255) / 320)) / 0.7;
        const distance = dx * dx + dy * dy;
        second = Math.min(second, Math.max(distance, nearest));
        if (distance >= nearest) continue;
        nearest = distance;
        slope = 0.5 * dx + dy;
        own = (bits >> 16) & 255;
      }
    }
    const inwards = Math.sqrt(second) - Math.sqrt(nearest);
    if (inwards < JOINT_PX) return ramp(0);
    const facing = -slope / (Math.sqrt(nearest) + 1);
    const bevel = 0.08 + 0.3 * Math.max(1 - inwards / (JOINT_PX + BEVEL_PX), 0);
    return ramp(0.35 + own / 850 + bevel * facing + 0.12 * grain(x, y, seed));
  };
}

function topped(colors: readonly number[], under: LandPattern, settings: PatternSettings = {}): LandPattern {
  const { ramp, size, seed } = read(colors, settings);
  return (x, y, depth = Number.POSITIVE_INFINITY) => {
    if (depth > size) return under(x, y, depth);
    const thick = size * (0.26 + 0.12 * noise(x / size, y / (4 * size), seed, 2) + 0.16 * chance(x >> 1, 0, seed));
    if (depth < thick) return ramp(1 - depth / thick + 0.25 * grain(x, y >> 1, seed));
    return blend(under(x, y, depth), 0, 0.4 * Math.max(1 - (depth - thick) / (0.25 * size), 0));
  };
}

/** From -0.5 to 0.5. */
function grain(x: number, y: number, seed: number): number {
  return chance(x, y, seed + 1) - 0.5;
}

/** `ramp` goes through the colours from 0 to 1. */
function read(colors: readonly number[], { size = 24, seed = 0 }: PatternSettings) {
  if (!(colors?.length >= 2)) throw new RangeError('A pattern needs at least two colours, from dark to light.');
  for (const color of colors) requireColor(color, "A pattern's color");
  requireWithin("A pattern's size", size, 1, 4096);
  const shades = new Int32Array(256).map((_, i) => {
    const place = (i * (colors.length - 1)) / 256;
    return blend(colors[Math.floor(place)], colors[Math.floor(place) + 1], place % 1);
  });
  return { size, seed: seed | 0, ramp: (share: number): number => shades[Math.max(0, Math.min(256 * share, 255)) | 0] };
}

function blend(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    (((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}
