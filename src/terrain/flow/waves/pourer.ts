// Makes the pixels of a body follow its depths. Each pixel that is put somewhere was taken from somewhere, so whatever
// the equations do, none is made or lost.
import { scatter } from '../../scatter.ts';
import { FLOW_STEPS } from '../../storage/counters.ts';
import type { MatterGrid } from '../../storage/grid.ts';
import { GRAVITY } from '../flight.ts';
import type { Gates } from './gates.ts';
import { type Body, MAX_SPANS, SHUT, type Spans } from './spans.ts';

const BUCKETS_PER_PX = 64;
/** A span that has a pixel keeps it against one that is deeper by less than this. Or a level surface would flicker. */
const KEEPING_PX = 0.25;
const BUCKETS = BUCKETS_PER_PX * (1 + KEEPING_PX);
/** Where a surface rises faster than this, in pixels a tick, this share of the rest leaps off as spray. */
const LEAP_SPEED = 2;
const MAX_LEAP_SPEED = 5;
const LEAPING_SHARE = 0.2;
const MAX_GAS_RISE_PX = 16;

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
      const x = spans.x[span];
      const y = spans.leak[span];
      if (y === SHUT) continue;
      this.draws = y * grid.stride + x;
      const speed = Math.sqrt(GRAVITY * spans.pixels[span]);
      const count = Math.min(Math.floor(speed - 1 + this.random()), spans.own[span] - 1, grid.spray.room);
      if (count > 0) this.take(span, count);
      for (; codes.length > 0; spans.depth[span]--) {
        if (y === grid.height) grid.totals[this.nextCode() >> grid.bankShift]--;
        else
          grid.spray.add(
            x + 0.5,
            y + 0.5,
            0.3 * (this.random() - 0.5),
            speed * (0.8 + 0.4 * this.random()),
            this.nextCode(),
          );
      }
    }
  }

  /** Throws the top pixels of a span that has nothing on it. */
  splash(span: number, count: number, speedX: number, speedY: number): void {
    const { spans, codes } = this;
    const { spray } = this.grid;
    const top = spans.floor[span] - spans.pixels[span];
    const taken = spans.cover[span] > 0 ? 0 : Math.min(count, spans.own[span] - 1, spray.room);
    this.draws = top * this.grid.stride + spans.x[span];
    if (taken > 0) this.take(span, taken);
    for (; codes.length > 0; spans.depth[span]--) {
      const across = speedX * (0.2 + this.random());
      const up = speedY * (0.4 + 0.6 * this.random());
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
      const least = -this.spans.own[span];
      const exact = depth[span] - pixels[span];
      // A pipe stays quite full.
      const change =
        exact + 0.5 > room[span] || this.spans.isSealed[span]
          ? most
          : Math.max(least, Math.min(Math.floor(exact), most));
      changes[span] = change;
      spare -= change;
      const claim = exact - change + (change < 0 ? KEEPING_PX : 0);
      buckets[span] = change === most || exact <= change ? -1 : Math.min((claim * BUCKETS_PER_PX) | 0, BUCKETS - 1);
      if (buckets[span] >= 0) tally[buckets[span]]++;
    }
    while (lowest > 0 && spare >= tally[lowest - 1]) spare -= tally[--lowest];
    tally.fill(0);
    let gained = 0;
    for (let span = first; span < end; span++) {
      if (buckets[span] >= lowest || (buckets[span] === lowest - 1 && lowest > 0 && spare-- > 0)) changes[span]++;
      gained += Math.max(changes[span], 0);
    }
    return gained;
  }

  /** Takes the highest pixels, and lowers what lies on them. */
  private take(span: number, count: number): void {
    const { grid, spans, codes } = this;
    const { pixels, stride, bankShift } = grid;
    const x = spans.x[span];
    const top = spans.floor[span] - spans.pixels[span] + 1;
    const coverTop = top - spans.cover[span];
    let end = top;
    for (const wanted = codes.length + count; codes.length < wanted; end++)
      if (pixels[end * stride + x] >> bankShift === spans.bank) codes.push(pixels[end * stride + x]);
    for (let from = end - 1, to = from; from >= top && end - top > count; from--)
      if (pixels[from * stride + x] >> bankShift !== spans.bank) pixels[to-- * stride + x] = pixels[from * stride + x];
    this.moveCover(span, coverTop, top, count);
    for (let at = coverTop * stride + x, i = 0; i < count; i++, at += stride) {
      pixels[at] = 0;
      this.holes.push(at);
    }
    spans.pixels[span] -= count;
    spans.own[span] -= count;
    spans.room[span] += count;
    grid.touch(x, coverTop, x + 1, end, false);
  }

  /** Puts them under all that is lighter, so that a wave helps froth to sort itself. */
  private put(span: number, count: number): void {
    const { grid, spans } = this;
    const { pixels, stride, bankShift } = grid;
    const x = spans.x[span];
    const top = spans.floor[span] - spans.pixels[span] + 1;
    const coverTop = top - spans.cover[span];
    let end = spans.isMixed[span] ? spans.floor[span] + 1 : top;
    while (end > top && pixels[(end - 1) * stride + x] >> bankShift >= spans.bank) end--;
    this.clearGas(x, coverTop, count, spans.ceilingOf(span));
    this.moveCover(span, coverTop, end, -count);
    for (let i = 1; i <= count; i++) pixels[(end - i) * stride + x] = this.nextCode();
    spans.pixels[span] += count;
    grid.touch(x, coverTop - count, x + 1, end, false);
  }

  /** A gas in the `count` rows above row `end` goes higher, or if there is no room near, to where the liquid was. */
  private clearGas(x: number, end: number, count: number, ceiling: number): void {
    const { grid, holes } = this;
    const { pixels, stride } = grid;
    const highest = Math.max(ceiling + 1, end - count - MAX_GAS_RISE_PX);
    for (let i = 1, free = end - count - 1; i <= count; i++) {
      const gas = pixels[(end - i) * stride + x];
      if (gas === 0) continue;
      while (free >= highest && pixels[free * stride + x] !== 0) free--;
      pixels[free < highest ? holes[holes.length - i] : free * stride + x] = gas;
      if (free >= highest) grid.touch(x, free, x + 1, free + 1, false);
    }
  }

  /** Moves rows `top` up to `end` of a span down. If they are all alike, only those at one end need to go to the other. */
  private moveCover(span: number, top: number, end: number, by: number): void {
    const { pixels, stride } = this.grid;
    const count = this.spans.isMixed[span] ? end - top : Math.min(Math.abs(by), end - top);
    const step = by > 0 ? -stride : stride;
    const distance = (count < end - top ? Math.sign(by) * (end - top) : by) * stride;
    let at = (by > 0 ? top + count - 1 : end - count) * stride + this.spans.x[span];
    for (let i = 0; i < count; i++, at += step) pixels[at + distance] = pixels[at];
  }

  private throwOver(gate: number): void {
    const { grid, spans, gates, codes } = this;
    const side = gates.side[gate];
    const step = side & 1 ? 1 : -1;
    const x = spans.x[side >> 1] + step;
    const sill = gates.sill[gate];
    const count = Math.min(spans.poured[side], codes.length);
    if (count === 0) return;
    const fluidity = 1 - grid.materials[spans.bank - 1].viscosity;
    let high = 1;
    const most = Math.min(spans.pixels[side >> 1], gates.height[gate]);
    while (high < most && grid.codeAt(x, sill - high) < grid.liquidFrom) high++;
    for (let i = 0; i < count; i++) {
      if (x < 0 || x >= grid.width) {
        grid.totals[this.nextCode() >> grid.bankShift]--;
        continue;
      }
      const speed = step * fluidity * Math.max(Math.abs(spans.speed[side]), 0.3) * (0.85 + 0.3 * this.random());
      const y = sill - Math.floor(high * this.random()) + 0.5;
      grid.spray.add(x + 0.5, y, speed, 0.4 * this.random() - 0.1, this.nextCode());
    }
  }

  /** Returns how many of a rise's pixels it has thrown. */
  private leap(span: number, rise: number, leaping: number): number {
    const { spans } = this;
    const { spray } = this.grid;
    if (spans.room[span] <= rise || spans.cover[span] > 0) return 0;
    const count = Math.min(
      Math.floor(Math.min(rise - LEAP_SPEED, MAX_LEAP_SPEED) * LEAPING_SHARE * leaping + this.random()),
      spray.room,
    );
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
