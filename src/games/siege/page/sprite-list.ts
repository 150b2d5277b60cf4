import { SpriteBatch } from 'bulwark-engine/render';
import type { Sheet } from 'bulwark-engine/sheets';

/** Above all the rows of the world's pools, with room for tiles, marks and effects. */
const CAPACITY = 12_288;

/** One batch that is filled afresh in each frame, so that all of Siege's sprites take one draw. Later ones lie on top. */
export class SpriteList {
  readonly batch: SpriteBatch;
  private readonly x = new Float32Array(CAPACITY);
  private readonly y = new Float32Array(CAPACITY);
  private readonly angle = new Float32Array(CAPACITY);
  private readonly frame = new Uint16Array(CAPACITY);

  constructor(sheet: Sheet) {
    const { x, y, angle, frame } = this;
    this.batch = new SpriteBatch({ sheet, columns: { x, y, angle, frame } });
  }

  clear(): void {
    this.batch.count = 0;
  }

  /** (x, y) is the frame's middle. */
  add(frame: number, x: number, y: number, degrees = 0): void {
    if (this.batch.count === CAPACITY) return;
    const row = this.batch.count++;
    this.frame[row] = frame;
    this.x[row] = x;
    this.y[row] = y;
    this.angle[row] = degrees;
  }
}
