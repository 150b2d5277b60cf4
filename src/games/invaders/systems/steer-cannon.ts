import { cannonX, spawnCannon } from '../cannon.ts';
import { CANNON_INSET_PX, CANNON_MAX_X, CANNON_MIN_X, clamp } from '../field.ts';
import { LEFT, RIGHT } from '../input.ts';
import { FIGHTING } from '../stages.ts';
import type { InvadersWorld } from '../world.ts';

/** Brings the cannon on when it is due, and from the next tick moves it a pixel at a time. Right wins over left. */
export function steerCannon(world: InvadersWorld): void {
  const { play, cannon, input } = world;
  if (play.stage !== FIGHTING) return;
  if (cannon.entity) {
    const step = input & RIGHT ? 1 : input & LEFT ? -1 : 0;
    world.Position.x[cannon.entity] = clamp(cannonX(world) + step, CANNON_MIN_X, CANNON_MAX_X) + CANNON_INSET_PX;
  } else if (world.tick >= play.cannonTick) {
    spawnCannon(world);
  }
}
