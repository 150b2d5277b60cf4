// One memory holds the codes that a terrain shows and the tables and rows that shade them. kernels.wat has the same addresses.
import { MAX_SIDE_PX } from '../../bitmap/raster.ts';

/** A kernel reads and writes whole vectors, so each row has room for one more. */
export const VECTOR_PX = 16;
const ROW_PX = MAX_SIDE_PX + VECTOR_PX;

/** As `Shading.colors` and `Shading.grain`. */
export const COLORS = 0;
export const GRAIN = 131_072;
/** For each column of a row of a haze's cells. From COUNTS on, `shadeRow` also keeps two bytes of its own for each pixel. */
export const COUNTS = 139_264;
export const FIRSTS = 147_456;
/**
 * A word for each pixel of the row in hand. Both start well inside a page of memory, since some processors copy slowly
 * between like places in two pages.
 */
export const SHADED = 156_672;
export const PAINTS = 182_272;
/** From afar, paints are read a step apart and four at a time, so up to four rows' length past the first. */
export const CODES_FROM: number = PAINTS + 16 * ROW_PX;

/** What kernels.wat exports, and its twin too. All places are addresses. */
export interface ShadeKernels {
  /**
   * Colours `count` codes into SHADED. `grain` is a row of GRAIN, and `x` the first code's column. Returns 0 only if none
   * of them is fixed.
   */
  shadeRow(
    codes: number,
    stride: number,
    count: number,
    grain: number,
    x: number,
    liquidFrom: number,
    solidFrom: number,
    fixedFrom: number,
  ): number;
  /** The twin builds on the row that it last shaded. Call this before the first row of a box. */
  forget?(): void;
  /** Lays the colours of the fixed ones among those codes over every `step`th word of PAINTS. */
  paintRow(codes: number, count: number, step: number, fixedFrom: number): void;
  /**
   * For `count` columns of `rows` codes, writes how many of them are chosen into COUNTS, and the highest up into FIRSTS.
   * At `chosen` are 16 bytes, each with a bit for every four of 16 codes.
   */
  countColumns(codes: number, stride: number, count: number, rows: number, chosen: number): void;
  /** Each of `count` bytes, rounded up to vectors, becomes the sum of `taps` that lie `step` apart, times their weights in 256ths. */
  blurRow(from: number, to: number, count: number, step: number, weights: number, taps: number): void;
  /** Copies `count` codes that lie `step` apart. */
  shrinkRow(from: number, to: number, count: number, step: number): void;
}
