import { Camera } from 'bulwark-engine/render';
import fc from 'fast-check';
import { expect, test } from 'vitest';

function cameraOf(settings, pixelsPerUnit = 1) {
  const camera = new Camera(settings);
  camera.resize(320, 200, pixelsPerUnit);
  camera.update(0);
  return camera;
}

/** Returns whether it still moves. */
function run(camera, ms, frameMs = 10) {
  let moving = false;
  for (let passed = 0; passed < ms; passed += frameMs) moving = camera.update(camera.lastMs + frameMs);
  return moving;
}

const number = (min, max) => fc.double({ min, max, noNaN: true });

test('it eases alike at any frame rate, arrives, and then asks for no frames', () => {
  const [slow, fast] = [cameraOf({ easeMs: 100 }), cameraOf({ easeMs: 100 })];
  for (const camera of [slow, fast]) camera.follow(1000, 0);
  expect([run(slow, 100, 50), run(fast, 100, 4)]).toEqual([true, true]);
  expect(slow.x).toBeCloseTo(1000 * (1 - 1 / Math.E));
  expect(fast.x).toBeCloseTo(slow.x);
  expect([run(fast, 1500), fast.x]).toEqual([false, 1000]);
});

test('it stays while the target is in the dead zone, and goes straight to it after a jump', () => {
  const camera = cameraOf({ deadZone: { width: 80, height: 40 }, zoom: 2, easeMs: 0 });
  const follow = (x, y) => {
    camera.follow(x, y);
    run(camera, 10);
    return [camera.x, camera.y];
  };
  expect([follow(20, -10), follow(50, -30), follow(15, -15)]).toEqual([
    [0, 0],
    [30, -20],
    [30, -20],
  ]);
  camera.skipEasing();
  expect(follow(500, 500)).toEqual([500, 500]);
  camera.free = true;
  expect(follow(0, 0)).toEqual([500, 500]);
});

test('it keeps inside its bounds, comes to rest against them, and centres a world that is smaller', () => {
  const camera = cameraOf({ bounds: { width: 1000, height: 100 } });
  camera.follow(5000, 5000);
  expect(run(camera, 2000)).toBe(false);
  expect(camera.toWorld(320, 200)).toEqual({ x: 1000, y: 150 });
  camera.zoomAbout(0.001, 0, 0);
  expect([camera.zoom, camera.toWorld(0, 0).x]).toEqual([0.32, 0]);
  expect(() => camera.zoomAbout(Number.NaN, 0, 0)).toThrow('above 0');
});

test('a zoom keeps its point, the two conversions are inverse, and layers lie on whole pixels', () => {
  const property = (x, y, zoom, screenX, pixelsPerUnit) => {
    const camera = cameraOf({}, pixelsPerUnit);
    const far = camera.layer(0.3);
    camera.jumpTo(x, y);
    const point = camera.toWorld(screenX, 70);
    camera.zoomAbout(zoom, screenX, 70);
    camera.update(1);
    expect(camera.toScreen(point.x, point.y)).toEqual({ x: expect.closeTo(screenX), y: expect.closeTo(70) });
    expect(Math.abs(camera.world.toGlobal(point).x - screenX) * pixelsPerUnit).toBeLessThan(0.501);
    for (const place of [camera.world.x, camera.world.y, far.x])
      expect(place * pixelsPerUnit).toBeCloseTo(Math.round(place * pixelsPerUnit));
  };
  fc.assert(
    fc.property(number(-5000, 5000), number(-5000, 5000), number(0.2, 8), number(0, 320), number(0.5, 4), property),
  );
});

test('layers scroll by their share and are ordered by it, under a HUD that stays', () => {
  const camera = cameraOf();
  const [near, far] = [camera.layer(2), camera.layer(0.25, 0)];
  camera.jumpTo(560, 300);
  camera.update(1);
  camera.root.sortChildren();
  expect(camera.root.children).toEqual([far, camera.world, near, camera.hud]);
  expect(camera.root.children.map(({ x, y }) => [x + 0, y + 0])).toEqual([
    [-100, 0],
    [-400, -200],
    [-800, -400],
    [0, 0],
  ]);
});

test('a shake dies away, leaves aiming alone, and is off under reduced motion', () => {
  const camera = cameraOf();
  camera.shake(8, 200);
  camera.shake(1, 5);
  const offsets = Array.from({ length: 20 }, () => run(camera, 10) && Math.abs(camera.world.x - 160));
  expect(Math.max(...offsets.slice(0, 5))).toBeGreaterThan(4);
  expect(Math.max(...offsets.slice(15))).toBeLessThanOrEqual(2);
  expect([offsets.at(-1), camera.world.x]).toEqual([false, 160]);
  camera.shake(8);
  expect([run(camera, 20), camera.toWorld(160, 100)]).toEqual([true, { x: 0, y: 0 }]);
  camera.reducedMotion = true;
  expect([run(camera, 10), camera.world.x]).toEqual([false, 160]);
});
