import fc from 'fast-check';
import { expect, test } from 'vitest';
import { add, mix, multiply, over, premultiply, unpremultiply } from '../../src/render/backend/pixels.ts';
import { SurfaceSpan } from '../../src/render/backend/surface-span.ts';

const channels = (pixel) => [0, 8, 16, 24].map((shift) => (pixel >>> shift) & 255);

function expectNear(pixel, exact, tolerance = 1) {
  for (const [i, channel] of channels(pixel).entries())
    expect(Math.abs(channel - exact(i))).toBeLessThanOrEqual(tolerance);
}

test('packed arithmetic is within one of the same done a channel at a time', () => {
  const property = (first, second, share) => {
    const [a, b] = [channels(first), channels(second)];
    const [top, under] = [premultiply(first), premultiply(second)];
    expectNear(add(first, second), (i) => Math.min(255, a[i] + b[i]), 0);
    expectNear(multiply(first, second), (i) => (a[i] * b[i]) / 255);
    expectNear(mix(first, second, share), (i) => a[i] + ((b[i] - a[i]) * share) / 256);
    expectNear(top, (i) => (i < 3 ? (a[i] * a[3]) / 255 : a[3]));
    expectNear(premultiply(unpremultiply(top)), (i) => channels(top)[i], 2);
    expectNear(over(top, under), (i) => channels(top)[i] + channels(under)[i] * (1 - a[3] / 255));
    expect([multiply(first, -1), over(top, second | (255 << 24)) >>> 24]).toEqual([first, 255]);
  };
  fc.assert(fc.property(fc.integer(), fc.integer(), fc.nat(256), property));
});

test('a surface always covers what is in view, inside its box, and is little larger', () => {
  const views = fc.array(fc.tuple(fc.integer({ min: -400, max: 4000 }), fc.integer({ min: 404, max: 5000 })));
  const property = (list, boxEnd, slack) => {
    const span = new SurfaceSpan();
    for (const [start, size] of list.map((view) => view.map((quarters) => quarters / 4))) {
      if (start >= boxEnd) continue;
      span.cover(start, size, 0, boxEnd, slack);
      expect(span.start >= 0 && span.start <= Math.max(0, start)).toBe(true);
      expect(span.start + span.size <= boxEnd && span.start + span.size >= Math.min(boxEnd, start + size)).toBe(true);
      expect(span.size).toBeLessThan(size + slack + 130);
      expect(span.cover(start, size, 0, boxEnd, slack)).toBe(false);
    }
  };
  fc.assert(fc.property(views, fc.integer({ min: 1, max: 2000 }), fc.constantFrom(0, 256), property));
});
