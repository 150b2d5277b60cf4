// Making and finding entities. Ids and order depend on the state alone, which bitecs's own do not: its next id and
// its query order depend on the history, so they would differ after a seek.
import { addEntity, removeEntity } from 'bitecs';
import type { Bitmap } from '../terrain/bitmap.ts';
import { type Component, defineBitmap } from './registry.ts';
import type { World } from './world.ts';

/** Makes an entity with the lowest free id. */
export function spawn(world: World, ...components: Component[]): number {
  const { alive, capacity } = world.registry;
  const entity = alive.indexOf(0, 1);
  if (entity < 0) {
    throw new RangeError(
      `The world is full at ${capacity} entities. Raise "entities" in createWorld, or despawn some.`,
    );
  }
  spawnAs(world, entity, components);
  return entity;
}

export function spawnAs(world: World, entity: number, components: Component[]): void {
  const { dense, sparse, aliveCount } = world.registry.entityIndex;
  const displaced = dense[aliveCount];
  dense[sparse[entity]] = displaced;
  sparse[displaced] = sparse[entity];
  dense[aliveCount] = entity;
  sparse[entity] = aliveCount;
  addEntity(world, ...components);
  world.registry.alive[entity] = 1;
}

export function despawn(world: World, entity: number): void {
  removeEntity(world, entity);
  world.registry.alive[entity] = 0;
}

const ANY_SPEED = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY] as const;

export interface RunSettings {
  count: number;
  /**
   * A promise that every row's velocity stays in this range, in pixels a tick. Collision then skips the rows that are
   * far from everything, and [0, 0] saves moving along that axis. A row that breaks the promise may pass through things.
   */
  speedX?: readonly [min: number, max: number];
  speedY?: readonly [min: number, max: number];
}

/** Makes one entity that stands for many moving sprites. Its rows are its own for good: reuse them in place. */
export function spawnRun(world: World, settings: RunSettings, ...components: Component[]): number {
  const { count, speedX = ANY_SPEED, speedY = ANY_SPEED } = settings;
  const { registry, Run } = world;
  const free = registry.spareRows - registry.usedRows;
  if (!Number.isInteger(count) || count < 0 || count > free) {
    throw new RangeError(`A run of ${count} does not fit the world's ${free} free rows. Raise "rows" in createWorld.`);
  }
  const entity = spawn(world, Run, world.Position, world.Velocity, world.Sprite, ...components);
  Run.first[entity] = registry.capacity + 1 + registry.usedRows;
  Run.count[entity] = count;
  [Run.minSpeedX[entity], Run.maxSpeedX[entity]] = speedX;
  [Run.minSpeedY[entity], Run.maxSpeedY[entity]] = speedY;
  registry.usedRows += count;
  return entity;
}

/** Where an entity's rows start in the columns. One that is not a run has a single row, at its id. */
export function firstRow({ Run }: World, entity: number): number {
  return Run.has[entity] ? Run.first[entity] : entity;
}

export function rowCount({ Run }: World, entity: number): number {
  return Run.has[entity] ? Run.count[entity] : 1;
}

/** Makes `bitmap` part of the state and puts it in the field, where it stops projectiles and erodes. Set-up only. */
export function spawnShield(world: World, bitmap: Bitmap, x = 0, y = 0): number {
  const entity = spawn(world, world.Shield, world.Position);
  world.Shield.bitmap[entity] = defineBitmap(world, `bitmap.${world.bitmaps.length}`, bitmap);
  world.Position.x[entity] = x;
  world.Position.y[entity] = y;
  return entity;
}

/** The lowest id above `after` that has the component, or 0. It makes no garbage, and despawning between calls is safe. */
export function nextWith(component: Component, after = 0): number {
  const { has } = component;
  for (let entity = after + 1; entity < has.length; entity++) if (has[entity] === 1) return entity;
  return 0;
}

/** A new array of the entities that have the component, by rising id. */
export function entitiesWith(component: Component): number[] {
  const entities: number[] = [];
  for (let entity = nextWith(component); entity; entity = nextWith(component, entity)) entities.push(entity);
  return entities;
}
