import * as engine from 'bulwark-engine';
import { Bitmap, despawn, pushBody, Random } from 'bulwark-engine';
import { describe, expect, test } from 'vitest';
import { BARREL, BOX, CORNER, DOT, GRENADE, HERO, MASKS, measure, NEEDLE, near, PEBBLE, PLANK, yard } from './yard.ts';

const SHAPES = [BOX, BARREL, PLANK, CORNER, DOT, NEEDLE, PEBBLE];
const tower = ({ put }, count, x = 100) => Array.from({ length: count }, (_, i) => put(BOX, [x, 188 - 12 * i]));

describe('at rest', () => {
  test.each(SHAPES)('mask %i lands on its own pixel row, and sleeps', (frame) => {
    const { put, run, at, Rigid } = yard();
    const body = put(frame, [100, 120]);
    run(120);
    expect(near(at(body), [100, 200 - MASKS[frame].height], 0.4)).toEqual([100, 200 - MASKS[frame].height]);
    expect([Rigid.asleep[body], Math.round(Rigid.angle[body]) + 0]).toEqual([1, 0]);
  });

  test.each([10, 15])('%i boxes stand for a minute, even if they are kept awake', (count) => {
    const scene = yard();
    const boxes = tower(scene, count);
    scene.run(3600, () => scene.Rigid.asleep.fill(0));
    expect(near(scene.at(boxes.at(-1)), [100, 200 - 12 * count], 1.5)).toEqual([100, 200 - 12 * count]);
  });

  test.each([10, 100, 1000])('a box rests on one that is %i times lighter', (ratio) => {
    const scene = yard();
    const [light, heavy] = tower(scene, 2);
    scene.Rigid.density[heavy] *= ratio;
    scene.run(400);
    expect(near([...scene.at(light), ...scene.at(heavy)], [100, 188, 100, 176], 1)).toEqual([100, 188, 100, 176]);
    expect(scene.Rigid.asleep[heavy]).toBe(1);
  });

  test.each([
    ['the ground is dug', ({ terrain }) => terrain.fillRect(90, 200, 40, 12, null)],
    ['its lowest box is despawned', ({ world }, [lowest]) => despawn(world, lowest)],
    ['its lowest box is moved', ({ Position }, [lowest]) => Position.x.fill(300, lowest, lowest + 1)],
  ])('a sleeping tower drops when %s', (_, disturb) => {
    const scene = yard();
    const boxes = tower(scene, 3);
    scene.run(100);
    scene.terrain.fillRect(70, 200, 9, 9, null);
    scene.run(1);
    expect(boxes.map((box) => scene.Rigid.asleep[box])).toEqual([1, 1, 1]);
    disturb(scene, boxes);
    scene.run(60);
    expect(near(scene.at(boxes[2]), [100, 176], 1)).toEqual([100, 176]);
  });

  test('a box never falls asleep in the air, in whichever tick its ledge goes', () => {
    const { terrain, put, run, at } = yard();
    const boxes = Array.from({ length: 20 }, (_, i) => {
      terrain.fillRect(20 * i, 100, 16, 1, 'rock');
      return put(BOX, [20 * i + 2, 88]);
    });
    run(100, (tick) => terrain.fillRect(20 * (tick - 20), 100, 16, 1, null));
    expect(boxes.filter((box) => at(box)[1] < 180)).toEqual([]);
  });

  test.each([1, 2, 3])('a heap of 200 boxes on hills falls asleep (seed %i)', (seed) => {
    const { terrain, put, run, Rigid } = yard();
    const random = new Random(seed);
    for (let x = 0; x < 400; x++) terrain.fillRect(x, 170 + 24 * Math.sin(x / 41), 1, 60, 'rock');
    for (let i = 0; i < 200; i++)
      Rigid.angle[put(BOX, [4 + 19 * (i % 20), 120 - 19 * Math.floor(i / 20)])] = random.below(90);
    run(500);
    expect(Rigid.asleep.filter(Boolean)).toHaveLength(200);
  });

  test('boxes that are put in one place come apart', () => {
    const { put, run, at } = yard();
    const [a, b] = [put(BOX, [100, 188]), put(BOX, [100, 188])];
    run(200);
    expect(Math.max(...at(a).map((value, axis) => Math.abs(value - at(b)[axis])))).toBeGreaterThan(11);
  });
});

