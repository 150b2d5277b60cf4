import { CANNON_INSET_PX, CANNON_MIN_X, CANNON_Y } from './field.ts';
import { FRAME } from './masks.ts';
import { spawnSprite } from './sprites.ts';
import { currentPlayer, DYING, enterStage, FIGHTING } from './stages.ts';
import type { InvadersWorld } from './world.ts';

/** False for a wreck. */
export function hasCannon(world: InvadersWorld): boolean {
  return world.cannon.entity !== 0 && world.play.stage === FIGHTING;
}

/** The left of its cell. */
export function cannonX(world: InvadersWorld): number {
  return (world.Position.x[world.cannon.entity] | 0) - CANNON_INSET_PX;
}

export function spawnCannon(world: InvadersWorld): void {
  // On the range, bombs pass through it.
  const solid = world.settings.range ? [] : [world.Solid];
  world.cannon.entity = spawnSprite(world, FRAME.cannon, CANNON_MIN_X + CANNON_INSET_PX, CANNON_Y, ...solid);
}

export function destroyCannon(world: InvadersWorld, livesLost: number): void {
  const player = currentPlayer(world);
  player.lives -= livesLost;
  if (world.play.stage === DYING) return;
  enterStage(world, DYING);
  if (world.cannon.entity) world.Sprite.frame[world.cannon.entity] = FRAME.wreck;
  world.events.emit('cannonHit', player.lives, world.play.player);
}
