// Keeps a world's Position and Velocity columns in a WebAssembly memory, where SIMD can work on them in place.
import { KERNELS_HEX } from './kernels.ts';

/** With fewer rows, a memory of its own gains a world nothing. */
const MIN_ROWS = 256;
const PAGE_BYTES = 65_536;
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

// The headless code is compiled without the DOM's types, which is where TypeScript keeps these.
declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number }) => { buffer: ArrayBuffer };
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Kernels };
};

export class SimdRows {
  /** @internal Position's x and y, then Velocity's. */
  readonly columns: Float32Array<ArrayBuffer>[];
  /** @internal Working memory for the broad phase. */
  readonly map: Uint8Array;
  /** @internal */
  readonly picked: Int32Array;
  private readonly kernels: Kernels;

  /** @internal */
  constructor(rows: number) {
    const columnStart = (index: number): number => MAP_BYTES + PICKED_BYTES + index * rows * FLOAT_BYTES;
    const pages = Math.ceil(columnStart(COLUMNS) / PAGE_BYTES);
    const code = Uint8Array.from(KERNELS_HEX.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
    const module = new WebAssembly.Module(code);
    // It never grows, which would detach every column.
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    this.kernels = new WebAssembly.Instance(module, { world: { memory } }).exports;
    this.map = new Uint8Array(memory.buffer, 0, MAP_BYTES);
    this.picked = new Int32Array(memory.buffer, MAP_BYTES, PICKED_BYTES / Int32Array.BYTES_PER_ELEMENT);
    this.columns = Array.from({ length: COLUMNS }, (_, i) => new Float32Array(memory.buffer, columnStart(i), rows));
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

/** Pass it to `createWorld`, to move and collide long runs faster. The results are the same with it and without. */
export function simd(rows: number): SimdRows | undefined {
  try {
    return rows < MIN_ROWS ? undefined : new SimdRows(rows);
  } catch {
    // No WebAssembly or no SIMD, a content security policy that forbids it, or no address space left.
    return undefined;
  }
}

function address(column: Float32Array, row: number): number {
  return column.byteOffset + row * FLOAT_BYTES;
}
