import { packColor } from './canvas-surface.ts';
import type { BatchSettings } from './sprite-batch.ts';

const FRAME_SLOTS = 256;

/** Writes a batch's sprites into an array of pixels. Each frame is a list of offsets, so empty pixels cost nothing. */
export class Blitter {
  /** The size of the largest frame. */
  readonly cellWidth: number;
  readonly cellHeight: number;
  private readonly settings: BatchSettings;
  private readonly offsets: Int32Array;
  /** Frame f has the offsets from `starts[f]` to `starts[f + 1]`. */
  private readonly starts = new Int32Array(FRAME_SLOTS + 1);
  private readonly colors = new Int32Array(FRAME_SLOTS);

  constructor(settings: BatchSettings) {
    const { frames, width } = settings;
    const offsets: number[] = [];
    frames.forEach(({ mask: { spans }, color }, index) => {
      for (let i = 0; i < spans.length; i += 3) {
        for (let x = spans[i + 1]; x < spans[i + 2]; x++) offsets.push(spans[i] * width + x);
      }
      this.starts.fill(offsets.length, index + 1);
      this.colors[index] = packColor(color);
    });
    this.settings = settings;
    this.offsets = Int32Array.from(offsets);
    this.cellWidth = Math.max(...frames.map(({ mask }) => mask.width));
    this.cellHeight = Math.max(...frames.map(({ mask }) => mask.height));
  }

  blit(pixels: Int32Array, count: number, lag: number): void {
    const { offsets, starts, colors } = this;
    const { columns, width, height } = this.settings;
    const { x, y, frame, visible } = columns;
    const speedX = lag === 0 ? undefined : columns.speedX;
    const speedY = lag === 0 ? undefined : columns.speedY;
    const lastLeft = width - this.cellWidth;
    const lastTop = height - this.cellHeight;
    for (let i = 0; i < count; i++) {
      if (visible !== undefined && visible[i] === 0) continue;
      const left = speedX === undefined ? x[i] : x[i] - speedX[i] * lag;
      const top = speedY === undefined ? y[i] : y[i] - speedY[i] * lag;
      const index = frame[i];
      if (!(left >= 0 && top >= 0 && left <= lastLeft && top <= lastTop)) {
        const near = left > -this.cellWidth && top > -this.cellHeight && left < width && top < height;
        if (near) this.blitClipped(pixels, index, Math.floor(left) | 0, Math.floor(top) | 0);
        continue;
      }
      const origin = (top | 0) * width + (left | 0);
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

  private blitClipped(pixels: Int32Array, index: number, left: number, top: number): void {
    const { frames, width, height } = this.settings;
    if (index >= frames.length) return;
    const { spans } = frames[index].mask;
    for (let i = 0; i < spans.length; i += 3) {
      const y = top + spans[i];
      if (y < 0 || y >= height) continue;
      const end = Math.min(left + spans[i + 2], width);
      for (let x = Math.max(left + spans[i + 1], 0); x < end; x++) pixels[y * width + x] = this.colors[index];
    }
  }
}
