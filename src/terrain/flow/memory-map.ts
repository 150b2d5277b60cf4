// One memory holds a terrain's pixels and the working rows of its flow. kernels.wat has the same addresses.

/** For each bank, its push: it swaps with any code below that. What does not flow has 0. */
export const PUSHES = 0;
/** For each column of the rows in hand: the push of a pixel that is stuck. At 4288 is the queue of vectors with any. */
export const STUCK = 64;
/** For each column of the rows in hand: MOVED if anything in it could move, with IN_TOP_ROW and IN_BOTTOM_ROW. */
export const MARKS = 8512;
export const MOVED = 1;
export const IN_TOP_ROW = 2;
export const IN_BOTTOM_ROW = 4;
/** The grid's `bankShift`. */
export const BANK_SHIFT = 12_720;
/** Bytes of 0 and 255, of which each row takes a stretch that starts at one of NOISE_STARTS places. */
export const NOISE = 12_736;
export const NOISE_STARTS = 512;
/** The liquid that may run sideways. Each word has a row (6 bits), a vector of the row (8) and a bit for each pixel (16). */
export const LIST = 17_408;
/** One chunk in one piece, on its way to or from a snapshot. */
export const STAGE: number = LIST + 4 * 64 * 256;
export const PIXELS: number = STAGE + 64 * 64;

/** What kernels.wat exports, and its twin too. All places are addresses. */
export interface FlowKernels {
  /** Moves `rows` rows of `width` pixels whose top left is at `corner`. Returns the length of the list. */
  moveRows(
    corner: number,
    stride: number,
    width: number,
    rows: number,
    solidFrom: number,
    fixedFrom: number,
    seed: number,
  ): number;
  copyChunk(from: number, fromStride: number, to: number, toStride: number): void;
}
