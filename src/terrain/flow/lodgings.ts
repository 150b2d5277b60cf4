// Finds the nearest free place for a pixel that has been covered. The search goes through what flows, and through fixed
// matter only to get out of it. One search goes on for all the pixels that it has passed, so a crowd costs no more.
import type { MatterGrid } from '../storage/grid.ts';

export class Lodgings {
  private readonly grid: MatterGrid;
  /** A bit for each pixel in the queue. */
  private seen = new Uint8Array(0);
  private readonly queue: number[] = [];
  private next = 0;
  /** The search takes any code below this. */
  private freeBelow = 0;

  constructor(grid: MatterGrid) {
    this.grid = grid;
  }

  /** Returns an index in the pixels, or -1. A gas needs an empty place, and anything else may put a gas out. */
  find(x: number, y: number, code: number): number {
    const { pixels, stride, width, liquidFrom, fixedFrom } = this.grid;
    const { queue } = this;
    const start = y * stride + x;
    const freeBelow = code < liquidFrom ? 1 : liquidFrom;
    if (this.seen.length === 0) this.seen = new Uint8Array((pixels.length + 7) >> 3);
    const isSeen = this.seen[start >> 3] & (1 << (start & 7));
    // A search that began in fixed matter may have come out on both sides of it.
    const isSameRoom = isSeen && (pixels[start] >= fixedFrom || pixels[queue[0]] < fixedFrom);
    if (!isSameRoom || freeBelow !== this.freeBelow) {
      this.forget();
      this.freeBelow = freeBelow;
      this.add(start);
    }
    for (; this.next < queue.length; this.next++) {
      const at = queue[this.next];
      if (pixels[at] < freeBelow) return at;
      const passesBelow = pixels[at] < fixedFrom ? fixedFrom : 256;
      if (pixels[at + stride] < passesBelow) this.add(at + stride);
      if (at % stride > 0 && pixels[at - 1] < passesBelow) this.add(at - 1);
      if (at % stride < width - 1 && pixels[at + 1] < passesBelow) this.add(at + 1);
      if (at >= stride && pixels[at - stride] < passesBelow) this.add(at - stride);
    }
    return -1;
  }

  forget(): void {
    for (const at of this.queue) this.seen[at >> 3] = 0;
    this.queue.length = this.next = 0;
  }

  private add(at: number): void {
    if (this.seen[at >> 3] & (1 << (at & 7))) return;
    this.seen[at >> 3] |= 1 << (at & 7);
    this.queue.push(at);
  }
}
