import { despawn } from '../../ecs/entities.ts';
import { select } from '../../ecs/select.ts';
import type { Component } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';
import { tileValue } from './tile-world.ts';

/** All that merging needs of a world. A `TileWorld` has it, and so may a game whose tiles are on no board. */
interface MergingWorld extends World {
  /** A tile's value is 2 to the power `rank`, and `mergesInto` is the tile that it joins, or 0. */
  readonly Tile: Component<{ rank: Uint8ArrayConstructor; mergesInto: Uint16ArrayConstructor }>;
  /** Each merge adds its value to the score. */
  readonly tally: { score: number };
}

/**
 * The system that finishes the merges which {@link moveTile} began. Each tile that has moved onto another goes, and the
 * other doubles and adds its value to `tally.score`. It emits `tilesMerged(gone, kept, rank)`.
 * Tiles need no board: a game may define its own `Tile`, with `rank` and `mergesInto`, and set `mergesInto` itself.
 * @example
 * ```ts
 * const systems = [mergeTiles, settleTiles];
 * ```
 */
export function mergeTiles(world: MergingWorld): void {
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
