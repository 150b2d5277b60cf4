import type { BatchState } from './columns.ts';
import type { PaintTarget } from './frame-painter.ts';
import { END, ONLY_COLOR, PAIRS, type Stamps } from './stamps.ts';

/**
 * The stamps of upright one-colour frames at their own size, as bare lists of offsets. A storm of bullets is nothing
 * else, and its sprites are so small that the general loop's sums for each would cost as much as its pixels.
 */
export class UprightStamps {
  readonly stamps: Stamps;
  readonly stride: number;
  private readonly offsets: Int32Array;
  /** Frame f has the offsets from `starts[f]` up to `starts[f + 1]`. */
  private readonly starts: Int32Array;
  private readonly colors: Int32Array;

  /** Every frame must be small enough to have a stamp. */
  constructor(stamps: Stamps, stride: number) {
    const offsets: number[] = [];
    this.stamps = stamps;
    this.stride = stride;
    this.starts = new Int32Array(stamps.angles.length + 1);
    this.colors = stamps.angles.map((_, frame) => {
      const stamp = stamps.find(frame, 0, 0);
      const { words } = stamps;
      for (let at = stamp + PAIRS; at < words[stamp + END]; at += 2) offsets.push(words[at]);
      this.starts[frame + 1] = offsets.length;
      return words[stamp + ONLY_COLOR];
    });
    this.offsets = Int32Array.from(offsets);
  }

  /** A stamp is at most half of the target's margin across, so one that starts outside may be drawn unclipped. */
  drawAll({ columns, count, lag }: BatchState, target: PaintTarget, shiftX: number, shiftY: number): void {
    const { offsets, starts, colors } = this;
    const { pixels, stride, right, bottom } = target;
    const { x, y, frame, visible } = columns;
    const speedX = lag === 0 ? undefined : columns.speedX;
    const speedY = lag === 0 ? undefined : columns.speedY;
    for (let i = 0; i < count; i++) {
      if (visible !== undefined && visible[i] === 0) continue;
      const left = (speedX === undefined ? x[i] : x[i] - speedX[i] * lag) + shiftX;
      const top = (speedY === undefined ? y[i] : y[i] - speedY[i] * lag) + shiftY;
      const index = frame === undefined ? 0 : frame[i] | 0;
      if (!(left >= 0 && top >= 0 && left < right && top < bottom && index >= 0 && index < colors.length)) continue;
      const origin = (top | 0) * stride + (left | 0);
      const color = colors[index];
      const end = starts[index + 1];
      let at = starts[index];
      // Unrolled, because V8 checks both arrays again on each turn of a loop.
      for (; at + 3 < end; at += 4) {
        pixels[origin + offsets[at]] = color;
        pixels[origin + offsets[at + 1]] = color;
        pixels[origin + offsets[at + 2]] = color;
        pixels[origin + offsets[at + 3]] = color;
      }
      for (; at < end; at++) pixels[origin + offsets[at]] = color;
    }
  }
}
