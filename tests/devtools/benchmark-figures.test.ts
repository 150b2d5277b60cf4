import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { binSamples } from '../../src/app/bench/histogram.ts';
import { nameBrowser } from '../../src/devtools/benchmark/environment.ts';
import { countMissed, figuresOf, onePercentLowFps, refreshRateOf } from '../../src/devtools/benchmark/figures.ts';
import { findLargest } from '../../src/devtools/benchmark/find-largest.ts';

const repeat = (ms: number, frames: number): number[] => new Array(frames).fill(ms);

describe('figures', () => {
  test('990 frames of 10 ms, 9 of 20 ms and 1 of 200 ms', () => {
    const intervalMs = [...repeat(20, 9), 200, ...repeat(10, 990)];
    const figures = figuresOf([{ intervalMs, simulationMs: [1], drawMs: [2], gpuMs: [] }], 100);
    expect(figures.averageFps).toBeCloseTo(97.3, 1);
    expect(figures.onePercentLowFps).toBeCloseTo(26.3, 1);
    expect(figures.interval).toEqual({ count: 1000, mean: 10.28, p50: 10, p95: 10, p99: 10, max: 200 });
    expect(figures).toMatchObject({ missedFrames: 10, gpu: null, simulation: { mean: 1 }, draw: { mean: 2 } });
  });

  test('under 100 frames, the 1% low is the worst frame', () => {
    expect(onePercentLowFps([10, 50, 10])).toBe(20);
  });

  test('a missed frame is judged by the refresh rate', () => {
    expect([60, 120].map((hz) => countMissed([8.3, 16.7, 18, 33.3], hz))).toEqual([1, 3]);
  });

  test('a histogram holds every frame in a few bins', () => {
    fc.assert(
      fc.property(fc.array(fc.double({ min: 0, max: 1e6, noNaN: true })), (samples) => {
        const { counts } = binSamples(samples, 25);
        expect(counts.reduce((sum, count) => sum + count)).toBe(samples.length);
        expect(counts.length).toBeLessThanOrEqual(41);
      }),
    );
  });
});

describe('the environment', () => {
  test('the refresh rate survives a coarse timer and dropped frames', () => {
    expect(refreshRateOf([...repeat(17, 20), ...repeat(16, 10), 33, 50, 120])).toBe(60);
    expect(refreshRateOf([...repeat(6.944, 20), ...repeat(13.9, 20)])).toBe(144);
  });

  test.each([
    ['Mozilla/5.0 (Windows NT 10.0) Chrome/130.0.0.0 Safari/537.36 Edg/130.0.0.0', 'Edge 130', 'Windows'],
    ['Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0', 'Firefox 128', 'Linux'],
    ['Mozilla/5.0 (iPhone; like Mac OS X) Version/17.4 Mobile/15E148 Safari/604.1', 'Safari 17.4', 'iOS'],
    ['Mozilla/5.0 (Linux; Android 10; K) Chrome/130.0.0.0 Mobile Safari/537.36', 'Chrome 130', 'Android'],
  ])('%s', (userAgent, browser, system) => {
    expect(nameBrowser(userAgent)).toEqual({ browser, system });
  });
});

describe('the ramp’s search', () => {
  const range = { min: 100, max: 1_000_000 };

  test('ends within 6% below the true limit, in few trials, from any start', async () => {
    await fc.assert(
      fc.asyncProperty(fc.integer(range), fc.nat(2 * range.max), async (limit, start) => {
        let trials = 0;
        const found = await findLargest(range, start, async (load) => ++trials > 0 && load <= limit);
        expect(found).toBeLessThanOrEqual(limit);
        expect(found * 1.06).toBeGreaterThanOrEqual(limit);
        expect(trials).toBeLessThan(22);
      }),
    );
  });

  test('gives 0 if nothing holds, and the maximum if everything does', async () => {
    expect(await findLargest(range, 10_000, async () => false)).toBe(0);
    expect(await findLargest(range, 10_000, async () => true)).toBe(range.max);
  });

  test('is exact for small loads', async () => {
    expect(await findLargest({ min: 1, max: 20 }, 4, async (load) => load <= 7)).toBe(7);
  });
});
