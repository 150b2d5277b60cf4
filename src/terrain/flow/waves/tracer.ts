// Traces the bodies of one liquid as spans, from seeds. Nothing may be written until the last has been traced.
import type { MatterGrid } from '../../storage/grid.ts';
import type { Columns } from './columns.ts';
import type { Records } from './records.ts';
import { type Body, DROP, MAX_SPANS, SHUT, type Spans } from './spans.ts';

/** Liquid that has more air than this to fall through leaves its body, and flies. */
const MAX_STEP_PX = 6;
/** How far a body is followed over dry ground, which is as far as it can run in a step. */
const MAX_DRY_SPANS = 6;
/** A span under more layers than this is froth, and is left to sort itself. */
const MAX_LAYERS = 3;
/** A span goes on past so many bubbles or grains in each direction, each this thin. */
const MAX_SPECKS = 12;
const MAX_SPECK_PX = 4;
/** A column this tall that hangs over a hole, beside a body, is still a part of it. */
const MIN_HANGING_PX = 8;

export class Tracer {
  readonly bodies: Body[] = [];
  private readonly grid: MatterGrid;
  private readonly pushes: Uint8Array;
  private readonly columns: Columns;
  private readonly records: Records;
  private readonly spans: Spans;
  private readonly firstInColumn: Int32Array;
  /** The liquid's bank, and its codes from `from` up to `to`. It sinks through those below `push`. */
  private bank = 0;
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
    this.bank = bank;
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
    const { floor, pixels, cover, room, nextInColumn } = this.spans;
    let span = this.firstInColumn[x];
    while (span !== SHUT && !(y <= floor[span] && y > floor[span] - pixels[span] - cover[span] - room[span]))
      span = nextInColumn[span];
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
  private spanAt(x: number, fromY: number, beside: number): number {
    const { walled, stride, liquidFrom, fixedFrom, height, open } = this.grid;
    const { spans, push } = this;
    let y = fromY;
    let code = walled[y * stride + x];
    if (code >= push && !this.isOwn(x, y)) return SHUT;
    const known = this.find(x, y);
    if (known !== SHUT) return known;
    // A drop that is falling past is as good as air.
    const failure = code < liquidFrom || (code >= push && walled[(y + 1) * stride + x] < liquidFrom) ? DROP : SHUT;
    for (let layer = 0; code < push; layer++) {
      if (layer > MAX_LAYERS || (code < liquidFrom && layer > 0)) return failure;
      y = this.columns.bottomOf(x, y) + 1;
      if (code < liquidFrom && y - fromY > MAX_STEP_PX + 1) return DROP;
      code = walled[y * stride + x];
    }
    const isWet = this.isOwn(x, y);
    const bottom = isWet ? this.endOf(x, y, 1) : y - 1;
    const top = isWet ? this.endOf(x, y, -1) : y;
    const under = walled[(bottom + 1) * stride + x];
    const hangs = under < liquidFrom || (open.bottom && bottom === height - 1);
    const floor = hangs && beside !== SHUT ? Math.min(bottom, spans.floor[beside]) : bottom;
    if (hangs && (beside === SHUT || y !== fromY || floor - top < MIN_HANGING_PX)) return failure;
    if (!hangs && under < fixedFrom && walled[(bottom + 2) * stride + x] < liquidFrom) return failure;
    const same = this.find(x, Math.min(top, floor));
    if (same !== SHUT) return same;
    const dryness = isWet ? 0 : spans.dryness[beside] + 1;
    if (spans.count === MAX_SPANS || dryness > MAX_DRY_SPANS) return SHUT;
    return this.add(x, floor, floor + 1 - top, dryness, hangs ? bottom + 1 : SHUT);
  }

  /** The last row of the liquid at (x, y), downwards for a `step` of 1 and upwards for -1. */
  private endOf(x: number, fromY: number, step: number): number {
    const { walled, stride, fixedFrom } = this.grid;
    let end = fromY;
    for (let specks = 0; ; specks++) {
      end = step > 0 ? this.columns.bottomOf(x, end) : this.columns.topOf(x, end);
      let y = end + step;
      while (Math.abs(y - end) <= MAX_SPECK_PX && walled[y * stride + x] < fixedFrom && !this.isOwn(x, y)) y += step;
      if (specks === MAX_SPECKS || !this.isOwn(x, y)) return end;
      end = y;
    }
  }

  private add(x: number, floor: number, pixels: number, dryness: number, leak: number): number {
    const { grid, spans, columns } = this;
    const { walled, stride, liquidFrom, fixedFrom, materials, bankShift } = grid;
    let y = floor - pixels;
    let weight = 0;
    for (let layer = 0, code = walled[y * stride + x]; y >= 0 && code >= liquidFrom && code < fixedFrom; layer++) {
      if (layer === MAX_LAYERS || this.pushes[code] > this.from || code >> bankShift === this.bank) return SHUT;
      const top = columns.topOf(x, y);
      weight += (y + 1 - top) * materials[(code >> bankShift) - 1].density;
      y = top - 1;
      code = walled[y * stride + x];
    }
    const hasAir = y >= 0 && walled[y * stride + x] < liquidFrom;
    // Or it would lie among the pixels of a span that has passed over it as a speck.
    if (hasAir && this.find(x, y) !== SHUT) return SHUT;
    const span = spans.count++;
    spans.x[span] = x;
    spans.floor[span] = floor;
    spans.pixels[span] = pixels;
    spans.clean[span] = pixels > 0 ? Math.min(columns.bottomOf(x, floor + 1 - pixels), floor) + pixels - floor : 0;
    spans.cover[span] = floor - pixels - y;
    spans.room[span] = hasAir ? y + 1 - columns.topOf(x, y) : 0;
    spans.base[span] = weight / materials[this.bank - 1].density - floor;
    spans.dryness[span] = dryness;
    spans.leak[span] = leak;
    spans.nextInColumn[span] = this.firstInColumn[x];
    this.firstInColumn[x] = span;
    this.records.recall(spans, span, this.bank);
    return span;
  }
}
