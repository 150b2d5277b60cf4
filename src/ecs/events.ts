// What happened, for sound, animation and announcements. Events are not state: rules never read them.

/**
 * Something that the rules have reported with `world.events.emit`, for sound and animation. One object is reused for
 * every event, so copy what you keep.
 * @example
 * ```ts
 * function onEvent({ type, a: x, b: y }: GameEvent): void {
 *   if (type === 'exploded') console.log(`Boom at ${x}, ${y}`);
 * }
 * ```
 */
export interface GameEvent {
  /** The name that the rules gave it. */
  type: string;
  /** The game's tick count before the tick that emitted it. */
  tick: number;
  /** `a`, `b` and `c` are the three numbers that came with it. One that was left out is 0. */
  a: number;
  b: number;
  c: number;
}

const FIRST_CAPACITY = 1024;
const MAX_CAPACITY = 262_144;
/** More than a slow frame runs, so a reader that looks once a frame misses nothing. */
const TICKS_KEPT = 8;
const VALUES = 4;

/**
 * Holds the latest 1,024 events, and grows to hold all those of the last 8 ticks. Events are not state, so rules write
 * them and never read them. Past 262,144 the oldest go, and a reader that has missed them gets an `eventsLost` event,
 * whose `a` is how many.
 */
export class EventRing {
  /** How many events were ever emitted. It is the cursor of a reader that is up to date. */
  total = 0;
  /** @internal Set during a seek. */
  muted = false;
  /** @internal */
  tick = 0;
  private oldest = 0;
  /** Events before this cursor were dropped although they were recent. */
  private lostBefore = 0;
  /** The total as each of the last ticks began, with the earliest at `nextStart`. */
  private readonly starts = new Float64Array(TICKS_KEPT);
  private nextStart = 0;
  private types: string[] = Array(FIRST_CAPACITY).fill('');
  private values = new Float64Array(FIRST_CAPACITY * VALUES);
  private readonly current: GameEvent = { type: '', tick: 0, a: 0, b: 0, c: 0 };

  /** Reports what happened, with up to three numbers. During a seek it does nothing. */
  emit(type: string, a = 0, b = 0, c = 0): void {
    if (this.muted) return;
    if (this.total - this.oldest === this.types.length) this.makeRoom();
    const { types, values } = this;
    const slot = this.total++ % types.length;
    const at = slot * VALUES;
    types[slot] = type;
    values[at] = this.tick;
    values[at + 1] = a;
    values[at + 2] = b;
    values[at + 3] = c;
  }

  /** Visits the events from `cursor` on and returns the next cursor. The object is reused: copy what you keep. */
  read(cursor: number, visit: (event: GameEvent) => void): number {
    const { current } = this;
    const from = Math.max(cursor, 0);
    if (from < this.lostBefore) {
      visit(Object.assign(current, { type: 'eventsLost', tick: this.tick, a: this.oldest - from, b: 0, c: 0 }));
    }
    for (let n = Math.max(from, this.oldest); n < this.total; n++) {
      const { types, values } = this;
      const slot = n % types.length;
      current.type = types[slot];
      current.tick = values[slot * VALUES];
      current.a = values[slot * VALUES + 1];
      current.b = values[slot * VALUES + 2];
      current.c = values[slot * VALUES + 3];
      visit(current);
    }
    return this.total;
  }

  /** @internal */
  beginTick(tick: number): void {
    this.tick = tick;
    if (this.muted) return;
    this.starts[this.nextStart] = this.total;
    this.nextStart = (this.nextStart + 1) % TICKS_KEPT;
  }

  /** @internal Takes back the events from `cursor` on. */
  takeBack(cursor: number): void {
    this.total = cursor;
    this.oldest = Math.min(this.oldest, cursor);
    this.lostBefore = Math.min(this.lostBefore, cursor);
  }

  private makeRoom(): void {
    const isRecent = this.oldest >= this.starts[this.nextStart];
    if (isRecent && this.types.length < MAX_CAPACITY) {
      // With the ring twice end to end, each event is where its number now points.
      const { values } = this;
      this.types = this.types.concat(this.types);
      this.values = new Float64Array(2 * values.length);
      for (const at of [0, values.length]) this.values.set(values, at);
      return;
    }
    this.oldest++;
    if (isRecent) this.lostBefore = this.oldest;
  }
}
