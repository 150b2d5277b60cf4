import { Bitmap, Random } from 'bulwark-engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { firstStop, overlaps, path, pictures, solids, write } from './naive.ts';

const place = fc.integer({ min: -12, max: 45 });
const travel = fc.oneof(fc.constant(0), fc.integer({ min: -9, max: 9 }), fc.integer({ min: -120, max: 120 }));
const ground = fc.oneof(pictures(36, 40), pictures(36, 3));
const mask = pictures(7, 2);

function expectGridInStep(bitmap) {
  const cells = new Uint8Array(bitmap.cells.length);
  const lit = solids(bitmap.toPicture());
  for (const [x, y] of lit) cells[(y >> 3) * bitmap.cellsWide + (x >> 3)]++;
  expect(bitmap.cells).toEqual(cells);
  expect(bitmap.count()).toBe(lit.length);
  expect(bitmap.pixels.filter(Boolean).length).toBe(lit.length);
}

describe('against a pixel-by-pixel version', () => {
  test('overlap', () => {
    fc.assert(
      fc.property(ground, mask, place, place, (picture, shape, x, y) => {
        expect(Bitmap.fromPicture(picture).overlaps(Bitmap.fromPicture(shape), x + 0.9, y)).toBe(
          overlaps(picture, shape, x, y),
        );
      }),
    );
  });

  test('sweep', () => {
    let hits = 0;
    fc.assert(
      fc.property(ground, mask, place, place, travel, travel, (picture, shape, x, y, dx, dy) => {
        const hit = Bitmap.fromPicture(picture).sweep(Bitmap.fromPicture(shape), x, y, dx, dy);
        expect(hit ? [hit.x, hit.y] : undefined).toEqual(firstStop(picture, shape, x, y, dx, dy));
        if (!hit) return;
        hits++;
        expect([picture[hit.pixelY][hit.pixelX], shape[hit.pixelY - hit.y][hit.pixelX - hit.x]]).toEqual(['#', '#']);
      }),
      { numRuns: 3000 },
    );
    expect(hits).toBeGreaterThan(200);
  });

  test('erase and stamp', () => {
    fc.assert(
      fc.property(ground, mask, place, place, fc.boolean(), (picture, shape, x, y, erasing) => {
        const bitmap = Bitmap.fromPicture(picture);
        const changed = bitmap[erasing ? 'erase' : 'stamp'](Bitmap.fromPicture(shape), x, y);
        const want = write(picture, (px, py) => shape[py - y]?.[px - x] === '#', erasing ? '.' : '#');
        expect(bitmap.toPicture()).toEqual(want);
        expect(changed).toBe(Math.abs(solids(want).length - solids(picture).length));
        expectGridInStep(bitmap);
      }),
    );
  });

  test('circles, lines and rectangles', () => {
    fc.assert(
      fc.property(ground, place, place, travel, travel, fc.nat(6), (picture, x, y, dx, dy, radius) => {
        const near =
          (px, py) =>
          ([cx, cy]) =>
            (px - cx) ** 2 + (py - cy) ** 2 <= (radius + 0.5) ** 2;
        const line = path(x, y, dx, dy);
        const shapes = [
          ['Circle', [x, y, radius], (px, py) => near(px, py)([x, y])],
          ['Line', [x, y, x + dx, y + dy, radius], (px, py) => line.some(near(px, py))],
          ['Rect', [x, y, dx, dy], (px, py) => px >= x && px < x + dx && py >= y && py < y + dy],
        ];
        for (const [shape, values, covers] of shapes) {
          for (const [verb, char] of [
            ['erase', '.'],
            ['fill', '#'],
          ]) {
            const bitmap = Bitmap.fromPicture(picture);
            bitmap[verb + shape](...values);
            expect(bitmap.toPicture()).toEqual(write(picture, covers, char));
            expectGridInStep(bitmap);
          }
        }
      }),
      { numRuns: 60 },
    );
  });
});

