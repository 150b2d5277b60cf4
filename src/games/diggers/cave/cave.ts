// What a cave is besides its pixels. It follows from the seed and never changes, so it is no state.
import type { ThemeName } from '../options.ts';
import { FIELD } from '../tuning.ts';

export interface Room {
  /** The middle of its ellipse, and its radii. The floor cuts off the bottom. */
  readonly x: number;
  readonly y: number;
  readonly radiusX: number;
  readonly radiusY: number;
  readonly floorY: number;
}

export interface Lamp {
  readonly x: number;
  readonly y: number;
  readonly color: number;
  readonly reachPx: number;
  /** Whether a lantern hangs there. */
  readonly hangs?: boolean;
}

export interface Cave {
  readonly theme: ThemeName;
  readonly seed: number;
  /** What the terrain's `reset` takes. */
  readonly level: number;
  /** The first is the great hall. A cave from a picture has none. */
  readonly rooms: readonly Room[];
  readonly lamps: readonly Lamp[];
  readonly barrels: readonly { x: number; y: number }[];
  /** For each cell, how far inside the open space it lies, in pixels. It is negative in the ground. */
  readonly openness: Float32Array;
}

/** Smooth fields over a cave have a value for each cell of this size, and a row and a column to spare. */
export const CELL_PX = 4;
export const CELLS = { across: FIELD.width / CELL_PX + 2, down: FIELD.height / CELL_PX + 2 };

export function cellAt(x: number, y: number): number {
  return ((y / CELL_PX) | 0) * CELLS.across + ((x / CELL_PX) | 0);
}

export function between(random: { fraction(): number }, least: number, most: number): number {
  return least + (most - least) * random.fraction();
}
