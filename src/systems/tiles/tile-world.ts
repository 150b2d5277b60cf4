// A square board of numbered tiles. A cell is row x size + column, with row 0 at the top.

import { defineArray, defineComponent, defineState } from '../../ecs/define.ts';
import { spawn } from '../../ecs/entities.ts';
import type { Component } from '../../ecs/state/registry.ts';
import { createWorld, extendWorld, type World } from '../../ecs/world.ts';

const TILE = { cell: Uint8Array, rank: Uint8Array, mergesInto: Uint16Array };
const MAX_SIZE = 16;

/**
 * A world that is a square board of numbered tiles, as in 2048. A cell's number is `row * size + column`, with row 0 at
 * the top.
 * @see {@link createTileWorld}
 */
export interface TileWorld extends World {
  /**
   * A tile lies in `cell`, and its value is 2 to the power `rank`. Setting `mergesInto` to another tile hands it to
   * `mergeTiles`.
   */
  readonly Tile: Component<typeof TILE>;
  /** How many cells the board has on each side. */
  readonly size: number;
  /** The tile in each cell, or 0. */
  readonly cells: Uint16Array;
  /** Holds the score, to which `mergeTiles` adds. */
  readonly tally: { score: number };
}

/**
 * Makes a world that is an empty board of `size` by `size` cells, up to 16 a side.
 * @example
 * ```ts
 * const puzzle = createTileWorld(1, 4);
 * spawnTile(puzzle, puzzle.random.below(16), 1);
 * ```
 */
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

/**
 * Puts a new tile in a cell, which must be empty, and returns its entity. It emits `tileSpawned(tile, cell, rank)`.
 * @example
 * ```ts
 * const four = spawnTile(board, 5, 2);
 * ```
 */
export function spawnTile(world: TileWorld, cell: number, rank: number): number {
  const tile = spawn(world, world.Tile);
  world.Tile.cell[tile] = cell;
  world.Tile.rank[tile] = rank;
  world.cells[cell] = tile;
  world.events.emit('tileSpawned', tile, cell, rank);
  return tile;
}

/**
 * Moves a tile into a cell. If another tile is there, {@link mergeTiles} will join the two, so check first that they
 * are equal. It emits `event(tile, from, to)`, whose name is `tileMoved` if left out.
 * @example
 * ```ts
 * moveTile(board, board.cells[1], 0);
 * ```
 */
export function moveTile(world: TileWorld, tile: number, to: number, event = 'tileMoved'): void {
  const { Tile, cells } = world;
  const from = Tile.cell[tile];
  cells[from] = 0;
  Tile.cell[tile] = to;
  if (cells[to]) Tile.mergesInto[tile] = cells[to];
  else cells[to] = tile;
  world.events.emit(event, tile, from, to);
}

/**
 * Returns 2 to the power `rank`. It doubles, since `**` need not be exact in every JavaScript engine.
 * @example
 * ```ts
 * tileValue(11); // 2048
 * ```
 */
export function tileValue(rank: number): number {
  let value = 1;
  for (let i = 0; i < rank; i++) value *= 2;
  return value;
}
