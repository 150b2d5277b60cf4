// Every kind of body on ground that moves, and under ground that arrives.
import { Bitmap, walk } from 'bulwark-engine';
import { describe, expect, test } from 'vitest';
import { BOX, GRENADE, HERO, MASKS, near, yard } from './yard.ts';

const KINDS = [
  ['Walker', HERO],
  ['Bouncer', GRENADE],
  ['Crate', BOX],
  ['Rigid', BOX],
];
const SPEEDS = [
  [1, 0],
  [0, 0.5],
  [0, -0.5],
  [0, -7],
  [-2.25, 3],
];

function deck(kind, frame, [speedX, speedY]) {
  const scene = yard();
  const body = scene.put(frame, [100, 200 - MASKS[frame].height], scene[kind]);
  scene.run(2);
  const { terrain, Position } = scene;
  const sail = () => {
    Position.x[terrain.entity] += speedX;
    Position.y[terrain.entity] += speedY;
    scene.run(1);
    return [scene.at(body)[0] - terrain.x, scene.at(body)[1] - terrain.y + MASKS[frame].height];
  };
  return { ...scene, body, sailFor: (ticks) => Array.from({ length: ticks }, sail) };
}

describe.each(KINDS)('a %s', (kind, frame) => {
  test.each(SPEEDS)('rides a deck that moves by (%d, %d), and lands on it again', (...speed) => {
    const { body, sailFor, Velocity, Rigid } = deck(kind, frame, speed);
    Rigid.asleep[body] = +(kind === 'Rigid');
    for (const place of sailFor(60)) expect(near(place, [100, 200], 0.1)).toEqual([100, 200]);
    if (kind === 'Crate') return;
    Velocity.y[body] -= 4;
    const path = sailFor(200);
    expect(Math.min(...path.map(([, y]) => y))).toBeLessThan(175);
    expect(Math.max(...path.map(([, y]) => y))).toBeLessThan(200.5);
    for (const place of path.slice(-20)) expect(near(place, [100, 200], 1)).toEqual([100, 200]);
  });

  test('comes to rest on a lift that it falls onto', () => {
    const { body, sailFor, Position } = deck(kind, frame, [0, 0.5]);
    Position.y[body] -= 50;
    for (const place of sailFor(300).slice(-20)) expect(near(place, [100, 200], 0.5)).toEqual([100, 200]);
  });

  test('stays in a sealed box of one pixel that is filled with sand', () => {
    const { terrain, put, run, at, ...kinds } = yard();
    const { width, height } = MASKS[frame];
    terrain.fillRect(99, 99, width + 2, height + 2, 'rock');
    terrain.fillRect(100, 100, width, height, null);
    const body = put(frame, [100, 100], kinds[kind]);
    run(2);
    terrain.fillRect(100, 100, width, height, 'sand');
    run(30);
    expect(near(at(body), [100, 100], 0.2)).toEqual([100, 100]);
  });
});

test('a jump on a deck lands in place', () => {
  const { body, sailFor, Walker } = deck('Walker', HERO, [1, 0]);
  sailFor(10);
  Walker.jump[body] = 4;
  expect(sailFor(60).filter(([x]) => x !== 100)).toEqual([]);
  expect(Walker.grounded[body]).toBe(1);
});

test.each([0, 1, 2, 3])(
  'a grenade that is dropped %i pixels from a wall, a ramp or a ceiling’s edge bounces in place',
  (gap) => {
    const { terrain, put, run, at, Bouncer } = yard();
    terrain.fillRect(105 + gap, 100, 20, 100, 'rock');
    for (let x = 0; x < 20; x++) terrain.fillRect(207 + gap + x, 199 - x, 1, x + 1, 'rock');
    terrain.fillRect(305 + gap, 190, 20, 8, 'rock');
    const grenades = [100, 200, 300].map((x) => put(GRENADE, [x, 120], Bouncer));
    run(300);
    expect(grenades.map(at)).toEqual([
      [100, 195],
      [200, 195],
      [300, 195],
    ]);
  },
);

test('a lifted walker stays where the rules put it, and falls when it is let go', () => {
  const { put, run, at, Walker, Position } = yard();
  const hero = put(HERO, [100, 190, 2, 0], Walker);
  [Walker.lifted[hero], Walker.pace[hero]] = [1, 1];
  run(30, () => Position.y[hero]--);
  expect([...at(hero), Walker.grounded[hero]]).toEqual([100, 160, 0]);
  Walker.lifted[hero] = 0;
  run(30);
  expect([at(hero)[1], Walker.grounded[hero]]).toEqual([190, 1]);
});

test('a jump on a lift that rises 7 pixels a tick lands on it', () => {
  const { body, sailFor, Walker } = deck('Walker', HERO, [0, -7]);
  sailFor(10);
  Walker.jump[body] = 4;
  const path = sailFor(60);
  expect([Math.min(...path.map(([, y]) => y)) < 175, path.at(-1), Walker.buried[body]]).toEqual([true, [100, 200], 0]);
});

test.each([
  [3, 2],
  [5, 3],
  [8, 6],
])('a disc of radius %i climbs stepUp and the %i empty rows under its foremost column', (radius, rows) => {
  const mask = Bitmap.circle(radius);
  const climbs = (height) => {
    const ground = new Bitmap(100, 100);
    ground.fillRect(0, 80, 100, 20);
    ground.fillRect(50, 80 - height, 50, height);
    return walk(ground, mask, 10, 80 - mask.height, 60, { stepUp: 6 }).x === 70;
  };
  const foot = [rows, rows - 1].map((up) => mask.get(mask.width - 1, mask.height - 1 - up));
  expect([...foot, climbs(6 + rows), climbs(7 + rows)]).toEqual([true, false, true, false]);
});
