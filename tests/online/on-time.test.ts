import { expect, test } from 'vitest';
import { shareOnTime } from '../../bench/online/load.ts';

const TICK_MS = 1000 / 60;
const ticks = (count, lateMs = () => 0) => Array.from({ length: count }, (_, i) => 500 + i * TICK_MS + lateMs(i));

test('the benchmark counts ticks as late if they are held up, fall behind or never come', () => {
  expect(shareOnTime([ticks(60, (i) => (i % 2) * 15)], 1000)).toBe(1);
  expect(shareOnTime([ticks(60), ticks(60, (i) => (i < 6 ? 18 : 0))], 1000)).toBe(0.95);
  expect(shareOnTime([ticks(60, (i) => i * 1.15)], 1000)).toBe(0.25);
  expect(shareOnTime([ticks(60), []], 1025)).toBe(0.5);
});
