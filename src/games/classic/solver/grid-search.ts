import type { NodeMeter } from '../../board/solver/node-meter.ts';
import { LARGER_TILE_CHANCE } from '../../board/solver/ranks.ts';
import { mixKey, type TranspositionTable } from '../../board/solver/transposition-table.ts';
import { scoreGrid, slideGrid } from './grid.ts';
import { considersFours, type Search, TURNS_SAVED_ON_A_FOUR } from './search.ts';

/** The search for any size and any tile: a byte a cell. */
export class GridSearch implements Search {
  private readonly meter: NodeMeter;
  private readonly table: TranspositionTable;
  /** One scratch board for each depth. */
  private boards: Uint8Array[] = [];
  private root: Uint8Array = new Uint8Array(0);
  private size = 0;
  private lossValue = 0;

  constructor(meter: NodeMeter, table: TranspositionTable) {
    this.meter = meter;
    this.table = table;
  }

  load(ranks: Uint8Array, size: number, lossValue: number): void {
    this.boards = [];
    this.root = ranks;
    this.size = size;
    this.lossValue = lossValue;
  }

  valueAt(move: number, depth: number): number {
    while (this.boards.length <= depth) this.boards.push(new Uint8Array(this.root.length));
    slideGrid(this.root, this.boards[depth], this.size, move);
    return this.averageOverTiles(this.boards[depth], depth);
  }

  private averageOverTiles(board: Uint8Array, depth: number): number {
    if (!this.meter.visit()) return 0;
    if (depth === 0) return scoreGrid(board, this.size);
    let low = 1;
    let high = 2;
    let emptyCells = 0;
    for (let cell = 0; cell < board.length; cell++) {
      low = mixKey(low, board[cell]);
      high = mixKey(high, low);
      if (board[cell] === 0) emptyCells++;
    }
    const slot = this.table.find(low, high, depth);
    if (slot >= 0) return this.table.valueAt(slot);

    const withFours = considersFours(depth, emptyCells);
    const depthAfterFour = Math.max(0, depth - 1 - TURNS_SAVED_ON_A_FOUR);
    let total = 0;
    for (let cell = 0; cell < board.length; cell++) {
      if (board[cell] !== 0) continue;
      board[cell] = 1;
      const afterTwo = this.bestMove(board, depth - 1);
      board[cell] = 2;
      const afterFour = withFours ? this.bestMove(board, depthAfterFour) : afterTwo;
      board[cell] = 0;
      total += afterTwo + (afterFour - afterTwo) * LARGER_TILE_CHANCE;
    }
    this.table.store(low, high, depth, total / emptyCells);
    return total / emptyCells;
  }

  private bestMove(board: Uint8Array, depth: number): number {
    if (!this.meter.visit()) return 0;
    const moved = this.boards[depth];
    let best = this.lossValue;
    for (let move = 0; move < 4; move++) {
      if (slideGrid(board, moved, this.size, move)) best = Math.max(best, this.averageOverTiles(moved, depth));
    }
    return best;
  }
}
