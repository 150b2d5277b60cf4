// Making and finding entities. Their ids and their order depend on the state alone, so they are the same after a seek.
import { addEntity, removeEntity } from 'bitecs';
import type { Bitmap } from '../bitmap/bitmap.ts';
import { defineBitmap } from './define.ts';
import { type Component, refusePoolRemoval } from './state/registry.ts';
import type { World } from './world.ts';

/**
 * Makes an entity with the given components, whose fields start at 0, and returns its id. It takes the lowest free id,
 * from 1, so ids are the same after a seek. It throws a `RangeError` if the world already has as many as its `entities`
 * allows.
 * @example
 * ```ts
 * const { Position, Velocity, Sprite } = world;
 * const ball = spawn(world, Position, Velocity, Sprite);
 * Velocity.x[ball] = 2;
 * ```
 */
export function spawn(world: World, ...components: Component[]): number {
  const { registry } = world;
  const entity = registry.ids.offerLowest();
  if (entity === 0) throw registry.ids.fullError();
  (registry.behaviour.addEntity ?? addEntity)(world, ...components);
  return entity;
}

/**
 * Removes an entity, if it exists. Its id is free at once, and its fields keep their values until the id is used again.
 * It throws for the entity of a pool, whose rows are released instead.
 * @example
 * ```ts
 * if (world.Position.y[entity] > world.height) despawn(world, entity);
 * ```
 */
export function despawn(world: World, entity: number): void {
  const { registry } = world;
  refusePoolRemoval(registry, entity);
  (registry.behaviour.removeEntity ?? removeEntity)(world, entity);
}

/** Where an entity's rows start in the columns. One that is not a run has a single row, at its id. */
export function firstRow({ Run }: World, entity: number): number {
  return Run.has[entity] ? Run.first[entity] : entity;
}

export function rowCount({ Run }: World, entity: number): number {
  return Run.has[entity] ? Run.count[entity] : 1;
}

/**
 * Puts a bitmap in the field as plain ground, which stops projectiles and erodes, and returns its entity. The bitmap's
 * top left is at (x, y), and it becomes part of the game's state. Call it in the rules' `createWorld`. For ground of
 * several materials, use {@link addTerrain}.
 * @example
 * ```ts
 * const ground = new Bitmap(world.width, world.height);
 * ground.fillRect(0, 200, world.width, 100);
 * spawnTerrain(world, ground);
 * ```
 */
export function spawnTerrain(world: World, bitmap: Bitmap, x = 0, y = 0): number {
  const entity = spawn(world, world.Shield, world.Position);
  world.Shield.bitmap[entity] = defineBitmap(world, `bitmap.${world.bitmaps.length}`, bitmap);
  world.Position.x[entity] = x;
  world.Position.y[entity] = y;
  return entity;
}
