// Keeps a world's Position and Velocity columns in a WebAssembly memory, where SIMD can work on them in place.
import { startKernels } from '../../terrain/start-kernels.ts';
import { KERNELS_HEX } from './kernels.ts';

/** With fewer rows, a memory of its own gains a world nothing. */
const MIN_ROWS = 256;
const FLOAT_BYTES = 4;
const COLUMNS = 4;
/** Room for the broad phase's map of the largest field, and then its list. Pages never touched take no memory. */
const MAP_BYTES = 1 << 20;
const PICKED_BYTES = 1 << 16;

interface Kernels {
  add(to: number, from: number, end: number): void;
  wrap(at: number, end: number, span: number): void;
  select(x: number, y: number, row: number, end: number, shift: number, lastY: number, picked: number): number;
}

/** @ignore */
export class SimdRows {
  /** @internal Position's x and y, then Velocity's. */
  readonly columns: Float32Array<ArrayBuffer>[];
  /** @internal Working memory for the broad phase. */
  readonly map: Uint8Array;
  /** @internal */
  readonly picked: Int32Array;
  private readonly kernels: Kernels;

  /** @internal */
  constructor(rows: number, kernels: Kernels, buffer: ArrayBuffer) {
    this.kernels = kernels;
    this.map = new Uint8Array(buffer, 0, MAP_BYTES);
    this.picked = new Int32Array(buffer, MAP_BYTES, PICKED_BYTES / Int32Array.BYTES_PER_ELEMENT);
    this.columns = Array.from({ length: COLUMNS }, (_, i) => new Float32Array(buffer, columnStart(i, rows), rows));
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

  /**
   * @internal Fills `picked` with the rows that lie on a marked cell of `map`, of 32 or a larger multiple. Returns how
   * many they are.
   */
  select(x: Float32Array, y: Float32Array, first: number, end: number, shift: number, lastY: number): number {
    return (
      (this.kernels.select(address(x, first), address(y, first), first, end, shift, lastY, MAP_BYTES) - MAP_BYTES) >> 2
    );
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
  const started = rows < MIN_ROWS ? undefined : startKernels<Kernels>(KERNELS_HEX, columnStart(COLUMNS, rows));
  return started && new SimdRows(rows, started.kernels, started.buffer);
}

function columnStart(index: number, rows: number): number {
  return MAP_BYTES + PICKED_BYTES + index * rows * FLOAT_BYTES;
}

function address(column: Float32Array, row: number): number {
  return column.byteOffset + row * FLOAT_BYTES;
}
