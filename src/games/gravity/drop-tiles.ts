import { settleTiles } from 'bulwark-engine';
import { addRandomTile, addTile, PLAYING, rankAt, rollBonusRank, topRank } from '../board/board.ts';
import { type GravityWorld, hasMove, isMove, SIZE } from './world.ts';

/** In easy mode a drop is at most a 64th of the largest tile. */
const EASY_RANKS_BELOW_TOP = 6;

/** Two tiles settle, and a third falls on one of them with the value that it lands on: a first merge always exists. */
export function dealOpening(world: GravityWorld): void {
  const pair = [addRandomTile(world), addRandomTile(world)];
  settleTiles(world);
  const landing = landingCell(world, world.Tile.cell[pair[world.random.below(pair.length)]] % SIZE);
  addTile(world, landing, rankAt(world, landing + SIZE));
}

export function dropAfterMove(world: GravityWorld): void {
  if (!isMove(world.input) || world.play.phase !== PLAYING) return;
  dropTile(world);
  dropWhileStalled(world);
}

/** Level stacks with no equal pair leave nothing to do, so more tiles come. */
export function dropWhileStalled(world: GravityWorld): void {
  while (world.cells.includes(0) && !hasMove(world)) dropTile(world);
}

function dropTile(world: GravityWorld): void {
  const open = [0, 1, 2, 3].filter((column) => !world.cells[column]);
  const column = open[world.random.below(open.length)];
  addTile(world, landingCell(world, column), baseRank(world) + rollBonusRank(world));
}

function landingCell(world: GravityWorld, column: number): number {
  let cell = column;
  while (cell + SIZE < world.cells.length && !world.cells[cell + SIZE]) cell += SIZE;
  return cell;
}

function baseRank(world: GravityWorld): number {
  if (!world.easy) return 1;
  let rank = topRank(world) - EASY_RANKS_BELOW_TOP;
  for (const tile of world.cells) if (tile) rank = Math.min(rank, world.Tile.rank[tile]);
  return Math.max(1, rank);
}
