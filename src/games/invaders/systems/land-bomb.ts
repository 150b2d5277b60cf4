import { destroyCannon, hasCannon } from '../cannon.ts';
import { BOMB_FLOOR_Y, LETHAL_BOTTOM_Y, LETHAL_TOP_Y } from '../field.ts';
import { isFlying, kindInTurn, NO_CONTACT, stopProjectile, takeContact } from '../projectiles.ts';
import type { InvadersWorld } from '../world.ts';

/** Ends the move of the bomb whose turn it is. It stops on anything lit, or at the floor. */
export function landBomb(world: InvadersWorld): void {
  const bomb = world.bombs[kindInTurn(world)].entity;
  if (!isFlying(world, bomb)) return;
  world.Velocity.y[bomb] = 0;
  const y = world.Position.y[bomb];
  const touched = takeContact(world, bomb) !== NO_CONTACT;
  if (touched || y >= BOMB_FLOOR_Y) stopProjectile(world, bomb);
  // As in the arcade, the height decides, and not what was touched.
  const lethal = touched && y >= LETHAL_TOP_Y && y <= LETHAL_BOTTOM_Y;
  if (lethal && hasCannon(world) && !world.settings.range) destroyCannon(world, 1);
}
