// Suggests a move in classic 2048. The answer depends on the arguments alone.
import type { Board, Move } from '../../board/board.ts';
import { deepen } from '../../board/solver/deepen.ts';
import { NodeMeter } from '../../board/solver/node-meter.ts';
import { ranksOf } from '../../board/solver/ranks.ts';
import { TranspositionTable } from '../../board/solver/transposition-table.ts';
import { scoreGrid, slideGrid } from './grid.ts';
import { GridSearch } from './grid-search.ts';
import { burdenOf, heightOf, WEIGHTS } from './lines.ts';
import { canPack, PackedSearch } from './packed-search.ts';
import type { Search } from './search.ts';

/** The most that one move may take. Only crowded boards are given all of it. */
export const NODE_BUDGET = 300_000;
export const EFFORT = { largeRank: 5, room: 8, least: 6, gap: 100_000, trouble: 30_000 };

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
    const scale = Math.max(1, heightOf(topRank) / heightOf(12));
    this.table.clear();
    search.load(ranks, size, scoreGrid(ranks, size) - WEIGHTS.loss * scale);
    const room = ranks.filter((rank) => rank < EFFORT.largeRank).length;
    const tidy = ranks.reduce((sum, rank) => sum - 2 * WEIGHTS.tile * burdenOf(rank), 0);
    const move = deepen(this.meter, {
      choices,
      valueAt: (choice, depth) => search.valueAt(choice, depth),
      allowance: (best) =>
        budgetNodes /
        (1 << Math.max(0, Math.min(EFFORT.least, room - EFFORT.room - (tidy - best > EFFORT.trouble ? 2 : 0)))),
      hopelessGap: (depth) => (depth < 2 ? Number.POSITIVE_INFINITY : EFFORT.gap * scale),
    });
    return { move: MOVES[move], nodes: this.meter.nodes };
  }
}
