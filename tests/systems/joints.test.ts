import { despawn, jointPath, jointsOn, pinBody, Random, tieRope } from 'bulwark-engine';
import { describe, expect, test } from 'vitest';
import { BOX, GRENADE, HERO, MASKS, measure, near, PLANK, yard } from './yard.ts';

const lengthOf = (path) =>
  path.slice(1).reduce((sum, [x, y], i) => sum + Math.hypot(x - path[i][0], y - path[i][1]), 0);

/** It has a beam to tie things to, whose underside is at (200, 20). */
function hall(settings) {
  const scene = yard(settings);
  scene.terrain.fillRect(0, 0, 400, 10, 'rock');
  scene.terrain.fillRect(190, 10, 20, 10, 'earth');
  return scene;
}

describe('pins', () => {
  test('a plank swings from a cliff by one end, and falls when the pin is dug out', () => {
    const { world, terrain, put, run, at, Rigid, Joint } = hall();
    const plank = put(PLANK, [200, 20]);
    const pin = pinBody(world, plank, 201, 21);
    const swing = run(100, () => [lengthOf(jointPath(world, pin)), Rigid.angle[plank]]);
    expect(Math.max(...swing.map(([apart]) => apart))).toBeLessThan(0.2);
    expect(Math.max(...swing.map(([, angle]) => angle))).toBeGreaterThan(150);
    terrain.fillCircle(200, 20, 6, null);
    run(200);
    const heard = [];
    world.events.read(0, ({ type, a, b }) => type === 'jointBroke' && heard.push([a, b]));
    expect([Joint.has[pin], at(plank)[1] > 150, heard]).toEqual([0, true, [[201, 21]]]);
  });

  test('a bridge of planks bears a box, and a pin goes with its plank', () => {
    const { world, put, run, at, Joint } = yard();
    const planks = [0, 1, 2, 3].map((i) => put(PLANK, [80 + 58 * i, 100]));
    const pins = planks.map((plank, i) => pinBody(world, plank, 81 + 58 * i, 102, planks[i - 1]));
    pinBody(world, planks[3], 313, 102);
    const box = put(BOX, [190, 80]);
    run(400);
    expect(at(box)[1]).toBeLessThan(115);
    expect(Math.max(...pins.map((pin) => lengthOf(jointPath(world, pin))))).toBeLessThan(0.5);
    despawn(world, planks[1]);
    expect(pins.map((pin) => Joint.has[pin])).toEqual([1, 0, 0, 1]);
    run(200);
    expect(at(box)[1]).toBeGreaterThan(180);
  });
});

