// The canvas's loops for a terrain, which need no browser.
import { flowTerrain, Random } from 'bulwark-engine';
import { expect, test } from 'vitest';
import { HAZE, HazeLook, hazeBytesOf, LIGHT } from '../../src/render/ground/haze-look.ts';
import { ShownCodes } from '../../src/render/ground/shown-codes.ts';
import { TerrainLook } from '../../src/render/ground/terrain-look.ts';
import { emptyTerrain, materials, scatterMatter } from '../terrain/matter.ts';

const GLOWING = {
  ...materials,
  smoke: { color: 0x555555, flow: 'gas' },
  fire: { color: 0xffb030, flow: 'gas', glows: true },
  lava: { color: 0xff6020, flow: 'liquid', glows: true },
  ember: { color: 0xff4000, glows: true },
};
const MANY = {
  ...GLOWING,
  ...Object.fromEntries(Array.from({ length: 53 }, (_, i) => [`m${i}`, { color: 4099 * i }])),
};

test.each([
  [1, 70, GLOWING],
  [150, 90, materials],
  [131, 65, GLOWING],
  [4096, 9, MANY],
])(
  'on random ground of %ix%i the twins give the same pixels, for any box from any distance',
  (width, height, materials) => {
    const { world, terrain } = emptyTerrain(width, height, { materials });
    const random = new Random(width);
    const twins = [true, false].map(
      (simd) => new TerrainLook(terrain, new ShownCodes(terrain, 0, simd), { edges: true }),
    );
    expect(twins.map(({ ground }) => 'forget' in ground.kernels)).toEqual([false, true]);
    let shown = 0;
    for (let round = 0; round < 40; round++) {
      if (round % 10 === 0) scatterMatter(terrain, round);
      if (round % 10 === 5)
        terrain.fillCircle(random.below(width), 0, 60, { paint: (x, y) => (x * 40_503 + y * 977) & 0xffffff });
      flowTerrain(world);
      const step = [1, 1, 2, 4, 4096][random.below(5)];
      const [wide, high] = [Math.ceil(width / step), Math.ceil(height / step)];
      const [left, top] = round % 2 ? [0, 0] : [random.below(wide), random.below(high)];
      const box =
        round % 2
          ? [0, 0, wide, high]
          : [left, top, left + 1 + random.below(wide - left), top + 1 + random.below(high - top)];
      const [fast, plain] = twins.map((look) => {
        const surface = { pixels: new Int32Array(wide * high), stride: wide, across: { start: 0 }, down: { start: 0 } };
        look.ground.update();
        look.update();
        look.paint(surface, step, ...box);
        return surface.pixels;
      });
      expect(fast.findIndex((pixel, i) => pixel !== plain[i])).toBe(-1);
      shown += fast.filter(Boolean).length;
    }
    expect(shown).toBeGreaterThan(100);
  },
);

test.each([HAZE, LIGHT])('the twins give the same haze, which after changes is that of a new look: %#', (spread) => {
  const { terrain } = emptyTerrain(203, 141, { materials: MANY });
  const random = new Random(1);
  const create = (simd) => {
    const codes = new ShownCodes(terrain, hazeBytesOf(terrain, spread), simd);
    const look = new HazeLook(terrain, codes, spread);
    const { width, height } = look.ground;
    return () => {
      const surface = {
        pixels: new Int32Array(width * height),
        stride: width,
        across: { start: 0 },
        down: { start: 0 },
      };
      codes.update();
      look.update();
      look.paint(surface, 1, 0, 0, width, height);
      const strays = surface.pixels.filter(
        (pixel, i) => pixel && !look.filled.contains(i % width, Math.floor(i / width)),
      );
      expect(strays.length).toBe(0);
      return surface.pixels.join();
    };
  };
  const twins = [true, false].map(create);
  const seen = new Set();
  for (let round = 0; round < 40; round++) {
    const brush = [null, null, 'fire', 'smoke', 'lava', 'ember', 'earth'][random.below(7)];
    terrain.fillCircle(
      random.below(203),
      random.below(141),
      round === 20 ? 300 : random.below(30),
      round === 20 ? null : brush,
    );
    const fresh = create(false)();
    expect(twins.map((draw) => draw() === fresh)).toEqual([true, true]);
    seen.add(fresh);
  }
  expect(seen.size).toBeGreaterThan(10);
});

test('pixels in flight are shown among the others, leave no trail, and cost only their chunks', () => {
  const { terrain } = emptyTerrain(300, 200);
  terrain.fillRect(0, 190, 300, 10, 'earth');
  const [earth, water] = [terrain.fixedFrom + 16, terrain.solidFrom - 16];
  const spray = { count: 4, x: [10.7, 200, -0.5, 5], y: [20.2, 70, 9, 195], code: [water, water, water, water] };
  Object.defineProperty(terrain, 'spray', { value: spray });
  const codes = new ShownCodes(terrain);
  const at = (x, y) => codes.pixels[y * codes.stride + x];
  codes.update();
  expect([at(10, 20), at(200, 70), at(0, 9), at(5, 195), terrain.count()]).toEqual([water, water, 0, earth, 3000]);
  const [watcher, rects] = [codes.watch(), []];
  Object.assign(spray, { count: 1, x: [12] });
  codes.update();
  watcher.take((...rect) => rects.push(rect));
  expect([at(10, 20), at(12, 20), at(200, 70)]).toEqual([0, water, 0]);
  expect(rects).toEqual([
    [0, 0, 64, 64],
    [192, 64, 64, 64],
  ]);
});
