import type { Binding } from './bindings.ts';
import type { BatchState } from './columns.ts';

/** Fills the batch's `x` and `y` with where each frame must be drawn for a point of it to lie on that of its mask. */
export function alignToMasks(state: BatchState, binding: Binding, point: readonly [x: number, y: number]): void {
  const { count } = state;
  const { x: placeX, y: placeY, frame } = state.columns;
  const { frames, scale } = state.sheet;
  const { masks } = binding.world;
  const { x, y, mask } = binding.columns;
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
