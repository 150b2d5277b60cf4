import { scoreLine } from './score-line.ts';
import { slideLine } from './slide-line.ts';

const ROWS = 1 << 16;
const MAX_RANK = 15;

/** Each indexed by a row of four ranks, four bits each, with the first cell lowest. */
export interface RowTables {
  readonly towardsFirst: Uint16Array;
  readonly towardsLast: Uint16Array;
  readonly edgeScores: Int32Array;
  readonly innerScores: Int32Array;
}

export function buildRowTables(): RowTables {
  const towardsFirst = new Uint16Array(ROWS);
  const towardsLast = new Uint16Array(ROWS);
  const edgeScores = new Int32Array(ROWS);
  const innerScores = new Int32Array(ROWS);
  const line = new Uint8Array(4);
  const slid = new Uint8Array(4);
  for (let row = 0; row < ROWS; row++) {
    for (let cell = 0; cell < 4; cell++) line[cell] = (row >> (4 * cell)) & MAX_RANK;
    edgeScores[row] = scoreLine(line, 0, 1, 4, true);
    innerScores[row] = scoreLine(line, 0, 1, 4, false);
    slideLine(line, slid, 0, 1, 4);
    towardsFirst[row] = packRow(slid, 0);
    slideLine(line, slid, 3, -1, 4);
    towardsLast[row] = packRow(slid, 0);
  }
  return { towardsFirst, towardsLast, edgeScores, innerScores };
}

/** A rank too large for four bits is stored as the largest that fits. */
export function packRow(ranks: Uint8Array, start: number): number {
  let row = 0;
  for (let cell = 0; cell < 4; cell++) row |= Math.min(ranks[start + cell], MAX_RANK) << (4 * cell);
  return row;
}
