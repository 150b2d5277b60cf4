import { expect, test } from 'vitest';
import { fitScale } from '../../src/render/fit.ts';
import { Button } from '../../src/runtime/input/button.ts';
import { FixedStep } from '../../src/runtime/player/fixed-step.ts';

const ticksOf = (intervals) => {
  const clock = new FixedStep();
  return intervals.map((ms) => clock.advance(ms));
};

test.each([10, 30, 60, 144, 240])('ten seconds at %i Hz are 600 ticks', (hz) => {
  expect(ticksOf(Array(10 * hz).fill(1000 / hz)).reduce((a, b) => a + b)).toBe(600);
});

test('jitter at 60 Hz neither skips nor doubles a tick', () => {
  expect(new Set(ticksOf(Array.from({ length: 600 }, (_, i) => 1000 / 60 + (i % 2 ? 2 : -2))))).toEqual(new Set([1]));
});

test('a stall makes no leap, and a very slow page still moves', () => {
  expect(ticksOf([500, 60_000, 200, 200])).toEqual([1, 1, 6, 6]);
});

test('a button keeps a short tap, a quick second press, and a second key that is still down', () => {
  const button = new Button({});
  const next = (...acts) => {
    for (const act of acts) button[act[0] === '+' ? 'press' : 'release'](act[1]);
    button.sample();
    return button.held;
  };
  expect([next('+a', '-a'), next()]).toEqual([true, false]);
  expect([next('+a'), next('-a', '+a'), next()]).toEqual([true, false, true]);
  expect([next('+b'), next('-a'), next('-b')]).toEqual([true, true, false]);
});

test('pixel art gets a whole scale unless that wastes more than a seventh', () => {
  const field = { width: 224, height: 256 };
  expect([597, 608, 768].map((height) => fitScale(field, 1000, height))).toEqual([2, 2.375, 3]);
  expect(fitScale(field, 112, 999)).toBe(0.5);
  expect(fitScale({ ...field, pixelArt: false }, 336, 999)).toBe(1.5);
});
