// The artwork as masks. Each constant is an index in `world.masks`; poses and frames follow their first.
import { Bitmap, type Picture } from 'bulwark-engine';
import { SHIELD } from '../../../assets/arcade/shield.ts';
import { ALIEN_EXPLOSION, BAT, IMP, WATCHER } from '../../../assets/invaders/aliens.ts';
import { CANNON, WRECK } from '../../../assets/invaders/cannon.ts';
import {
  BOMB_BURST,
  PLUNGER_BOMB,
  ROLLING_BOMB,
  SHOT,
  SHOT_BURST,
  SQUIGGLY_BOMB,
} from '../../../assets/invaders/erosion.ts';
import { SAUCER, SAUCER_EXPLOSION } from '../../../assets/invaders/saucer.ts';

const masks: Bitmap[] = [];

function add(...pictures: Picture[]): number {
  return masks.push(...pictures.map((picture) => Bitmap.fromPicture(picture))) - pictures.length;
}

export const FRAME = {
  bat: add(...BAT),
  watcher: add(...WATCHER),
  imp: add(...IMP),
  alienExplosion: add(ALIEN_EXPLOSION),
  saucer: add(SAUCER),
  saucerExplosion: add(SAUCER_EXPLOSION),
  cannon: add(CANNON),
  wreck: add(...WRECK),
  shot: add(SHOT),
  shotBurst: add(SHOT_BURST),
  /** Four frames of each kind, in the order of BOMB_KINDS. */
  bombs: add(...ROLLING_BOMB, ...PLUNGER_BOMB, ...SQUIGGLY_BOMB),
  bombBurst: add(BOMB_BURST),
} as const;

export const MASKS: readonly Bitmap[] = masks;
export const WHOLE_SHIELD = Bitmap.fromPicture(SHIELD);
