// Traces the bodies of one liquid as spans, from seeds. Nothing may be written until the last has been traced.
import type { MatterGrid } from '../../storage/grid.ts';
import type { Columns } from './columns.ts';
import type { Records } from './records.ts';
import { type Body, DROP, MAX_SPANS, SHUT, type Spans } from './spans.ts';

/** Liquid that has more air than this to fall through leaves its body, and flies. */
const MAX_STEP_PX = 6;
/** How far a body is followed over dry ground, which is as far as it can run in a step. */
const MAX_DRY_SPANS = 6;
/** A body is followed this far over a surface that is level and at rest. So a ripple costs the same in a pond and a sea. */
const MAX_CALM_SPANS = 24;
/** A column of more layers than this is froth, and is left to sort itself. */
const MAX_LAYERS = 48;
/** A span goes on past bubbles, grains and drops that are this thin. */
const MAX_SPECK_PX = 4;
/** A column with more bubbles and grains than this, or with less liquid for each after the first, is a slurry. That has no waves. */
const MAX_SPECKS = 4;
const PX_PER_SPECK = 12;
const MIN_OVER_SLURRY_PX = 6;
/** A column this tall that hangs over a hole, beside a body, is still a part of it. */
const MIN_HANGING_PX = 8;

const isSlurry = (specks: number, liquidPx: number): boolean => specks > 1 + liquidPx / PX_PER_SPECK;

export class Tracer {
  readonly bodies: Body[] = [];
  private readonly grid: MatterGrid;
  private readonly pushes: Uint8Array;
  private readonly columns: Columns;
  private readonly records: Records;
  private readonly spans: Spans;
  private readonly firstInColumn: Int32Array;
  /** The liquid's codes are from `from` up to `to`. It sinks through those below `push`. */
  private from = 0;
  private to = 0;
  private push = 0;

  constructor(grid: MatterGrid, pushes: Uint8Array, columns: Columns, records: Records, spans: Spans) {
    this.grid = grid;
    this.pushes = pushes;
    this.columns = columns;
    this.records = records;
    this.spans = spans;
    this.firstInColumn = new Int32Array(grid.width);
  }

  begin(bank: number): void {
    this.columns.catchUp();
    this.firstInColumn.fill(SHUT);
    this.spans.count = this.bodies.length = 0;
    this.spans.bank = bank;
    this.from = bank << this.grid.bankShift;
    this.to = Math.min((bank + 1) << this.grid.bankShift, this.grid.solidFrom);
    this.push = this.pushes[this.from];
  }

  isOwn(x: number, y: number): boolean {
    const code = this.grid.pixels[y * this.grid.stride + x];
    return code >= this.from && code < this.to;
  }

  /** Traces the body that has this pixel of the liquid, if it has not yet. Returns its span, or less than 0. */
  traceFrom(x: number, y: number): number {
    const { spans } = this;
    const first = spans.count;
    const seed = this.spanAt(x, y, SHUT);
    for (let span = first; span < spans.count; span++) {
      this.traceSide(span, -1, first);
      this.traceSide(span, 1, first);
    }
    if (spans.count > first) this.bodies.push({ first, end: spans.count });
    return seed;
  }

  /** The traced span that has this place, among its pixels or above them; or SHUT. */
  private find(x: number, y: number): number {
    const { spans } = this;
    let span = this.firstInColumn[x];
    while (span !== SHUT && !(y <= spans.floor[span] && y > spans.ceilingOf(span))) span = spans.nextInColumn[span];
    return span;
  }

  /** Finds all that lies beside a span's pixels, and the gate beside its floor. */
  private traceSide(span: number, step: number, first: number): void {
    const { grid, spans } = this;
    const { floor, pixels, cover, room } = spans;
    const x = spans.x[span] + step;
    const side = 2 * span + (step > 0 ? 1 : 0);
    spans.poured[side] = 0;
    spans.beyond[side] = x < 0 || x >= grid.width ? (grid.open.sides ? DROP : SHUT) : SHUT;
    if (x < 0 || x >= grid.width) return;
    const top = floor[span] - Math.max(pixels[span] - (room[span] > 0 ? 0 : 1), 0);
    for (let y = floor[span]; y >= top; ) {
      const other = this.spanAt(x, y, span);
      if (other < 0) {
        if (y === floor[span]) spans.beyond[side] = other;
        y = y === top ? -1 : this.columns.topOf(x, y) - 1;
        continue;
      }
      const otherTop = floor[other] - pixels[other] - cover[other];
      if (y !== floor[span]) {
        if (spans.leak[other] !== SHUT && spans.beyond[side] === DROP) spans.beyond[side] = SHUT;
      } else if (otherTop - y > MAX_STEP_PX) spans.beyond[side] = DROP;
      else if (other >= first && (floor[other] > y || step > 0)) spans.beyond[side] = other;
      y = Math.min(otherTop - room[other], y - 1);
    }
  }

