// Sprites are put on whole pixels, each kind in its own way. To hold one still, the camera must take the very steps that
// it takes. The camera is told only a point, so it looks for the nearest sprite that moves as that point does.
import type { Container, PointData } from 'pixi.js';
import type { SpriteBatch } from '../batch/sprite-batch.ts';

export type Axis = 'x' | 'y';

/** What has not moved for this long has stopped, and is not just waiting for the next tick. */
export const STOPPED_AFTER_MS = 50;
/** A larger batch is a crowd, and searching it in each frame would cost more than it is worth. */
const MOST_ROWS = 1024;
/** Two moves that differ by less than this are one, but for the rounding of 32-bit positions. */
const SAME_MOVE = 0.01;
const SPEEDS = { x: 'speedX', y: 'speedY' } as const;

/** Where a batch's rows were in a frame: first as the world had them, and then as they were drawn, with `lag`. */
interface Places {
  frame: number;
  readonly actual: number[];
  readonly drawn: number[];
}

/** What the camera follows, along one axis. */
export class Subject {
  /** How many pixels of the canvas it moved in the last frame, as it is drawn. */
  stepPx = 0;
  /** The least that it can move by. */
  grainPx = 1;
  /** How long the point has not moved. */
  stillMs = Infinity;
  /** Where the sprite was last found. */
  batch: SpriteBatch | undefined;
  private readonly axis: Axis;
  private readonly places = new WeakMap<SpriteBatch, Places>();
  private frame = 0;
  private before = Number.NaN;
  private row = 0;
  private nearest = 0;

  constructor(axis: Axis) {
    this.axis = axis;
  }

  /** Call it in each frame. `scale` is the canvas's pixels for a unit of `layer`. */
  track(layer: Container, point: PointData, scale: number, elapsedMs: number): void {
    const move = point[this.axis] - this.before || 0;
    this.frame++;
    this.nearest = Infinity;
    // This is how Pixi's own sprites fall on pixels.
    this.stepPx = Math.round(point[this.axis] * scale) - Math.round(this.before * scale) || 0;
    if (move !== 0) {
      this.batch = undefined;
      this.grainPx = 1;
    }
    this.stillMs = move === 0 ? this.stillMs + elapsedMs : 0;
    if (this.stillMs < STOPPED_AFTER_MS) this.search(layer, point, move, scale);
    this.before = point[this.axis];
  }

  private search(parent: Container, point: PointData, move: number, scale: number): void {
    for (const child of parent.children) {
      if (!child.visible) continue;
      // By a member, so that a game without batches need not download them.
      if ('pixelOf' in child) this.searchBatch(child as SpriteBatch, point, move, scale);
      else this.search(child, point, move, scale);
    }
  }

  private searchBatch(batch: SpriteBatch, point: PointData, move: number, scale: number): void {
    const { axis, frame } = this;
    const { state } = batch;
    if (state.count > MOST_ROWS || !batch.canBeFollowed) return;
    batch.beforeUpdate();
    const places = this.places.get(batch) ?? { frame: 0, actual: [], drawn: [] };
    const { columns, lag } = state;
    const speeds = columns[SPEEDS[axis]];
    for (let row = 0; row < Math.min(state.count, MOST_ROWS); row++) {
      const actual = columns[axis][row];
      const drawn = actual - (speeds ? speeds[row] * lag : 0);
      const from = places.drawn[row];
      const misfit = Math.min(Math.abs(actual - places.actual[row] - move), Math.abs(drawn - from - move));
      const distance = Math.abs(columns.x[row] - point.x) + Math.abs(columns.y[row] - point.y);
      places.actual[row] = actual;
      places.drawn[row] = drawn;
      // Between two ticks the point may rest while the sprite glides on, and the last find holds.
      const fits = move === 0 ? batch === this.batch && row === this.row : misfit < Math.min(SAME_MOVE, Math.abs(move));
      if (!(fits && places.frame === frame - 1 && distance < this.nearest)) continue;
      this.batch = batch;
      this.row = row;
      this.nearest = distance;
      this.stepPx = batch.pixelOf(row, axis, drawn, scale) - batch.pixelOf(row, axis, from, scale);
      this.grainPx = state.wholeUnits ? Math.max(1, scale) : 1;
    }
    places.frame = frame;
    this.places.set(batch, places);
  }
}
