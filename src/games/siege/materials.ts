import type { Material } from 'bulwark-engine';
import { EARTH, ROCK, ramps, SAND, WATER } from '../../../assets/siege/palette.ts';

export const GROUND = {
  rock: { color: ramps.steel[0], hardness: Number.POSITIVE_INFINITY },
  /** The stem of the crag, which only Dig cuts. */
  basalt: { color: ramps.steel[2], hardness: 3 },
  stone: { color: ROCK, hardness: 2 },
  earth: { color: EARTH },
  wreck: { color: ramps.magenta[1] },
  sand: { color: SAND, flow: 'powder' },
  water: { color: WATER, flow: 'liquid' },
} as const satisfies Record<string, Material>;

/** The keel lies under the heart, and is all that holds the hull up. */
export const HULL = {
  plate: { color: ramps.magenta[1] },
  keel: { color: ramps.magenta[0], hardness: Number.POSITIVE_INFINITY },
} as const satisfies Record<string, Material>;

export const CLAY = { material: 'earth', color: 0x653f31 } as const;
/** Sand is laid in bands of one colour each, which save far smaller than mixed grains. */
export const SAND_COLORS = [SAND, 0xd9a955, 0xf0cf85];
