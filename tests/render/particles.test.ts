import { Particles } from 'bulwark-engine/render';
import { expect, test } from 'vitest';

const live = (particles, name) => [...particles.state.columns[name].subarray(0, particles.count)];

test('a stream emits at its rate whatever the frame rate, follows its source, and stops', () => {
  for (const step of [0.25, 1, 4]) {
    const smoke = new Particles({ life: 1000, speed: 0 });
    const stream = smoke.stream(0, 0, 0.375);
    stream.x = 7;
    for (let tick = 0; tick <= 40; tick += step) smoke.update(tick);
    stream.stop();
    smoke.update(100);
    expect(live(smoke, 'x')).toEqual(Array(15).fill(7));
  }
});

test('a stream that moves 12 pixels a tick draws an even line at any frame rate, moved each tick or each frame', () => {
  for (const [step, placeAt] of [1, 3, 0.25].flatMap((step) => [Number, Math.ceil].map((placeAt) => [step, placeAt]))) {
    const trail = new Particles({ life: 1000, speed: 0 });
    const stream = trail.stream(0, 0, 12);
    for (let tick = 0; tick <= 12; tick += step) {
      stream.x = 12 * placeAt(tick);
      trail.update(tick);
    }
    // In its first tick it cannot yet know how often it is moved.
    expect(live(trail, 'x').slice(12)).toEqual(Array.from({ length: 132 }, (_, i) => expect.closeTo(13 + i)));
  }
});

test('a stream leaves no trail across a jump, a seek, or a time without emitting', () => {
  const trail = new Particles({ life: 1000, speed: 0 });
  const stream = trail.stream(0, 0, 2);
  const moves = [
    () => stream.jumpTo(100, 0),
    () => {
      stream.rate = 0;
      trail.update(2);
      Object.assign(stream, { x: 200, rate: 2 });
    },
    () => {
      stream.x = 300;
      trail.update(-50);
    },
  ];
  trail.update(0);
  for (const move of moves) {
    move();
    trail.update(trail.lastTick + 1);
  }
  expect(live(trail, 'x')).toEqual([100, 100, 200, 200, 300, 300]);
});

test('after a long time without frames a stream is as if it had run all along', () => {
  const [steady, stalled] = [1, 600].map((step) => {
    const smoke = new Particles({ speed: 2, direction: -45, drag: 0.1, gravity: 0.2 });
    smoke.stream(0, 0, 0.5);
    for (let tick = 0; tick <= 600; tick += step) smoke.update(tick);
    return ['x', 'y'].flatMap((name) => live(smoke, name).sort((a, b) => a - b));
  });
  expect(stalled).toHaveLength(2 * 15);
  expect(stalled).toEqual(steady.map((place) => expect.closeTo(place, 3)));
});

test('a stream asks for frames before its first particle and between two, as a turn-based game needs', () => {
  const drips = new Particles({ life: 2 });
  const stream = drips.stream(0, 0, 0.1);
  expect([0, 5, 10, 15].map((tick) => [drips.update(tick), drips.count])).toEqual([0, 0, 1, 0].map((n) => [true, n]));
  stream.rate = 0;
  expect(drips.update(16)).toBe(false);
  stream.rate = Infinity;
  expect([drips.update(1e9), drips.count]).toEqual([true, 1024]);
});

test('a burst spreads as asked, each dies in its time, and a full system drops the rest', () => {
  const debris = new Particles({ capacity: 200, life: [10, 20], speed: [1, 2] });
  debris.burst(0, 0, 500, { direction: [-100, -80], tint: 0x123456 });
  debris.update(0);
  debris.update(5);
  expect(live(debris, 'y').filter((y) => y < -4.9 && y >= -10)).toHaveLength(200);
  expect(new Set(live(debris, 'tint'))).toEqual(new Set([0x123456]));
  debris.update(15);
  expect(Math.abs(debris.count - 100)).toBeLessThan(25);
  expect(debris.update(20)).toBe(false);
});

test('they stand still through a pause, and go on after time has gone back', () => {
  const sparks = new Particles({ speed: 1, direction: 0, alphas: [1, 0], life: 8 });
  sparks.burst(0, 0, 1);
  for (const tick of [50, 52, 51.5, 52, 10, 12]) sparks.update(tick);
  expect([live(sparks, 'x'), live(sparks, 'alpha')]).toEqual([[4], [0.5]]);
});
