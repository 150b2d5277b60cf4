// The shapes that collide. The artwork is the view's, and is drawn about the middle of each.
import { Bitmap } from 'bulwark-engine';
import { BOMBS, CORE, TILES } from './tuning.ts';

function box(width: number, height: number): Bitmap {
  const mask = new Bitmap(width, height);
  mask.fillRect(0, 0, width, height);
  return mask;
}

const SHAPES = {
  tile: box(TILES.sidePx, TILES.sidePx),
  /** The underside of a tile, for finding where one would land. */
  sole: box(TILES.sidePx, 1),
  core: box(CORE.width, CORE.height),
  raider: box(22, 14),
  crawler: Bitmap.fromPicture([...Array(8).fill('##############'), '.############.', '...########...']),
  mole: Bitmap.circle(6),
  gnat: box(7, 5),
  heart: Bitmap.circle(11),
  bullet: box(3, 3),
  flak: box(3, 3),
  spark: box(2, 2),
  shell: Bitmap.circle(3),
  bomb: box(5, 9),
  plasma: Bitmap.circle(4),
  chip: Bitmap.circle(2),
  crater: Bitmap.circle(BOMBS.craterPx),
};

export type ShapeName = keyof typeof SHAPES;

export const MASKS: readonly Bitmap[] = Object.values(SHAPES);

/** Each shape's index in `MASKS`. */
export const FRAME = Object.fromEntries(Object.keys(SHAPES).map((name, i) => [name, i])) as Record<ShapeName, number>;
