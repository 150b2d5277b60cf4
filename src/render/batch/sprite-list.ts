import type { Sheet } from '../../sheets/sheet.ts';
import { SpriteBatch } from './sprite-batch.ts';

/**
 * A batch that a view fills afresh in each frame, for what is no row of the world: cursors, dotted lines, or a thing
 * of several parts. Later sprites lie on top.
 * @example
 * ```ts
 * const marks = camera.world.addChild(new SpriteList(sheet));
 * marks.clear();
 * for (let dot = 0; dot < 10; dot++) marks.add(0, x + 8 * dot, y);
 * ```
 */
export class SpriteList extends SpriteBatch {
  private readonly rows: Record<'x' | 'y' | 'angle', Float32Array> & { frame: Int32Array };

  /** It starts empty, with room for `capacity` sprites. While it is full, new ones are dropped. */
  constructor(sheet: Sheet, capacity = 1024) {
    const floats = (): Float32Array => new Float32Array(capacity);
    const columns = { x: floats(), y: floats(), angle: floats(), frame: new Int32Array(capacity) };
    super({ sheet, columns });
    this.rows = columns;
    this.count = 0;
  }

  /** Removes every sprite. */
  clear(): void {
    this.count = 0;
  }

  /** Adds a frame of the sheet with its anchor at (x, y), turned clockwise by `degrees`. */
  add(frame: number, x: number, y: number, degrees = 0): void {
    const { rows } = this;
    if (this.count >= rows.x.length) return;
    const row = this.count++;
    rows.frame[row] = frame;
    rows.x[row] = x;
    rows.y[row] = y;
    rows.angle[row] = degrees;
  }
}
