// What a batch reads, and what its backends are given.
import type { Rectangle } from 'pixi.js';
import type { Sheet } from '../../sheets/sheet.ts';
import type { NumberArray } from '../backend/array-texture.ts';

/**
 * The arrays that a {@link SpriteBatch} draws from, with a value for each sprite. The batch reads these very arrays,
 * which must be of one length, so pass subarrays to draw a part of longer ones.
 * @see {@link SpriteBatch}
 */
export interface SpriteColumns {
  /** `x` and `y` are each sprite's position. */
  x: Float32Array;
  y: Float32Array;
  /** An index in the frames. A sprite whose frame does not exist is hidden. */
  frame?: NumberArray;
  /**
   * In place of `frame`, `animation` is an index in the batch's `animations`, and `animationStart` is the tick at which
   * that one began.
   */
  animation?: NumberArray;
  animationStart?: NumberArray;
  /** A 0 hides a sprite. */
  visible?: NumberArray;
  /** Turns it about the frame's anchor, in degrees clockwise. */
  angle?: NumberArray;
  /** Scales it about the anchor. With 1 it has the frame's own size, and with 0 it is not seen. */
  scale?: NumberArray;
  /** 1 mirrors left and right about the anchor, 2 mirrors top and bottom, and 3 does both. */
  flip?: NumberArray;
  /** A colour as 0xRRGGBB, by which the frame's colours are multiplied. So 0 is black, and 0xffffff changes nothing. */
  tint?: Uint32Array | Int32Array;
  /** Its opacity, from 0 for unseen to 1. */
  alpha?: Float32Array;
  /**
   * `speedX` and `speedY` are in pixels a tick, and `spin` in degrees a tick. They move nothing, and serve only the
   * batch's `lag`.
   */
  speedX?: NumberArray;
  speedY?: NumberArray;
  spin?: NumberArray;
}

/** The name of one of the {@link SpriteColumns}. */
export type ColumnName = keyof SpriteColumns;

export const DRAWN_COLUMNS = [
  'x',
  'y',
  'frame',
  'visible',
  'angle',
  'scale',
  'flip',
  'tint',
  'alpha',
  'speedX',
  'speedY',
  'spin',
] as const satisfies ColumnName[];

/** How far short of a half a position is rounded up. A GPU rounds a half down, and computes less exactly. */
export const ROUNDING_BIAS = 0.499;

/** All that a backend draws from. The batch brings the last three up to date before each render. */
export interface BatchState {
  readonly sheet: Sheet;
  readonly columns: SpriteColumns;
  readonly constant: readonly ColumnName[];
  readonly box: Rectangle | undefined;
  /** Whether a position is a frame's top left, and not its anchor. */
  readonly corner: boolean;
  /** Whether a position is floored to a whole unit, and not rounded to a pixel of the screen. */
  readonly wholeUnits: boolean;
  count: number;
  lag: number;
  /** It goes up when the constant columns must be read again. */
  revision: number;
}

/** It throws for a column that is not a typed array of `rows` values. */
export function checkColumns(columns: SpriteColumns, rows: number): void {
  for (const [name, column] of Object.entries<NumberArray | undefined>({ ...columns })) {
    if (column === undefined) continue;
    if (!(column.BYTES_PER_ELEMENT <= 4)) {
      throw new TypeError(`Column "${name}" must be a typed array of at most 32 bits a value, such as a Float32Array.`);
    }
    if (column.length !== rows) {
      throw new RangeError(`Column "${name}" has ${column.length} values and "x" has ${rows}. Make them equal.`);
    }
  }
}
