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
/** In `balance`, every surface counts as at least this far from the last. */
const EVEN_SHARE_PX = 0.1;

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
    const { floor, pixels, room, base, speed, leak, isSealed } = this.spans;
    let isStill = true;
    let range = 0;
    let lowestAir = Number.POSITIVE_INFINITY;
    for (let span = first; span < end; span++) {
      if (leak[span] !== SHUT) {
        isStill = false;
        lowestAir = Math.min(lowestAir, -leak[span]);
      }
      pool[span] = span;
      lowest[span] = Number.POSITIVE_INFINITY;
      highest[span] = Number.NEGATIVE_INFINITY;
    }
    for (let gate = gates.joining; gate < gates.count; gate++) {
      const depth = Math.min(pixels[gates.leaf[gate]], gates.height[gate] + 1);
      lowestAir = Math.min(lowestAir, -gates.sill[gate]);
      if (depth > 1) range = Math.max(range, depth);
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
        if (room[dry] > 0 && (fall > LEVEL_PX || room[wet] === 0)) range = Math.max(range, fall, LEVEL_PX);
      } else if (room[leafDepth > 0 ? leaf : other] === 0 && Math.max(leafDepth, otherDepth) > 0) {
        if (room[leafDepth > 0 ? other : leaf] > 0) pool[leaf] = pool[other];
      }
    }
    for (let span = first; span < end; span++) {
      const head = base[span] + pixels[span];
      if (room[span] > 0) lowest[pool[span]] = Math.min(lowest[pool[span]], head);
      if (room[span] > 0 && head < lowestAir) lowestAir = head;
      if (pixels[span] > 0) highest[pool[span]] = Math.max(highest[pool[span]], head);
    }
    for (let span = first; span < end; span++) {
      isSealed[span] = +(room[span] === 0 && base[span] + pixels[span] <= lowestAir);
      if (highest[span] - lowest[span] > LEVEL_PX) range = Math.max(range, highest[span] - lowest[span]);
    }
    this.range = range;
    this.isStill = isStill && range === 0;
  }

  /**
   * Makes the fractions add up to nothing, as spans may have come and gone. It takes from high surfaces and gives to low
   * ones. Shared evenly, the difference would pump liquid back over a weir.
   */
  balance({ first, end }: Body): void {
    const { depth, pixels, room, base } = this.spans;
    let surplus = 0;
    let surfaces = 0;
    let heads = 0;
    let low = Number.POSITIVE_INFINITY;
    let high = Number.NEGATIVE_INFINITY;
    for (let span = first; span < end; span++) {
      if (depth[span] < 0) depth[span] = 0;
      surplus += depth[span] - pixels[span];
      if (pixels[span] === 0 || room[span] === 0) continue;
      const head = base[span] + pixels[span];
      if (head < low) low = head;
      if (head > high) high = head;
      heads += head;
      surfaces++;
    }
    const spared = surplus > 0 ? low - EVEN_SHARE_PX : high + EVEN_SHARE_PX;
    const share = surplus / (heads - surfaces * spared);
    for (let span = first; span < end; span++)
      if (pixels[span] > 0 && room[span] > 0) depth[span] -= share * (base[span] + pixels[span] - spared);
  }

  /** `pace` scales the easing. With `isForced`, no range is too large for it. */
  ease({ first, end }: Body, pace: number, isForced: boolean): void {
    const { pool, lowest, highest, sum, surfaces } = this;
    const { pixels, room, base, depth, speed, isSealed } = this.spans;
    const hasSurface = (span: number): boolean =>
      pixels[span] > 0 && !isSealed[span] && depth[span] + 0.5 <= pixels[span] + room[span];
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
