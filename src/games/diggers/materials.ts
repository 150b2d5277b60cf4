import { COMMON_MATERIALS, type Material, type Reaction, type Terrain } from 'bulwark-engine';

export type MaterialName =
  | ('rock' | 'earth' | 'root' | 'stone' | 'steel' | 'crystal' | 'ice' | 'wood' | 'plant' | 'coal' | 'ember')
  | ('sand' | 'water' | 'oil' | 'blaze' | 'lava' | 'fire' | 'smoke' | 'steam' | 'gas');

export type Ground = Terrain<MaterialName>;

const common = COMMON_MATERIALS as Record<string, Material<MaterialName>>;

/** Smoke and steam clear sooner than the common ones, so that a fight can be seen. */
export const MATERIALS: Record<MaterialName, Material<MaterialName>> = {
  rock: common.rock,
  earth: common.earth,
  // Single pixels of it lie all through the earth. So a scrap falls, and the cave does not become one heap.
  root: { ...common.earth, holds: true },
  stone: common.stone,
  steel: { color: 0xd8583c, hardness: 3, holds: true },
  crystal: { color: 0x7ff0ff, hardness: 3, holds: true, glows: true },
  ice: common.ice,
  wood: { ...common.wood, burns: { into: 'ember', chance: 0.12 } },
  plant: common.plant,
  coal: { color: 0x2a2630, burns: { into: 'ember', chance: 0.03 } },
  ember: { ...common.ember, decays: { into: 'smoke', chance: 0.016 } },
  sand: common.sand,
  water: { color: 0x1f8fe0, flow: 'liquid' },
  oil: { ...common.oil, color: 0x4a3462 },
  blaze: common.blaze,
  lava: common.lava,
  fire: common.fire,
  smoke: { ...common.smoke, decays: { into: null, chance: 0.03 } },
  steam: { ...common.steam, decays: { into: null, chance: 0.025 } },
  gas: { ...common.gas, color: 0x5c9c3c },
};

export const REACTIONS: Reaction<MaterialName>[] = [
  { a: 'ember', b: null, into: ['ember', 'fire'], chance: 0.3 },
  { a: 'blaze', b: null, into: ['blaze', 'fire'], chance: 0.3 },
  { a: 'gas', b: null, into: [null, null], chance: 0.004 },
  { a: 'fire', b: 'water', into: [null, 'steam'], chance: 0.1 },
  { a: 'ember', b: 'water', into: ['coal', 'steam'], chance: 0.4 },
  { a: 'lava', b: 'water', into: ['stone', 'steam'], chance: 0.6 },
  { a: 'fire', b: 'ice', into: [null, 'water'], chance: 0.3 },
  { a: 'blaze', b: 'ice', into: ['blaze', 'water'], chance: 0.1 },
];

export function isHot(material: MaterialName | null): boolean {
  return material === 'fire' || material === 'blaze' || material === 'ember' || material === 'lava';
}

export function isWet(material: MaterialName | null): boolean {
  return material === 'water' || material === 'oil';
}