describe('ropes', () => {
  test.each([
    ['Walker', HERO, 1.5],
    ['Bouncer', GRENADE, 1.5],
  ])('a %s keeps its swing for ten seconds', (kind, frame, most) => {
    const scene = hall();
    const body = scene.put(frame, [100, 60], scene[kind]);
    const rope = tieRope(scene.world, { x: 200, y: 20 }, { entity: body });
    const path = scene.run(750, () => [scene.at(body)[1], lengthOf(jointPath(scene.world, rope))]);
    expect(Math.abs(Math.min(...path.slice(600).map(([y]) => y)) - 60)).toBeLessThan(most);
    expect(Math.max(...path.map(([, length]) => length))).toBeLessThan(scene.Joint.length[rope] + 0.5);
  });

  test.each([
    ['Walker', HERO],
    ['Rigid', BOX],
  ])('the rope of a %s wraps round a peg, and unwraps', (kind, frame) => {
    const scene = hall();
    scene.terrain.fillRect(200, 80, 1, 1, 'rock');
    const body = scene.put(frame, [120, 100], scene[kind]);
    const rope = tieRope(scene.world, { x: 200, y: 20 }, { entity: body });
    const paths = scene.run(110, () => jointPath(scene.world, rope));
    expect(paths.map(({ length }) => length).join('')).toMatch(/^2+3+2+$/);
    expect(near(paths.find(({ length }) => length === 3)[1], [200, 80], 1.5)).toEqual([200, 80]);
    expect(Math.max(...paths.map(lengthOf))).toBeLessThan(scene.Joint.length[rope] + 1);
  });

  test('a box swings for a while, and then hangs asleep', () => {
    const { world, put, run, at, Rigid } = hall();
    const box = put(BOX, [100, 60]);
    tieRope(world, { x: 200, y: 20 }, { entity: box });
    expect(Math.min(...run(750, () => at(box)[0]).slice(600))).toBeLessThan(160);
    run(5000);
    expect([Rigid.asleep[box], Math.abs(at(box)[0] - 194) < 2]).toEqual([1, true]);
  });

  test('a heavy box hauls a light one up over a block', () => {
    const scene = yard();
    scene.terrain.fillRect(170, 60, 60, 10, 'rock');
    const [light, heavy] = [scene.put(BOX, [150, 40]), scene.put(BOX, [238, 40])];
    scene.Rigid.density[heavy] *= 1.5;
    const rope = tieRope(scene.world, { entity: light }, { entity: heavy }, 230);
    const heights = scene.run(500, () => measure(scene, light).y);
    expect(jointPath(scene.world, rope).length).toBeGreaterThan(3);
    expect(near([scene.at(heavy)[1]], [188], 3)).toEqual([188]);
    expect(Math.max(...heights) - heights.at(-1)).toBeGreaterThan(20);
  });

  test('a walker is reeled up from the floor, pumps a swing, and keeps its speed as it lets go', () => {
    const { world, put, run, at, Walker, Joint, Velocity } = hall({ walkers: { airBrake: 0 } });
    const hero = put(HERO, [197, 190], Walker);
    const rope = tieRope(world, { x: 200, y: 20 }, { entity: hero });
    run(60, () => Joint.length[rope]--);
    run(40);
    expect(near([at(hero)[1], Walker.grounded[hero]], [130, 0], 0.5)).toEqual([130, 0]);
    run(400, () => Walker.pace.fill(Velocity.x[hero] < 0 ? -3 : 3));
    for (let tick = 0; tick < 200 && Velocity.x[hero] < 4; tick++) run(1, () => Walker.pace.fill(1));
    const speed = Velocity.x[hero];
    for (const joint of jointsOn(world, hero)) despawn(world, joint);
    run(5);
    expect([speed > 4, Velocity.x[hero]]).toEqual([true, speed]);
  });

  test('a walker tows a box, and hangs from a heavy one', () => {
    const { world, terrain, put, run, at, Walker, Rigid } = yard();
    const [box, hero] = [put(BOX, [20, 188]), put(HERO, [50, 190], Walker)];
    tieRope(world, { entity: hero }, { entity: box });
    Walker.pace[hero] = 1;
    terrain.fillRect(300, 60, 40, 4, 'rock');
    const [anchor, climber] = [put(BOX, [310, 48]), put(HERO, [345, 49], Walker)];
    Rigid.density[anchor] = 20;
    tieRope(world, { entity: anchor }, { entity: climber }, 80);
    run(200);
    expect(at(box)[0]).toBeGreaterThan(100);
    expect(near([at(anchor)[0], at(climber)[1]], [310, 110], 6)).toEqual([310, 110]);
  });
});

test('mistakes are named', () => {
  const { world, put, Walker } = yard();
  const [box, hero] = [put(BOX, [0, 0]), put(HERO, [50, 0], Walker)];
  expect(() => pinBody(world, hero, 0, 0)).toThrow('joins a rigid body');
  expect(() => tieRope(world, { x: 1 }, { entity: box })).toThrow('an entity or a finite point');
  expect(() => tieRope(world, { entity: 77 }, { entity: box })).toThrow('entity 77 is none');
  expect(() => tieRope(world, { entity: hero }, { entity: box }, -1)).toThrow('length must be');
  expect(() => Array.from({ length: 65 }, () => tieRope(world, { entity: hero }, { entity: box }))).toThrow(
    'Raise "ropes"',
  );
});

test.each([1, 2, 3, 4, 5, 6])(
  'joints at any points, which cannot all be met, leave every speed in bounds (seed %i)',
  (seed) => {
    const { world, terrain, put, run, Velocity, Rigid } = hall();
    const random = new Random(seed);
    const place = () => [20 + random.below(320), 20 + random.below(150)];
    const bodies = Array.from({ length: 12 }, () => put(random.below(MASKS.length), place()));
    terrain.fillRect(0, 150, 150, 50, 'sand');
    const speeds = run(400, (tick) => {
      const [a, b] = [0, 1].map(() => bodies[random.below(12)]);
      if (tick % 20 === 0) pinBody(world, a, ...place(), a === b ? 0 : b);
      if (tick % 50 === 5) tieRope(world, { x: 200, y: 20 }, { entity: a }, random.below(100));
      return Math.max(...bodies.map((body) => Math.hypot(Velocity.x[body], Velocity.y[body], Rigid.spin[body] / 10)));
    });
    expect(Math.max(...speeds)).toBeLessThan(200);
  },
);
