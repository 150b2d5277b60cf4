// The storage under a Bitmap: the pixels, the occupancy grid and the record of what changed, always in step.

/** A solid pixel's byte. It reads as 1.0 in a texture. */
export const SOLID = 255;
export const CELL_SHIFT = 3;
export const CELL_PX = 1 << CELL_SHIFT;
export const MAX_SIDE_PX = 4096;

/** The bytes of a little-endian word from the nth on, and those before the nth. */
const BYTES_FROM = new Int32Array([-1, -1 << 8, -1 << 16, -1 << 24]);
const BYTES_UP_TO = new Int32Array([0xff, 0xffff, 0xffffff, -1]);

export class Raster {
  readonly width: number;
  readonly height: number;
  /** Bytes in a row: the width padded to a multiple of 4, as WebGL unpacks it. */
  readonly stride: number;
  /** A byte a pixel, 0 or 255. Read it freely; write through the methods, which keep the grid true. */
  readonly pixels: Uint8Array;
  /** The occupancy grid: how many pixels of each 8x8 cell are solid. */
  readonly cells: Uint8Array;
  readonly cellsWide: number;
  /** @internal Writes are stamped with the current epoch, so any number of watchers can tell what is new to them. */
  epoch = 1;
  /** @internal */
  lastWriteEpoch = 0;
  /** @internal */
  readonly rowEpochs: Uint32Array;
  /** @internal */
  readonly cellEpochs: Uint32Array;
  private readonly words: Int32Array;
  private knownSpans: Int32Array | null = null;

  constructor(width: number, height: number) {
    for (const [name, side] of Object.entries({ width, height })) {
      if (!Number.isInteger(side) || side < 1 || side > MAX_SIDE_PX) {
        throw new RangeError(`A bitmap's ${name} must be a whole number from 1 to ${MAX_SIDE_PX}, not ${side}.`);
      }
    }
    this.width = width;
    this.height = height;
    this.stride = (width + 3) & ~3;
    this.pixels = new Uint8Array(this.stride * height);
    this.words = new Int32Array(this.pixels.buffer);
    this.cellsWide = (width + CELL_PX - 1) >> CELL_SHIFT;
    this.cells = new Uint8Array(this.cellsWide * ((height + CELL_PX - 1) >> CELL_SHIFT));
    this.rowEpochs = new Uint32Array(height);
    this.cellEpochs = new Uint32Array(this.cells.length);
  }

  /** Whether a pixel is solid. Everything outside is empty. */
  get(x: number, y: number): boolean {
    const inside = x >= 0 && y >= 0 && x < this.width && y < this.height;
    return inside && this.pixels[(y | 0) * this.stride + (x | 0)] !== 0;
  }

  /** How many pixels are solid. */
  count(): number {
    return this.cells.reduce((sum, solid) => sum + solid, 0);
  }

  /** @internal Whether a box of whole pixels (ends included) is empty. Only cells that hold something are read. */
  isBoxEmpty(left: number, top: number, right: number, bottom: number): boolean {
    if (right < 0 || bottom < 0 || left >= this.width || top >= this.height) return true;
    const x0 = left < 0 ? 0 : left | 0;
    const y0 = top < 0 ? 0 : top | 0;
    const x1 = right < this.width ? right | 0 : this.width - 1;
    const y1 = bottom < this.height ? bottom | 0 : this.height - 1;
    const { cells, cellsWide, words } = this;
    const wordsWide = this.stride >> 2;
    const firstWord = x0 >> 2;
    const lastWord = x1 >> 2;
    for (let word = firstWord; word <= lastWord; word++) {
      const bytes = (word === firstWord ? BYTES_FROM[x0 & 3] : -1) & (word === lastWord ? BYTES_UP_TO[x1 & 3] : -1);
      for (let cellY = y0 >> CELL_SHIFT; cellY <= y1 >> CELL_SHIFT; cellY++) {
        if (cells[cellY * cellsWide + (word >> 1)] === 0) continue;
        const end = Math.min(y1, (cellY << CELL_SHIFT) + CELL_PX - 1) * wordsWide + word;
        let seen = 0;
        for (let at = Math.max(y0, cellY << CELL_SHIFT) * wordsWide + word; at <= end; at += wordsWide)
          seen |= words[at];
        if ((seen & bytes) !== 0) return false;
      }
    }
    return true;
  }

  /** @internal Sets whole pixels `from` to `to` (excluded) of one row, clipped. Returns how many changed. */
  writeSpan(y: number, from: number, to: number, value: number): number {
    if (!(y >= 0 && y < this.height && to > 0 && from < this.width)) return 0;
    const { pixels, cells, cellEpochs, epoch } = this;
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
    if (changed > 0) {
      this.rowEpochs[y | 0] = this.lastWriteEpoch = epoch;
      this.knownSpans = null;
    }
    return changed;
  }

  /** Replaces every pixel, in place, from an array laid out like `pixels`. Any byte but 0 is solid. */
  load(source: Uint8Array): void {
    const { pixels, cells, stride, width } = this;
    if (source.length !== pixels.length) {
      throw new RangeError(`A ${width}x${this.height} bitmap loads ${pixels.length} bytes, not ${source.length}.`);
    }
    cells.fill(0);
    for (let y = 0; y < this.height; y++) {
      const cellRow = (y >> CELL_SHIFT) * this.cellsWide;
      for (let x = 0, at = y * stride; x < width; x++, at++) {
        const solid = source[at] !== 0;
        pixels[at] = solid ? SOLID : 0;
        if (solid) cells[cellRow + (x >> CELL_SHIFT)]++;
      }
    }
    this.lastWriteEpoch = this.epoch;
    this.rowEpochs.fill(this.epoch);
    this.cellEpochs.fill(this.epoch);
    this.knownSpans = null;
  }

  /** @internal The solid runs as (y, from, to) triples: the form in which a mask is applied. */
  get spans(): Int32Array {
    this.knownSpans ??= this.findSpans();
    return this.knownSpans;
  }

  private findSpans(): Int32Array {
    const spans: number[] = [];
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        if (!this.get(x, y)) continue;
        const from = x;
        while (this.get(x, y)) x++;
        spans.push(y, from, x);
      }
    }
    return Int32Array.from(spans);
  }
}
