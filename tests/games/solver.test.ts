import { startGame } from 'bulwark-engine';
import { classic, gravity } from 'bulwark-engine/games';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Board } from '../../src/games/board/board.ts';
import { NodeMeter } from '../../src/games/board/solver/node-meter.ts';
import { ranksOf } from '../../src/games/board/solver/ranks.ts';
import { TranspositionTable } from '../../src/games/board/solver/transposition-table.ts';
import { slideGrid } from '../../src/games/classic/solver/grid.ts';
import { GridSearch } from '../../src/games/classic/solver/grid-search.ts';
import { PackedSearch } from '../../src/games/classic/solver/packed-search.ts';
import { ClassicSolver } from '../../src/games/classic/solver/solver.ts';
import { easyDropRank, GravitySolver } from '../../src/games/gravity/solver/solver.ts';
import { stacksOf } from '../../src/games/gravity/solver/stacks.ts';

/** Rows are split by slashes, and a dot is an empty cell. */
function picture(text: string): Board {
  return text.split(' / ').map((row) => row.split(' ').map((cell) => (cell === '.' ? 0 : Number(cell))));
}

/** Sparse, crowded and full boards, of six ranks from `leastRank` up so that equal neighbours are common. */
function boards(size: number, leastRank: fc.Arbitrary<number>): fc.Arbitrary<Board> {
  return fc
    .tuple(leastRank, fc.constantFrom(0, 1, 6))
    .chain(([least, blanks]) => {
      const cell = fc.integer({ min: -blanks, max: 5 }).map((step) => (step < 0 ? 0 : 2 ** (least + step)));
      return fc.array(fc.array(cell, { minLength: size, maxLength: size }), { minLength: size, maxLength: size });
    })
    .filter((board) => board.flat().some(Boolean));
}

const anyRank = fc.constantFrom(1, 1, 5, 9, 12, 35);
const budgets = fc.integer({ min: 1, max: 3000 });
const LOST_BOARD = picture('2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2');

describe('classic solver', () => {
  const solver = new ClassicSolver();

  test.each([3, 4, 5, 6, 7, 8])('suggests a legal move within the budget on size %i', (size) => {
    const property = fc.property(boards(size, anyRank), budgets, (board, budget) => {
      const game = startGame(classic, { seed: 1, board });
      const suggestion = solver.suggest(board, budget);
      expect(suggestion === null).toBe(game.describe().phase === 'lost');
      if (!suggestion) return;
      expect(game.step({ move: suggestion.move })).toBe(true);
      expect(suggestion.nodes).toBeLessThanOrEqual(budget);
    });
    fc.assert(property, { numRuns: 100 });
  });

  test('has nothing to suggest on a lost board', () => {
    expect(solver.suggest(LOST_BOARD)).toBeNull();
  });

  test.each([4, 5])('answers the same whatever it was asked before, on size %i', (size) => {
    const property = fc.property(boards(size, anyRank), budgets, (board, budget) => {
      solver.suggest(board, budget * 8);
      expect(solver.suggest(board, budget)).toEqual(new ClassicSolver().suggest(board, budget));
    });
    fc.assert(property, { numRuns: 10 });
  });

  test('values a move the same with row tables as without', () => {
    const meter = new NodeMeter();
    const table = new TranspositionTable();
    const searches = [new PackedSearch(meter, table), new GridSearch(meter, table)];
    const property = fc.property(boards(4, fc.constantFrom(1, 7)), fc.nat(3), fc.nat(2), (board, move, depth) => {
      const ranks = ranksOf(board);
      fc.pre(slideGrid(ranks, new Uint8Array(16), 4, move));
      const [packed, grid] = searches.map((search) => {
        meter.start(1e6);
        table.clear();
        search.load(ranks, 4, -1e7);
        return search.valueAt(move, depth);
      });
      expect(packed).toBeCloseTo(grid, 3);
    });
    fc.assert(property, { numRuns: 100 });
  });

  test.each([1024, 16384, 32768, 2 ** 40])('merges two tiles of %i', (tile) => {
    const board = picture(`${tile} ${tile} 64 32 / 2 4 8 16 / 4 8 2 4 / . 2 4 2`);
    expect(['left', 'right']).toContain(solver.suggest(board)?.move);
  });

  test('does not take unequal huge tiles for a pair', () => {
    expect(solver.suggest(picture(`${2 ** 40} ${2 ** 39} 65536 32768 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2`))).toBeNull();
  });

  test.each([
    [3, 128],
    [4, 1024],
    [5, 1024],
    [8, 512],
  ])('on size %i reaches %i with a small budget', (size, tile) => {
    const game = startGame(classic, { seed: 1000, size });
    while (!game.describe().board.flat().includes(tile)) {
      expect(game.step({ move: solver.suggest(game.describe().board, 3000)?.move })).toBe(true);
    }
  });
});

