import type { BatchState } from './columns.ts';
import type { PaintTarget } from './frame-painter.ts';
import { END, ONLY_COLOR, PAIRS, type Stamps } from './stamps.ts';

/** A frame has this many offsets, or more in steps of four. Its last is repeated to make up the number. */
const LEAST_OFFSETS = 8;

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
      const pixels = (words[stamp + END] - stamp - PAIRS) / 2;
      const padded = pixels && Math.max(LEAST_OFFSETS, 4 * Math.ceil(pixels / 4));
      for (let i = 0; i < padded; i++) offsets.push(words[stamp + PAIRS + 2 * Math.min(i, pixels - 1)]);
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
    for (let i = 0; i < count; ) {
      const index = frame === undefined ? 0 : frame[i] | 0;
      if (index < 0 || index >= colors.length || starts[index] === starts[index + 1]) {
        i++;
        continue;
      }
      // Read once for a stretch of rows with one frame: V8 checks the array again at each read, which costs as much as a pixel.
      const color = colors[index];
      const first = starts[index];
      const end = starts[index + 1];
      const a = offsets[first];
      const b = offsets[first + 1];
      const c = offsets[first + 2];
      const d = offsets[first + 3];
      const e = offsets[first + 4];
      const f = offsets[first + 5];
      const g = offsets[first + 6];
      const h = offsets[first + 7];
      do {
        if (visible !== undefined && visible[i] === 0) continue;
        const left = (speedX === undefined ? x[i] : x[i] - speedX[i] * lag) + shiftX;
        const top = (speedY === undefined ? y[i] : y[i] - speedY[i] * lag) + shiftY;
        if (!(left >= 0 && top >= 0 && left < right && top < bottom)) continue;
        const origin = (Math.imul(top | 0, stride) + (left | 0)) | 0;
        pixels[origin + a] = color;
        pixels[origin + b] = color;
        pixels[origin + c] = color;
        pixels[origin + d] = color;
        pixels[origin + e] = color;
        pixels[origin + f] = color;
        pixels[origin + g] = color;
        pixels[origin + h] = color;
        for (let at = first + LEAST_OFFSETS; at < end; at += 4) {
          pixels[origin + offsets[at]] = color;
          pixels[origin + offsets[at + 1]] = color;
          pixels[origin + offsets[at + 2]] = color;
          pixels[origin + offsets[at + 3]] = color;
        }
      } while (++i < count && (frame === undefined || frame[i] === index));
    }
  }
}
