// The pools of a body, which are the spans that liquid joins without a break. A pool that is nearly level is eased to
// its mean, since a wide one would otherwise slosh for minutes.
import type { Gates } from './gates.ts';
import { type Body, MAX_SPANS, SHUT, type Spans } from './spans.ts';

/** The share of the way to its mean that a pool goes in a tick, if it is flat. It falls to 0 at the range below. */
const EASING = 0.025;
const EASED_RANGE_PX = 64;
/** Slower liquid may stop dead, in pixels a tick. */
const STILL_SPEED = 0.12;
/** A pixel is moved only to a head that is lower by more than its own height. */
const LEVEL_PX = 1.001;

export class Pools {
  /** Of the body that was last surveyed: the largest range of heads in any pool, and whether it could rest as it is. */
  range = 0;
  isStill = false;
  private readonly spans: Spans;
  private readonly gates: Gates;
  /** Each span's pool is named by one of its spans, by which the other arrays go. */
  private readonly pool = new Int32Array(MAX_SPANS);
  private readonly lowest = new Float64Array(MAX_SPANS);
  private readonly highest = new Float64Array(MAX_SPANS);
  private readonly sum = new Float64Array(MAX_SPANS);
  private readonly surfaces = new Int32Array(MAX_SPANS);

  constructor(spans: Spans, gates: Gates) {
    this.spans = spans;
    this.gates = gates;
  }

  /** Judges by whole pixels. */
  survey({ first, end }: Body): void {
    const { gates, pool, lowest, highest } = this;
    const { floor, pixels, room, base, speed } = this.spans;
    let isStill = true;
    let range = 0;
    for (let span = first; span < end; span++) {
      if (this.spans.leak[span] !== SHUT) isStill = false;
      pool[span] = span;
      lowest[span] = Number.POSITIVE_INFINITY;
      highest[span] = Number.NEGATIVE_INFINITY;
    }
    for (let gate = gates.joining; gate < gates.count; gate++) {
      const depth = Math.min(pixels[gates.leaf[gate]], gates.height[gate] + 1);
      if (depth > 1) [isStill, range] = [false, Math.max(range, depth)];
    }
    for (let gate = gates.joining - 1; gate >= 0; gate--) {
      const leaf = gates.leaf[gate];
      const other = gates.left[gate] + gates.right[gate] - leaf;
      const leafDepth = pixels[leaf] - floor[leaf] + gates.sill[gate];
      const otherDepth = pixels[other] - floor[other] + gates.sill[gate];
      if (leafDepth > 0 && otherDepth > 0) {
        pool[leaf] = pool[other];
        if (Math.abs(speed[gates.side[gate]]) > STILL_SPEED) isStill = false;
      } else if (Math.max(leafDepth, otherDepth) > 1) {
        const [wet, dry] = leafDepth > 0 ? [leaf, other] : [other, leaf];
        const fall = base[wet] + pixels[wet] - base[dry] - pixels[dry];
        // Under a ceiling its head is higher than its top.
        if (room[dry] > 0 && (fall > LEVEL_PX || room[wet] === 0)) [isStill, range] = [false, Math.max(range, fall)];
      } else if (room[leafDepth > 0 ? leaf : other] === 0 && Math.max(leafDepth, otherDepth) > 0) {
        if (room[leafDepth > 0 ? other : leaf] > 0) pool[leaf] = pool[other];
      }
    }
    for (let span = first; span < end; span++) {
      const head = base[span] + pixels[span];
      if (room[span] > 0) lowest[pool[span]] = Math.min(lowest[pool[span]], head);
      if (pixels[span] > 0) highest[pool[span]] = Math.max(highest[pool[span]], head);
    }
    for (let span = first; span < end; span++) {
      if (highest[span] - lowest[span] > LEVEL_PX)
        [isStill, range] = [false, Math.max(range, highest[span] - lowest[span])];
    }
    this.range = range;
    this.isStill = isStill;
  }

  /** `pace` scales the easing. With `isForced`, no range is too large for it. */
  ease({ first, end }: Body, pace: number, isForced: boolean): void {
    const { pool, lowest, highest, sum, surfaces } = this;
    const { pixels, room, base, depth, speed } = this.spans;
    const hasSurface = (span: number): boolean => pixels[span] > 0 && depth[span] + 0.5 <= pixels[span] + room[span];
    for (let span = first; span < end; span++) sum[span] = surfaces[span] = 0;
    for (let span = first; span < end; span++) {
      if (!hasSurface(span)) continue;
      sum[pool[span]] += base[span] + depth[span];
      surfaces[pool[span]]++;
    }
    for (let span = first; span < end; span++) {
      const own = pool[span];
      const range = isForced ? 0 : Math.max(highest[own] - lowest[own], 0);
      if (range >= EASED_RANGE_PX) continue;
      const share = pace * EASING * (1 - range / EASED_RANGE_PX);
      if (hasSurface(span)) depth[span] += share * (sum[own] / surfaces[own] - base[span] - depth[span]);
      if (surfaces[own] < 4) continue;
      speed[2 * span] *= 1 - share;
      speed[2 * span + 1] *= 1 - share;
    }
  }
}
