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
    const { point } = this;
    const { x: placeX, y: placeY } = this.places;
    const { frames, scale } = this.sheet;
    const { masks } = this.binding.world;
    const { x, y, mask } = this.binding.columns;
    for (let i = 0; i < count; ) {
      const index = frame ? frame[i] | 0 : 0;
      const maskIndex = mask ? mask[i] : 0;
      const art = frames[index] ?? frames[0];
      // A sprite without a mask is a point.
      const shape = mask && masks[maskIndex];
      // By whole pixels of the art, or it would shift against the mask as the two move.
      const across = Math.round(point[0] * ((shape?.width ?? 0) * scale - art.fullWidth)) / scale;
      const down = Math.round(point[1] * ((shape?.height ?? 0) * scale - art.fullHeight)) / scale;
      do {
        placeX[i] = x[i] + across;
        placeY[i] = y[i] + down;
      } while (++i < count && (!frame || frame[i] === index) && (!mask || mask[i] === maskIndex));
    }
  }
}
