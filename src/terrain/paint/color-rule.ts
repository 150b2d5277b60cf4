// Gives each pixel of an image its material.
import { type KnownMaterial, requireColor } from '../materials.ts';
import { colorDistance } from '../storage/palette.ts';
import { colorOfPaint } from '../storage/picture.ts';
import { resolveBlends } from './blends.ts';
import { type Key, type Keyed, NO_KEY, type Pixels } from './keyed.ts';

/**
 * Which material a colour of an image, as 0xRRGGBB, stands for: always this one; the one with the nearest of these
 * colours; or what a function says, with null to leave the pixel as it is.
 */
export type ColorRule<Name extends string = string> =
  Name | { readonly [Material in Name]?: number | readonly number[] } | ((color: number) => Name | null);

type BankOf = (name: string) => number;

const MAX_KEYS = 65_535;
const MAX_CACHE_BITS = 18;
/** Each is 16 values wide in every channel. */
const CUBES = 4096;
const CORNERS = [0, 0xf, 0xf00, 0xf0f, 0xf0000, 0xf000f, 0xf0f00, 0xf0f0f];
const MIXED = -1;
/** Within 3 of 255 in each channel, a colour counts as a material's own. */
const OWN_DISTANCE = 81;
/** How many of a flowing material's pixels must have its own colour. In an image mostly of such colours, one will do. */
const LEAST_OWN_SHARE = 1 / 8;

export function applyRule(
  pixels: Pixels,
  rule: ColorRule | undefined,
  materials: readonly KnownMaterial[],
  bankOf: BankOf,
): Keyed {
  const own = materials.map(({ color }, i) => ({ bank: i + 1, color }));
  if (typeof rule === 'string') {
    return keyPixels(pixels, own, bankOf(rule));
  }
  if (typeof rule === 'function') {
    return keyPixels(pixels, own, (color) => {
      const name = rule(color);
      return name === null ? NO_KEY : bankOf(name);
    });
  }
  const byNearest = (keys: readonly Key[]): Keyed =>
    keyPixels(pixels, keys, (color) => nearestKey(keys, color) + 1, true);
  let keyed = byNearest(rule ? readKeys(rule, bankOf) : own);
  const meant = rule ? keyed.keys : meantKeys(pixels, keyed, materials);
  if (meant.length < keyed.keys.length) keyed = byNearest(meant);
  resolveBlends(pixels, keyed);
  return keyed;
}

function readKeys(rule: Exclude<ColorRule, string | ((color: number) => unknown)>, bankOf: BankOf): Key[] {
  const keys = Object.entries(rule).flatMap(([name, colors]) =>
    [colors ?? []].flat().map((color) => {
      requireColor(color, `A color of "${name}" in the rule`);
      return { bank: bankOf(name), color };
    }),
  );
  if (keys.length === 0) throw new RangeError('A rule from colours to materials needs at least one colour.');
  if (keys.length > MAX_KEYS) throw new RangeError(`A rule may have ${MAX_KEYS} colours, not ${keys.length}.`);
  return keys;
}

/**
 * Some colours of a painting are bound to be nearest to a liquid's. So a material that flows takes part only if the image
 * means it: by using its very colour, or by having just one colour for each material in it.
 */
function meantKeys(
  { words, first, stride, width, height }: Pixels,
  { keys, map }: Keyed,
  materials: readonly KnownMaterial[],
): readonly Key[] {
  if (materials.every(({ flow }) => flow)) return keys;
  const [near, exact, seen] = [0, 1, 2].map(() => new Int32Array(keys.length));
  let isFlat = true;
  for (let y = 0; y < height; y++) {
    for (let from = first + y * stride, at = y * width, end = at + width; at < end; ) {
      const key = map[at] - 1;
      const word = words[from];
      let run = 1;
      while (at + run < end && words[from + run] === word) run++;
      at += run;
      from += run;
      if (key < 0) continue;
      if (near[key] > 0 && word !== seen[key]) isFlat = false;
      near[key] += run;
      seen[key] = word;
      // The green alone rules out most colours.
      const isNear = Math.abs(((word >> 8) & 255) - ((keys[key].color >> 8) & 255)) < 5;
      if (isNear && colorDistance(colorOfPaint(word), keys[key].color) <= OWN_DISTANCE) exact[key] += run;
    }
  }
  const sum = (counts: Int32Array): number => counts.reduce((total, count) => total + count);
  const isMostlyOwn = 2 * sum(exact) > sum(near);
  const isMeant = (key: number): boolean =>
    exact[key] >= (isMostlyOwn ? Math.min(near[key], 1) : LEAST_OWN_SHARE * near[key]);
  return keys.filter((_, key) => isFlat || !materials[key].flow || isMeant(key));
}

function nearestKey(keys: readonly Key[], color: number): number {
  let best = 0;
  let least = Number.POSITIVE_INFINITY;
  for (let i = 0; i < keys.length; i++) {
    const distance = colorDistance(color, keys[i].color);
    if (distance >= least) continue;
    best = i;
    least = distance;
  }
  return best;
}

/**
 * `keyOf` is one key for all, or is asked about once for each colour. If it `isNearest`, a cube of colours whose corners
 * have one key has it throughout, which answers for most of a painting from a table that fits the cache.
 */
function keyPixels(
  pixels: Pixels,
  keys: readonly Key[],
  keyOf: number | ((color: number) => number),
  isNearest = false,
): Keyed {
  const { words, first, stride, width, height } = pixels;
  const map = new Uint16Array(width * height);
  const bits = Math.min(33 - Math.clz32(map.length), MAX_CACHE_BITS);
  /** Pairs of a word and its key. */
  const cache = new Int32Array(2 << bits);
  /** 0 until it is known, and MIXED where `keyOf` must be asked. */
  const cubes = new Int32Array(CUBES).fill(typeof keyOf === 'number' ? keyOf : isNearest ? 0 : MIXED);
  const lookUp = (word: number, cube: number): number => {
    const ask = keyOf as (color: number) => number;
    if (cubes[cube] === 0) {
      const corners = CORNERS.map((corner) => ask(colorOfPaint(word & 0xf0f0f0) | corner));
      cubes[cube] = corners.every((key) => key === corners[0]) ? corners[0] : MIXED;
    }
    const slot = (Math.imul(word, 0x9e3779b1) >>> (32 - bits)) << 1;
    if (cache[slot] !== word) {
      cache[slot] = word;
      cache[slot + 1] = ask(colorOfPaint(word));
    }
    return cache[slot + 1];
  };
  for (let y = 0; y < height; y++) keyRow(words, first + y * stride, map, y * width, width, cubes, lookUp);
  return { keys, map };
}

function keyRow(
  words: Int32Array,
  from: number,
  map: Uint16Array,
  to: number,
  count: number,
  cubes: Int32Array,
  lookUp: (word: number, cube: number) => number,
): void {
  for (let x = 0; x < count; x++) {
    const word = words[(from + x) | 0];
    // With an alpha under 128.
    if (word >= 0) continue;
    const cube = ((word >> 4) & 0xf) | ((word >> 8) & 0xf0) | ((word >> 12) & 0xf00);
    const key = cubes[cube];
    map[(to + x) | 0] = key > 0 ? key : lookUp(word, cube);
  }
}
