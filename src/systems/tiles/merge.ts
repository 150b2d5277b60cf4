import { despawn } from '../../ecs/entities.ts';
import { select } from '../../ecs/select.ts';
import { type TileWorld, tileValue } from './tile-world.ts';

/** Each tile that has moved onto another goes; the other doubles and scores. Emits `tilesMerged(gone, kept, rank)`. */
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
