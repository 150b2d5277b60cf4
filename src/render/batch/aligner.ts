import type { Sheet } from '../../sheets/sheet.ts';
import type { NumberArray } from '../backend/array-texture.ts';
import type { Binding } from './bindings.ts';

/** Works out where each sprite's frame must be drawn for a point of it to lie on the same point of its mask. */
export class Aligner {
  /** The top left of each frame. */
  readonly places: { x: Float32Array; y: Float32Array };
  private readonly sheet: Sheet;
  private readonly point: readonly [x: number, y: number];
  private readonly binding: Binding;

  constructor(sheet: Sheet, point: readonly [x: number, y: number], binding: Binding) {
    if (![point[0], point[1]].every(Number.isFinite))
      throw new TypeError('"align" must be two numbers, such as [0.5, 1].');
    const rows = binding.columns.x.length;
    this.places = { x: new Float32Array(rows), y: new Float32Array(rows) };
    this.sheet = sheet;
    this.point = point;
    this.binding = binding;
  }

  update(count: number, frame: NumberArray | undefined): void {
    const { places, point } = this;
    const { frames, scale } = this.sheet;
    const { columns, world } = this.binding;
    for (let i = 0; i < count; i++) {
      const art = frames[frame ? frame[i] | 0 : 0];
      if (!art) continue;
      // A sprite without a mask is a point.
      const mask = columns.mask && world.masks[columns.mask[i]];
      // By whole pixels of the art, or it would shift against the mask as the two move.
      places.x[i] = columns.x[i] + Math.round(point[0] * ((mask ? mask.width : 0) * scale - art.fullWidth)) / scale;
      places.y[i] = columns.y[i] + Math.round(point[1] * ((mask ? mask.height : 0) * scale - art.fullHeight)) / scale;
    }
  }
}
