// The pixels that are in flight. They have left the grid, but still count in its totals.
import { ANY_AWAKE, CHANGED_FROM_OUTSIDE } from './counters.ts';

export const MAX_SPRAY = 65_536;
/** Along each axis, in pixels a tick. */
export const MAX_SPRAY_SPEED = 10;
const NONE = -1;

/**
 * The pixels of a terrain that are in flight, as columns. Only read them.
 * @example
 * ```ts
 * const { count, x, code } = terrain.spray;
 * let left = 0;
 * for (let i = 0; i < count; i++) if (x[i] < 100 && terrain.materialOf(code[i]) === 'water') left++;
 * ```
 */
export interface Spray {
  /** How many rows are in use. */
  readonly count: number;
  /** `x` and `y` are measured from the terrain's own top left. */
  readonly x: Float32Array;
  readonly y: Float32Array;
  /** `speedX` and `speedY` are in pixels a tick. */
  readonly speedX: Float32Array;
  readonly speedY: Float32Array;
  /** The byte that it will have in `pixels`, or 0 if a brush has just removed it. */
  readonly code: Uint8Array;
}

export class SprayRows implements Spray {
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly speedX: Float32Array;
  readonly speedY: Float32Array;
  readonly code: Uint8Array;
  /** State, as the columns are. Their rows past it are 0. */
  readonly used: Int32Array = new Int32Array(1);
  private readonly counters: Int32Array;
  /** A list for each row of the terrain, made when first asked for. It has the first `listed` pixels. */
  private readonly firstInRow: Int32Array;
  private readonly nextInRow: Int32Array;
  private listed = 0;

  constructor(capacity: number, height: number, counters: Int32Array) {
    [this.x, this.y, this.speedX, this.speedY] = [0, 1, 2, 3].map(() => new Float32Array(capacity));
    this.code = new Uint8Array(capacity);
    this.counters = counters;
    this.firstInRow = new Int32Array(height);
    this.nextInRow = new Int32Array(capacity);
  }

  get count(): number {
    return Math.min(this.used[0], this.code.length);
  }

  get room(): number {
    return this.code.length - this.count;
  }

  /** There must be room. The pixel must be in the totals already. */
  add(x: number, y: number, speedX: number, speedY: number, code: number): void {
    const i = this.used[0]++;
    this.x[i] = x;
    this.y[i] = y;
    this.speedX[i] = Math.max(-MAX_SPRAY_SPEED, Math.min(speedX, MAX_SPRAY_SPEED));
    this.speedY[i] = Math.max(-MAX_SPRAY_SPEED, Math.min(speedY, MAX_SPRAY_SPEED));
    this.code[i] = code;
    this.counters[ANY_AWAKE] = CHANGED_FROM_OUTSIDE;
  }

  /** Keeps the first `count` rows, which may have moved. */
  truncate(count: number): void {
    for (const column of [this.x, this.y, this.speedX, this.speedY, this.code]) column.fill(0, count, this.count);
    this.used[0] = count;
    this.forgetRows();
  }

  forgetRows(): void {
    this.listed = 0;
  }

  /** Visits the pixels that are over whole pixels `from` to `to` (excluded) of one row of the terrain. */
  eachInSpan(y: number, from: number, to: number, visit: (index: number) => void): void {
    const { firstInRow, nextInRow, count } = this;
    if (count === 0 || !(y >= 0 && y < firstInRow.length)) return;
    if (this.listed === 0) firstInRow.fill(NONE);
    for (; this.listed < count; this.listed++) {
      const row = Math.floor(this.y[this.listed]);
      if (!(row >= 0 && row < firstInRow.length)) continue;
      nextInRow[this.listed] = firstInRow[row];
      firstInRow[row] = this.listed;
    }
    for (let i = firstInRow[y | 0]; i !== NONE; i = nextInRow[i]) {
      if (this.x[i] >= from && this.x[i] < to && this.code[i] !== 0) visit(i);
    }
  }
}
