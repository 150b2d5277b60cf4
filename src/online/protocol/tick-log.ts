// The closed ticks of a match, as the bytes that travel. The relay and every client keep the same one, so any client can
// give a lost room its past back.
//
// A tick is a number with a bit for each seat that has news. Each of those has a number that holds a bit for each
// channel that changed and how many of its inputs were played, and then each change.
import { ByteReader, ByteWriter } from './bytes.ts';
import { PIECE_BYTES } from './limits.ts';
import { findChanges, MAX_INPUTS_PER_TICK, readChanges, type Shape, writeChanges } from './seat-input.ts';
import { digestOf } from './secrets.ts';

const PAGE_TICKS = 4096;
const COUNTS = MAX_INPUTS_PER_TICK + 1;

/** Whole ticks, end to end. */
export interface Page {
  readonly firstTick: number;
  readonly digestBefore: string;
  readonly bytes: ByteWriter;
}

/** The input of one tick. */
export class Tick {
  /** Seat by seat. */
  readonly channels: number[];
  /** For each seat, how many of the inputs that it sent were played. From this a client knows which are still to come. */
  readonly played: number[];
  private readonly shape: Shape;

  constructor(shape: Shape) {
    this.shape = shape;
    this.channels = Array(shape.seats * shape.sizes.length).fill(0);
    this.played = Array(shape.seats).fill(0);
  }

  /** Becomes the tick after it. */
  read(reader: ByteReader): void {
    const { shape } = this;
    const seatsWithNews = reader.number(1 << shape.seats);
    for (let seat = 0; seat < shape.seats; seat++) {
      const news = seatsWithNews & (1 << seat) ? reader.number(COUNTS << shape.sizes.length) : 0;
      this.played[seat] = news % COUNTS;
      readChanges(reader, shape, Math.floor(news / COUNTS), this.channels, seat * shape.sizes.length);
    }
  }

  write(writer: ByteWriter, before: Tick): void {
    const { shape } = this;
    let seatsWithNews = 0;
    for (let seat = 0; seat < shape.seats; seat++) if (this.newsOf(seat, before)) seatsWithNews |= 1 << seat;
    writer.number(seatsWithNews);
    for (let seat = 0; seat < shape.seats; seat++) {
      if (!(seatsWithNews & (1 << seat))) continue;
      writer.number(this.newsOf(seat, before));
      writeChanges(writer, shape, before.channels, this.channels, seat * shape.sizes.length);
    }
  }

  copy({ channels, played }: Tick): void {
    for (let i = 0; i < channels.length; i++) this.channels[i] = channels[i];
    for (let i = 0; i < played.length; i++) this.played[i] = played[i];
  }

  private newsOf(seat: number, before: Tick): number {
    const changed = findChanges(this.shape, before.channels, this.channels, seat * this.shape.sizes.length);
    return changed * COUNTS + this.played[seat];
  }
}

export class TickLog {
  readonly shape: Shape;
  /** How many ticks are closed. */
  length = 0;
  byteLength = 0;
  readonly latest: Tick;
  /** All but the last are full, and never change. */
  readonly pages: Page[] = [{ firstTick: 0, digestBefore: '', bytes: new ByteWriter() }];
  private readonly scratch: Tick;

  constructor(shape: Shape) {
    this.shape = shape;
    this.latest = new Tick(shape);
    this.scratch = new Tick(shape);
  }

  /** Adds a tick, and writes it to `message` too. */
  close(tick: Tick, message: ByteWriter): void {
    const start = message.length;
    tick.write(message, this.latest);
    this.add(tick, message.written.subarray(start));
  }

  /** Adds the next tick that `reader` has. One that cannot be read changes nothing. */
  append(reader: ByteReader): void {
    const { at } = reader;
    this.scratch.copy(this.latest);
    this.scratch.read(reader);
    this.add(this.scratch, reader.bytes.subarray(at, reader.at));
  }

  /** The ticks from `tick` to `end`, where their page ends. */
  stretchFrom(tick: number): { page: Page; bytes: Uint8Array; end: number } {
    const index = this.pages.findLastIndex(({ firstTick }) => firstTick <= tick);
    const page = this.pages[index];
    const reader = new ByteReader(page.bytes.written);
    for (let skipped = page.firstTick; skipped < tick; skipped++) this.scratch.read(reader);
    return { page, bytes: reader.raw(), end: this.pages[index + 1]?.firstTick ?? this.length };
  }

  /** Two logs have the same digest at a tick only if all their ticks before it are the same. */
  digestAt(tick: number): string {
    const { page, bytes } = this.stretchFrom(tick);
    return digestOf(page.digestBefore, page.bytes.written.subarray(0, page.bytes.length - bytes.length));
  }

  private add(tick: Tick, bytes: Uint8Array): void {
    const page = this.pages[this.pages.length - 1];
    page.bytes.raw(bytes);
    this.latest.copy(tick);
    this.length++;
    this.byteLength += bytes.length;
    if (page.bytes.length < PIECE_BYTES && this.length - page.firstTick < PAGE_TICKS) return;
    const digestBefore = digestOf(page.digestBefore, page.bytes.written);
    this.pages.push({ firstTick: this.length, digestBefore, bytes: new ByteWriter() });
  }
}

/** Reads a log from its start, and may follow it as it grows. */
export class TickCursor {
  /** How many ticks it has read. */
  count = 0;
  private readonly log: TickLog;
  private readonly tick: Tick;
  private page = 0;
  private at = 0;

  constructor(log: TickLog) {
    this.log = log;
    this.tick = new Tick(log.shape);
  }

  /** The next tick's channels, in a list that is used again. */
  next(): readonly number[] {
    const { pages } = this.log;
    if (this.at === pages[this.page].bytes.length) [this.page, this.at] = [this.page + 1, 0];
    const reader = new ByteReader(pages[this.page].bytes.written, this.at);
    this.tick.read(reader);
    this.at = reader.at;
    this.count++;
    return this.tick.channels;
  }
}
