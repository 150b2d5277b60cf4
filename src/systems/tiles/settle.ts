import { moveTile, type TileWorld } from './tile-world.ts';

/**
 * The system that lets every tile fall to the floor or onto another. Falling never merges. It emits
 * `tileFell(tile, from, to)`.
 * @example
 * ```ts
 * spawnTile(board, 0, 1);
 * settleTiles(board);
 * ```
 */
export function settleTiles(world: TileWorld): void {
  const { size, cells } = world;
  for (let column = 0; column < size; column++) {
    let landing = (size - 1) * size + column;
    for (let cell = landing; cell >= 0; cell -= size) {
      if (!cells[cell]) continue;
      if (cell !== landing) moveTile(world, cells[cell], landing, 'tileFell');
      landing -= size;
    }
  }
}
