/**
 * A steady source of particles.
 * @example
 * ```ts
 * const trail = new Particles({ sizes: [2, 7], alphas: [0.7, 0] }).stream(x, y, 0.5);
 * trail.x += 4;
 * trail.stop();
 * ```
 */
export interface ParticleStream {
  /** Set `x` and `y` to move it. It emits all along the way. */
  x: number;
  y: number;
  /** How many particles it emits in a tick. It may be a fraction, or 0. */
  rate: number;
  /** Moves it without a trail, as for a thing that wraps round the screen. */
  jumpTo(x: number, y: number): void;
  /** Ends it. Its particles live on. */
  stop(): void;
}

/** Works out where and when a stream's particles were born between two updates. */
export class StreamSource {
  readonly stream: ParticleStream;
  private owed = 0;
  /** Where it has emitted up to, and where it is going. They are NaN while there is no trail to go on from. */
  private readonly reached = { x: Number.NaN, y: Number.NaN };
  private readonly target = { x: Number.NaN, y: Number.NaN };
  private ticksSinceMove = 0;
  private ticksToTarget = 0;

  constructor(x: number, y: number, rate: number, stop: () => void) {
    const jumpTo = (x: number, y: number): void => {
      Object.assign(this.stream, { x, y });
      this.breakTrail();
    };
    this.stream = { x, y, rate, jumpTo, stop };
  }

  breakTrail(): void {
    this.reached.x = this.reached.y = Number.NaN;
  }

  /** Calls `emit` for each that was born in the last `oldest` of these ticks, oldest first, until it returns false. */
  advance(ticks: number, oldest: number, mostRate: number, emit: (x: number, y: number, age: number) => boolean): void {
    const { reached } = this;
    const rate = Math.min(this.stream.rate, mostRate);
    if (!(rate > 0)) return void this.breakTrail();
    this.travel(0);
    const { x, y } = reached;
    this.travel(ticks);
    const owed = this.owed + rate * ticks;
    this.owed = owed % 1;
    for (let birth = Math.max(1, Math.ceil(owed - oldest * rate)); birth <= owed; birth++) {
      const age = (owed - birth) / rate;
      if (!emit(reached.x + ((x - reached.x) * age) / ticks, reached.y + ((y - reached.y) * age) / ticks, age)) return;
    }
  }

  /** A stream that is moved once a tick takes that tick to get there, so that its line is even on a fast screen too. */
  private travel(ticks: number): void {
    const { stream, reached, target } = this;
    const isNew = !Number.isFinite(reached.x + reached.y);
    this.ticksSinceMove += ticks;
    if (isNew || (ticks > 0 && (stream.x !== target.x || stream.y !== target.y))) {
      target.x = stream.x;
      target.y = stream.y;
      this.ticksToTarget = Math.min(this.ticksSinceMove, 1);
      this.ticksSinceMove = 0;
    }
    if (isNew) Object.assign(reached, target);
    if (ticks === 0) return;
    const left = Math.max(0, 1 - ticks / this.ticksToTarget);
    reached.x = target.x + (reached.x - target.x) * left;
    reached.y = target.y + (reached.y - target.y) * left;
    this.ticksToTarget *= left;
  }
}
