// What is remembered of each span that moves. The rest is read from the pixels again in each step.
import { MAX_SPANS, type Spans } from './spans.ts';

const X = 0;
const FLOOR = 1;
const PIXELS = 2;
const BANK = 3;
const IDLE = 4;
const FRACTION = 5;
const LEFT_SPEED = 6;
const RIGHT_SPEED = 7;
const FIELDS = 8;
/** Fractions and speeds are kept in such parts of a pixel. */
const UNITS = 4096;
const MAX_FRACTION = 4;
/** A span with less of both is forgotten. */
const LEAST_FRACTION = 1 / 16;
const LEAST_SPEED = 1 / 256;
/** A floor of sand or of heavier liquid can move this far in a step, and the span is still the same. */
export const FLOOR_SLACK_PX = 6;
export const NO_RECORD = -1;

export class Records {
  /** State: the count, and from FIELDS on each record. The rest is 0. */
  readonly numbers: Int16Array;
  private readonly fresh: Int16Array;
  private freshCount = 0;
  /** A list for each column, made when first asked for. */
  private readonly firstInColumn: Int32Array;
  private readonly nextInColumn: Int32Array;
  private isListed = false;

  constructor(width: number, height: number) {
    const capacity = Math.min(MAX_SPANS, width * height);
    this.numbers = new Int16Array(FIELDS * (capacity + 1));
    this.fresh = new Int16Array(this.numbers.length);
    this.firstInColumn = new Int32Array(width);
    this.nextInColumn = new Int32Array(capacity);
  }

  get count(): number {
    return Math.min(this.numbers[0], this.nextInColumn.length);
  }

  get length(): number {
    return FIELDS * (this.count + 1);
  }

  forgetColumns(): void {
    this.isListed = false;
  }

  /** Visits the wet ones of a liquid. */
  eachWet(bank: number, visit: (x: number, floor: number) => void): void {
    const { numbers, length } = this;
    for (let at = FIELDS; at < length; at += FIELDS)
      if (numbers[at + BANK] === bank && numbers[at + PIXELS] > 0) visit(numbers[at + X], numbers[at + FLOOR]);
  }

  each(visit: (x: number, floor: number, pixels: number, speed: number) => void): void {
    for (let record = 0, at = FIELDS; record < this.count; record++, at += FIELDS)
      visit(this.numbers[at + X], this.numbers[at + FLOOR], this.pixelsOf(record), this.speedOf(record));
  }

  /** Gives a span that was just traced the fraction and the speeds that it had. Returns whether it had any. */
  recall(spans: Spans, span: number): boolean {
    const { numbers } = this;
    let best = NO_RECORD;
    let least = FLOOR_SLACK_PX + 1;
    for (let record = this.firstOf(spans.x[span]); record !== NO_RECORD; record = this.nextInColumn[record]) {
      const at = FIELDS * (record + 1);
      const distance = Math.abs(numbers[at + FLOOR] - spans.floor[span]);
      if (distance < least && numbers[at + BANK] === spans.bank) {
        best = at;
        least = distance;
      }
    }
    const isKnown = best !== NO_RECORD;
    spans.depth[span] = spans.pixels[span] + (isKnown ? numbers[best + FRACTION] / UNITS : 0);
    spans.speed[2 * span] = isKnown ? numbers[best + LEFT_SPEED] / UNITS : 0;
    spans.speed[2 * span + 1] = isKnown ? numbers[best + RIGHT_SPEED] / UNITS : 0;
    spans.idle[span] = isKnown ? numbers[best + IDLE] : -1;
    return isKnown;
  }

  /** Notes a span for the next step. It is not seen until `commit`. */
  keep(spans: Spans, span: number, idle: number): void {
    const { fresh } = this;
    const fraction = Math.max(-MAX_FRACTION, Math.min(spans.depth[span] - spans.pixels[span], MAX_FRACTION));
    if (this.freshCount === this.nextInColumn.length || (spans.pixels[span] === 0 && fraction <= 0)) return;
    const fastest = Math.max(Math.abs(spans.speed[2 * span]), Math.abs(spans.speed[2 * span + 1]));
    if (fastest < LEAST_SPEED && Math.abs(fraction) < LEAST_FRACTION) return;
    const at = FIELDS * ++this.freshCount;
    fresh[at + X] = spans.x[span];
    fresh[at + FLOOR] = spans.floor[span];
    fresh[at + PIXELS] = spans.pixels[span];
    fresh[at + BANK] = spans.bank;
    fresh[at + IDLE] = idle;
    fresh[at + FRACTION] = fraction * UNITS;
    fresh[at + LEFT_SPEED] = spans.speed[2 * span] * UNITS;
    fresh[at + RIGHT_SPEED] = spans.speed[2 * span + 1] * UNITS;
  }

  commit(): void {
    const { numbers, fresh, freshCount } = this;
    if (freshCount === 0 && numbers[0] === 0) return;
    numbers.fill(0, FIELDS * (freshCount + 1), this.length);
    fresh[0] = freshCount;
    numbers.set(fresh.subarray(0, FIELDS * (freshCount + 1)));
    this.freshCount = 0;
    this.forgetColumns();
  }

  /** The record of the span that has, or nearly has, the pixel (x, y); or NO_RECORD. */
  find(x: number, y: number): number {
    const { numbers } = this;
    for (let record = this.firstOf(x); record !== NO_RECORD; record = this.nextInColumn[record]) {
      const at = FIELDS * (record + 1);
      if (y <= numbers[at + FLOOR] && y >= numbers[at + FLOOR] - numbers[at + PIXELS] - 1) return record;
    }
    return NO_RECORD;
  }

  pixelsOf(record: number): number {
    return this.numbers[FIELDS * (record + 1) + PIXELS];
  }

  speedOf(record: number): number {
    const at = FIELDS * (record + 1);
    return (this.numbers[at + LEFT_SPEED] + this.numbers[at + RIGHT_SPEED]) / (2 * UNITS);
  }

  private firstOf(x: number): number {
    const { numbers, firstInColumn, nextInColumn, count } = this;
    if (count === 0) return NO_RECORD;
    if (!this.isListed) {
      firstInColumn.fill(NO_RECORD);
      for (let record = 0; record < count; record++) {
        const column = numbers[FIELDS * (record + 1) + X];
        nextInColumn[record] = firstInColumn[column] ?? NO_RECORD;
        firstInColumn[column] = record;
      }
      this.isListed = true;
    }
    return firstInColumn[x];
  }
}
