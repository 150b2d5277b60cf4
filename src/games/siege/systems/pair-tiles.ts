import { tileValue } from 'bulwark-engine';
import { addCharge } from '../supply.ts';
import { tilesOf } from '../tiles.ts';
import { SUPPLY, TILES } from '../tuning.ts';
import type { SiegeWorld } from '../world.ts';

/**
 * Hands each tile that rests on its equal to `mergeTiles`. The nth merge of a chain scores n times, and from the second on it hurries the next tile. Emits
 * `tileLanded(tile, speed)`, and `chained(tile, length, points)` for the tile that will be kept.
 */
export function pairTiles(world: SiegeWorld): void {
  const { Tile, Crate, events } = world;
  for (const tile of tilesOf(world)) {
    if (Crate.impact[tile] > 0) events.emit('tileLanded', tile, Crate.impact[tile]);
    if (Tile.settleTicks[tile] > 0) Tile.settleTicks[tile]--;
  }
  for (const tile of tilesOf(world)) {
    const below = Crate.restsOn[tile];
    if (Tile.settleTicks[tile] > 0) continue;
    const isPair = Tile.has[below] && Tile.rank[below] === Tile.rank[tile] && Tile.rank[tile] < TILES.highestRank;
    if (!isPair) Tile.chain[tile] = 0;
    // A tile takes part in one merge at a time.
    if (!isPair || Tile.mergesInto[below] || Tile.settleTicks[below] > 0) continue;
    const length = Tile.chain[tile] + 1;
    const value = tileValue(Tile.rank[tile] + 1);
    Tile.mergesInto[tile] = below;
    Tile.chain[below] = length;
    Tile.settleTicks[below] = TILES.chainTicks;
    Tile.damage[below] = 0;
    world.tally.score += (length - 1) * value;
    world.deeds.merges++;
    if (length > 1) addCharge(world, SUPPLY.tilesPerLink);
    events.emit('chained', below, length, length * value);
  }
}
