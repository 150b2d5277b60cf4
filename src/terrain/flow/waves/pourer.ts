// Makes the pixels of a body follow its depths. Each pixel that is put somewhere was taken from somewhere, so whatever
// the equations do, none is made or lost.
import { scatter } from '../../scatter.ts';
import { FLOW_STEPS } from '../../storage/counters.ts';
import type { MatterGrid } from '../../storage/grid.ts';
import { GRAVITY } from '../flight.ts';
import type { Gates } from './gates.ts';
import { type Body, MAX_SPANS, SHUT, type Spans } from './spans.ts';

const BUCKETS = 64;
/** Where a surface rises faster than this, in pixels a tick, this share of the rest leaps off as spray. */
const LEAP_SPEED = 2;
const MAX_LEAP_SPEED = 5;
const LEAPING_SHARE = 0.2;

export class Pourer {
  private readonly grid: MatterGrid;
  private readonly spans: Spans;
  private readonly gates: Gates;
  /** By span: how many pixels it is to gain, and the bucket of its fraction. */
  private readonly changes = new Int32Array(MAX_SPANS);
  private readonly buckets = new Int32Array(MAX_SPANS);
  private readonly tally = new Int32Array(BUCKETS);
  /** The pixels in hand, and the places that they have left empty. */
  private readonly codes: number[] = [];
  private readonly holes: number[] = [];
  private draws = 0;

  constructor(grid: MatterGrid, spans: Spans, gates: Gates) {
    this.grid = grid;
    this.spans = spans;
    this.gates = gates;
  }

  /** Returns how many pixels it has moved. `leaping` scales how much of a rise turns to spray. */
  pour(body: Body, leaping: number): number {
    const { spans, gates, changes, codes } = this;
    const { poured, depth } = spans;
    this.draws = spans.floor[body.first] * this.grid.stride + spans.x[body.first];
    let leaving = 0;
    for (let gate = gates.joining; gate < gates.count; gate++) {
      const side = gates.side[gate];
      const whole =
        poured[side] > 0 ? Math.min(Math.floor(poured[side] + this.random()), this.grid.spray.room - leaving) : 0;
      depth[side >> 1] += poured[side] - whole;
      poured[side] = whole;
      leaving += whole;
    }
    let wanted = leaving + this.apportion(body, leaving);
    for (let span = body.first; span < body.end && wanted > 0; span++) {
      const count = Math.min(-changes[span], wanted);
      if (count > 0) this.take(span, count);
      wanted -= Math.max(count, 0);
    }
    const moved = codes.length;
    for (let gate = gates.joining; gate < gates.count; gate++) this.throwOver(gate);
    for (let span = body.first; span < body.end && codes.length > 0; span++) {
      if (changes[span] <= 0) continue;
      const count = Math.min(changes[span], codes.length);
      this.put(span, count - (leaping > 0 && count > LEAP_SPEED ? this.leap(span, count, leaping) : 0));
    }
    return moved;
  }

  /** Liquid that hangs over a hole falls a pixel a tick by itself. This adds what its depth presses out. */
  leak({ first, end }: Body): void {
    const { spans, codes, grid } = this;
    for (let span = first; span < end; span++) {
      const [x, y] = [spans.x[span], spans.leak[span]];
      if (y === SHUT) continue;
      this.draws = y * grid.stride + x;
      const speed = Math.sqrt(GRAVITY * spans.pixels[span]);
      const count = Math.min(Math.floor(speed - 1 + this.random()), spans.clean[span] - 1, grid.spray.room);
      if (count > 0) this.take(span, count);
      for (; codes.length > 0; spans.depth[span]--) {
        if (y === grid.height) grid.totals[this.nextCode() >> grid.bankShift]--;
        else grid.spray.add(x + 0.5, y + 0.5, 0.3 * (this.random() - 0.5), speed * (0.8 + 0.4 * this.random()), this.nextCode());
      }
    }
  }

  /** Throws the top pixels of a span that has nothing on it. */
  splash(span: number, count: number, speedX: number, speedY: number): void {
    const { spans, codes } = this;
    const { spray } = this.grid;
    const top = spans.floor[span] - spans.pixels[span];
    const taken = spans.cover[span] > 0 ? 0 : Math.min(count, spans.clean[span] - 1, spray.room);
    this.draws = top * this.grid.stride + spans.x[span];
    if (taken > 0) this.take(span, taken);
    for (; codes.length > 0; spans.depth[span]--) {
      const [across, up] = [speedX * (0.2 + this.random()), speedY * (0.4 + 0.6 * this.random())];
      spray.add(spans.x[span] + 0.5, top + 1.5, across, up, this.nextCode());
    }
  }

