import { addComponent, addEntity, entityExists, removeComponent, removeEntity } from 'bitecs';
import { MEMBERS, type Registered } from '../state/registry.ts';
import { withoutObservers } from './bitecs-internals.ts';

/**
 * After a restore, makes bitecs's entities and components match `alive` and each `has`, for the ids up to `lastId`. No
 * observer hears of it: nothing was born or killed, the game only went to another time.
 */
export function syncBitecs(world: Registered, lastId: number): void {
  const { registry } = world;
  const { alive, ids } = registry;
  const { free: freeIds, isFollowing } = ids;
  const components = [...registry.components.values()];
  ids.isFollowing = false;
  withoutObservers(world, () => {
    for (let id = 1; id <= lastId; id++) {
      if (alive[id]) continue;
      removeEntity(world, id);
      if (!freeIds.has(id)) freeIds.add(id);
    }
    for (let id = 1; id <= lastId; id++) {
      if (alive[id] && freeIds.has(id)) freeIds.delete(id);
      if (!alive[id] || entityExists(world, id)) continue;
      ids.offer(id);
      addEntity(world);
      // A relation can have taken it away along with its target.
      for (const { [MEMBERS]: members } of components) if (members.has(id)) members.delete(id);
    }
    for (const component of components) {
      const { has, [MEMBERS]: members } = component;
      for (let id = members.next(0); id !== 0; id = members.next(id)) {
        if (has[id] && alive[id]) continue;
        members.delete(id);
        if (alive[id]) removeComponent(world, id, component);
      }
      for (let id = 1; id <= lastId; id++) {
        if (!has[id] || !alive[id] || members.has(id)) continue;
        members.add(id);
        addComponent(world, id, component);
      }
    }
  });
  ids.isFollowing = isFollowing;
  if (isFollowing) ids.offerLowest();
}
