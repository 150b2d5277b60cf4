// Suggests a move in gravity 2048. The answer depends on the arguments alone.
import type { Board, Move } from '../../board/board.ts';
import { deepen } from '../../board/solver/deepen.ts';
import { NodeMeter } from '../../board/solver/node-meter.ts';
import { ranksOf } from '../../board/solver/ranks.ts';
import { applyPush, columnOf, DIRECTIONS, directionOf, levelOf, listPushes, MAX_PUSHES } from './pushes.ts';
import { GravitySearch } from './search.ts';
import { SIZE, stacksOf } from './stacks.ts';

/** The most that one move may take. */
const NODE_BUDGET = 30_000;

export class GravitySolver {
  private readonly meter = new NodeMeter();
  private readonly search = new GravitySearch(this.meter);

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

    this.search.load(stacks, easy);
    const scratch = new Int32Array(SIZE);
    const push =
      choices.find((choice) => applyPush(stacks, scratch, choice)) ??
      deepen(this.meter, {
        choices,
        valueAt: (choice, depth) => this.search.valueAt(choice, depth),
        allowance: () => budgetNodes,
      });
    return {
      select: [SIZE - 1 - levelOf(push), columnOf(push)],
      move: DIRECTIONS[directionOf(push)],
      nodes: this.meter.nodes,
    };
  }
}
