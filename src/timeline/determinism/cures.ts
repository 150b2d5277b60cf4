// The functions of `Math` that rules must not call, and what to use instead.

/** The language lets each engine choose the last bit of all these but `random`. */
export const CURES = {
  random: 'world.random',
  sin: 'sinDegrees',
  cos: 'cosDegrees',
  tan: 'sinDegrees(a) / cosDegrees(a)',
  asin: 'atan2Degrees(x, Math.sqrt(1 - x * x))',
  acos: 'atan2Degrees(Math.sqrt(1 - x * x), x)',
  atan: 'atan2Degrees(x, 1)',
  atan2: 'atan2Degrees',
  hypot: 'vectorLength',
  pow: 'power',
  cbrt: 'Math.sign(x) * power(Math.abs(x), 1 / 3)',
  exp: 'exponential',
  expm1: 'exponential(x) - 1',
  log: 'logarithm',
  log1p: 'logarithm(1 + x)',
  log2: 'logarithm(x, 2)',
  log10: 'logarithm(x, 10)',
  sinh: '(exponential(x) - exponential(-x)) / 2',
  cosh: '(exponential(x) + exponential(-x)) / 2',
  tanh: '1 - 2 / (exponential(2 * x) + 1)',
  asinh: 'logarithm(x + Math.sqrt(x * x + 1))',
  acosh: 'logarithm(x + Math.sqrt(x * x - 1))',
  atanh: 'logarithm((1 + x) / (1 - x)) / 2',
};

export type BannedName = keyof typeof CURES;

export const BANNED_NAMES = Object.keys(CURES) as BannedName[];

/** Ends a sentence that has named the function. */
export function faultAndCure(name: BannedName): string {
  const fault = name === 'random' ? 'which no replay can repeat' : 'whose last bit differs between browsers';
  return `${fault}. Use ${CURES[name]}.`;
}
