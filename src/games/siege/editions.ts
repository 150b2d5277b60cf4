// All that differs between the versions of the rules. A world is made with one edition, and keeps it.
import { CLAY, GROUND } from './materials.ts';
import { CRAG, DIFFICULTIES, HAZARDS, LAKE, SUPPLY, WAVES } from './tuning.ts';

export interface Edition {
  materials: Partial<typeof GROUND>;
  opening: typeof SUPPLY.opening;
  waves: typeof WAVES.table;
  difficulties: typeof DIFFICULTIES;
  hazards: typeof HAZARDS;
  lake: typeof LAKE & { bed: Matter };
  crag: typeof CRAG & { stem: Matter };
}

interface Matter {
  material: keyof typeof GROUND;
  color?: number;
  onlyEmpty?: boolean;
}

export const PRESENT: Edition = {
  materials: GROUND,
  opening: SUPPLY.opening,
  waves: WAVES.table,
  difficulties: DIFFICULTIES,
  hazards: HAZARDS,
  lake: { ...LAKE, bed: { material: 'stone' } },
  crag: { ...CRAG, stem: { material: 'basalt' } },
};

const { basalt: _, ...FIRST_GROUND } = GROUND;

/** Its crawlers have no armour, and chew through the stem of the crag. */
export const FIRST: Edition = {
  materials: FIRST_GROUND,
  opening: [1, 1, 2, 1, 1, 2],
  waves: [
    { strength: 1, raider: 8, crawler: 4 },
    { strength: 3, raider: 14, crawler: 8 },
    { strength: 5, raider: 12, crawler: 10, gnat: 60 },
    { strength: 8, raider: 21, crawler: 12, bothSides: true },
    { strength: 10, crawler: 12 },
    { strength: 13, raider: 24, crawler: 10, mole: 3 },
    { strength: 15, crawler: 14, gnat: 220, bothSides: true },
    { strength: 21, raider: 32, mole: 5 },
    { strength: 22, crawler: 24, gnat: 180, bothSides: true },
    { strength: 29, raider: 16, mole: 4 },
    { strength: 32, raider: 36, crawler: 20, gnat: 220 },
    { strength: 36, crawler: 34, mole: 6, bothSides: true },
    { strength: 40, raider: 18, gnat: 460 },
    { strength: 46, raider: 40, crawler: 28, mole: 6, bothSides: true },
    { strength: 54, crawler: 24, mole: 5, gnat: 750, bothSides: true },
  ],
  difficulties: { easy: 0.6, normal: 1, hard: 1.4 },
  hazards: { ...HAZARDS, chokeShare: 0, fallShare: 0.6 },
  lake: { ...LAKE, fromCorePx: 560, spreadPx: 90, liningPx: 0, bed: CLAY },
  crag: {
    ...CRAG,
    fromCorePx: 540,
    spreadPx: 90,
    capPx: 62,
    flarePx: 20,
    levelPx: 0,
    rootPx: 12,
    stem: { ...CLAY, onlyEmpty: true },
  },
};
