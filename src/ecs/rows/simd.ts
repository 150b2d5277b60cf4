// Keeps a world's Position, Velocity and Sprite columns in a WebAssembly memory, where SIMD can work on them in place.
import { startKernels } from '../../bitmap/start-kernels.ts';
import { KERNELS_HEX } from './kernels.ts';

/** With fewer rows, a memory of its own gains a world nothing. */
const MIN_ROWS = 256;
const FLOAT_BYTES = 4;
const FLOAT_COLUMNS = 4;
/** The largest mask that `sweep` takes, and the width of a strip of the target's bits. */
export const MASK_SIDE_PX = 16;
/** In `stops`, a row that `sweep` leaves to the plain code. */
export const UNSETTLED = -1;

// Where everything starts; kernels.wat has the first five too. There is room for the largest field and target, since
// pages that are never touched take no memory. The broad phase's map is at 0. The list of picked rows and that of their
// stops are each followed by one as long, which `trace` fills.
const PICKED_AT = 0x10_0000;
const STOPS_AT = 0x11_0000;
const MASK_HEIGHTS_AT = 0x12_0000;
const MASK_ROWS_AT = 0x12_0100;
const EXTREMES_AT = 0x12_e000;
const STAGED_AT = 0x13_0000;
const STRIPS_AT = 0x14_0000;
const COLUMNS_AT = 0x38_0000;
/** Few enough to stay in the nearest cache. */
const STAGED_BYTES = 16_384;
const MOST_PICKED = 8192;

/** @internal How the target's bits lie, and the box of the field in which a mask's top left can be looked up in them. */
export interface SweepLayout {
  stripRows: number;
  /** The place in the field of the first bit. */
  originX: number;
  originY: number;
  left: number;
  top: number;
  wide: number;
  high: number;
}

/** Their parameters are described in kernels.wat. */
type Kernels = Record<
  'add' | 'wrap' | 'trim' | 'measure' | 'select' | 'pack' | 'trace' | 'sweep',
  (...parameters: number[]) => number
>;

/** A world's WebAssembly memory and the loops that work on it. It is of use to the engine alone. */
export class SimdRows {
  /** @internal Position's x and y, then Velocity's. */
  readonly columns: Float32Array<ArrayBuffer>[];
  /** @internal Sprite's frame. */
  readonly frames: Uint8Array<ArrayBuffer>;
  /** @internal Working memory for the broad phase. */
  readonly map: Uint8Array;
  /** @internal */
  readonly picked: Int32Array;
  /** @internal What `measure` left. */
  readonly extremes: Float32Array;
  /** @internal Working memory for the upright sweep. */
  readonly stops: Int32Array;
  /** @internal After `trace`, the pixel across of each row of `picked`. */
  readonly pathX: Int32Array;
  /** @internal For each frame whose rows are in `maskRows`, and otherwise 0. */
  readonly maskHeights: Uint8Array;
  /** @internal A row's lowest bit is its leftmost pixel, here and in `strips`. */
  readonly maskRows: Uint16Array;
  /** @internal Pixels on their way to `pack`. */
  readonly staged: Uint8Array;
  /** @internal The target's bits, as upright strips. */
  readonly strips: Uint16Array;
  private readonly kernels: Kernels;

  /** @internal */
  constructor(rows: number, kernels: Kernels, buffer: ArrayBuffer) {
    this.kernels = kernels;
    this.map = new Uint8Array(buffer, 0, PICKED_AT);
    this.picked = new Int32Array(buffer, PICKED_AT, MOST_PICKED);
    this.extremes = new Float32Array(buffer, EXTREMES_AT, 8);
    this.stops = new Int32Array(buffer, STOPS_AT, this.picked.length);
    this.pathX = new Int32Array(buffer, PICKED_AT + this.picked.byteLength, MOST_PICKED);
    this.maskHeights = new Uint8Array(buffer, MASK_HEIGHTS_AT, MASK_ROWS_AT - MASK_HEIGHTS_AT);
    this.maskRows = new Uint16Array(buffer, MASK_ROWS_AT, this.maskHeights.length * MASK_SIDE_PX);
    this.staged = new Uint8Array(buffer, STAGED_AT, STAGED_BYTES);
    this.strips = new Uint16Array(buffer, STRIPS_AT, (COLUMNS_AT - STRIPS_AT) / 2);
    this.columns = Array.from(
      { length: FLOAT_COLUMNS },
      (_, i) => new Float32Array(buffer, columnStart(i, rows), rows),
    );
    this.frames = new Uint8Array(buffer, columnStart(FLOAT_COLUMNS, rows), rows);
  }

