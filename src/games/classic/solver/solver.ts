// Suggests a move in classic 2048. The answer depends on the arguments alone.
import type { Board, Move } from '../../board/board.ts';
import { deepen } from '../../board/solver/deepen.ts';
import { NodeMeter } from '../../board/solver/node-meter.ts';
import { ranksOf } from '../../board/solver/ranks.ts';
import { TranspositionTable } from '../../board/solver/transposition-table.ts';
import { shareOfBudget } from './effort.ts';
import { scoreGrid, slideGrid } from './grid.ts';
import { GridSearch } from './grid-search.ts';
import { canPack, PackedSearch } from './packed-search.ts';
import { weightOf } from './score-line.ts';
import type { Search } from './search.ts';

/** The most that one move may take. Only crowded boards are given all of it. */
const NODE_BUDGET = 200_000;

/** A loss must stay worse than any disorder, and that grows with the largest tile once it passes 4096. */
const LOSS_COST = 1_000_000;
const LOSS_COST_RANK = 12;
/** Repeated from the rules, which would bring the whole engine into a worker. */
const MOVES: readonly Move[] = ['up', 'right', 'down', 'left'];

export class ClassicSolver {
  private readonly meter = new NodeMeter();
  private readonly table = new TranspositionTable();
  private readonly packed = new PackedSearch(this.meter, this.table);
  private readonly grid = new GridSearch(this.meter, this.table);

  /** Null when no move exists. */
  suggest(board: Board, budgetNodes: number = NODE_BUDGET): { move: Move; nodes: number } | null {
    this.meter.start(budgetNodes);
    const size = board.length;
    const ranks = ranksOf(board);
    const scratch = new Uint8Array(ranks.length);
    const choices = [0, 1, 2, 3].filter((move) => slideGrid(ranks, scratch, size, move));
    if (choices.length === 0) return null;

    const topRank = Math.max(...ranks);
    const search: Search = canPack(size, topRank) ? this.packed : this.grid;
    const lossCost = LOSS_COST * Math.max(1, weightOf(topRank) / weightOf(LOSS_COST_RANK));
    this.table.clear();
    search.load(ranks, size, scoreGrid(ranks, size) - lossCost);
    const move = deepen(this.meter, {
      choices,
      valueAt: (choice, depth) => search.valueAt(choice, depth),
      allowance: (bestValue) => budgetNodes * shareOfBudget(ranks, bestValue),
    });
    return { move: MOVES[move], nodes: this.meter.nodes };
  }
}
