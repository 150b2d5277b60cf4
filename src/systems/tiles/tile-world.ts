// A square board of numbered tiles. A cell is row x size + column, with row 0 at the top.

import { defineArray, defineComponent, defineState } from '../../ecs/define.ts';
import { spawn } from '../../ecs/entities.ts';
import type { Component } from '../../ecs/registry.ts';
import { createWorld, extendWorld, type World } from '../../ecs/world.ts';

const TILE = { cell: Uint8Array, rank: Uint8Array, mergesInto: Uint16Array };
const MAX_SIZE = 16;

export interface TileWorld extends World {
  /** A tile's value is 2 to the power `rank`. Setting `mergesInto` to another tile hands it to `mergeTiles`. */
  readonly Tile: Component<typeof TILE>;
  readonly size: number;
  /** The tile in each cell, or 0. */
  readonly cells: Uint16Array;
  readonly tally: { score: number };
}

/** A world whose field is `size` cells square. */
export function createTileWorld(seed: number, size: number): TileWorld {
  if (!(size <= MAX_SIZE)) throw new RangeError(`A board has at most ${MAX_SIZE} cells a side, not ${size}.`);
  const world = createWorld({ seed, width: size, height: size, entities: size * size });
  return extendWorld(world, {
    Tile: defineComponent(world, 'Tile', TILE),
    size,
    cells: defineArray(world, 'cells', Uint16Array, size * size),
    tally: defineState(world, 'tally', { score: 0 }),
  });
}

/** Emits `tileSpawned(tile, cell, rank)`. */
export function spawnTile(world: TileWorld, cell: number, rank: number): number {
  const tile = spawn(world, world.Tile);
  world.Tile.cell[tile] = cell;
  world.Tile.rank[tile] = rank;
  world.cells[cell] = tile;
  world.events.emit('tileSpawned', tile, cell, rank);
  return tile;
}

/** Moves a tile into a cell, to merge with the tile there if there is one. Emits `event(tile, from, to)`. */
export function moveTile(world: TileWorld, tile: number, to: number, event = 'tileMoved'): void {
  const { Tile, cells } = world;
  const from = Tile.cell[tile];
  cells[from] = 0;
  Tile.cell[tile] = to;
  if (cells[to]) Tile.mergesInto[tile] = cells[to];
  else cells[to] = tile;
  world.events.emit(event, tile, from, to);
}

/** 2 to the power `rank`, by doubling: `**` need not be exact in every engine. */
export function tileValue(rank: number): number {
  let value = 1;
  for (let i = 0; i < rank; i++) value *= 2;
  return value;
}
