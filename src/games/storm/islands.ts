import { type Random, sinDegrees } from 'bulwark-engine';

export const STRIP_PX = 2;
const ISLAND_COUNT = 4;
const GAP_PX = 14;
const MIDDLE_Y_PX = 500;
const STAGGER_PX = 70;
const DOME_PX = 64;
const KEEL_PX = 118;

/** The shape that the terrain grows back to, as upright strips. It follows from the seed and never changes. */
export interface Islands {
  /** The y from which each strip grows both ways. */
  readonly spine: Int32Array;
  /** For each strip, how far it reaches above its spine, and then below. */
  readonly reach: Int32Array;
}

export function planIslands(random: Random, fieldWidth: number): Islands {
  const strips = fieldWidth / STRIP_PX;
  const spine = new Int32Array(strips).fill(MIDDLE_Y_PX);
  const reach = new Int32Array(2 * strips);
  const gap = GAP_PX / STRIP_PX;
  const pitch = (strips + gap) / ISLAND_COUNT;
  let first = 0;
  for (let island = 0; island < ISLAND_COUNT; island++) {
    const last = island === ISLAND_COUNT - 1;
    const end = last ? strips : Math.floor((island + 0.8 + 0.4 * random.fraction()) * pitch) - gap;
    const height = MIDDLE_Y_PX + (island % 2 ? 1 : -1) * (STAGGER_PX / 2 + random.below(STAGGER_PX));
    const [hills, crags] = [random.below(360), random.below(360)];
    for (let strip = first; strip < end; strip++) {
      const along = (strip - first + 0.5) / (end - first);
      const bulge = 4 * along * (1 - along);
      const x = strip * STRIP_PX;
      spine[strip] = height;
      reach[2 * strip] = 6 + Math.sqrt(bulge) * (DOME_PX + 9 * sinDegrees(hills + 3.1 * x));
      reach[2 * strip + 1] =
        6 + (0.3 * Math.sqrt(bulge) + 0.7 * bulge * bulge) * (KEEL_PX + 12 * sinDegrees(crags + 7.3 * x));
    }
    first = end + gap;
  }
  return { spine, reach };
}
