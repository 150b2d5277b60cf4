// Moves the strips of a piece down within the terrain's pixels. The powder under a strip is pushed along, and the air and
// liquid that it displaces come up above it, so nothing is lost but what leaves by an open bottom.
import type { MatterGrid } from '../storage/grid.ts';

/** The rows that this many neighbouring strips have in common are moved as rows, which is far quicker than by column. */
const MAX_GROUP = 64;

/** Also updates `strips`. Returns how much liquid was displaced, and the row under the lowest that changed. */
export function lowerStrips(grid: MatterGrid, strips: number[], distance: number): { liquid: number; bottom: number } {
  const { pixels, stride, height } = grid;
  const displaced = new Uint8Array(MAX_GROUP * distance);
  const shift = distance * stride;
  let [liquid, lowest] = [0, 0];
  for (let first = 0, end = 3; first < strips.length; first = end, end += 3) {
    let top = strips[first + 1];
    let bottom = Math.max(Math.min(strips[first + 2], height - distance), top);
    for (; end < strips.length && end - first < 3 * MAX_GROUP && strips[end] === strips[end - 3] + 1; end += 3) {
      if (strips[end + 1] >= bottom || strips[end + 2] <= top || top === bottom) break;
      top = Math.max(top, strips[end + 1]);
      bottom = Math.min(bottom, strips[end + 2]);
    }
    for (let i = first, kept = 0; i < end; i += 3, kept += distance) {
      const foot = strips[i + 2] * stride + strips[i];
      lowest = Math.max(lowest, lowerFoot(grid, bottom * stride + strips[i], foot, displaced, kept, distance));
    }
    for (let at = (bottom - 1) * stride + strips[first]; at >= top * stride; at -= stride) {
      pixels.copyWithin(at + shift, at, at + (end - first) / 3);
    }
    for (let i = first, kept = 0; i < end; i += 3) {
      const head = strips[i + 1] * stride + strips[i];
      for (let at = (top - 1) * stride + strips[i]; at >= head; at -= stride) pixels[at + shift] = pixels[at];
      for (let at = head; at < head + shift; at += stride, kept++) {
        if (at < pixels.length) pixels[at] = displaced[kept];
        if (displaced[kept] !== 0) liquid++;
      }
      strips[i + 1] += distance;
      strips[i + 2] += distance;
    }
  }
  return { liquid, bottom: Math.floor(lowest / stride) + 1 };
}

/**
 * Lowers the part of a strip from the index `from` to the index `foot`, which is just under it. The first `distance`
 * pixels below that are not solid go into `displaced`, from `kept` on. Returns the index of the last of them.
 */
function lowerFoot(
  grid: MatterGrid,
  from: number,
  foot: number,
  displaced: Uint8Array,
  kept: number,
  distance: number,
): number {
  const { pixels, stride, solidFrom } = grid;
  let last = foot - stride;
  for (let free = 0; free < distance; ) {
    last += stride;
    const code = last < pixels.length ? pixels[last] : 0;
    if (code < solidFrom) displaced[kept + free++] = code;
  }
  for (let at = last, to = last; at >= from; at -= stride) {
    if (at >= pixels.length || (at >= foot && pixels[at] < solidFrom)) continue;
    if (to < pixels.length) pixels[to] = pixels[at];
    else grid.replace(at, 0);
    to -= stride;
  }
  return last;
}
