import { COMMON_MATERIALS, COMMON_REACTIONS, type Material, type Reaction } from 'bulwark-engine';

/** All that version 1 of the rules has. */
export const FIRST_MATERIALS = {
  sand: { color: 0xe6c172, flow: 'powder' },
  snow: { color: 0xe4eefa, flow: 'powder', density: 0.5 },
  gravel: { color: 0x8f8a92, flow: 'powder', hardness: 2 },
  water: { color: 0x2680eb, flow: 'liquid', density: 1 },
  oil: { color: 0xe0860f, flow: 'liquid', density: 0.8 },
  slime: { color: 0x48d43c, flow: 'liquid', density: 1.5 },
  earth: { color: 0x8a5a36 },
  stone: { color: 0x646580, hardness: 3 },
  steel: { color: 0xa9bdd1, hardness: Number.POSITIVE_INFINITY },
} as const satisfies Record<string, Material>;

/** With more than 31, each would have half as many shades. */
export const MATERIALS = {
  ...COMMON_MATERIALS,
  gravel: FIRST_MATERIALS.gravel,
  steel: FIRST_MATERIALS.steel,
  slime: { color: 0x2fb889, flow: 'liquid', density: 1.5, viscosity: 0.85 },
  spring: { color: 0x6fd0ff, hardness: 3 },
  drain: { color: 0x7a44b8, hardness: 3 },
  seed: { color: 0xc9d98a, flow: 'powder', density: 1.2, burns: 0.3 },
} as const satisfies Record<string, Material>;

export type MaterialName = keyof typeof MATERIALS;
type Row = Reaction<MaterialName>;

const FLOWING = (Object.keys(MATERIALS) as MaterialName[]).filter((name) => 'flow' in MATERIALS[name]);

export const REACTIONS: Row[] = [
  ...COMMON_REACTIONS,
  { a: 'spring', b: null, into: ['spring', 'water'], chance: 0.08 },
  ...FLOWING.map((b): Row => ({ a: 'drain', b, into: ['drain', null] })),
  { a: 'plant', b: 'water', into: ['plant', 'plant'], chance: 0.012 },
  ...(['earth', 'sand', 'ash'] as const).map((b): Row => ({ a: 'seed', b, into: ['plant', b], chance: 0.01 })),
  { a: 'seed', b: 'plant', into: [null, 'plant'], chance: 0.02 },
  ...(['gravel', 'seed'] as const).map((b): Row => ({ a: 'acid', b, into: ['smoke', null], chance: 0.05 })),
];
