// All that differs between the versions of the rules. A world is made with one edition, and keeps it.
import { CLAY, GROUND } from './materials.ts';
import { CRAG, HAZARDS, LAKE, SUPPLY, WAVES } from './tuning.ts';

export interface Edition {
  materials: Partial<typeof GROUND>;
  opening: typeof SUPPLY.opening;
  waves: typeof WAVES.table;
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
    ...WAVES.table.slice(4),
  ],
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
