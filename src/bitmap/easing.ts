// Easing for rules, from the exact angles and powers. Replays depend on these bits too.
import { cosDegrees } from './angles.ts';
import { power } from './powers.ts';

/** The shape of an easing. `back` and `elastic` go beyond 0 or 1 on their way. */
type Curve = 'quad' | 'cubic' | 'quart' | 'quint' | 'sine' | 'circle' | 'expo' | 'back' | 'elastic' | 'bounce';

/** It overshoots by a tenth. */
const BACK_PULL = 1.70158;
const ELASTIC_DEGREES = 1200;

/** Each starts slowly. */
const CURVES: Record<Curve, (t: number) => number> = {
  quad: (t) => t * t,
  cubic: (t) => t * t * t,
  quart: (t) => power(t, 4),
  quint: (t) => power(t, 5),
  sine: (t) => 1 - cosDegrees(90 * t),
  circle: (t) => 1 - Math.sqrt(1 - t * t),
  expo: swell,
  back: (t) => t * t * (t + BACK_PULL * (t - 1)),
  elastic: (t) => swell(t) * cosDegrees(ELASTIC_DEGREES * (1 - t)),
  bounce,
};

/**
 * Turns a share of time into a share of the way, starting slowly, with the same bits in every JavaScript engine. A `t`
 * of 0 or less gives 0, and 1 or more gives 1. The `curve` is `'quad'` if left out, and an unknown one throws a
 * `RangeError`.
 * @example
 * ```ts
 * world.Position.y[entity] = 100 * easeIn(world.tick / 60, 'cubic');
 * ```
 */
export function easeIn(t: number, curve: Curve = 'quad'): number {
  if (!Object.hasOwn(CURVES, curve)) {
    throw new RangeError(`There is no curve "${curve}". Use one of: ${Object.keys(CURVES).join(', ')}.`);
  }
  return t <= 0 ? 0 : t >= 1 ? 1 : CURVES[curve](t);
}

/**
 * Does as {@link easeIn}, but ends slowly.
 * @example
 * ```ts
 * world.Position.y[entity] = 100 * easeOut(world.tick / 60, 'bounce');
 * ```
 */
export function easeOut(t: number, curve: Curve = 'quad'): number {
  return 1 - easeIn(1 - t, curve);
}

/**
 * Does as {@link easeIn}, but both starts and ends slowly.
 * @example
 * ```ts
 * world.Position.x[entity] = 40 + 200 * easeInOut(world.tick / 120, 'sine');
 * ```
 */
export function easeInOut(t: number, curve: Curve = 'quad'): number {
  return t < 0.5 ? easeIn(2 * t, curve) / 2 : 1 - easeIn(2 - 2 * t, curve) / 2;
}

/** Doubles ten times, and is lowered to start at 0. */
function swell(t: number): number {
  return (power(2, 10 * t) - 1) / 1023;
}

/** Backwards in time, a ball falls from a height of 1 and bounces three times, each at half the speed. */
function bounce(t: number): number {
  let fromTop = 2.75 * (1 - t);
  let halfFlight = 1;
  for (; fromTop > halfFlight; halfFlight /= 2) fromTop -= 1.5 * halfFlight;
  return halfFlight * halfFlight - fromTop * fromTop;
}
