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
    const key = bankOf(rule);
    return keyPixels(pixels, own, () => key);
  }
  if (typeof rule === 'function') {
    return keyPixels(pixels, own, (color) => {
      const name = rule(color);
      return name === null ? NO_KEY : bankOf(name);
    });
  }
  const byNearest = (keys: readonly Key[]): Keyed => keyPixels(pixels, keys, (color) => nearestKey(keys, color) + 1);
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
    for (let from = first + y * stride, at = y * width, end = at + width; at < end; from++, at++) {
      const key = map[at] - 1;
      if (key < 0) continue;
      const color = colorOfPaint(words[from]);
      if (near[key]++ > 0 && color !== seen[key]) isFlat = false;
      seen[key] = color;
      if (colorDistance(color, keys[key].color) <= OWN_DISTANCE) exact[key]++;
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

/** `keyOf` is asked about once for each colour. */
function keyPixels(pixels: Pixels, keys: readonly Key[], keyOf: (color: number) => number): Keyed {
  const { words, first, stride, width, height } = pixels;
  const map = new Uint16Array(width * height);
  const bits = Math.min(33 - Math.clz32(map.length), MAX_CACHE_BITS);
  /** Pairs of a word and its key. */
  const cache = new Int32Array(2 << bits);
  for (let y = 0; y < height; y++) {
    for (let from = first + y * stride, to = y * width, end = to + width; to < end; from++, to++) {
      const word = words[from];
      // With an alpha under 128.
      if (word >= 0) continue;
      const slot = (Math.imul(word, 0x9e3779b1) >>> (32 - bits)) << 1;
      if (cache[slot] !== word) {
        cache[slot] = word;
        cache[slot + 1] = keyOf(colorOfPaint(word));
      }
      map[to] = cache[slot + 1];
    }
  }
  return { keys, map };
}
