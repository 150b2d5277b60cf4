import type { World } from '../../ecs/world.ts';
import { terrainsOf } from './add-terrain.ts';

/**
 * The system that moves the powders and liquids of every terrain by one step, in which they fall one pixel. List it
 * twice for twice the speed. Parts of a terrain that are at rest cost nothing.
 * @example
 * ```ts
 * const systems = [flowTerrain, flowTerrain, dropLoosePieces];
 * ```
 */
export function flowTerrain(world: World): void {
  const terrains = terrainsOf(world);
  for (let i = 0; i < terrains.length; i++) terrains[i].flow();
}