  /** The span that has this place or lies just under it, which is made if need be; or SHUT or DROP. */
  private spanAt(x: number, y: number, beside: number): number {
    const { walled, stride, liquidFrom, fixedFrom, height, open } = this.grid;
    const { spans } = this;
    const code = walled[y * stride + x];
    const isAir = code < liquidFrom;
    if (!isAir && !this.isOwnOrLighter(code)) return SHUT;
    const known = this.find(x, y);
    if (known !== SHUT) return known;
    // A drop that is falling past is as good as air.
    const failure = isAir || walled[(y + 1) * stride + x] < liquidFrom ? DROP : SHUT;
    const airBottom = isAir ? this.columns.bottomOf(x, y) : y - 1;
    const bottom = airBottom - y > MAX_STEP_PX ? SHUT : this.floorUnder(x, airBottom);
    if (bottom === SHUT) return failure;
    const under = walled[(bottom + 1) * stride + x];
    if (under < liquidFrom || (open.bottom && bottom === height - 1)) {
      if (beside === SHUT || !this.isOwn(x, y)) return failure;
      const floor = Math.min(bottom, spans.floor[beside]);
      return floor - this.columns.topOf(x, y) < MIN_HANGING_PX ? failure : this.add(x, floor, beside, bottom + 1);
    }
    if (under < fixedFrom && walled[(bottom + 2) * stride + x] < liquidFrom) return failure;
    return this.add(x, bottom, beside, SHUT);
  }

  private isOwnOrLighter(code: number): boolean {
    return code >= this.grid.liquidFrom && (code < this.push || (code >= this.from && code < this.to));
  }

  /** The lowest row to which the liquid would sink from row `fromY`, or SHUT. Liquid may have a slurry for its floor. */
  private floorUnder(x: number, fromY: number): number {
    const { walled, stride, liquidFrom, solidFrom, fixedFrom } = this.grid;
    let bottom = fromY;
    let clearTo = fromY;
    for (let layer = 0, specks = 0; layer < MAX_LAYERS && specks <= MAX_SPECKS; layer++) {
      let y = bottom + 1;
      const first = walled[y * stride + x];
      for (let code = first; !this.isOwnOrLighter(code); code = walled[++y * stride + x]) {
        if (code >= fixedFrom || y - bottom > MAX_SPECK_PX)
          return isSlurry(specks, bottom - fromY) ? this.overSlurry(x, clearTo) : bottom;
      }
      if (first < liquidFrom || first >= solidFrom) specks++;
      bottom = this.columns.bottomOf(x, y);
      if (specks === 0) clearTo = bottom;
    }
    return this.overSlurry(x, clearTo);
  }

  private overSlurry(x: number, floor: number): number {
    return this.isOwn(x, floor) && floor - this.columns.topOf(x, floor) >= MIN_OVER_SLURRY_PX ? floor : SHUT;
  }

  /** Reads the layers from `floor` up to the air, or to a ceiling. */
  private add(x: number, floor: number, beside: number, leak: number): number {
    const { grid, spans, columns, from, to } = this;
    const { walled, stride, liquidFrom, fixedFrom, materials, bankShift } = grid;
    const { density } = materials[spans.bank - 1];
    let y = floor;
    let pixels = 0;
    let own = 0;
    let weight = 0;
    let room = 0;
    let layers = 0;
    let specks = 0;
    for (let code = walled[y * stride + x]; y >= 0 && code < fixedFrom; code = walled[Math.max(y, 0) * stride + x]) {
      const top = columns.topOf(x, y);
      const thickness = y + 1 - top;
      if (code >= from && code < to) {
        weight += thickness;
        if (floor - pixels - y <= MAX_SPECK_PX) {
          pixels = floor + 1 - top;
          own += thickness;
        }
      } else if (code < liquidFrom) {
        const isBubble = thickness <= MAX_SPECK_PX && y < floor && top > 0;
        if (!(isBubble && this.isOwnOrLighter(walled[(top - 1) * stride + x]))) {
          room = thickness;
          break;
        }
        specks++;
      } else {
        const isHeavier = this.pushes[code] > from;
        if (isHeavier && thickness > MAX_SPECK_PX) break;
        if (isHeavier && code >= grid.solidFrom) specks++;
        weight += thickness * Math.min(materials[(code >> bankShift) - 1].density / density, 1);
      }
      if (++layers > MAX_LAYERS || specks > MAX_SPECKS) return SHUT;
      y = top - 1;
    }
    if (isSlurry(specks, own)) return SHUT;
    const dryness = pixels > 0 || beside === SHUT ? 0 : spans.dryness[beside] + 1;
    if (spans.count === MAX_SPANS || dryness > MAX_DRY_SPANS) return SHUT;
    for (let other = this.firstInColumn[x]; other !== SHUT; other = spans.nextInColumn[other])
      if (spans.floor[other] > y - room && spans.ceilingOf(other) < floor) return SHUT;
    const span = spans.count;
    spans.x[span] = x;
    spans.floor[span] = floor;
    spans.pixels[span] = pixels;
    spans.own[span] = own;
    spans.cover[span] = floor - pixels - y;
    spans.room[span] = room;
    spans.isMixed[span] = +(own < pixels || layers > (pixels > 0 ? 2 : 1));
    spans.base[span] = weight - pixels - floor;
    spans.dryness[span] = dryness;
    spans.leak[span] = leak;
    const isKnown = this.records.recall(spans, span);
    const isLevel = beside !== SHUT && spans.base[span] + pixels === spans.base[beside] + spans.pixels[beside];
    spans.calm[span] = isLevel && !isKnown && room > 0 && pixels > 0 && leak === SHUT ? spans.calm[beside] + 1 : 0;
    if (spans.calm[span] > MAX_CALM_SPANS) return SHUT;
    spans.nextInColumn[span] = this.firstInColumn[x];
    this.firstInColumn[x] = span;
    return spans.count++;
  }
}
