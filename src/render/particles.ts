import { Random } from '../ecs/random.ts';
import { Sheet } from '../sheets/sheet.ts';
import { mix, multiply, WHITE } from './backend/pixels.ts';
import { SpriteBatch } from './batch/sprite-batch.ts';

/** One value, or the least and the most of an even spread. */
export type Spread = number | readonly [least: number, most: number];

/** How particles set out. Times are in ticks, and lengths in the world's units. */
export interface Emission {
  /** How many ticks each lives. It is 30 if left out. */
  life?: Spread;
  /** How far each goes in a tick. It is from 0 to 1 if left out. */
  speed?: Spread;
  /** The way that each goes, in degrees clockwise from the right, so -90 is up. They go all round if it is left out. */
  direction?: Spread;
  /** How many degrees each turns in a tick. It counts for a burst only if the particles' own settings have it too. */
  spin?: Spread;
  /** They start anywhere this near to the point. */
  radius?: number;
  /** A colour as 0xRRGGBB, by which `colors` are multiplied. So debris can take the colour of its ground. */
  tint?: number;
}

/**
 * How {@link Particles} look and move, and how they set out unless a burst says otherwise. Times are in ticks.
 * @see {@link Particles}
 */
export interface ParticleSettings extends Emission {
  /** How many may live at once. It is 1,024 if left out. While it is full, new ones are dropped. */
  capacity?: number;
  /** What the downward speed gains on each tick. */
  gravity?: number;
  /** The share of its speed that a particle loses in each tick. */
  drag?: number;
  /** A particle passes evenly through `colors`, `sizes` and `alphas`, from its birth to its death. */
  colors?: readonly number[];
  sizes?: readonly number[];
  alphas?: readonly number[];
  /** Without a sheet a particle is a square, one unit wide at size 1. */
  sheet?: Sheet;
  /** The name of an animation of the sheet, which is played once over each particle's life. */
  animation?: string;
  /** Makes them glow: overlapping ones add their light. */
  additive?: boolean;
}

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
  /** Set `x` and `y` to move it. */
  x: number;
  y: number;
  /** How many particles it emits in a tick. It may be a fraction, or 0. */
  rate: number;
  /** Ends it. Its particles live on. */
  stop(): void;
}

const SQUARE = /* @__PURE__ */ new Sheet(
  { width: 1, height: 1, data: Uint8Array.of(255, 255, 255, 255) },
  [{ x: 0, y: 0, width: 1, height: 1 }],
  { name: 'particle', anchor: [0.5, 0.5] },
);
const JUST_WHITE = [WHITE];
const JUST_ONE = [1];
const MOTION = ['x', 'y', 'speedX', 'speedY', 'age', 'life', 'angle', 'spin', 'tint'] as const;

/**
 * A Pixi container of debris, smoke or sparks, drawn in one call. They belong to the view and have a generator of their
 * own, so they touch no hash and hit nothing. They move only when you call `update`.
 * @example
 * ```ts
 * const sparks = new Particles({ speed: [1, 3], gravity: 0.15, colors: [0xffe27a, 0x8a5a2b], sizes: [3, 1] });
 * const view: View = {
 *   root: sparks,
 *   onEvent: ({ type, a, b }) => type === 'exploded' && sparks.burst(a, b, 40),
 *   draw: (_, lag) => void sparks.update(world.tick - lag),
 *   reset: () => sparks.clear(),
 * };
 * ```
 */
export class Particles extends SpriteBatch {
  private readonly settings: ParticleSettings;
  /** Live particles are the first `count` rows. A float holds a tint exactly. */
  private readonly motion: Record<(typeof MOTION)[number], Float32Array>;
  private readonly look: { frame: Uint16Array; scale: Float32Array; tint: Int32Array; alpha: Float32Array };
  private readonly streams = new Map<ParticleStream, { emission: Emission; owed: number }>();
  private readonly random = new Random(1);
  /** Rows from this one on were born since the last update, and have not aged yet. */
  private firstNewborn = 0;
  private lastTick = Number.NaN;

  /** Starts with no particles. */
  constructor(settings: ParticleSettings = {}) {
    const { capacity = 1024, sheet = SQUARE } = settings;
    for (const name of ['colors', 'sizes', 'alphas'] as const) {
      if (settings[name]?.length === 0) throw new RangeError(`Particles' "${name}" needs at least one value.`);
    }
    const floats = (): Float32Array => new Float32Array(capacity);
    const motion = Object.fromEntries(MOTION.map((name) => [name, floats()])) as Particles['motion'];
    const look = { frame: new Uint16Array(capacity), scale: floats(), tint: new Int32Array(capacity), alpha: floats() };
    super({ sheet, columns: { ...look, x: motion.x, y: motion.y, angle: settings.spin ? motion.angle : undefined } });
    if (settings.animation) sheet.animation(settings.animation);
    if (settings.additive) this.blendMode = 'add';
    this.settings = settings;
    this.motion = motion;
    this.look = look;
    this.count = 0;
  }