describe('in motion', () => {
  const slope = (rise, settings) => {
    const scene = yard(settings);
    for (let x = 0; x < 400; x++) scene.terrain.fillRect(x, 40 + Math.round(rise * x), 1, 300, 'rock');
    return scene;
  };

  test.each([0.1, 0.3, 1])('a barrel rolls down a slope of %d without slipping', (rise) => {
    const { put, run, at, Rigid } = slope(rise);
    const barrel = put(BARREL, [10, 27 + rise * 8]);
    run(Math.round(30 / Math.sqrt(rise)));
    const gone = (at(barrel)[0] - 10) * Math.hypot(1, rise);
    expect(gone).toBeGreaterThan(35);
    expect((((Rigid.angle[barrel] * Math.PI) / 180) * 6.5) / gone).toBeCloseTo(1, 0);
  });

  test.each([
    [0.8, false],
    [0.05, true],
  ])('with a friction of %d, a box on a slope of 0.3 slides: %s', (friction, slides) => {
    const { put, run, at, Rigid } = slope(0.3, { rigid: { friction } });
    const box = put(BOX, [50, 43]);
    Rigid.angle[box] = 16.7;
    run(100);
    expect(at(box)[0] > 60).toBe(slides);
  });

  test('a plank that is over an edge by more than half tips, and one that is not stays', () => {
    const { terrain, put, run, Rigid } = yard();
    for (const x of [0, 200]) terrain.fillRect(x, 100, 100, 100, 'rock');
    const planks = [put(PLANK, [65, 96]), put(PLANK, [275, 96])];
    run(50);
    expect(planks.map((plank) => Rigid.angle[plank] > 20)).toEqual([false, true]);
  });

  test('a bounce follows its restitution, and the rules hear of it', () => {
    const { world, put, run, Velocity, Rigid } = yard({ rigid: { restitution: 0.5, gravity: 0 } });
    const box = put(BOX, [100, 150, 0, 6]);
    const heard = [];
    expect(run(20, () => Rigid.impact[box]).filter(Boolean)).toEqual([6]);
    world.events.read(0, ({ type, c }) => heard.push([type, c]));
    expect(heard).toEqual([['knocked', 6]]);
    expect(near([Velocity.y[box], Rigid.spin[box]], [-3, 0], 0.1)).toEqual([-3, 0]);
  });

  test('a knock between two bodies keeps their momentum, and names the other', () => {
    const { put, run, Velocity, Rigid } = yard({ rigid: { gravity: 0, restitution: 1 } });
    const [a, b] = [put(BOX, [100, 50, 20, 0]), put(BOX, [150, 50])];
    expect(run(4, () => Rigid.struckBy[b]).filter(Boolean)).toEqual([a]);
    expect(near([Velocity.x[a], Velocity.x[b]], [0, 20], 0.5)).toEqual([0, 20]);
  });

  test('a bitmap is ground too, and what is pushed off its middle spins', () => {
    const world = engine.createWorld({ seed: 1, width: 200, height: 200, masks: MASKS });
    const ground = new Bitmap(101, 50);
    ground.fillRect(0, 30, 101, 20);
    engine.spawnTerrain(world, ground, -30, 70);
    const Rigid = engine.addRigidBodies(world, { ground, density: 1 });
    const box = engine.spawn(world, world.Position, world.Velocity, world.Sprite, Rigid);
    for (let tick = 0; tick < 100; tick++) engine.moveRigidBodies(world);
    expect(Math.round(world.Position.y[box])).toBe(88);
    pushBody(world, box, 6, 88, 144, 0);
    expect(near([world.Velocity.x[box], Rigid.spin[box]], [1, 14.3], 0.4)).toEqual([1, 14.3]);
  });
});

