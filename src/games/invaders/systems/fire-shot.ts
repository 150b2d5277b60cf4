import { cannonX, hasCannon } from '../cannon.ts';
import { MUZZLE_PX, SHOT_PX_PER_TICK } from '../field.ts';
import { FIRE } from '../input.ts';
import { isFlying, spawnShot } from '../projectiles.ts';
import type { InvadersWorld } from '../world.ts';

/** One shot at a time. The button must be seen up after the last has ended, so holding it never repeats. */
export function fireShot(world: InvadersWorld): void {
  const { shot } = world;
  if (shot.entity) {
    // It gets its speed only now, since it neither moves nor hits on the tick that it appears.
    if (isFlying(world, shot.entity)) world.Velocity.y[shot.entity] = -SHOT_PX_PER_TICK;
  } else if (!(world.input & FIRE)) {
    shot.armed = true;
  } else if (shot.armed && hasCannon(world)) {
    const x = cannonX(world) + MUZZLE_PX;
    shot.armed = false;
    spawnShot(world, x);
    world.events.emit('shotFired', x);
  }
}
