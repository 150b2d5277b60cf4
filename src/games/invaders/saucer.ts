// The saucer's stages, and the two things about it that follow from the number of shots finished in the wave.
import { despawn } from 'bulwark-engine';
import { SAUCER_Y } from './field.ts';
import { FRAME } from './masks.ts';
import { spawnSprite } from './sprites.ts';
import { currentPlayer } from './stages.ts';
import type { InvadersWorld } from './world.ts';

export const [SAUCER_AWAY, SAUCER_FLYING, SAUCER_EXPLODING, SAUCER_SCORED] = [0, 1, 2, 3];
export const SAUCER_PX_PER_TURN = 2;

/** From the body to its explosion, which is larger. */
const EXPLOSION_OFFSET_X_PX = -2;
const EXPLOSION_OFFSET_Y_PX = -1;
const POINTS_BY_SHOTS = [100, 50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100];
/** The side from which the arcade's saucer enters. It follows no simpler rule. */
const SIDE_BY_SHOTS =
  'LRLRLLLRLRLRRRLLRLLLLLRLLLRRLRRLRRLRLLLLLRLRRRLRLLLRLLLLLRRLRLLL' +
  'RRLRRRLRRLLLLRLRRLLRRRRLRRLLRRRLLLLRLRLRRLLLLRLLLLLRRLRRRRRLRLRL' +
  'LRRRRRRLRLRRLLLLLRLRRLLRRLRLRRLLLRLRRRRRRRRRLRRRRRRLRLLLLLLRRRLR' +
  'LRLRLRLRLRLLLRLLRLRRLRLLRRRRLRRLRRRLRRRLRLRLRRLLRRLRLLLRLLLRLRLL';

/** Frees the cannon's one shot, and counts it. */
export function finishShot(world: InvadersWorld): void {
  const { shot, saucer } = world;
  shot.entity = 0;
  shot.finishedCount++;
  if (saucer.stage !== SAUCER_AWAY) return;
  saucer.heading = SIDE_BY_SHOTS[shot.finishedCount % SIDE_BY_SHOTS.length] === 'L' ? 1 : -1;
}

export function explodeSaucer(world: InvadersWorld): void {
  const { saucer } = world;
  despawn(world, saucer.entity);
  const x = saucer.x + EXPLOSION_OFFSET_X_PX;
  saucer.entity = spawnSprite(world, FRAME.saucerExplosion, x, SAUCER_Y + EXPLOSION_OFFSET_Y_PX, world.Solid);
  saucer.stage = SAUCER_EXPLODING;
  saucer.hitTick = world.tick;
  world.events.emit('saucerHit', saucer.x);
}

/** Replaces the explosion with the points. */
export function scoreSaucer(world: InvadersWorld): void {
  const { saucer } = world;
  despawn(world, saucer.entity);
  saucer.entity = 0;
  saucer.stage = SAUCER_SCORED;
  saucer.points = POINTS_BY_SHOTS[world.shot.finishedCount % POINTS_BY_SHOTS.length];
  currentPlayer(world).score += saucer.points;
  world.events.emit('saucerScored', saucer.points, saucer.x);
}

export function removeSaucer(world: InvadersWorld): void {
  const { saucer } = world;
  if (saucer.entity) despawn(world, saucer.entity);
  saucer.entity = 0;
  saucer.stage = SAUCER_AWAY;
  saucer.points = 0;
  saucer.due = false;
  // From the left, unless another shot finishes first.
  saucer.heading = 1;
}
