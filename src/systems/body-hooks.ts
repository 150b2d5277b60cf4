// How the shared systems learn of `addBodies` without importing it, so that other games do not download it.
import type { World } from '../ecs/world.ts';

export interface BodyHooks {
  /** Whether a system other than `move` moves this entity. */
  movesItself(entity: number): boolean;
  /** The hardest material that this projectile's crater clears. */
  powerOf(entity: number): number;
  /** Does the work of `collidePixels`. */
  collide(): void;
}

export const bodyHooks = new WeakMap<World, BodyHooks>();
