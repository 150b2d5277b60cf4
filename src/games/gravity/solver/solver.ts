// Suggests a move in gravity 2048. The answer depends on the arguments alone.
import type { Board, Move } from '../../board/board.ts';
import { deepen } from '../../board/solver/deepen.ts';
import { NodeMeter } from '../../board/solver/node-meter.ts';
import { LARGER_TILE_CHANCE, ranksOf } from '../../board/solver/ranks.ts';
import { mixKey, TranspositionTable } from '../../board/solver/transposition-table.ts';
import { applyPush, columnOf, DIRECTIONS, directionOf, levelOf, listPushes, MAX_PUSHES } from './pushes.ts';
import { LOSS, scoreStacks } from './score-stacks.ts';
import { heightOf, SIZE, type Stacks, stacksOf, withTileOnTop } from './stacks.ts';

/** The most that one move may take. */
const NODE_BUDGET = 30_000;
const WIN = 10_000;
const EASY_RANKS_BELOW_TOP = 6;

/** Expectimax over pushes and drops. */
export class GravitySolver {
  private readonly meter = new NodeMeter();
  private readonly table = new TranspositionTable();
  /** Scratch space for each depth. */
  private readonly boards: Stacks[] = [];
  private readonly pushLists: Uint8Array[] = [];
  private easy = false;

  /** For a settled board, as the game always shows. `select` is [row, col]. Null when no move exists. */
  suggest(
    board: Board,
    easy: boolean,
    budgetNodes: number = NODE_BUDGET,
  ): { select: [number, number]; move: Move; nodes: number } | null {
    this.meter.start(budgetNodes);
    const stacks = stacksOf(ranksOf(board));
    const pushes = new Uint8Array(MAX_PUSHES);
    const choices = Array.from(pushes.subarray(0, listPushes(stacks, pushes)));
    if (choices.length === 0) return null;

    this.easy = easy;
    this.table.clear();
    const scratch = new Int32Array(SIZE);
    const push =
      choices.find((choice) => applyPush(stacks, scratch, choice)) ??
      deepen(this.meter, {
        choices,
        valueAt: (choice, depth) => this.valueAt(stacks, choice, depth),
        allowance: () => budgetNodes,
      });
    return {
      select: [SIZE - 1 - levelOf(push), columnOf(push)],
      move: DIRECTIONS[directionOf(push)],
      nodes: this.meter.nodes,
    };
  }

  /** The expected score after `push`, its drop, and `depth` further turns. */
  private valueAt(root: Stacks, push: number, depth: number): number {
    while (this.boards.length <= depth) {
      this.boards.push(new Int32Array(SIZE));
      this.pushLists.push(new Uint8Array(MAX_PUSHES));
    }
    return this.afterPush(root, push, depth);
  }

  private afterPush(from: Stacks, push: number, depth: number): number {
    if (!this.meter.visit()) return 0;
    const stacks = this.boards[depth];
    // An earlier win is worth more, or a sure one could be put off for ever.
    if (applyPush(from, stacks, push)) return WIN + depth;
    const low = mixKey(mixKey(mixKey(mixKey(1, stacks[0]), stacks[1]), stacks[2]), stacks[3]);
    const high = mixKey(mixKey(mixKey(mixKey(2, stacks[3]), stacks[2]), stacks[1]), stacks[0]);
    const slot = this.table.find(low, high, depth);
    if (slot >= 0) return this.table.valueAt(slot);
    const value = this.averageOverDrops(stacks, depth);
    this.table.store(low, high, depth, value);
    return value;
  }

  /** A full board gets here only when it has no push, so it is lost. */
  private averageOverDrops(stacks: Stacks, depth: number): number {
    const rank = this.easy ? easyDropRank(stacks) : 1;
    let total = 0;
    let openColumns = 0;
    for (let column = 0; column < SIZE; column++) {
      const stack = stacks[column];
      if (heightOf(stack) === SIZE) continue;
      openColumns++;
      stacks[column] = withTileOnTop(stack, rank);
      const afterSmaller = this.afterDrop(stacks, depth);
      stacks[column] = withTileOnTop(stack, rank + 1);
      const afterLarger = this.afterDrop(stacks, depth);
      stacks[column] = stack;
      total += afterSmaller + (afterLarger - afterSmaller) * LARGER_TILE_CHANCE;
    }
    return openColumns === 0 ? LOSS : total / openColumns;
  }

  private afterDrop(stacks: Stacks, depth: number): number {
    if (!this.meter.visit()) return 0;
    if (depth === 0) return scoreStacks(stacks);
    const pushes = this.pushLists[depth];
    const count = listPushes(stacks, pushes);
    if (count === 0) return this.averageOverDrops(stacks, depth);
    let best = LOSS;
    for (let i = 0; i < count; i++) best = Math.max(best, this.afterPush(stacks, pushes[i], depth - 1));
    return best;
  }
}

/** The smaller of the two ranks that easy mode drops. */
export function easyDropRank(stacks: Stacks): number {
  let smallest = 0xff;
  let largest = 0;
  for (let column = 0; column < SIZE; column++) {
    for (let stack = stacks[column]; stack !== 0; stack >>= 8) {
      smallest = Math.min(smallest, stack & 0xff);
      largest = Math.max(largest, stack & 0xff);
    }
  }
  return Math.max(1, Math.min(smallest, largest - EASY_RANKS_BELOW_TOP));
}
