import type { World } from '../../ecs/world.ts';
import { terrainsOf } from './add-terrain.ts';

/**
 * The system that lets fall what was cut off from all that holds it, in every terrain. Pieces fall straight down,
 * unless the terrain is the ground of {@link addRigidBodies}, which makes them tumble. It emits `pieceLanded(x, y, pixels)` at the middle of a piece's
 * bottom edge, and `crumbled(x, y, color)` for each pixel of debris.
 * @example
 * ```ts
 * const systems = [flowTerrain, dropLoosePieces];
 * ```
 */
export function dropLoosePieces(world: World): void {
  const terrains = terrainsOf(world);
  for (let i = 0; i < terrains.length; i++) {
    if (!terrains[i].dropPieces()) continue;
    const { landings, debris } = terrains[i];
    for (const { x, y, width, height, pixels } of landings)
      world.events.emit('pieceLanded', x + width / 2, y + height, pixels);
    for (const { x, y, color } of debris) world.events.emit('crumbled', x, y, color);
  }
}
