// What happened, for sound, animation and announcements. Events are not state: rules never read them.

export interface GameEvent {
  type: string;
  /** The game's tick count before the tick that emitted it. */
  tick: number;
  a: number;
  b: number;
  c: number;
}

const CAPACITY = 1024;
const VALUES = 4;

/** A ring of the latest 1,024 events. It makes no garbage, and each reader keeps its own cursor. */
export class EventRing {
  /** How many were ever emitted: the cursor of a reader that is up to date. */
  total = 0;
  /** @internal Set during a seek. */
  muted = false;
  /** @internal */
  tick = 0;
  private readonly types: string[] = Array(CAPACITY).fill('');
  private readonly values = new Float64Array(CAPACITY * VALUES);
  private readonly current: GameEvent = { type: '', tick: 0, a: 0, b: 0, c: 0 };

  emit(type: string, a = 0, b = 0, c = 0): void {
    if (this.muted) return;
    const slot = this.total++ % CAPACITY;
    const at = slot * VALUES;
    this.types[slot] = type;
    this.values[at] = this.tick;
    this.values[at + 1] = a;
    this.values[at + 2] = b;
    this.values[at + 3] = c;
  }

  /** Visits the events from `cursor` on and returns the next cursor. The object is reused: copy what you keep. */
  read(cursor: number, visit: (event: GameEvent) => void): number {
    const { current, values } = this;
    for (let n = Math.max(cursor, this.total - CAPACITY, 0); n < this.total; n++) {
      const slot = n % CAPACITY;
      current.type = this.types[slot];
      current.tick = values[slot * VALUES];
      current.a = values[slot * VALUES + 1];
      current.b = values[slot * VALUES + 2];
      current.c = values[slot * VALUES + 3];
      visit(current);
    }
    return this.total;
  }
}
