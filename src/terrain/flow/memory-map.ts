// One memory holds a terrain's pixels and the working rows of its flow. kernels.wat has the same addresses.

/** For each bank, its push: it swaps with any code below that. What does not fall has 0. */
export const PUSHES = 0;
/** For each column of the rows in hand: the push of a pixel that is stuck. At 4288 is the queue of vectors with any. */
export const STUCK = 64;
/** For each column of the rows in hand: MOVED if anything in it could change, with IN_TOP_ROW and IN_BOTTOM_ROW. */
export const MARKS = 8512;
export const MOVED = 1;
export const IN_TOP_ROW = 2;
export const IN_BOTTOM_ROW = 4;
/** For each bank, FLAME, FUEL or 0. */
export const CLINGS = 12_640;
/** The grid's numbers of the same names. */
export const BANK_SHIFT = 12_720;
export const LIQUID_FROM = 12_721;
export const SOLID_FROM = 12_722;
export const FIXED_FROM = 12_723;
/**
 * Liquid with more on it, or two rows under it, slides into no code below this. So a wall of it moves as a wave, and does
 * not crumble.
 */
export const HELD_FROM = 12_724;
/** How many groups of 16 banks a table has. */
export const TABLE_VECTORS = 12_725;
/** Bytes of 0 and 255, of which each row takes a stretch that starts at one of NOISE_STARTS places. */
export const NOISE = 12_736;
export const NOISE_STARTS = 512;
/** The same with any bytes. Each row adds a number of its own, so that every column gets every byte. */
export const CHANCES = 17_408;
/** The tables of one pass of reactions, which `Chemistry` describes. */
export const REACTANTS = 22_080;
/**
 * What a kernel reports. Most list vectors: a word has a row (6 bits), a vector of the row (8) and a bit for each
 * pixel (16).
 */
export const LIST = 22_336;
export const LIST_WORDS = 32_768;
/** One chunk in one piece, on its way to or from a snapshot. */
export const STAGE: number = LIST + 4 * LIST_WORDS;
export const PIXELS: number = STAGE + 64 * 64;

/** What has this much air under it takes flight. */
export const LIFT_PX = 12;
/** But not if something that falls is this near to that air. So a dense shower stays in the grid, where it is cheap. */
export const LIFT_SIDE_PX = 3;
/** A gas goes up a diagonal if its chance is below the first of these, and else straight up if it is below the second. */
export const SWAYS_BELOW = 112;
export const RISES_BELOW = 216;

/** Works on `rows` rows of `width` pixels whose top left is at `corner`. Returns the length of the list. */
type RowsKernel = (corner: number, stride: number, width: number, rows: number, seed: number) => number;

/** What kernels.wat exports, and its twin too. All places are addresses. */
export interface FlowKernels {
  /** Lets liquids and powders fall and slide. Lists the liquid that is stuck, and has something lighter beside it. */
  readonly fallRows: RowsKernel;
  /** Lets gases rise. Lists those that are stuck, and have room beside them. */
  readonly riseRows: RowsKernel;
  /** Marks what can react. Lists the pixels whose chance has come, and in a second word those that may decay. */
  readonly findReactions: RowsKernel;
  /** Takes out up to `most` pixels that are in free fall. Lists each as its code (8 bits), row (8) and column (16). */
  liftRows(corner: number, stride: number, width: number, rows: number, most: number): number;
  /**
   * Writes two words for each column of a chunk, the upper 64 first, with a bit for each pixel that is of another
   * material than the one above. All air is one material here, and so is all that is fixed.
   */
  findBorders(corner: number, stride: number, to: number): void;
  copyChunk(from: number, fromStride: number, to: number, toStride: number): void;
}
