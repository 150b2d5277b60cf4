// What a terrain knows of its pieces that have become rigid bodies, and are no longer in its pixels.
import type { Bitmap, RgbaImage } from '../../bitmap/bitmap.ts';
import type { PieceRecord } from './piece-table.ts';
import type { Shape } from './shape.ts';

/** A box from the terrain's top left, a count of pixels, and a speed downwards. */
export type PieceBox = Pick<PieceRecord, 'left' | 'top' | 'right' | 'bottom' | 'pixels' | 'speed'>;

/** A tumbling piece, for drawing. Its `mask` is another object whenever its pixels have changed. */
export interface PieceLook {
  readonly entity: number;
  readonly mask: Bitmap;
  picture(): RgbaImage;
  /** Its centre of mass: from the mask's top left, and in the field. */
  readonly centre: readonly [x: number, y: number];
  readonly place: readonly [x: number, y: number];
  readonly degrees: number;
}

export interface Tumbler {
  /** Whether any of them is awake. */
  readonly isBusy: boolean;
  readonly boxes: PieceBox[];
  readonly looks: PieceLook[];
  /** Those that became ground again in this tick. */
  readonly landed: PieceBox[];
  /** Takes a piece out of the pixels, unless it has no room for it. */
  take(shape: Shape, speed: number): boolean;
  /** Lets them burn and react, after a step of the flow. */
  react(): void;
  /** One that is moving and lies on a mask, whose top left is at (x, y) of the field. */
  crushing(mask: Bitmap, x: number, y: number): PieceBox | undefined;
}