  /** @internal Adds one column to another, from row `first`. Returns the row where it stopped, up to 7 before `end`. */
  add(to: Float32Array, from: Float32Array, first: number, end: number): number {
    const stop = first + ((end - first) & -8);
    if (stop > first) this.kernels.add(address(to, first), address(from, first), address(to, stop));
    return stop;
  }

  /** @internal Wraps a column, from row `first`. Returns the row where it stopped, up to 3 before `end`. */
  wrap(column: Float32Array, span: number, first: number, end: number): number {
    const stop = first + ((end - first) & -4);
    if (stop > first) this.kernels.wrap(address(column, first), address(column, stop), span);
    return stop;
  }

  /** @internal A row from `first` to `end` such that a column is 0 from there to `end`. For another's column, it is `end`. */
  trim(column: object, first: number, end: number): number {
    if (!(column instanceof Float32Array) || column.buffer !== this.frames.buffer || end <= first) return end;
    return (this.kernels.trim(address(column, first), address(column, end)) - column.byteOffset) / FLOAT_BYTES;
  }

  /**
   * @internal Leaves in `extremes` the greatest and the least of a column from row `first` on, among other values of it
   * and zeros. Returns the row where it stopped, up to 7 before `end`.
   */
  measure(column: Float32Array, first: number, end: number): number {
    const stop = first + ((end - first) & -8);
    if (stop > first) this.kernels.measure(address(column, first), address(column, stop), EXTREMES_AT);
    return stop;
  }

  /**
   * @internal Fills `picked` with the rows that lie on a marked cell of `map`, of 4 or a larger multiple. Returns how
   * many they are.
   */
  select(x: Float32Array, y: Float32Array, first: number, end: number, shift: number, lastY: number): number {
    return (
      (this.kernels.select(address(x, first), address(y, first), first, end, shift, lastY, PICKED_AT) - PICKED_AT) >> 2
    );
  }

  /** @internal Writes the pixels in `staged` to `strips`, with their top left at (x, y). The x is that of a strip. */
  pack(wide: number, high: number, stride: number, solidFrom: number, x: number, y: number, stripRows: number): void {
    const to = STRIPS_AT + 2 * ((x / MASK_SIDE_PX) * stripRows + y);
    this.kernels.pack(wide, high, stride, solidFrom, to, 2 * stripRows);
  }

  /** @internal Works out the paths of the first `count` of `picked`. Each gets in `stops` the y below `top` that it left. */
  trace(count: number, { left, top, wide, high }: SweepLayout): void {
    const { columns } = this;
    const x = columns[0].byteOffset;
    this.kernels.trace(4 * count, x, columns[1].byteOffset, columns[3].byteOffset, left, top, wide, high);
  }

  /** @internal Follows those paths, and returns how many rows are left in `picked` and in `stops`. */
  sweep(count: number, { stripRows, originX, originY, top }: SweepLayout): number {
    const strips = STRIPS_AT + 2 * (top - originY);
    return this.kernels.sweep(4 * count, this.frames.byteOffset, strips, 2 * stripRows, originX, top) >> 2;
  }
}

/**
 * Pass this to {@link createWorld}, without calling it, to move and collide long runs and pools with WebAssembly SIMD.
 * The results are the same with it and without. It does nothing in a world of under 256 rows, or where WebAssembly
 * cannot start. A content security policy must allow `wasm-unsafe-eval`, or it will report a breach.
 * @example
 * ```ts
 * const storm = createWorld({ seed: 1, width: 896, height: 1024, rows: 100_000, simd });
 * ```
 */
export function simd(rows: number): SimdRows | undefined {
  const started =
    rows < MIN_ROWS ? undefined : startKernels<Kernels>(KERNELS_HEX, columnStart(FLOAT_COLUMNS, rows) + rows);
  return started && new SimdRows(rows, started.kernels, started.buffer);
}

function columnStart(index: number, rows: number): number {
  return COLUMNS_AT + index * rows * FLOAT_BYTES;
}

function address(column: Float32Array, row: number): number {
  return column.byteOffset + row * FLOAT_BYTES;
}
