import { eraseFromShields } from 'bulwark-engine';
import { FRAME } from '../masks.ts';
import { BOMB_FRAMES, bombStep, isFlying, kindInTurn } from '../projectiles.ts';
import type { InvadersWorld } from '../world.ts';

/** Gives the bomb whose turn it is its next frame and, for this tick only, a speed. */
export function driveBombs(world: InvadersWorld): void {
  const { Position, Sprite } = world;
  const kind = kindInTurn(world);
  const slot = world.bombs[kind];
  const { entity } = slot;
  if (!isFlying(world, entity)) return;
  // A bomb released inside a shield cuts its own shape out of it without bursting.
  eraseFromShields(world, world.masks[Sprite.frame[entity]], Position.x[entity], Position.y[entity]);
  Sprite.frame[entity] = FRAME.bombs + kind * BOMB_FRAMES + (slot.count % BOMB_FRAMES);
  world.Velocity.y[entity] = bombStep(world, kind);
  slot.count++;
}
