import { Random } from 'bulwark-engine';
import { PALETTES } from '../../../../assets/diggers/palettes.ts';
import type { Ground } from '../materials.ts';
import { type DiggersOptions, THEME_NAMES, type ThemeName } from '../options.ts';
import { type Cave, CELLS } from './cave.ts';
import type { Site } from './fittings.ts';
import { FURNISHERS } from './furnish.ts';
import { fillEarth, frameWithRock, measureOpenness, planRooms, rootEarth } from './hollow.ts';
import { paintCave } from './paint.ts';
import { layPicture } from './picture.ts';

/** Builds a cave of each theme and keeps it as a level, so that a rematch costs a rollback or a late joiner nothing. */
export function buildCaves(ground: Ground, { seed, theme, picture }: DiggersOptions & { seed: number }): Cave[] {
  const first = theme ? THEME_NAMES.indexOf(theme) : Math.abs(seed) % THEME_NAMES.length;
  if (picture) return [buildFromPicture(ground, picture, THEME_NAMES[first])];
  const random = new Random(seed);
  const seeds = THEME_NAMES.map(() => random.below(0x4000_0000));
  // The first is built last, and so is what the game starts with.
  const order = [2, 1, 0].map((round) => (first + round) % THEME_NAMES.length);
  return order.map((index) => buildCave(ground, THEME_NAMES[index], seeds[index])).reverse();
}

function buildCave(ground: Ground, theme: ThemeName, seed: number): Cave {
  const random = new Random(seed);
  const rooms = planRooms(random);
  const openness = measureOpenness(rooms, random, seed);
  const site: Site = { ground, random, seed, lamps: [], barrels: [] };
  ground.reset();
  fillEarth(ground, openness);
  rootEarth(ground);
  FURNISHERS[theme](site, rooms[0], rooms.slice(1));
  frameWithRock(ground, seed);
  paintCave(ground, PALETTES[theme], site.lamps, random, seed);
  return { theme, seed, rooms, openness, lamps: site.lamps, barrels: site.barrels, level: ground.keepLevel() };
}

function buildFromPicture(ground: Ground, picture: string, theme: ThemeName): Cave {
  layPicture(ground, picture);
  rootEarth(ground);
  frameWithRock(ground, 0);
  const openness = new Float32Array(CELLS.across * CELLS.down).fill(Number.POSITIVE_INFINITY);
  return { theme, seed: 0, rooms: [], openness, lamps: [], barrels: [], level: ground.keepLevel() };
}
