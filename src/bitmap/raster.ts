// The storage under a Bitmap: the pixels, the occupancy grid and the record of what changed, always in step.

import { Changes } from './changes.ts';
import { requireWhole } from './ranges.ts';

/** A solid pixel's byte. It reads as 1.0 in a texture. */
export const SOLID = 255;
export const CELL_SHIFT = 3;
export const CELL_PX = 1 << CELL_SHIFT;
export const MAX_SIDE_PX = 4096;

type Store = Pick<Raster, 'pixels' | 'stride' | 'solidFrom' | 'changes'>;

export class Raster {
  /** `width` and `height` are its size in pixels. */
  readonly width: number;
  readonly height: number;
  /** How many bytes a row of `pixels` has. That is the width padded to a multiple of 4, as WebGL unpacks it. */
  readonly stride: number;
  /**
   * A byte for each pixel, which is 0 or 255. Read it freely, but write only through the methods, or snapshots and
   * sprites will miss the change.
   */
  readonly pixels: Uint8Array;
  /** @internal The least byte that is solid. */
  readonly solidFrom: number;
  /** How many pixels of each 8x8 cell are solid, in rows of `cellsWide` cells. It lets collision skip empty space. */
  readonly cells: Uint8Array;
  readonly cellsWide: number;
  /** @internal The sum of each row of cells. */
  readonly bands: Int32Array;
  /** @internal */
  readonly changes: Changes;
  /** @internal The same bytes as `pixels`. */
  readonly words: DataView;
  private knownSpans: Int32Array | null = null;
  private knownFours: Int32Array | null = null;
  private knownColumnSpans: Int32Array | null = null;

  /** Makes an empty bitmap. */
  constructor(width: number, height: number);
  /** @internal Over a terrain's store. */
  constructor(width: number, height: number, shared: Store);
  constructor(width: number, height: number, shared?: Store) {
    this.width = requireWhole("A bitmap's width", width, 1, MAX_SIDE_PX);
    this.height = requireWhole("A bitmap's height", height, 1, MAX_SIDE_PX);
    this.stride = shared?.stride ?? (width + 3) & ~3;
    this.pixels = shared?.pixels ?? new Uint8Array(this.stride * height);
    this.solidFrom = shared?.solidFrom ?? 1;
    this.words = new DataView(this.pixels.buffer, this.pixels.byteOffset);
    this.cellsWide = (width + CELL_PX - 1) >> CELL_SHIFT;
    this.bands = new Int32Array((height + CELL_PX - 1) >> CELL_SHIFT);
    this.cells = new Uint8Array(this.cellsWide * this.bands.length);
    this.changes = shared?.changes ?? new Changes(width, height, CELL_SHIFT, 0);
  }

  /** Whether a pixel is solid. Everything outside is empty. */
  get(x: number, y: number): boolean {
    const inside = x >= 0 && y >= 0 && x < this.width && y < this.height;
    return inside && this.pixels[(y | 0) * this.stride + (x | 0)] >= this.solidFrom;
  }

  /** How many pixels are solid. */
  count(): number {
    return this.bands.reduce((sum, solid) => sum + solid, 0);
  }

  /** @internal Call it before reading `cells` and `bands`, which a terrain brings up to date only then. */
  updateCells(): void {}

  /** @internal Whether a box of whole pixels (ends included) is empty. */
  isBoxEmpty(left: number, top: number, right: number, bottom: number): boolean {
    if (right < 0 || bottom < 0 || left >= this.width || top >= this.height) return true;
    const x0 = Math.max(left, 0) | 0;
    const y0 = Math.max(top, 0) | 0;
    const x1 = Math.min(right, this.width - 1) | 0;
    const y1 = Math.min(bottom, this.height - 1) | 0;
    return this.areCellsEmpty(x0, y0, x1, y1) || this.arePixelsEmpty(x0, y0, x1, y1);
  }

  /** @internal Whether every cell that a box touches is known to be empty, which is quicker to see than its pixels. */
  areCellsEmpty(left: number, top: number, right: number, bottom: number): boolean {
    const { cells, cellsWide } = this;
    const firstX = Math.max(left, 0) >> CELL_SHIFT;
    const lastX = Math.min(right, this.width - 1) >> CELL_SHIFT;
    const lastY = Math.min(bottom, this.height - 1) >> CELL_SHIFT;
    let seen = 0;
    for (let y = Math.max(top, 0) >> CELL_SHIFT; y <= lastY; y++) {
      for (let x = firstX; x <= lastX; x++) seen |= cells[y * cellsWide + x];
    }
    return seen === 0;
  }

