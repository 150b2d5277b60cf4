import type { NodeMeter } from '../../board/solver/node-meter.ts';
import { LARGER_TILE_CHANCE } from '../../board/solver/ranks.ts';
import type { TranspositionTable } from '../../board/solver/transposition-table.ts';
import { buildRowTables, packRow } from './row-tables.ts';
import { considersFours, type Search, TURNS_SAVED_ON_A_FOUR } from './search.ts';

/** One less than four bits hold, which leaves room for the largest tile to merge. */
const MAX_PACKED_RANK = 14;
const ROW = 0xffff;

export function canPack(size: number, topRank: number): boolean {
  return size === 4 && topRank <= MAX_PACKED_RANK;
}

/** The fast search for 4x4: four bits a cell, two rows in `top` and two in `bottom`, moved and scored by table. */
export class PackedSearch implements Search {
  private readonly meter: NodeMeter;
  private readonly table: TranspositionTable;
  private readonly rows = buildRowTables();
  private top = 0;
  private bottom = 0;
  private lossValue = 0;

  constructor(meter: NodeMeter, table: TranspositionTable) {
    this.meter = meter;
    this.table = table;
  }

  load(ranks: Uint8Array, _size: number, lossValue: number): void {
    this.top = packRow(ranks, 0) | (packRow(ranks, 4) << 16);
    this.bottom = packRow(ranks, 8) | (packRow(ranks, 12) << 16);
    this.lossValue = lossValue;
  }

  valueAt(move: number, depth: number): number {
    const vertical = move % 2 === 0;
    const top = vertical ? transposedTop(this.top, this.bottom) : this.top;
    const bottom = vertical ? transposedBottom(this.top, this.bottom) : this.bottom;
    const slides = move === 1 || move === 2 ? this.rows.towardsLast : this.rows.towardsFirst;
    return this.averageOverTiles(slideRows(slides, top), slideRows(slides, bottom), depth);
  }

  private averageOverTiles(top: number, bottom: number, depth: number): number {
    if (!this.meter.visit()) return 0;
    if (depth === 0) return this.score(top, bottom);
    const slot = this.table.find(top, bottom, depth);
    if (slot >= 0) return this.table.valueAt(slot);

    const emptyCells = countEmpty(top) + countEmpty(bottom);
    const withFours = considersFours(depth, emptyCells);
    const depthAfterFour = Math.max(0, depth - 1 - TURNS_SAVED_ON_A_FOUR);
    let total = 0;
    for (let cell = 0; cell < 16; cell++) {
      const twoOnTop = cell < 8 ? 1 << (4 * cell) : 0;
      const twoBelow = cell < 8 ? 0 : 1 << (4 * (cell - 8));
      if ((top & Math.imul(twoOnTop, 15)) !== 0 || (bottom & Math.imul(twoBelow, 15)) !== 0) continue;
      const afterTwo = this.bestMove(top | twoOnTop, bottom | twoBelow, depth - 1);
      const afterFour = withFours
        ? this.bestMove(top | (twoOnTop << 1), bottom | (twoBelow << 1), depthAfterFour)
        : afterTwo;
      total += afterTwo + (afterFour - afterTwo) * LARGER_TILE_CHANCE;
    }
    this.table.store(top, bottom, depth, total / emptyCells);
    return total / emptyCells;
  }

  private bestMove(top: number, bottom: number, depth: number): number {
    if (!this.meter.visit()) return 0;
    const { towardsFirst, towardsLast } = this.rows;
    let best = this.lossValue;
    for (let move = 0; move < 4; move++) {
      // A board is worth the same as its transpose, so a vertical move need not be transposed back.
      if (move === 2) {
        const oldTop = top;
        top = transposedTop(oldTop, bottom);
        bottom = transposedBottom(oldTop, bottom);
      }
      const slides = move & 1 ? towardsLast : towardsFirst;
      const movedTop = slideRows(slides, top);
      const movedBottom = slideRows(slides, bottom);
      if (movedTop === top && movedBottom === bottom) continue;
      let value = 0;
      // Most nodes are leaves, and scoring them here saves a call that cannot be inlined.
      if (depth > 0) value = this.averageOverTiles(movedTop, movedBottom, depth);
      else if (this.meter.visit()) value = this.score(movedTop, movedBottom);
      if (value > best) best = value;
    }
    return best;
  }

  private score(top: number, bottom: number): number {
    return this.scoreRows(top, bottom) + this.scoreRows(transposedTop(top, bottom), transposedBottom(top, bottom));
  }

  private scoreRows(top: number, bottom: number): number {
    const { edgeScores, innerScores } = this.rows;
    return edgeScores[top & ROW] + innerScores[top >>> 16] + innerScores[bottom & ROW] + edgeScores[bottom >>> 16];
  }
}

function slideRows(slides: Uint16Array, half: number): number {
  return slides[half & ROW] | (slides[half >>> 16] << 16);
}

function countEmpty(half: number): number {
  const filled = half | (half >>> 1) | (half >>> 2) | (half >>> 3);
  // The product sums the eight flags into its highest four bits.
  return Math.imul(~filled & 0x11111111, 0x11111111) >>> 28;
}

/** Transposes each of the two 2x2 blocks of a pair of rows. */
function transposeBlocks(half: number): number {
  return (half & 0xf0f00f0f) | ((half & 0x0000f0f0) << 12) | ((half >>> 12) & 0x0000f0f0);
}

function transposedTop(top: number, bottom: number): number {
  return (transposeBlocks(top) & 0x00ff00ff) | ((transposeBlocks(bottom) & 0x00ff00ff) << 8);
}

function transposedBottom(top: number, bottom: number): number {
  return ((transposeBlocks(top) >>> 8) & 0x00ff00ff) | (transposeBlocks(bottom) & 0xff00ff00);
}
