// Lengths, powers and logarithms for rules. Like the angles, they use only operations whose every bit IEEE 754 fixes.
// Replays depend on those bits, so even the order of the operations here must stay as it is.

/** ln 2 in two parts. The first has 32 bits, so a small whole number times it is exact. */
const LN2_HEAD = 2977044471 / 2 ** 32;
const LN2_TAIL = 1.9082149292705877e-10;
const EXPONENTIAL_TERMS = 14;
const LOGARITHM_TERMS = 11;
/** Beyond this, e to the power is 0 or infinite. */
const LARGEST_NATURAL_EXPONENT = 746;
/** Multiplying is exact where it can be, but its error grows with the exponent. This admits every power of 2. */
const LARGEST_MULTIPLIED_EXPONENT = 1074;

/**
 * Returns the length of the vector (x, y), with the same bits in every JavaScript engine. Rules must use it in place of
 * `Math.hypot`. It is for lengths from 1e-150 to 1e150, since it squares them.
 * @example
 * ```ts
 * const speed = vectorLength(world.Velocity.x[entity], world.Velocity.y[entity]);
 * ```
 */
export function vectorLength(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/**
 * Returns `base` to the power of `exponent`, with the same bits in every JavaScript engine. Rules must use it in place of
 * `Math.pow` and `**`. It is right to 12 digits, and exact for a whole number to a whole power, if that is below 2^53. A
 * negative base needs a whole exponent, or the result is NaN.
 * @example
 * ```ts
 * const price = Math.round(100 * power(1.15, world.tick / 600));
 * ```
 */
export function power(base: number, exponent: number): number {
  const isMultiplied = Math.abs(exponent) <= LARGEST_MULTIPLIED_EXPONENT;
  if (Number.isInteger(exponent)) {
    if (isMultiplied) return wholePower(base, exponent);
    if (base < 0 || Object.is(base, -0)) return (exponent % 2 === 0 ? 1 : -1) * power(-base, exponent);
  }
  if (base === 0 || !Number.isFinite(base) || !Number.isFinite(exponent)) {
    return exponential(exponent * logarithm(Math.abs(base)));
  }
  // So that 9 to the power of 1.5 is 27, and not just below it.
  if (isMultiplied && Number.isInteger(2 * exponent)) return wholePower(Math.sqrt(base), 2 * exponent);
  return exponential(exponent * logarithm(base));
}

/**
 * Returns e to the power of `x`, with the same bits in every JavaScript engine. Rules must use it in place of
 * `Math.exp`. It is right to 15 digits.
 * @example
 * ```ts
 * const damage = 100 * exponential(-vectorLength(x, y) / 20);
 * ```
 */
export function exponential(x: number): number {
  if (Math.abs(x) > LARGEST_NATURAL_EXPONENT) return x < 0 ? 0 : Number.POSITIVE_INFINITY;
  const doublings = Math.round(x / Math.LN2);
  const rest = x - doublings * LN2_HEAD - doublings * LN2_TAIL;
  let sum = 1;
  for (let n = EXPONENTIAL_TERMS; n > 0; n--) sum = 1 + (sum * rest) / n;
  // In two steps, since the power of 2 can be out of range when the result is not.
  const half = doublings >> 1;
  return sum * wholePower(2, half) * wholePower(2, (doublings | 0) - half);
}

/**
 * Returns the logarithm of `x`, with the same bits in every JavaScript engine. It is the natural one unless a `base` is
 * given. Rules must use it in place of `Math.log`, `Math.log2` and `Math.log10`. It is right to 15 digits, and a whole
 * power of the base gives a whole number.
 * @example
 * ```ts
 * const digits = 1 + Math.floor(logarithm(1000, 10));
 * ```
 */
export function logarithm(x: number, base?: number): number {
  if (base === undefined) return naturalLogarithm(x);
  const ratio = naturalLogarithm(x) / naturalLogarithm(base);
  const whole = Math.round(ratio);
  return Math.abs(ratio - whole) < 1e-9 && power(base, whole) === x ? whole : ratio;
}

function naturalLogarithm(x: number): number {
  if (!(x > 0)) return x === 0 ? Number.NEGATIVE_INFINITY : Number.NaN;
  if (x === Number.POSITIVE_INFINITY) return x;
  let doublings = 0;
  let rest = x;
  for (; rest > Math.SQRT2; rest /= 2) doublings++;
  for (; rest < Math.SQRT1_2; rest *= 2) doublings--;
  const t = (rest - 1) / (rest + 1);
  let sum = 0;
  for (let n = 2 * LOGARITHM_TERMS + 1; n > 1; n -= 2) sum = (1 / n + sum) * t * t;
  return doublings * LN2_HEAD + (2 * t + (2 * t * sum + doublings * LN2_TAIL));
}

function wholePower(base: number, exponent: number): number {
  if (exponent < 0) return 1 / wholePower(base, -exponent) || wholePower(1 / base, -exponent);
  let product = 1;
  for (let left = exponent, square = base; left > 0; left >>= 1, square *= square) if (left & 1) product *= square;
  return product;
}
