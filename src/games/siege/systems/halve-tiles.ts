import { despawn } from 'bulwark-engine';
import { armourOf, middleX, middleY, tilesOf } from '../tiles.ts';
import { TILES } from '../tuning.ts';
import type { SiegeWorld } from '../world.ts';

/** A tile that has taken enough damage halves, and a 2 is destroyed. Emits `tileHalved(x, y, rank)` with the rank that is left. */
export function halveTiles(world: SiegeWorld): void {
  const { Tile } = world;
  for (const tile of tilesOf(world)) {
    if (Tile.safeTicks[tile] > 0) Tile.safeTicks[tile]--;
    if (Tile.damage[tile] < armourOf(Tile.rank[tile])) continue;
    Tile.damage[tile] = 0;
    Tile.safeTicks[tile] = TILES.safeTicks;
    world.events.emit('tileHalved', middleX(world, tile), middleY(world, tile), --Tile.rank[tile]);
    if (Tile.rank[tile] === 0) despawn(world, tile);
  }
}
