import { despawn } from '../../ecs/entities.ts';
import { select } from '../../ecs/select.ts';
import { type TileWorld, tileValue } from './tile-world.ts';

/**
 * The system that finishes the merges which {@link moveTile} began. Each tile that has moved onto another goes, and the
 * other doubles and adds its value to `tally.score`. It emits `tilesMerged(gone, kept, rank)`.
 * @example
 * ```ts
 * const systems = [mergeTiles, settleTiles];
 * ```
 */
export function mergeTiles(world: TileWorld): void {
  const { Tile } = world;
  for (const tile of select(world, [Tile])) {
    const kept = Tile.mergesInto[tile];
    if (!kept) continue;
    const rank = ++Tile.rank[kept];
    world.tally.score += tileValue(rank);
    world.events.emit('tilesMerged', tile, kept, rank);
    despawn(world, tile);
  }
}
