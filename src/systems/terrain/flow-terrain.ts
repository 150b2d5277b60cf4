import type { World } from '../../ecs/world.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import { terrainsOf } from './add-terrain.ts';

/**
 * The system that moves the powders, liquids and gases of every terrain by one step, and lets them react. Parts of a
 * terrain that are at rest cost nothing. For each reaction with an `event`, it emits that with `x`, `y` and a count.
 * @example
 * ```ts
 * const systems = [flowTerrain, dropLoosePieces];
 * ```
 */
export function flowTerrain(world: World): void {
  const terrains = terrainsOf(world);
  for (let i = 0; i < terrains.length; i++) flow(world, terrains[i]);
}

function flow(world: World, terrain: Terrain): void {
  const { counts, places, announced } = terrain.reactions;
  terrain.openBooks();
  // The system may be listed twice, and the books are those of the whole tick.
  const before = announced.length > 0 ? announced.map(({ index }) => counts[index]) : undefined;
  terrain.flow();
  for (let i = 0; before && i < announced.length; i++) {
    const { index, event } = announced[i];
    const [x, y] = [places[index] % terrain.stride, Math.floor(places[index] / terrain.stride)];
    if (counts[index] > before[i])
      world.events.emit(event as string, terrain.x + x, terrain.y + y, counts[index] - before[i]);
  }
}
