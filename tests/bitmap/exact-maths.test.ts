import * as engine from 'bulwark-engine';
import { expect, test } from 'vitest';
import { digestExactMaths } from '../exact-maths.mjs';

const { easeIn, easeInOut, easeOut, exponential, logarithm, power, Random, vectorLength } = engine;
const CURVES = ['quad', 'cubic', 'quart', 'quint', 'sine', 'circle', 'expo', 'back', 'elastic', 'bounce'];
const random = new Random(3);
const upTo = (most) => (2 * random.fraction() - 1) * most;

test.each([
  ['vectorLength', vectorLength, Math.hypot, () => [upTo(1e4), upTo(1e4)], 1e-15],
  ['exponential', exponential, Math.exp, () => [upTo(700)], 1e-15],
  ['logarithm', logarithm, Math.log, () => [Math.exp(upTo(700))], 1e-15],
  ['logarithm near 1', logarithm, Math.log, () => [1 + upTo(0.9) ** 5], 1e-15],
  ['logarithm to a base', (x) => logarithm(x, 10), Math.log10, () => [Math.exp(upTo(50))], 1e-15],
  ['power', power, Math.pow, () => [Math.exp(upTo(7)), upTo(100)], 1e-12],
  ['a whole power', power, Math.pow, () => [1 + upTo(0.2), Math.round(upTo(3000))], 1e-12],
  ['a half power', power, Math.pow, () => [1 + upTo(0.2), Math.round(upTo(3000)) / 2], 1e-12],
  ['a power of a negative base', power, Math.pow, () => [upTo(0.2) - 1, Math.round(upTo(3000))], 1e-12],
])('%s is as accurate as it says', (_, exact, builtIn, pick, mostError) => {
  const errors = Array.from({ length: 20_000 }, pick).map(
    (at) => Math.abs(exact(...at) - builtIn(...at)) / (Math.abs(builtIn(...at)) || 1),
  );
  expect(Math.max(...errors)).toBeLessThan(mostError);
});

test('whole answers are whole', () => {
  for (let base = 2; base < 50; base++) {
    for (let exponent = 0, whole = 1; whole < 2 ** 53; exponent++, whole *= base) {
      expect([power(base, exponent), logarithm(whole, base)]).toEqual([whole, exponent]);
      expect(power(base * base, exponent / 2)).toBe(whole);
    }
  }
  expect([vectorLength(3, -4), power(2, -1074), power(10, -2), logarithm(0.001, 10)]).toEqual([5, 5e-324, 0.01, -3]);
});

test('the ends of the range, and what has no answer, are as in Math', () => {
  const edges = [0, -0, 1, -1, 4, -4, Infinity, -Infinity, Number.NaN];
  for (const base of edges) {
    for (const exponent of [...edges, 0.5, -0.5, 3, -3, 0.3, 2001, -2001, 1e300]) {
      const expected = base ** exponent;
      const shown = `${base} to ${exponent}`;
      if (Number.isFinite(expected)) expect(power(base, exponent), shown).toBeCloseTo(expected, 12);
      else expect(power(base, exponent), shown).toBe(expected);
    }
  }
  for (const x of [0, 710, 1e9, -745, -746, Infinity, -Infinity, Number.NaN]) expect(exponential(x)).toBe(Math.exp(x));
  for (const x of [0, 1, -1, 5e-324, Infinity, Number.NaN]) expect(logarithm(x)).toBe(Math.log(x));
  expect(exponential(709.7) / Math.exp(709.7)).toBeCloseTo(1, 14);
});

test.each(CURVES)('%s eases from exactly 0 to exactly 1, without a jump', (curve) => {
  for (const ease of [easeIn, easeOut, easeInOut]) {
    expect([-3, 0, 1, Infinity].map((t) => ease(t, curve))).toEqual([0, 0, 1, 1]);
    const steps = Array.from({ length: 1e4 }, (_, i) => ease((i + 1) / 1e4, curve) - ease(i / 1e4, curve));
    expect(Math.max(...steps.map(Math.abs))).toBeLessThan(curve === 'circle' ? 0.015 : 0.002);
    expect(Math.min(...steps) < 0).toBe(['back', 'elastic', 'bounce'].includes(curve));
  }
});

test('the curves have their shapes', () => {
  const halfway = [
    1 / 4,
    1 / 8,
    1 / 16,
    1 / 32,
    1 - Math.SQRT1_2,
    1 - Math.sqrt(0.75),
    1 / 33,
    -0.0877,
    -1 / 66,
    0.2344,
  ];
  for (const [i, curve] of CURVES.entries()) expect(easeIn(0.5, curve), curve).toBeCloseTo(halfway[i], 4);
  expect([easeIn(0.25), easeOut(0.25), easeInOut(0.25), easeInOut(0.75)]).toEqual([1 / 16, 7 / 16, 1 / 8, 7 / 8]);
  expect(() => easeOut(1, 'toString')).toThrow(/no curve "toString".*quad/);
});

// Replays depend on them. tests/browser/exact-maths.spec.ts compares the same digests with Chromium's.
test('the bits stay as they are', () => {
  expect(digestExactMaths(engine)).toMatchInlineSnapshot(`
    {
      "atan2Degrees": "c21bf37a00788e3",
      "cosDegrees": "9b416a85f9eb999f",
      "easeIn": "d6b9fbb21fcbc630",
      "easeInOut": "98d40f51b80f93e5",
      "easeOut": "3b70367ad4f672d9",
      "exponential": "66f6bc3e0e74335b",
      "logarithm": "9eb8dae2bf00cd69",
      "power": "96fe68f1b5de5450",
      "sinDegrees": "601820c98273e42f",
      "vectorLength": "7f63b3b9557ca094",
    }
  `);
});