  /** @internal For a box that is inside. It reads four pixels at a time. */
  arePixelsEmpty(x0: number, y0: number, x1: number, y1: number): boolean {
    const { words, stride } = this;
    for (let x = x0; x <= x1; x += 4) {
      // Drawn back at the end of a row, so as not to read past the array.
      const start = Math.min(x, stride - 4);
      const bytes = (-1 << ((x - start) << 3)) & ~((-1 << 8) << (Math.min(x1 - start, 3) << 3));
      let seen = 0;
      for (let at = y0 * stride + start, last = y1 * stride + start; at <= last; at += stride)
        seen |= words.getInt32(at, true);
      if ((seen & bytes) !== 0) return false;
    }
    return true;
  }

  /**
   * @internal Sets the pixels under a mask whose top left is at whole pixel (x, y). Returns how many changed. Only a
   * terrain has a use for the power.
   */
  writeMask(mask: Raster, x: number, y: number, value: number, _power?: number): number {
    const { pixels, stride, width, height } = this;
    if (!(x < width && y < height && x + mask.width > 0 && y + mask.height > 0)) return 0;
    const left = x | 0;
    const top = y | 0;
    const isInside = left >= 0 && top >= 0 && left + mask.stride <= width && top + mask.height <= height;
    if (isInside) return this.writeFours(mask.fours, left, top, value);
    const spans = mask.spans;
    let changed = 0;
    for (let i = 0; i < spans.length; i += 3) {
      const row = top + spans[i];
      if (row < 0 || row >= height) continue;
      const end = Math.min(left + spans[i + 2], width);
      let from = Math.max(left + spans[i + 1], 0);
      // Most spans change nothing, and are passed over here without the cost of a call.
      while (from < end && pixels[row * stride + from] === value) from++;
      if (from < end) changed += this.writeSpan(row, from, end, value);
    }
    return changed;
  }

  /** Writes a mask that needs no clipping, four pixels at a time. */
  private writeFours(fours: Int32Array, left: number, top: number, value: number): number {
    const { words } = this;
    // The masks change nothing, but tell V8 that no sum can overflow.
    const stride = this.stride & 0x1fff;
    const origin = ((top & 0xfff) * stride + (left & 0xfff)) | 0;
    const fill = value === 0 ? 0 : -1;
    let changed = 0;
    for (let i = 0; i < fours.length; i += 2) {
      const y = fours[i] >>> 16;
      const x = fours[i] & 0xffff;
      const flipped = (words.getInt32(origin + y * stride + x, true) ^ fill) & fours[i + 1];
      if (flipped !== 0) changed += this.flipFour(left + x, top + y, flipped, value === 0 ? -1 : 1);
    }
    if (changed > 0) this.noteWritten();
    return changed;
  }

  /** Turns over those of four pixels whose bytes in `flipped` are 255. Each adds `gain` to the count of solid ones. */
  private flipFour(x: number, y: number, flipped: number, gain: number): number {
    const { words, cells } = this;
    const { cellEpochs, rowEpochs, epoch } = this.changes;
    const at = y * this.stride + x;
    const count = countSolid(flipped);
    // Two shifts, since one of 32 bits would be one of none.
    const inNextCell = countSolid((flipped >>> 8) >>> (8 * Math.min(CELL_PX - 1 - (x & (CELL_PX - 1)), 3)));
    const cell = (y >> CELL_SHIFT) * this.cellsWide + (x >> CELL_SHIFT);
    // Where only one cell changes, these are both that one: a branch here would be hard to guess.
    const first = cell + +(count === inNextCell);
    const last = cell + +(inNextCell > 0);
    words.setInt32(at, words.getInt32(at, true) ^ flipped, true);
    cells[first] += gain * (count - inNextCell);
    cells[last] += gain * inNextCell;
    cellEpochs[first] = cellEpochs[last] = rowEpochs[y] = epoch;
    this.bands[y >> CELL_SHIFT] += gain * count;
    return count;
  }

