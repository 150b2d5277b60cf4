// Math.sin and its kin may differ in the last bit between JavaScript engines, which would break a replay.
// These use only +, -, *, / and the square root, which every engine rounds alike. Angles are in degrees.

const RADIANS_PER_DEGREE = Math.PI / 180;
const SERIES_TERMS = 12;

/**
 * Returns the sine of an angle in degrees, with the same bits in every JavaScript engine. Rules must use it in place of
 * `Math.sin`, whose last bit differs between browsers and so breaks replays.
 * @example
 * ```ts
 * world.Velocity.y[entity] = 5 * sinDegrees(30);
 * ```
 */
export function sinDegrees(degrees: number): number {
  const turned = ((degrees % 360) + 360) % 360;
  const half = turned % 180;
  const folded = half > 90 ? 180 - half : half;
  const x = folded * RADIANS_PER_DEGREE;
  let factor = 1;
  for (let n = 2 * SERIES_TERMS; n > 0; n -= 2) factor = 1 - (factor * x * x) / (n * (n + 1));
  const sine = folded === 90 ? 1 : x * factor;
  return turned >= 180 ? 0 - sine : sine;
}

/**
 * Returns the cosine of an angle in degrees, with the same bits in every JavaScript engine. Rules must use it in place
 * of `Math.cos`.
 * @example
 * ```ts
 * world.Velocity.x[entity] = 5 * cosDegrees(30);
 * ```
 */
export function cosDegrees(degrees: number): number {
  return sinDegrees((degrees % 360) + 90);
}

/**
 * Returns the angle of the vector (x, y) in degrees, with the same bits in every JavaScript engine. It is above -180
 * and up to 180, clockwise from the right on the screen. Rules must use it in place of `Math.atan2`.
 * @example
 * ```ts
 * const aim = atan2Degrees(y - world.Position.y[entity], x - world.Position.x[entity]);
 * ```
 */
export function atan2Degrees(y: number, x: number): number {
  const [across, down] = [Math.abs(x), Math.abs(y)];
  if (across === 0 && down === 0) return 0;
  const acute = down > across ? 90 - atanDegrees(across / down) : atanDegrees(down / across);
  const angle = x < 0 ? 180 - acute : acute;
  return y < 0 ? 0 - angle : angle;
}

function atanDegrees(slope: number): number {
  // Halving the angle twice makes the series converge in a few terms.
  const halve = (tangent: number): number => tangent / (1 + Math.sqrt(1 + tangent * tangent));
  const t = halve(halve(slope));
  let sum = 0;
  for (let n = 2 * SERIES_TERMS + 1; n > 0; n -= 2) sum = 1 / n - t * t * sum;
  return (4 * t * sum) / RADIANS_PER_DEGREE;
}