describe('gravity solver', () => {
  const solver = new GravitySolver();

  test.each([false, true])('suggests a legal move within the budget (easy: %s)', (easy) => {
    const property = fc.property(boards(4, anyRank), budgets, (board, budget) => {
      const game = startGame(gravity, { seed: 1, board, easy });
      const suggestion = solver.suggest(game.describe().board, easy, budget);
      expect(suggestion === null).toBe(game.describe().phase === 'lost');
      if (!suggestion) return;
      expect(game.step({ select: suggestion.select })).toBe(true);
      expect(game.step({ move: suggestion.move })).toBe(true);
      expect(suggestion.nodes).toBeLessThanOrEqual(budget);
    });
    fc.assert(property);
  });

  test('has nothing to suggest on a lost board', () => {
    expect(solver.suggest(LOST_BOARD, false)).toBeNull();
  });

  test('answers the same whatever it was asked before', () => {
    const property = fc.property(boards(4, anyRank), fc.boolean(), budgets, (given, easy, budget) => {
      const { board } = startGame(gravity, { seed: 1, board: given }).describe();
      solver.suggest(board, !easy, budget * 8);
      expect(solver.suggest(board, easy, budget)).toEqual(new GravitySolver().suggest(board, easy, budget));
    });
    fc.assert(property, { numRuns: 30 });
  });

  test.each([1024, 2 ** 40])('wins at once with two tiles of %i, even on a budget of one node', (tile) => {
    const board = picture(`. . . . / . . . . / 2 2 4 4 / 8 8 ${tile} ${tile}`);
    const game = startGame(gravity, { seed: 1, board });
    const suggestion = solver.suggest(board, false, 1);
    game.step({ select: suggestion?.select });
    game.step({ move: suggestion?.move });
    expect(game.describe().phase).toBe('won');
  });

  test('expects the drops that easy mode makes, and wins it', () => {
    const game = startGame(gravity, { seed: 1000, easy: true });
    while (game.describe().phase === 'playing') {
      const suggestion = solver.suggest(game.describe().board, true, 2000);
      game.step({ select: suggestion?.select });
      expect(game.step({ move: suggestion?.move })).toBe(true);
      const { board, spawned } = game.describe();
      if (spawned.length === 0) continue;
      for (const { row, col } of spawned) board[row][col] = 0;
      const smaller = 2 ** easyDropRank(stacksOf(ranksOf(board)));
      expect([smaller, smaller * 2]).toContain(spawned[0].value);
    }
    expect(game.describe().phase).toBe('won');
  });
});

test.each([0, -1, 1.5, Number.NaN, Number.POSITIVE_INFINITY])('a budget of %d is refused', (budget) => {
  expect(() => new ClassicSolver().suggest(LOST_BOARD, budget)).toThrow(/node budget/);
  expect(() => new GravitySolver().suggest(LOST_BOARD, false, budget)).toThrow(/node budget/);
});
