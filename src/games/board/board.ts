// What the rules of the two 2048s share.
import {
  createTileWorld,
  defineArray,
  defineState,
  extendWorld,
  spawnTile,
  type TileWorld,
  tileValue,
} from 'bulwark-engine';
import * as v from 'valibot';

/** In the order of their input codes. */
export const MOVES = ['up', 'right', 'down', 'left'] as const;
export type Move = (typeof MOVES)[number];

export const PHASES = ['playing', 'won', 'lost'] as const;
export const [PLAYING, WON, LOST] = [0, 1, 2];

/** The rank of 2048. */
export const WINNING_RANK = 11;
export const NO_CELL = -1;
const MAX_GIVEN_RANK = 40;
const ONE_IN_FOR_A_FOUR = 10;

/** Rows of values, top row first, 0 for empty. */
export type Board = number[][];

export interface BoardWorld extends TileWorld {
  /** `moves` leaves out ticks that only select; `spawnedCount` is how much of `spawned` is in use. */
  readonly play: { phase: number; moves: number; spawnedCount: number };
  /** The tiles that the last move added. */
  readonly spawned: Uint16Array;
}

/**
 * What `describe()` gives for {@link classic}. `board` has rows of values, with 0 for an empty cell, and `spawned`
 * lists the tiles that the last move added.
 * @see {@link classic}
 */
export interface BoardState {
  phase: (typeof PHASES)[number];
  score: number;
  moves: number;
  board: Board;
  spawned: { row: number; col: number; value: number }[];
}

export function boardOption(leastSize: number, mostSize: number): v.GenericSchema<Board> {
  const sizes = leastSize === mostSize ? `${leastSize}` : `${leastSize} to ${mostSize}`;
  const isTile = (value: unknown): boolean => value === 0 || rankOf(value) > 0;
  return v.pipe(
    v.custom<Board>(
      (board) => Array.isArray(board) && board.length >= leastSize && board.length <= mostSize,
      `it must be a list of ${sizes} rows`,
    ),
    v.check((board) => board.every((row) => Array.isArray(row) && row.length === board.length), 'it must be square'),
    v.check(
      (board) => board.every((row) => !Array.isArray(row) || Array.from(row).every(isTile)),
      `each value must be 0 or a power of two from 2 to 2^${MAX_GIVEN_RANK}`,
    ),
    v.check((board) => board.flat().some(Boolean), 'it must hold at least one tile'),
  );
}

/** 0 for anything but a tile's value. */
function rankOf(value: unknown): number {
  for (let rank = 1; rank <= MAX_GIVEN_RANK; rank++) if (tileValue(rank) === value) return rank;
  return 0;
}

export function createBoardWorld(seed: number, size: number, board?: Board): BoardWorld {
  const tiles = createTileWorld(seed, size);
  const world = extendWorld(tiles, {
    play: defineState(tiles, 'play', { phase: PLAYING, moves: 0, spawnedCount: 0 }),
    spawned: defineArray(tiles, 'spawned', Uint16Array, size * size),
  });
  board?.flat().forEach((value, cell) => {
    if (value) spawnTile(world, cell, rankOf(value));
  });
  return world;
}

export function encodeMove(move: unknown): number {
  const code = MOVES.indexOf(move as Move);
  if (code < 0) throw new RangeError(`"move" must be one of ${MOVES.join(', ')}, not ${JSON.stringify(move)}.`);
  return code;
}

/** The cell next to `cell` in the direction of a move's code, or NO_CELL past the edge. */
export function neighbour(size: number, cell: number, move: number): number {
  const row = Math.floor(cell / size) + (move === 0 ? -1 : move === 2 ? 1 : 0);
  const column = (cell % size) + (move === 3 ? -1 : move === 1 ? 1 : 0);
  return row < 0 || column < 0 || row >= size || column >= size ? NO_CELL : row * size + column;
}

/** 0 for an empty cell. */
export function rankAt(world: TileWorld, cell: number): number {
  return world.cells[cell] ? world.Tile.rank[world.cells[cell]] : 0;
}

export function topRank(world: TileWorld): number {
  let top = 0;
  for (let cell = 0; cell < world.cells.length; cell++) top = Math.max(top, rankAt(world, cell));
  return top;
}

export function beginMove(world: BoardWorld): void {
  world.play.moves++;
  world.play.spawnedCount = 0;
}

/** 0 nine times in ten, else 1: what a new tile's rank gains. */
export function rollBonusRank(world: TileWorld): number {
  return world.random.below(ONE_IN_FOR_A_FOUR) === 0 ? 1 : 0;
}

export function addTile(world: BoardWorld, cell: number, rank: number): number {
  const tile = spawnTile(world, cell, rank);
  world.spawned[world.play.spawnedCount++] = tile;
  return tile;
}

/** A 2 or a 4 on a random empty cell. */
export function addRandomTile(world: BoardWorld): number {
  const { cells } = world;
  let skip = world.random.below(cells.reduce((empty, tile) => empty + (tile ? 0 : 1), 0));
  const cell = cells.findIndex((tile) => !tile && skip-- === 0);
  return addTile(world, cell, 1 + rollBonusRank(world));
}

/** Emits `gameWon` or `gameLost`. */
export function endGame(world: BoardWorld, phase: number): void {
  world.play.phase = phase;
  world.events.emit(phase === WON ? 'gameWon' : 'gameLost');
}

export function describeBoard(world: BoardWorld): BoardState {
  const { size, play, Tile } = world;
  const valueAt = (cell: number): number => (world.cells[cell] ? tileValue(rankAt(world, cell)) : 0);
  return {
    phase: PHASES[play.phase],
    score: world.tally.score,
    moves: play.moves,
    board: Array.from({ length: size }, (_, row) =>
      Array.from({ length: size }, (_, col) => valueAt(row * size + col)),
    ),
    spawned: Array.from(world.spawned.subarray(0, play.spawnedCount), (tile) => {
      const cell = Tile.cell[tile];
      return { row: Math.floor(cell / size), col: cell % size, value: valueAt(cell) };
    }),
  };
}