  /** Emits `count` particles at once. What `emission` has replaces the settings for this burst. */
  burst(x: number, y: number, count: number, emission: Emission = this.settings): void {
    const { motion, settings, random } = this;
    const radius = emission.radius ?? settings.radius ?? 0;
    const end = Math.min(this.count + Math.floor(count), motion.x.length);
    while (this.count < end) {
      const row = this.count++;
      const direction = (this.pick(emission.direction ?? settings.direction, 0, 360) * Math.PI) / 180;
      const speed = this.pick(emission.speed ?? settings.speed, 0, 1);
      const bearing = 2 * Math.PI * random.fraction();
      const distance = radius * Math.sqrt(random.fraction());
      motion.x[row] = x + Math.cos(bearing) * distance;
      motion.y[row] = y + Math.sin(bearing) * distance;
      motion.speedX[row] = Math.cos(direction) * speed;
      motion.speedY[row] = Math.sin(direction) * speed;
      motion.age[row] = 0;
      motion.life[row] = this.pick(emission.life ?? settings.life, 30, 30);
      motion.angle[row] = 360 * random.fraction();
      motion.spin[row] = this.pick(emission.spin ?? settings.spin, 0, 0);
      motion.tint[row] = emission.tint ?? settings.tint ?? WHITE;
    }
  }

  /** Emits `rate` particles a tick until it is stopped. */
  stream(x: number, y: number, rate: number, emission: Emission = this.settings): ParticleStream {
    const stream: ParticleStream = { x, y, rate, stop: () => void this.streams.delete(stream) };
    this.streams.set(stream, { emission, owed: 0 });
    return stream;
  }

  /** Removes every particle, as a view should on `reset`. Streams go on. */
  clear(): void {
    this.count = this.firstNewborn = 0;
    this.lastTick = Number.NaN;
  }

  /**
   * Call it before each render with the time in ticks, such as `world.tick - lag`, so that they pause and slow down
   * with the game. Returns whether any particle is alive.
   */
  update(tick: number): boolean {
    // A pause makes `lag` jump, and so time may go back by a part of a tick.
    const ticks = tick > this.lastTick ? tick - this.lastTick : 0;
    if (!(tick < this.lastTick && tick > this.lastTick - 1)) this.lastTick = tick;
    this.move(ticks);
    for (const [stream, source] of this.streams) {
      source.owed += stream.rate * ticks;
      this.burst(stream.x, stream.y, source.owed, source.emission);
      source.owed %= 1;
    }
    this.firstNewborn = this.count;
    this.dress();
    return this.count > 0;
  }

  private move(ticks: number): void {
    const { x, y, speedX, speedY, age, life, angle, spin } = this.motion;
    const { gravity = 0, drag = 0 } = this.settings;
    const kept = (1 - drag) ** ticks;
    // Downwards, so that the row that takes a dead one's place has had its turn.
    for (let row = Math.min(this.firstNewborn, this.count) - 1; row >= 0; row--) {
      age[row] += ticks;
      x[row] += speedX[row] * ticks;
      y[row] += (speedY[row] + (gravity * ticks) / 2) * ticks;
      speedX[row] *= kept;
      speedY[row] = (speedY[row] + gravity * ticks) * kept;
      angle[row] += spin[row] * ticks;
      if (age[row] < life[row]) continue;
      this.count--;
      for (const name of MOTION) this.motion[name][row] = this.motion[name][this.count];
    }
  }

  private dress(): void {
    const { motion, look } = this;
    const { colors = JUST_WHITE, sizes = JUST_ONE, alphas = JUST_ONE, animation } = this.settings;
    const clip = animation ? this.sheet.animation(animation) : undefined;
    for (let row = 0; row < this.count; row++) {
      const lived = motion.age[row] / motion.life[row] || 0;
      const along = lived * (colors.length - 1);
      const color = mix(colors[along | 0], colors[Math.ceil(along)], ((along % 1) * 256) | 0);
      look.tint[row] = multiply(color, motion.tint[row] | 0);
      look.scale[row] = between(sizes, lived);
      look.alpha[row] = between(alphas, lived);
      if (clip) look.frame[row] = clip.frameAt((lived * clip.durationMs) | 0);
    }
  }

  private pick(spread: Spread | undefined, least: number, most: number): number {
    if (typeof spread === 'number') return spread;
    const from = spread ? spread[0] : least;
    return from + ((spread ? spread[1] : most) - from) * this.random.fraction();
  }
}

/** The value that lies a share of the way along some evenly spaced ones. */
function between(values: readonly number[], share: number): number {
  const along = share * (values.length - 1);
  const from = values[along | 0];
  return from + (values[Math.ceil(along)] - from) * (along % 1);
}