  /** @internal Sets whole pixels `from` to `to` (excluded) of one row, clipped. Returns how many changed. */
  writeSpan(y: number, from: number, to: number, value: number): number {
    if (!(y >= 0 && y < this.height && to > 0 && from < this.width)) return 0;
    const { pixels, cells } = this;
    const { cellEpochs, epoch } = this.changes;
    const row = (y | 0) * this.stride;
    const cellRow = (y >> CELL_SHIFT) * this.cellsWide;
    const end = to < this.width ? to | 0 : this.width;
    const gain = value === 0 ? -1 : 1;
    let changed = 0;
    for (let x = from < 0 ? 0 : from | 0; x < end; x++) {
      if (pixels[row + x] === value) continue;
      pixels[row + x] = value;
      const cell = cellRow + (x >> CELL_SHIFT);
      cells[cell] += gain;
      cellEpochs[cell] = epoch;
      changed++;
    }
    if (changed > 0) this.noteRowWritten(y | 0, gain * changed);
    return changed;
  }

  /** @internal Completes a write to row `y` that has added `gain` solid pixels, and has updated its cells. */
  noteRowWritten(y: number, gain: number): void {
    this.bands[y >> CELL_SHIFT] += gain;
    this.changes.rowEpochs[y] = this.changes.epoch;
    this.noteWritten();
  }

  private noteWritten(): void {
    this.changes.lastWriteEpoch = this.changes.epoch;
    this.knownSpans = this.knownFours = this.knownColumnSpans = null;
  }

  /** Replaces every pixel, in place, from an array laid out like `pixels`. Any byte but 0 is solid. */
  load(source: Uint8Array): void {
    const { pixels, width, height } = this;
    if (source.length !== pixels.length) {
      throw new RangeError(`A ${width}x${height} bitmap loads ${pixels.length} bytes, not ${source.length}.`);
    }
    this.writeAll(source);
  }

  /** @internal */
  protected writeAll(source: Uint8Array): void {
    const { pixels, cells, stride, width } = this;
    cells.fill(0);
    for (let y = 0; y < this.height; y++) {
      const cellRow = (y >> CELL_SHIFT) * this.cellsWide;
      for (let x = 0, at = y * stride; x < width; x++, at++) {
        const solid = source[at] !== 0;
        pixels[at] = solid ? SOLID : 0;
        if (solid) cells[cellRow + (x >> CELL_SHIFT)]++;
      }
    }
    this.bands.fill(0);
    for (let cell = 0; cell < cells.length; cell++) this.bands[(cell / this.cellsWide) | 0] += cells[cell];
    this.changes.stampAll();
    this.noteWritten();
  }

  /** @internal The solid runs of each row, as (y, from, to) triples: the form in which a mask is applied. */
  get spans(): Int32Array {
    this.knownSpans ??= findRuns(this.height, this.width, (y, x) => this.get(x, y));
    return this.knownSpans;
  }

  /** @internal Each four pixels of a row that are not all empty, as pairs: y << 16 | x, and 255 for each solid one. */
  get fours(): Int32Array {
    this.knownFours ??= findFours(this);
    return this.knownFours;
  }

  /** @internal The same as `spans` for each column, as (x, from, to). */
  get columnSpans(): Int32Array {
    this.knownColumnSpans ??= findRuns(this.width, this.height, (x, y) => this.get(x, y));
    return this.knownColumnSpans;
  }
}

/** Of the four pixels in a word of a bitmap. */
export function countSolid(word: number): number {
  return Math.imul(word & 0x01010101, 0x01010101) >>> 24;
}

function findFours(mask: Raster): Int32Array {
  const fours: number[] = [];
  for (let y = 0; y < mask.height; y++) {
    for (let x = 0; x < mask.width; x += 4) {
      let word = 0;
      for (let i = 0; i < 4; i++) if (mask.get(x + i, y)) word |= SOLID << (8 * i);
      if (word !== 0) fours.push((y << 16) | x, word);
    }
  }
  return Int32Array.from(fours);
}

function findRuns(lines: number, length: number, isSolid: (line: number, along: number) => boolean): Int32Array {
  const runs: number[] = [];
  for (let line = 0; line < lines; line++) {
    for (let along = 0; along < length; along++) {
      const from = along;
      while (isSolid(line, along)) along++;
      if (along > from) runs.push(line, from, along);
    }
  }
  return Int32Array.from(runs);
}
