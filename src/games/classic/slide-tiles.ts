import { moveTile } from 'bulwark-engine';
import { type BoardWorld, beginMove, MOVES, NO_CELL, neighbour, rankAt } from '../board/board.ts';

/** Slides each line towards its wall. A tile that runs into its equal is left on top of it, for the merge system. */
export function slideTiles(world: BoardWorld): void {
  const { size, cells, Tile, input: move } = world;
  const back = (move + 2) % MOVES.length;
  beginMove(world);
  for (let wall = 0; wall < cells.length; wall++) {
    if (neighbour(size, wall, move) !== NO_CELL) continue;
    let free = wall;
    // The last tile placed, until it has a partner: so no tile merges twice in a move.
    let single = 0;
    for (let cell = wall; cell !== NO_CELL; cell = neighbour(size, cell, back)) {
      const tile = cells[cell];
      if (!tile) continue;
      if (single && Tile.rank[single] === Tile.rank[tile]) {
        moveTile(world, tile, Tile.cell[single]);
        single = 0;
      } else {
        if (cell !== free) moveTile(world, tile, free);
        single = tile;
        free = neighbour(size, free, back);
      }
    }
  }
}

/** Whether any tile has room or an equal next to it in that direction. */
export function canSlide(world: BoardWorld, move: number): boolean {
  return world.cells.some((tile, cell) => {
    const next = neighbour(world.size, cell, move);
    return tile !== 0 && next !== NO_CELL && (!world.cells[next] || rankAt(world, next) === rankAt(world, cell));
  });
}
