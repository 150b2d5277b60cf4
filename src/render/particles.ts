import { Random } from '../ecs/random.ts';
import { Sheet } from '../sheets/sheet.ts';
import { mix, multiply, WHITE } from './backend/pixels.ts';
import { SpriteBatch } from './batch/sprite-batch.ts';
import { type ParticleStream, StreamSource } from './stream-source.ts';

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

const SQUARE = /* @__PURE__ */ new Sheet(
  { width: 1, height: 1, data: Uint8Array.of(255, 255, 255, 255) },
  [{ x: 0, y: 0, width: 1, height: 1 }],
  { name: 'particle', anchor: [0.5, 0.5] },
);
const USUAL_LIFE_TICKS = 30;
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
  private readonly streams = new Map<StreamSource, (ticks: number) => void>();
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
    this.canBeFollowed = false;
  }

  /** Emits `count` particles at once. What `emission` has replaces the settings for this burst. */
  burst(x: number, y: number, count: number, emission: Emission = this.settings): void {
    const end = Math.min(this.count + Math.floor(count), this.motion.x.length);
    while (this.count < end) this.add(x, y, emission);
  }

  /** Emits `rate` particles a tick until it is stopped, evenly over the time and the way between two updates. */
  stream(x: number, y: number, rate: number, emission: Emission = this.settings): ParticleStream {
    const capacity = this.motion.x.length;
    const source = new StreamSource(x, y, rate, () => void this.streams.delete(source));
    const emit = (x: number, y: number, age: number): boolean => {
      if (this.count >= capacity) return false;
      this.add(x, y, emission);
      this.move(this.count - 1, this.count, age);
      return true;
    };
    this.streams.set(source, (ticks) => {
      const life = emission.life ?? this.settings.life ?? USUAL_LIFE_TICKS;
      source.advance(ticks, typeof life === 'number' ? life : Math.max(life[0], life[1]), capacity, emit);
    });
    return source.stream;
  }

  /** Removes every particle, as a view should on `reset`. Streams go on, from wherever they are at the next update. */
  clear(): void {
    this.count = this.firstNewborn = 0;
    this.lastTick = Number.NaN;
  }

  /**
   * Call it before each render with the time in ticks, such as `world.tick - lag`, so that they pause and slow down
   * with the game. Returns whether it needs another frame, as it does while a particle lives or a stream emits.
   */
  update(tick: number): boolean {
    // A pause makes `lag` jump, and so time may go back by a part of a tick.
    const ticks = tick > this.lastTick ? tick - this.lastTick : 0;
    const hasJumped = !(tick > this.lastTick - 1);
    if (ticks > 0 || hasJumped) this.lastTick = tick;
    this.move(0, Math.min(this.firstNewborn, this.count), ticks);
    let isEmitting = false;
    for (const [source, advance] of this.streams) {
      if (hasJumped) source.breakTrail();
      advance(ticks);
      isEmitting ||= source.stream.rate > 0;
    }
    this.firstNewborn = this.count;
    this.dress();
    return this.count > 0 || isEmitting;
  }

  private add(x: number, y: number, emission: Emission): void {
    const { motion, settings, random } = this;
    const row = this.count++;
    const direction = (this.pick(emission.direction ?? settings.direction, 0, 360) * Math.PI) / 180;
    const speed = this.pick(emission.speed ?? settings.speed, 0, 1);
    const bearing = 2 * Math.PI * random.fraction();
    const distance = (emission.radius ?? settings.radius ?? 0) * Math.sqrt(random.fraction());
    motion.x[row] = x + Math.cos(bearing) * distance;
    motion.y[row] = y + Math.sin(bearing) * distance;
    motion.speedX[row] = Math.cos(direction) * speed;
    motion.speedY[row] = Math.sin(direction) * speed;
    motion.age[row] = 0;
    motion.life[row] = this.pick(emission.life ?? settings.life, USUAL_LIFE_TICKS, USUAL_LIFE_TICKS);
    motion.angle[row] = 360 * random.fraction();
    motion.spin[row] = this.pick(emission.spin ?? settings.spin, 0, 0);
    motion.tint[row] = emission.tint ?? settings.tint ?? WHITE;
  }

  /** Ages these rows. One long step leads to the same place as many short ones. */
  private move(start: number, end: number, ticks: number): void {
    const { x, y, speedX, speedY, age, life, angle, spin } = this.motion;
    const { gravity = 0, drag = 0 } = this.settings;
    const kept = (1 - drag) ** ticks;
    // How far a speed of 1 carries: the sum of what each tick leaves of it.
    const carry = drag === 0 ? ticks : (1 - kept) / drag;
    const fall = gravity * (drag === 0 ? (ticks * ticks) / 2 : ((1 - drag) * (ticks - carry)) / drag + ticks / 2);
    const gain = gravity * (1 - drag) * carry;
    // Downwards, so that the row that takes a dead one's place has had its turn.
    for (let row = end - 1; row >= start; row--) {
      age[row] += ticks;
      x[row] += speedX[row] * carry;
      y[row] += speedY[row] * carry + fall;
      speedX[row] *= kept;
      speedY[row] = speedY[row] * kept + gain;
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