describe('among other things', () => {
  test('a light plank floats level at its draught, and a heavy one sinks', () => {
    const { terrain, put, run, at, Rigid } = yard({ rigid: { density: 0.5 } });
    terrain.fillRect(0, 150, 400, 50, 'water');
    const [raft, bar] = [put(PLANK, [50, 130]), put(PLANK, [250, 130])];
    [Rigid.density[bar], Rigid.angle[raft]] = [3, 25];
    run(900);
    expect(near([at(raft)[1], Rigid.angle[raft], at(bar)[1]], [148, 0, 196], 1)).toEqual([148, 0, 196]);
    expect(Rigid.asleep[raft]).toBe(1);
  });

  test('sand buries a box where it lies, and it falls once it is dug out', () => {
    const { terrain, put, run, at, Rigid } = yard();
    terrain.fillRect(0, 180, 400, 20, 'earth');
    const box = put(BOX, [100, 168]);
    terrain.fillRect(76, 60, 60, 60, 'sand');
    run(400);
    expect(near([...at(box), Rigid.buried[box]], [100, 168, 1], 0.9)).toEqual([100, 168, 1]);
    terrain.fillRect(0, 0, 400, 200, null);
    run(60);
    expect(near([at(box)[1], Rigid.buried[box]], [188, 0])).toEqual([188, 0]);
  });

  test('ground that is built into a box pushes it out', () => {
    const { terrain, put, run, at } = yard();
    const box = put(BOX, [100, 188]);
    run(60);
    terrain.fillRect(0, 196, 400, 4, 'earth');
    run(20);
    expect(near(at(box), [100, 184])).toEqual([100, 184]);
  });

  test('a blast throws what is near, up and away', () => {
    const { terrain, put, run, Velocity } = yard();
    const boxes = [80, 108, 200].map((x) => put(BOX, [x, 188]));
    run(60);
    terrain.blast(100, 195, 15, 1);
    run(1);
    expect(boxes.map((box) => [Math.sign(Velocity.x[box]), Math.sign(Velocity.y[box])])).toEqual([
      [-1, -1],
      [1, -1],
      [0, 0],
    ]);
  });

  test('a shot meets the turned pixels, and pushes', () => {
    const { world, put, run, Rigid, Velocity } = yard({ rigid: { gravity: 0 } });
    const plank = put(PLANK, [100, 98]);
    Rigid.angle[plank] = 90;
    put(DOT, [105, 80, 0, 10], world.Projectile);
    put(DOT, [90, 75, 10, 0], world.Projectile);
    const { contacts } = world;
    const hits = run(4, () =>
      contacts.count ? [contacts.count, contacts.target[0], contacts.pixelX[0], contacts.pixelY[0]] : null,
    );
    expect(hits).toEqual([null, null, null, [1, plank, 128, 75]]);
    expect([Velocity.x[plank] > 0.1, Rigid.spin[plank] > 0.5]).toEqual([true, true]);
    expect(engine.buildBodyGrid(world).raycast(130, 0, 0, 150).pixelY).toBe(70);
  });

  test('a walker stands on a box and lets it sleep, and a grenade rests on one', () => {
    const { put, run, at, Rigid, Walker, Bouncer } = yard();
    const boxes = [put(BOX, [100, 188]), put(BOX, [200, 188])];
    const [hero, grenade] = [put(HERO, [103, 150], Walker), put(GRENADE, [203, 160], Bouncer)];
    run(200);
    expect([at(hero), at(grenade)]).toEqual([
      [103, 178],
      [203, 183],
    ]);
    expect([Walker.restsOn[hero], Bouncer.restsOn[grenade], Rigid.asleep[boxes[0]]]).toEqual([...boxes, 1]);
  });

  test('a walker rides a sliding plank, and a jump from it lands in place', () => {
    const { put, run, at, Walker, Velocity } = yard({ rigid: { friction: 0 } });
    const [plank, hero] = [put(PLANK, [20, 196]), put(HERO, [47, 186], Walker)];
    run(5);
    Velocity.x[plank] = 1.5;
    run(20);
    Walker.jump[hero] = 4;
    run(60);
    expect(at(plank)[0]).toBeGreaterThan(120);
    expect(near([at(hero)[0] - at(plank)[0], Walker.restsOn[hero] * 10], [27, plank * 10], 3)).toEqual([
      27,
      plank * 10,
    ]);
  });

  test.each([
    [0.6, true],
    [20, false],
  ])('a walker pushes a box of density %d: %s', (density, moves) => {
    const { put, run, at, Walker } = yard({ rigid: { density } });
    const [box, hero] = [put(BOX, [100, 188]), put(HERO, [80, 190], Walker)];
    Walker.pace[hero] = 1;
    run(120);
    expect([at(box)[0] > 150, at(hero)[0] < at(box)[0]]).toEqual([moves, true]);
  });

  test('a plank that comes down on a walker crushes it, and does not hold it', () => {
    const { put, run, at, Walker } = yard();
    const [plank, hero] = [put(PLANK, [80, 100]), put(HERO, [107, 190], Walker)];
    expect(run(60, () => Walker.crushedBy[hero])).toContain(plank);
    Walker.pace[hero] = 1;
    run(60);
    expect([at(hero)[0] > 150, Walker.crushedBy[hero]]).toEqual([true, 0]);
  });
});

