import { defineRules, defineState, extendWorld, inOrder, mergeTiles, moveTile, settleTiles } from 'bulwark-engine';
import * as v from 'valibot';
import {
  type Board,
  type BoardState,
  beginMove,
  boardOption,
  createBoardWorld,
  describeBoard,
  encodeMove,
  endGame,
  LOST,
  type Move,
  neighbour,
  PLAYING,
  WINNING_RANK,
  WON,
} from '../board/board.ts';
import { dealOpening, dropAfterMove, dropWhileStalled } from './drop-tiles.ts';
import { canPush, type GravityWorld, hasMove, isMove, NO_INPUT, SELECT, SIZE } from './world.ts';

/**
 * The options of {@link gravity}. With `easy`, drops grow with the board. `board` gives four rows of values to start
 * from.
 * @see {@link gravity}
 */
export interface GravityOptions {
  easy: boolean;
  board?: Board;
}

/**
 * One tick of {@link gravity}, which either selects a tile or pushes the selected one.
 * @see {@link gravity}
 */
export interface GravityInput {
  select?: readonly [row: number, col: number];
  move?: Move;
}

/**
 * What `describe()` gives for {@link gravity}.
 * @see {@link gravity}
 */
export interface GravityState extends BoardState {
  selected: [row: number, col: number] | null;
}

const options = v.strictObject({
  easy: v.optional(v.boolean('it must be true or false'), false),
  board: v.optional(boardOption(SIZE, SIZE)),
});

function createWorld({ seed, easy, board }: GravityOptions & { seed: number }): GravityWorld {
  const tiles = createBoardWorld(seed, SIZE, board);
  const world = extendWorld(tiles, { easy, selection: defineState(tiles, 'selection', { tile: 0 }) });
  if (board) {
    settleTiles(world);
    dropWhileStalled(world);
  } else {
    dealOpening(world);
  }
  judgeLoss(world);
  return world;
}

function encode({ select, move }: GravityInput): number {
  if (select === undefined) return move === undefined ? NO_INPUT : encodeMove(move);
  if (move !== undefined) throw new RangeError('An input is a "select" or a "move", not both.');
  if (
    !Array.isArray(select) ||
    select.length !== 2 ||
    !select.every((n) => Number.isInteger(n) && n >= 0 && n < SIZE)
  ) {
    throw new RangeError(`"select" must be [row, col], each from 0 to ${SIZE - 1}, not ${JSON.stringify(select)}.`);
  }
  return SELECT + select[0] * SIZE + select[1];
}

function accepts(world: GravityWorld, input: number): boolean {
  const { tile } = world.selection;
  if (world.play.phase !== PLAYING || input === NO_INPUT) return false;
  if (!isMove(input)) return ![0, tile].includes(world.cells[input - SELECT]);
  if (tile && canPush(world, world.Tile.cell[tile], input)) return true;
  world.events.emit('moveRefused', input, tile);
  return false;
}

function selectTile(world: GravityWorld): void {
  if (isMove(world.input)) return;
  world.selection.tile = world.cells[world.input - SELECT];
  world.events.emit('tileSelected', world.selection.tile);
}

function pushTile(world: GravityWorld): void {
  if (!isMove(world.input)) return;
  const { selection, Tile } = world;
  const to = neighbour(SIZE, Tile.cell[selection.tile], world.input);
  beginMove(world);
  moveTile(world, selection.tile, to);
  selection.tile = world.cells[to];
}

function judgeWin(world: GravityWorld): void {
  if (isMove(world.input) && world.Tile.rank[world.selection.tile] >= WINNING_RANK) endGame(world, WON);
}

function judgeLoss(world: GravityWorld): void {
  if (world.play.phase === PLAYING && !hasMove(world)) endGame(world, LOST);
}

function describe(world: GravityWorld): GravityState {
  const cell = world.Tile.cell[world.selection.tile];
  return { ...describeBoard(world), selected: world.selection.tile ? [Math.floor(cell / SIZE), cell % SIZE] : null };
}

/**
 * The rules of Gravity 2048, in which tiles fall and are pushed one at a time. Read it through `describe()`, since the
 * fields of its world may change.
 * @example
 * ```ts
 * const well = startGame(gravity, { seed: 7 });
 * well.step({ select: [3, 0] });
 * well.step({ move: 'right' });
 * ```
 */
export const gravity = defineRules<GravityWorld, GravityInput, GravityState, GravityOptions>({
  id: 'gravity',
  version: 1,
  options,
  createWorld,
  inputLimit: SELECT + SIZE * SIZE,
  encode,
  accepts,
  systems: inOrder<GravityWorld>({
    selectTile,
    pushTile,
    mergeTiles,
    settleTiles,
    judgeWin, // Before the drop: none follows the winning merge.
    dropAfterMove,
    judgeLoss,
  }),
  describe,
});