test('nothing tunnels out of a closed one-pixel wall, even a diagonal one, at any speed', () => {
  const diamond = new Bitmap(61, 61);
  for (let x = 0; x <= 60; x++)
    for (const side of [-1, 1]) diamond.fillRect(x, 30 + side * (30 - Math.abs(x - 30)), 1, 1);
  const far = fc.oneof(fc.integer({ min: -200, max: 200 }), fc.double({ min: -1e9, max: 1e9, noNaN: true }));
  const inside = fc.double({ min: 20, max: 36, noNaN: true });
  fc.assert(
    fc.property(
      fc.constantFrom(['#'], ['#.', '.#'], ['.#.', '###']),
      inside,
      inside,
      far,
      far,
      (shape, x, y, dx, dy) => {
        fc.pre(Math.abs(dx) + Math.abs(dy) > 70);
        expect(diamond.sweep(Bitmap.fromPicture(shape), x, y, dx, dy)).not.toBeNull();
      },
    ),
    { numRuns: 2000 },
  );
});

test('positions far outside, or not numbers, touch nothing', () => {
  const bitmap = Bitmap.fromPicture(['###', '###']);
  const dot = Bitmap.circle(0);
  for (const far of [2 ** 32, -(2 ** 32), 2 ** 32 + 1, 1e300, Number.NaN, Number.POSITIVE_INFINITY]) {
    for (const at of [
      [far, 0],
      [0, far],
    ]) {
      expect([bitmap.get(...at), bitmap.overlaps(dot, ...at)]).toEqual([false, false]);
      expect(bitmap.erase(dot, ...at) + bitmap.eraseCircle(...at, 1) + bitmap.eraseRect(...at, 2, 2)).toBe(0);
    }
  }
  expect(bitmap.raycast(2 ** 32, -5, 0, 10)).toBeNull();
  expect(() => bitmap.raycast(0, 0, Number.NaN, 1)).toThrow(/finite/);
  expect(bitmap.eraseLine(-1e9, 0, 1e9, 0)).toBe(3);
});

test('a ray reports its pixel, how far it went, and the surface normal', () => {
  const bitmap = new Bitmap(100, 100);
  bitmap.fillRect(0, 60, 100, 40);
  expect(bitmap.raycast(0, 10, 0, 100)).toMatchObject({
    pixelX: 0,
    pixelY: 60,
    fraction: 0.5,
    normalX: 0,
    normalY: -1,
  });
  for (let x = 0; x < 60; x++) bitmap.fillRect(x, x, 1, 60);
  const slope = bitmap.raycast(90, 30, -90, 0);
  expect([slope.normalX, slope.normalY]).toEqual([expect.closeTo(Math.SQRT1_2), expect.closeTo(-Math.SQRT1_2)]);
  expect(bitmap.raycast(50, 80, 5, 0)).toMatchObject({ fraction: 0, normalX: -1, normalY: 0 });
});

test('watchers see each change once, narrowed to its rows and cells', () => {
  const bitmap = new Bitmap(2048, 2048);
  bitmap.fillRect(0, 0, 2048, 2048);
  const [first, second] = [bitmap.watch(), bitmap.watch()];
  const take = (watcher) => {
    const rects = [];
    watcher.take((...rect) => rects.push(rect));
    return rects;
  };
  bitmap.eraseRect(10, 20, 3, 2);
  expect(take(first)).toEqual([[8, 20, 8, 2]]);
  bitmap.eraseRect(10, 20, 3, 2);
  expect(take(first)).toEqual([]);
  bitmap.eraseRect(2040, 2000, 20, 1);
  expect(take(second)).toEqual([
    [8, 20, 8, 2],
    [2040, 2000, 8, 1],
  ]);
  bitmap.load(bitmap.pixels);
  expect(take(first)).toEqual([[0, 0, 2048, 2048]]);
});

test('a mask that is edited is applied as it now is', () => {
  const [bitmap, dot] = [Bitmap.fromPicture(['..', '.#']), Bitmap.fromPicture(['#.'])];
  expect([bitmap.sweep(dot, 0, 0, 0, 1), bitmap.overlaps(dot, 0, 1)]).toEqual([null, false]);
  dot.fillRect(1, 0, 1, 1);
  expect([bitmap.sweep(dot, 0, 0, 0, 1)?.y, bitmap.overlaps(dot, 0, 1)]).toEqual([1, true]);
});

test('a bitmap is made from alpha, with rows padded to four bytes', () => {
  const bitmap = Bitmap.fromAlpha({
    width: 3,
    height: 1,
    data: Uint8Array.of(9, 9, 9, 127, 0, 0, 0, 128, 0, 0, 0, 255),
  });
  expect([bitmap.toPicture(), [...bitmap.pixels]]).toEqual([['.##'], [0, 255, 255, 0]]);
});

