// Making and finding entities. Their ids and their order depend on the state alone, so they are the same after a seek.
import { addEntity, removeEntity } from 'bitecs';
import type { Bitmap } from '../terrain/bitmap.ts';
import { defineBitmap } from './define.ts';
import { type Component, membersOf, refusePoolRemoval, setAlive } from './registry.ts';
import type { World } from './world.ts';

/** Makes an entity with the lowest free id. It throws a `RangeError` if the world is full. */
export function spawn(world: World, ...components: Component[]): number {
  const { registry } = world;
  const entity = registry.ids.offerLowest();
  if (entity === 0) throw registry.ids.fullError();
  addEntity(world, ...components);
  if (!registry.behaviour.bitecsFollowed) setAlive(registry, entity, true);
  return entity;
}

/** Removes an entity, if it exists. Its id is free at once, and its fields keep their values until the id is reused. */
export function despawn(world: World, entity: number): void {
  const { registry } = world;
  refusePoolRemoval(registry, entity);
  removeEntity(world, entity);
  if (!registry.behaviour.bitecsFollowed && registry.alive[entity]) setAlive(registry, entity, false);
}

/** Where an entity's rows start in the columns. One that is not a run has a single row, at its id. */
export function firstRow({ Run }: World, entity: number): number {
  return Run.has[entity] ? Run.first[entity] : entity;
}

export function rowCount({ Run }: World, entity: number): number {
  return Run.has[entity] ? Run.count[entity] : 1;
}

/**
 * Makes `bitmap` part of the state and puts it in the field, where it stops projectiles and erodes. Call it only while
 * the world is being created.
 */
export function spawnTerrain(world: World, bitmap: Bitmap, x = 0, y = 0): number {
  const entity = spawn(world, world.Shield, world.Position);
  world.Shield.bitmap[entity] = defineBitmap(world, `bitmap.${world.bitmaps.length}`, bitmap);
  world.Position.x[entity] = x;
  world.Position.y[entity] = y;
  return entity;
}

/**
 * The earlier name of `spawnTerrain`.
 * @alias
 */
export const spawnShield: typeof spawnTerrain = spawnTerrain;

/** The lowest id above `after` that has the component, or 0. It makes no garbage, and despawning between calls is safe. */
export function nextWith(component: Component, after = 0): number {
  return membersOf(component)?.next(after) ?? Math.max(component.has.indexOf(1, after + 1), 0);
}

/** A new array of the entities that have the component, by rising id. */
export function entitiesWith(component: Component): number[] {
  const entities: number[] = [];
  for (let entity = nextWith(component); entity; entity = nextWith(component, entity)) entities.push(entity);
  return entities;
}