describe('properties', () => {
  function heap(seed, speed, settings) {
    const scene = yard({ hasFloor: false, ground: { open: true }, ...settings });
    const random = new Random(seed);
    // The walls are one pixel thick, and two of them are diagonal.
    const corners = [
      [60, 20],
      [340, 20],
      [340, 200],
      [280, 260],
      [120, 260],
      [60, 200],
    ];
    for (const [i, from] of corners.entries()) scene.terrain.fillLine(...from, ...corners[(i + 1) % 6], 0, 'rock');
    const bodies = Array.from({ length: 12 }, (_, i) => {
      const frame = SHAPES[random.below(SHAPES.length)];
      const [x, y] = [100 + 66 * (i % 4) - MASKS[frame].width / 2, 52 + 62 * (i >> 2) - MASKS[frame].height / 2];
      const body = scene.put(frame, [x, y, speed * (2 * random.fraction() - 1), speed * (2 * random.fraction() - 1)]);
      [scene.Rigid.angle[body], scene.Rigid.spin[body]] = [random.below(360), speed * (random.fraction() - 0.5)];
      scene.Rigid.restitution[body] = 0.6 * random.fraction();
      return body;
    });
    return { ...scene, bodies, random };
  }
  const seeds = Array.from({ length: Number(process.env.RIGID_SEEDS ?? 8) }, (_, i) => i + 1);

  test.each(seeds)('nothing leaves a closed box, however it is thrown (seed %i)', (seed) => {
    const scene = heap(seed, 60);
    const isOutside = ({ x, y }) => x < 60 || x > 341 || y < 20 || y > 261 || Math.abs(x - 200.5) + y > 341.5;
    const escapes = scene.run(300, (tick) => {
      if (tick % 20 === 0) engine.throwBodies(scene.world, 60 + scene.random.below(280), 260, 300, 60);
      return scene.bodies.filter((body) => isOutside(measure(scene, body)));
    });
    expect(escapes.flat()).toEqual([]);
  });

  test.each(seeds)('a body 500 times as heavy presses no other through a floor of one pixel (seed %i)', (seed) => {
    const scene = yard({ hasFloor: false });
    const random = new Random(seed);
    scene.terrain.fillRect(0, 200, 400, 1, 'rock');
    const bodies = SHAPES.flatMap((frame, i) => {
      const heavy = scene.put(BOX, [20 + 55 * i + random.below(6), 100, 0, 10 + random.below(50)]);
      scene.Rigid.density[heavy] *= 500;
      return [heavy, scene.put(frame, [28 + 55 * i - MASKS[frame].width / 2, 200 - MASKS[frame].height])];
    });
    scene.run(200);
    expect(bodies.filter((body) => measure(scene, body).y > 200.5)).toEqual([]);
  });

  test.each(seeds)('energy never rises, and all ends asleep, clear of the ground and each other (seed %i)', (seed) => {
    const scene = heap(seed, 5);
    const { Velocity, Rigid, bodies, terrain } = scene;
    const weight = bodies.reduce((sum, body) => sum + 0.25 * measure(scene, body).mass, 0);
    const energyOf = (body) => {
      const { mass, inertia, y } = measure(scene, body);
      const spin = (Rigid.spin[body] * Math.PI) / 180;
      return (mass * (Velocity.x[body] ** 2 + Velocity.y[body] ** 2) + inertia * spin ** 2) / 2 - 0.25 * mass * y;
    };
    // It is measured as a height. Pushing out of an overlap may lift the bodies by part of a pixel.
    const heights = scene.run(300, () => bodies.reduce((sum, body) => sum + energyOf(body), 0) / weight);
    expect(Math.max(...heights.map((height, tick) => height - Math.min(...heights.slice(0, tick + 1))))).toBeLessThan(
      1,
    );
    scene.run(3000);
    const placed = bodies.map((body) => measure(scene, body));
    const overlaps = placed.map((body) =>
      body.pixels.filter(([x, y]) => terrain.get(x, y) || placed.some((other) => other !== body && other.has(x, y))),
    );
    // A corner is rounded, so its last pixel may lie on a neighbour.
    expect(Math.max(...overlaps.map(({ length }) => length))).toBeLessThanOrEqual(3);
    expect(bodies.filter((body) => !Rigid.asleep[body])).toEqual([]);
  });
});

test('mistakes are named', () => {
  expect(() => yard({ rigid: { density: 0 } })).toThrow('"density" must be');
  expect(() => engine.moveRigidBodies(engine.createWorld({ seed: 1, width: 9, height: 9 }))).toThrow(
    'needs addRigidBodies',
  );
  const spoil = (change) => () => {
    const scene = yard();
    change(scene, scene.put(BOX, [0, 0]));
    scene.run(1);
  };
  expect(spoil(({ Rigid }) => Rigid.spin.fill(Number.NaN))).toThrow('finite Velocity, angle and spin');
  expect(spoil(({ Rigid }) => Rigid.density.fill(0))).toThrow('density above 0');
  expect(spoil(({ world, Rigid }) => engine.spawn(world, Rigid))).toThrow('needs Position, Velocity and Sprite');
  expect(spoil(({ world }) => pushBody(world, 99, 0, 0, 1, 1))).toThrow('entity 99 is none');
});