test.each([
  [() => new Bitmap(4097, 1), /width.*1 to 4096.*4097/],
  [() => new Bitmap(1, 0.5), /height/],
  [() => Bitmap.fromPicture(['##', '#']), /Row 1.*Pad/],
  [() => Bitmap.fromPicture(['#x']), /"x"/],
  [() => Bitmap.fromPicture([]), /array of one or more/],
  [() => Bitmap.fromAlpha({ width: 2, height: 2, data: new Uint8Array(4) }), /16 bytes/],
  [() => Bitmap.circle(-1), /radius/],
])('bad input %# says what to change', (make, message) => expect(make).toThrow(message));

test('a ray or a sweep finds something in both directions or in neither, and passes through a line erased along it', () => {
  const random = new Random(1);
  const bitmap = new Bitmap(64, 64);
  for (let i = 0; i < 90; i++) bitmap.fillRect(random.below(64), random.below(64), 1, 1);
  const masks = [['#'], ['#.', '.#']].map(Bitmap.fromPicture);
  const differing = [];
  for (let i = 0; i < 40_000; i++) {
    const [ax, ay, bx, by] = [0, 0, 0, 0].map(() => random.below(70) - 3 + (random.below(2) * random.below(10)) / 10);
    const [there, back] = [
      bitmap.sweep(masks[i % 2], ax, ay, bx - ax, by - ay),
      bitmap.sweep(masks[i % 2], bx, by, ax - bx, ay - by),
    ];
    if (!there !== !back) differing.push([ax, ay, bx, by]);
  }
  expect(differing).toEqual([]);
  bitmap.fillRect(0, 0, 64, 64);
  bitmap.eraseLine(50, 40, 5, 25);
  expect([bitmap.raycast(50, 40, -45, -15), bitmap.raycast(5, 25, 45, 15)]).toEqual([null, null]);
});

test('a thick line covers what its circles do', () => {
  const [line, circles] = [new Bitmap(4096, 1000), new Bitmap(4096, 1000)];
  expect(line.fillLine(0, 400, 4095, 400, 300)).toBe(4096 * 601);
  line.eraseRect(0, 0, 4096, 1000);
  line.fillLine(90, -20, -30, 70, 40.5);
  for (const [x, y] of path(90, -20, -120, 90)) circles.fillCircle(x, y, 40.5);
  expect(Buffer.compare(line.pixels, circles.pixels)).toBe(0);
});

test('a line of any slant and radius covers exactly what its circles do, where its edge crosses the bitmap', () => {
  const random = new Random(4);
  for (let i = 0; i < 300; i++) {
    const radius = [0, 1.5, 9, 700][i % 4] * (0.5 + random.fraction());
    const [dx, dy] = [0, 0].map(() => (random.below(5) ? random.below(601) - 300 : 0));
    const aside = radius / (Math.hypot(dx, dy) || 1);
    const [x, y] = [12 - dx / 2 + dy * aside, 12 - dy / 2 - dx * aside].map(Math.floor);
    const [line, circles] = [new Bitmap(24, 24), new Bitmap(24, 24)];
    line.fillLine(x, y, x + dx, y + dy, radius);
    for (const [atX, atY] of path(x, y, dx, dy)) circles.fillCircle(atX, atY, radius);
    expect(line.toPicture()).toEqual(circles.toPicture());
  }
});

test('a vast shape is worked out only where the bitmap is', () => {
  const filled = (fill) => fill(new Bitmap(64, 64));
  expect([
    filled((bitmap) => bitmap.fillLine(0, -4e11, 9, 4e11, 1e11)),
    filled((bitmap) => bitmap.fillLine(15 - 1e9, -4e11, 15 - 1e9, 4e11, 1e9)),
    filled((bitmap) => bitmap.fillLine(-4e11, 1e9 + 56, 4e11, 1e9 + 56, 1e9)),
    filled((bitmap) => bitmap.fillLine(0, 0, 5, 5, Infinity)),
    filled((bitmap) => bitmap.fillLine(0, 1e17, 0, 1e17, 2e17)),
    filled((bitmap) => bitmap.fillCircle(0, 1e17, 2e17)),
    filled((bitmap) => bitmap.fillRect(-1e17, -1e17, 1e18, 1e18)),
  ]).toEqual([4096, 16 * 64, 8 * 64, 4096, 4096, 4096, 4096]);
});
