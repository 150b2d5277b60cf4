import { Bitmap } from 'bulwark-engine';
import { Camera, SpriteBatch } from 'bulwark-engine/render';
import { maskSheet } from 'bulwark-engine/sheets';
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

test('a shake shows nothing beyond the bounds, and is still felt in a corner and in a world that just fits', () => {
  const corners = [0, 1, 2, 3].map((i) => [{ x: -40, y: 10, width: 1000, height: 500 }, i & 1, i >> 1]);
  for (const [bounds, right, bottom] of [...corners, [{ x: 0, y: 0, width: 160, height: 100 }, 0, 0]]) {
    const camera = cameraOf({ bounds, zoom: 2 });
    camera.jumpTo(right ? 9999 : -9999, bottom ? 9999 : -9999);
    camera.shake(5);
    const middles = Array.from({ length: 31 }, () => {
      run(camera, 10);
      const [from, to] = [0, 1].map((end) => camera.world.toLocal({ x: 320 * end, y: 200 * end }));
      const beyond = [
        bounds.x - from.x,
        bounds.y - from.y,
        to.x - bounds.x - bounds.width,
        to.y - bounds.y - bounds.height,
      ];
      expect(Math.max(...beyond) * 2).toBeLessThanOrEqual(0.5);
      return from.x + to.x;
    });
    expect(Math.max(...middles) - Math.min(...middles)).toBeGreaterThanOrEqual(4);
    expect(camera.world.scale.x).toBe(2);
  }
});

/** Follows a sprite, among others, for 3 seconds. Gives its place and the world's on the screen in each frame. */
function chase({
  isMask,
  speed,
  zoom = 1,
  offset = 0,
  hz = 60,
  followsLag = true,
  stopTick = Infinity,
  by = 'follow',
  ...settings
}) {
  const camera = cameraOf({ zoom, ...settings });
  const frames = [{ mask: Bitmap.circle(2), color: 0xffffff }];
  const [x, y, speedX] = [0, 1, 2].map(() => new Float32Array(3));
  const art = isMask ? { frames } : { sheet: maskSheet(frames, { anchor: [0.5, 0.5] }) };
  const batch = camera.world.addChild(new SpriteBatch({ ...art, columns: { x, y, speedX } }));
  camera.skipEasing();
  return Array.from({ length: 3 * hz }, (_, frame) => {
    const time = (frame * 60) / hz + 0.3;
    const tick = Math.ceil(time);
    // One stands in the way, and one keeps pace from afar.
    x.set([150, 400.4 + speed * tick, 0.013 + speed * Math.min(tick, stopTick)]);
    speedX.set([0, speed, tick > stopTick ? 0 : speed]);
    batch.lag = tick - time;
    const drawn = x[2] - speedX[2] * batch.lag;
    camera[by]((followsLag ? drawn : x[2]) + offset, 0);
    camera.update(((frame + 1) * 1000) / hz);
    const px = isMask ? Math.round(Math.floor(drawn) * zoom) : Math.floor((drawn - 2.5) * zoom + 0.499);
    return { sprite: px + camera.world.x, world: camera.world.x, error: camera.world.x - camera.toScreen(0, 0).x };
  });
}

test('a sprite at a steady speed keeps its place on the screen, and the ground never steps back', () => {
  const cases = fc.record({
    isMask: fc.boolean(),
    speed: fc.constantFrom(1.2, -1.2, 0.37, 2.5, -7.9),
    zoom: fc.constantFrom(1, 2, 3, 1.37),
    offset: fc.constantFrom(0, 4.5, -30.2),
    hz: fc.constantFrom(60, 30, 144),
    easeMs: fc.constantFrom(0, 120),
    deadZone: fc.constantFrom(undefined, { width: 20, height: 20 }),
    followsLag: fc.boolean(),
    by: fc.constantFrom('follow', 'follow', 'jumpTo'),
  });
  const property = (given) => {
    // A point that moves only on ticks says too little about the frames between them.
    const seen = chase({ ...given, followsLag: given.followsLag || given.hz > 60 });
    expect(new Set(seen.slice(-given.hz).map(({ sprite }) => sprite)).size).toBe(1);
    expect(seen.slice(1).filter(({ world }, i) => (world - seen[i].world) * given.speed > 0)).toEqual([]);
    expect(Math.max(...seen.map(({ error }) => Math.abs(error)))).toBeLessThanOrEqual(1 + given.zoom / 2);
  };
  fc.assert(fc.property(cases, property));
});

test('it holds a sprite still on a fast screen when it is told only of whole ticks', () => {
  for (const isMask of [true, false]) {
    const seen = chase({ isMask, speed: 1.2, zoom: 2, hz: 144, followsLag: false });
    expect(new Set(seen.slice(-144).map(({ sprite }) => sprite)).size).toBe(1);
  }
});

test('the ground stands still while the sprite moves in the dead zone, and comes to rest on the nearest pixel', () => {
  const within = chase({ isMask: true, speed: 0.37, zoom: 2, deadZone: { width: 300, height: 100 } });
  expect(new Set(within.map(({ world }) => world)).size).toBe(1);
  expect(Math.abs(chase({ isMask: true, speed: 1.2, zoom: 3, stopTick: 63 }).at(-1).error)).toBeLessThanOrEqual(0.5);
});
