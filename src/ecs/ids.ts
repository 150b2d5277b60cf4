// Which ids are alive, and which comes next. bitecs's own next id depends on a world's history, so it would differ after
// a seek. It hands ids out from an index that we own, and we keep the lowest free one at its front.
import { commitRemovals, entityExists, Not, observe, onAdd, onRemove, removeEntity } from 'bitecs';
import { noteNewStructure, type Registered, type Registry } from './registry.ts';

/** A term that every entity matches, since none has this component. */
export const EVERY_ENTITY = Not({});

/** The lowest free id, or 0. */
export function lowestFreeId(world: Registered): number {
  const { freeIds, behaviour } = world.registry;
  let id = freeIds.next(0);
  // An observer may spawn while bitecs is still removing the entity that had this id.
  while (behaviour.bitecsFollowed && id !== 0 && entityExists(world, id)) id = freeIds.next(id);
  return id;
}

/** Makes `id` the one that bitecs hands out next. */
export function offerId({ entityIndex }: Registry, id: number): void {
  const { dense, sparse, aliveCount } = entityIndex;
  const displaced = dense[aliveCount];
  dense[sparse[id]] = displaced;
  sparse[displaced] = sparse[id];
  dense[aliveCount] = id;
  sparse[id] = aliveCount;
}

export function offerLowestId(world: Registered): void {
  const id = lowestFreeId(world);
  if (id !== 0) offerId(world.registry, id);
}

export function markAlive(registry: Registry, id: number): void {
  registry.alive[id] = 1;
  registry.freeIds.delete(id);
  registry.highestId = Math.max(registry.highestId, id);
  noteNewStructure(registry);
}

export function markDead(registry: Registry, id: number): void {
  if (registry.alive[id] !== 1) return;
  registry.alive[id] = 0;
  registry.freeIds.add(id);
  noteNewStructure(registry);
}

export function worldIsFull({ capacity }: Registry): RangeError {
  return new RangeError(
    `Cannot spawn: the world is full at ${capacity} entities. Raise "entities" in createWorld, or despawn some.`,
  );
}

/** Keeps the registry true to every entity that bitecs adds or removes, whoever asked for it. */
export function followBitecs(world: Registered): void {
  const { registry } = world;
  observe(world, onAdd(EVERY_ENTITY), (id: number) => {
    if (id > registry.capacity) refuseExtraId(world, id);
    markAlive(registry, id);
    offerLowestId(world);
  });
  observe(world, onRemove(EVERY_ENTITY), (id: number) => markDead(registry, id));
}

/** Takes back an id that bitecs made up because the index had run out. */
function refuseExtraId(world: Registered, id: number): never {
  const { entityIndex } = world.registry;
  removeEntity(world, id);
  entityIndex.dense.pop();
  entityIndex.maxId--;
  throw worldIsFull(world.registry);
}

/** Call it before a tick. It clears what bitecs remembers of the past, which a restore would not bring back. */
export function forgetBitecsHistory(world: Registered): void {
  if (!world.registry.behaviour.bitecsFollowed) return;
  commitRemovals(world);
  offerLowestId(world);
}