  /**
   * Rounds the depths up from one fraction on, chosen so that the pixels add up. A surface is then a clean line, where
   * carrying each error to the next span would dot it. Returns how many pixels the spans are to gain.
   */
  private apportion({ first, end }: Body, leaving: number): number {
    const { changes, buckets, tally } = this;
    const { depth, pixels, room } = this.spans;
    let spare = -leaving;
    let lowest = BUCKETS;
    for (let span = first; span < end; span++) {
      const most = room[span];
      const least = -this.spans.clean[span];
      const exact = depth[span] - pixels[span];
      // A pipe stays quite full.
      const change = exact + 0.5 > room[span] ? most : Math.max(least, Math.min(Math.floor(exact), most));
      changes[span] = change;
      spare -= change;
      buckets[span] = change === most || exact <= change ? -1 : Math.min(((exact - change) * BUCKETS) | 0, BUCKETS - 1);
      if (buckets[span] >= 0) tally[buckets[span]]++;
    }
    while (lowest > 0 && spare >= tally[lowest - 1]) spare -= tally[--lowest];
    tally.fill(0);
    let gained = 0;
    // Among equals, a span that has the pixel already keeps it.
    for (let span = first; span < end && spare > 0; span++) {
      if (buckets[span] === lowest - 1 && lowest > 0 && changes[span] < 0) [buckets[span], spare] = [lowest, spare - 1];
    }
    for (let span = first; span < end; span++) {
      if (buckets[span] >= lowest || (buckets[span] === lowest - 1 && lowest > 0 && spare-- > 0)) changes[span]++;
      gained += Math.max(changes[span], 0);
    }
    return gained;
  }

  /** What lies on the span follows its surface, by moving a pixel from its one end to the other. */
  private take(span: number, count: number): void {
    const { grid, spans } = this;
    const { pixels, stride } = grid;
    const [x, cover] = [spans.x[span], spans.cover[span]];
    const top = spans.floor[span] - spans.pixels[span] + 1;
    for (let i = 0, at = top * stride + x; i < count; i++, at += stride) {
      this.codes.push(pixels[at]);
      this.holes.push(at - cover * stride);
      pixels[at] = pixels[at - cover * stride];
      pixels[at - cover * stride] = 0;
    }
    spans.pixels[span] -= count;
    spans.clean[span] -= count;
    spans.room[span] += count;
    grid.touch(x, top - cover, x + 1, top + count, false);
  }

  private put(span: number, count: number): void {
    const { grid, spans } = this;
    const { pixels, stride } = grid;
    const [x, cover] = [spans.x[span], spans.cover[span]];
    const above = spans.floor[span] - spans.pixels[span];
    for (let i = 0, at = above * stride + x; i < count; i++, at -= stride) {
      // A gas that is in the way goes where the liquid was.
      pixels[this.holes[this.holes.length - 1]] = pixels[at - cover * stride];
      pixels[at - cover * stride] = pixels[at];
      pixels[at] = this.nextCode();
    }
    spans.pixels[span] += count;
    grid.touch(x, above + 1 - count - cover, x + 1, above + 1, false);
  }

  private throwOver(gate: number): void {
    const { grid, spans, gates, codes } = this;
    const side = gates.side[gate];
    const step = side & 1 ? 1 : -1;
    const [x, sill, count] = [spans.x[side >> 1] + step, gates.sill[gate], Math.min(spans.poured[side], codes.length)];
    if (count === 0) return;
    let high = 1;
    const most = Math.min(spans.pixels[side >> 1], gates.height[gate]);
    while (high < most && grid.codeAt(x, sill - high) < grid.liquidFrom) high++;
    for (let i = 0; i < count; i++) {
      if (x < 0 || x >= grid.width) {
        grid.totals[this.nextCode() >> grid.bankShift]--;
        continue;
      }
      const speed = step * Math.max(Math.abs(spans.speed[side]), 0.3) * (0.85 + 0.3 * this.random());
      const y = sill - Math.floor(high * this.random()) + 0.5;
      grid.spray.add(x + 0.5, y, speed, 0.4 * this.random() - 0.1, this.nextCode());
    }
  }

  /** Returns how many of a rise's pixels it has thrown. */
  private leap(span: number, rise: number, leaping: number): number {
    const { spans } = this;
    const { spray } = this.grid;
    if (spans.room[span] <= rise || spans.cover[span] > 0) return 0;
    const count = Math.min(Math.floor(Math.min(rise - LEAP_SPEED, MAX_LEAP_SPEED) * LEAPING_SHARE * leaping + this.random()), spray.room);
    const y = spans.floor[span] - spans.pixels[span] - rise + count;
    for (let i = 0; i < count; i++) {
      const along = (spans.speed[2 * span] + spans.speed[2 * span + 1]) * (0.3 + 0.5 * this.random());
      const up = Math.min(0.6 * rise, 3.5) * (0.4 + this.random());
      spray.add(spans.x[span] + 0.5, y + 0.5, along + this.random() - 0.5, -up, this.nextCode());
    }
    spans.depth[span] -= count;
    return count;
  }

  private nextCode(): number {
    this.holes.pop();
    return this.codes.pop() as number;
  }

  private random(): number {
    return scatter(this.draws++, this.grid.counters[FLOW_STEPS]) / 4_294_967_296;
  }
}
