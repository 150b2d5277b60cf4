import { defineRules, defineState, extendWorld, inOrder, mergeTiles } from 'bulwark-engine';
import * as v from 'valibot';
import {
  addRandomTile,
  type Board,
  type BoardState,
  type BoardWorld,
  boardOption,
  createBoardWorld,
  describeBoard,
  encodeMove,
  endGame,
  LOST,
  MOVES,
  type Move,
  PLAYING,
  topRank,
  WINNING_RANK,
  WON,
} from '../board/board.ts';
import { canSlide, slideTiles } from './slide-tiles.ts';

export const SIZES = [3, 4, 5, 6, 7, 8];
export const DEFAULT_SIZE = 4;
const NO_MOVE = MOVES.length;
const KEEP_GOING = NO_MOVE + 1;

/**
 * The options of {@link classic}. `size` is from 3 to 8, and `board` gives rows of values to start from.
 * @see {@link classic}
 */
export interface ClassicOptions {
  size: number;
  board?: Board;
}

/**
 * One move of {@link classic}, which is `'up'`, `'right'`, `'down'` or `'left'`.
 * @see {@link classic}
 */
export interface ClassicInput {
  move?: Move;
  /** Goes on after a win without moving. A move does the same. */
  keepGoing?: boolean;
}

export interface ClassicWorld extends BoardWorld {
  readonly goal: { reached: boolean };
}

const options = v.pipe(
  v.strictObject({
    size: v.optional(v.picklist(SIZES, 'it must be a whole number from 3 to 8'), DEFAULT_SIZE),
    board: v.optional(boardOption(3, 8)),
  }),
  v.transform((given): ClassicOptions => ({ ...given, size: given.board?.length ?? given.size })),
);

function createWorld({ seed, size, board }: ClassicOptions & { seed: number }): ClassicWorld {
  const tiles = createBoardWorld(seed, size, board);
  const world = extendWorld(tiles, { goal: defineState(tiles, 'goal', { reached: topRank(tiles) >= WINNING_RANK }) });
  if (!board) for (let i = 0; i < 2; i++) addRandomTile(world);
  judgeBoard(world);
  return world;
}

function accepts(world: ClassicWorld, input: number): boolean {
  if (input === NO_MOVE || world.play.phase === LOST) return false;
  // Any move answers "You Win!", even one that shifts nothing.
  if (world.play.phase === WON) return true;
  if (input === KEEP_GOING) return false;
  if (canSlide(world, input)) return true;
  world.events.emit('moveRefused', input);
  return false;
}

function pushTiles(world: ClassicWorld): void {
  if (world.input !== KEEP_GOING && canSlide(world, world.input)) slideTiles(world);
}

function spawnAfterMove(world: ClassicWorld): void {
  // Only a slide empties the list of new tiles, and a won game always has one in it.
  if (world.play.spawnedCount === 0) addRandomTile(world);
}

function judgeBoard(world: ClassicWorld): void {
  world.play.phase = PLAYING;
  // The win comes first, so that a last move that makes 2048 counts as one.
  if (!world.goal.reached && topRank(world) >= WINNING_RANK) {
    world.goal.reached = true;
    endGame(world, WON);
  } else if (!MOVES.some((_, move) => canSlide(world, move))) {
    endGame(world, LOST);
  }
}

/**
 * The rules of classic 2048, which is turn-based. Read it through `describe()`, since the fields of its world may
 * change.
 * @example
 * ```ts
 * const puzzle = startGame(classic, { seed: 7, size: 5 });
 * puzzle.step({ move: 'left' });
 * console.log(puzzle.describe().board);
 * ```
 */
export const classic = defineRules<ClassicWorld, ClassicInput, BoardState, ClassicOptions>({
  id: 'classic',
  version: 1,
  options,
  createWorld,
  inputLimit: KEEP_GOING + 1,
  encode: ({ move, keepGoing }) => (move !== undefined ? encodeMove(move) : keepGoing ? KEEP_GOING : NO_MOVE),
  accepts,
  systems: inOrder<ClassicWorld>({ pushTiles, mergeTiles, spawnAfterMove, judgeBoard }),
  describe: describeBoard,
});
