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
