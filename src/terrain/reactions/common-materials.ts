// Materials that work together. Replays depend on every number here, so none of them may change.
import type { Material } from '../materials.ts';
import type { Reaction } from './chemistry.ts';

/**
 * The name of one of {@link COMMON_MATERIALS}.
 * @see {@link COMMON_MATERIALS}
 */
export type CommonMaterial =
  | ('rock' | 'stone' | 'earth' | 'glass' | 'ice' | 'wood' | 'plant' | 'ember')
  | ('sand' | 'snow' | 'coal' | 'cinder' | 'powder' | 'spark' | 'ash')
  | ('water' | 'oil' | 'blaze' | 'acid' | 'lava')
  | ('fire' | 'smoke' | 'steam' | 'gas');

/**
 * Materials to start from, which go with {@link COMMON_REACTIONS}. What burns does so as a glowing material of its own:
 * wood as ember, coal as cinder, powder as spark and oil as blaze.
 * @example
 * ```ts
 * const terrain = addTerrain(world, {
 *   materials: { ...COMMON_MATERIALS, straw: { color: 0xd8c060, burns: 0.4 } },
 *   reactions: COMMON_REACTIONS,
 * });
 * ```
 */
export const COMMON_MATERIALS: Readonly<Record<CommonMaterial, Material<CommonMaterial>>> = {
  rock: { color: 0x45465a, hardness: Number.POSITIVE_INFINITY },
  stone: { color: 0x6f7088, hardness: 3 },
  earth: { color: 0x8a5a36 },
  glass: { color: 0xa5d8d2 },
  ice: { color: 0xa6d4f7, density: 0.9 },
  wood: { color: 0xa8743a, density: 0.6, burns: { into: 'ember', chance: 0.07 } },
  plant: { color: 0x3fa544, density: 0.5, burns: 0.3 },
  ember: { color: 0xe8481c, density: 0.6, glows: true, ignites: true, decays: { into: 'smoke', chance: 0.01 } },

  sand: { color: 0xe6c172, flow: 'powder', density: 4 },
  snow: { color: 0xe4eefa, flow: 'powder', density: 0.5 },
  coal: { color: 0x47434f, flow: 'powder', density: 1.5, burns: { into: 'cinder', chance: 0.015 } },
  cinder: {
    color: 0xff6a20,
    flow: 'powder',
    density: 1.5,
    glows: true,
    ignites: true,
    decays: { into: 'ash', chance: 0.003 },
  },
  powder: { color: 0x7d6a78, flow: 'powder', density: 1.7, burns: { into: 'spark', chance: 0.9 } },
  spark: {
    color: 0xfff2b0,
    flow: 'powder',
    density: 1.7,
    glows: true,
    ignites: true,
    decays: { into: 'fire', chance: 0.2 },
  },
  ash: { color: 0x9c9894, flow: 'powder', density: 1.2 },

  water: { color: 0x2680eb, flow: 'liquid' },
  oil: { color: 0xd3921c, flow: 'liquid', density: 0.8, viscosity: 0.15, burns: { into: 'blaze', chance: 0.12 } },
  blaze: {
    color: 0xff8a1e,
    flow: 'liquid',
    density: 0.7,
    glows: true,
    ignites: true,
    decays: { into: 'fire', chance: 0.025 },
  },
  acid: { color: 0x9be82c, flow: 'liquid', density: 1.1, glows: true },
  lava: { color: 0xff5a14, flow: 'liquid', density: 3, viscosity: 0.65, glows: true, ignites: true },

  fire: { color: 0xffb43a, flow: 'gas', glows: true, decays: { into: null, chance: 0.07 } },
  smoke: { color: 0x55535c, flow: 'gas', decays: { into: null, chance: 0.012 } },
  steam: { color: 0xc8d6e6, flow: 'gas', decays: { into: 'water', chance: 0.003 } },
  gas: { color: 0xb48ad8, flow: 'gas', burns: 0.9 },
};

type Row = Reaction<CommonMaterial>;

function listReactions(): Row[] {
  const each = (names: CommonMaterial[], rowsOf: (name: CommonMaterial) => Row[]): Row[] => names.flatMap(rowsOf);
  return [
    ...each(['ember', 'cinder', 'blaze', 'spark'], (a) => [{ a, b: null, into: [a, 'fire'], chance: 0.25 }]),
    { a: 'fire', b: 'water', into: [null, 'steam'], chance: 0.1 },
    { a: 'ember', b: 'water', into: ['coal', 'steam'], chance: 0.4 },
    { a: 'cinder', b: 'water', into: ['coal', 'steam'], chance: 0.4 },
    { a: 'spark', b: 'water', into: ['ash', 'steam'] },
    { a: 'lava', b: 'water', into: ['stone', 'steam'], chance: 0.1 },
    { a: 'lava', b: 'water', into: ['lava', 'steam'], chance: 0.3 },
    { a: 'lava', b: 'sand', into: ['glass', 'glass'], chance: 0.01 },
    ...each(['ice', 'snow'], (b) => [
      { a: 'fire', b, into: [null, 'water'], chance: 0.3 },
      ...each(['ember', 'cinder', 'blaze', 'lava'], (a) => [{ a, b, into: [a, 'water'], chance: 0.1 }]),
    ]),
    { a: 'steam', b: 'ice', into: ['water', 'ice'], chance: 0.2 },
    // A pixel of acid eats three before it is spent.
    ...each(['stone', 'earth', 'ice', 'wood', 'plant', 'sand', 'snow', 'coal', 'powder', 'ash'], (b) => [
      { a: 'acid', b, into: ['acid', null], chance: 0.04 },
      { a: 'acid', b, into: ['smoke', null], chance: 0.02 },
    ]),
  ];
}

/**
 * The reactions of {@link COMMON_MATERIALS}. Embers give off flames, water puts them out, heat melts ice and snow, lava
 * sets to stone in water and turns sand to glass, and acid eats all but rock and glass.
 * @example
 * ```ts
 * const withoutAcid = COMMON_REACTIONS.filter(({ a }) => a !== 'acid');
 * ```
 */
export const COMMON_REACTIONS: readonly Reaction<CommonMaterial>[] = /* @__PURE__ */ listReactions();
