import { addComponent } from 'bitecs';
import {
  addBodies,
  addBouncers,
  addTerrain,
  addWalkers,
  Bitmap,
  collidePixels,
  createWorld,
  definePool,
  erode,
  move,
  moveBouncers,
  moveWalkers,
  Random,
  spawn,
  spawnTerrain,
  standsIn,
  standsOn,
  walk,
} from 'bulwark-engine';
import { describe, expect, test } from 'vitest';

const MASKS = [
  Bitmap.fromPicture(['#']),
  Bitmap.fromPicture(Array(10).fill('####')),
  Bitmap.circle(2),
  Bitmap.circle(5),
];
const [DOT, BOX, BALL, WORM] = [0, 1, 2, 3];
const MATERIALS = {
  rock: { color: 0x555566, hardness: Infinity },
  earth: { color: 0x8a5a2b, hardness: 2 },
  sand: { color: 0xe0c070, flow: 'powder', density: 3 },
  water: { color: 0x3070e0, flow: 'liquid', density: 1 },
} as const;

/** A floor at y = 100, of a bitmap or of a terrain. */
function scene({ terrain = false, walkers = {}, bouncers = {} } = {}) {
  const world = createWorld({ seed: 1, width: 400, height: 200, entities: 600, rows: 1000, masks: MASKS });
  const ground = terrain ? addTerrain(world, { materials: MATERIALS }) : new Bitmap(400, 200);
  const groundEntity = ground.entity ?? spawnTerrain(world, ground);
  ground.fillRect(0, 100, 400, 100, 'earth');
  const Walker = addWalkers(world, { ground, ...walkers });
  const Bouncer = addBouncers(world, { ground, ...bouncers });
  const { Position, Velocity, Sprite } = world;
  return {
    ...{ world, ground, groundEntity, Walker, Bouncer, Position, Velocity, ...addBodies(world) },
    put([x, y, speedX = 0, speedY = 0], frame, ...components) {
      const entity = spawn(world, Position, Velocity, Sprite, ...components);
      [Position.x[entity], Position.y[entity], Velocity.x[entity], Velocity.y[entity]] = [x, y, speedX, speedY];
      Sprite.frame[entity] = frame;
      return entity;
    },
    at: (row) => [Position.x[row], Position.y[row]],
    /** Returns what `look` gave after each tick. */
    run: (ticks, look = () => {}) =>
      Array.from({ length: ticks }, (_, tick) => {
        world.contacts.clear();
        for (const system of [move, moveWalkers, moveBouncers, collidePixels, erode]) system(world);
        return look(tick);
      }),
  };
}

describe('walk', () => {
  const ground = Bitmap.fromPicture([
    '..............',
    '..............',
    '#.............',
    '#....##.......',
    '#....###......',
    '#..######.....',
    '##########....',
    '##########....',
    '##########....',
    '##########....',
    '##############',
  ]);
  const go = (x, y, dx, stepUp, stepDown) => Object.values(walk(ground, MASKS[DOT], x, y, dx, { stepUp, stepDown }));

  test('climbs and descends what is within its limits, and stops at what is not', () => {
    expect(go(1, 5, 12, 2, 4)).toEqual([13, 9, true]);
    expect(go(1, 5, 12, 1, 4)).toEqual([4, 4, true]);
    expect(go(1, 5, 12, 2, 3)).toEqual([10, 5, false]);
    expect(go(9, 5, -9, 3, 2)).toEqual([1, 5, true]);
    expect(go(9, 5, -9, 4, 2)).toEqual([0, 1, true]);
  });

  test('keeps fractions, says whether it stands when it goes nowhere, and rises out of the ground', () => {
    expect(go(1.25, 5, 0.5, 1, 1)).toEqual([1.75, 5, true]);
    expect(go(2.75, 5, 0.5, 1, 1)).toEqual([3.25, 4, true]);
    expect([go(1, 5, 0, 6, 6), go(1, 3, 0, 6, 6)]).toEqual([
      [1, 5, true],
      [1, 3, false],
    ]);
    expect(go(1, 7, 1, 2, 2)).toEqual([2, 5, true]);
  });

  test('does not step up through a ceiling', () => {
    const cave = Bitmap.fromPicture(['....', '###.', '..##', '####']);
    expect(walk(cave, MASKS[DOT], 0, 2, 3)).toEqual({ x: 1, y: 2, grounded: true });
  });

  test('on a terrain, wades through water and stops at the side', () => {
    const { ground } = scene({ terrain: true });
    ground.fillRect(300, 60, 100, 40, 'water');
    expect(walk(ground, MASKS[BOX], 250, 90, 500)).toEqual({ x: 396, y: 90, grounded: true });
  });

  test('names a bad argument', () => {
    expect(() => go(1, 5, Infinity, 1, 1)).toThrow('at most');
    expect(() => go(Number.NaN, 5, 1, 1, 1)).toThrow('finite start');
    expect(() => go(1, 5, 1, -1, 1)).toThrow('stepUp');
  });
});

describe('a walker', () => {
  test('falls, reports its landing once, and jumps only from the ground', () => {
    const { put, run, at, Walker } = scene();
    const walker = put([50, 40], BOX, Walker);
    Walker.jump[walker] = 4;
    expect(run(40, () => Walker.impact[walker]).filter(Boolean)).toEqual([5]);
    expect([...at(walker), Walker.grounded[walker]]).toEqual([50, 90, 1]);
    Walker.jump[walker] = 4;
    expect(Math.min(...run(40, () => at(walker)[1]))).toBe(90 - 34);
    expect(at(walker)).toEqual([50, 90]);
  });

  test.each([0.4, -0.4, 3, -3])('at a pace of %d stays on a hill, and leans on a wall without a flicker', (pace) => {
    const { ground, put, run, at, Walker } = scene();
    for (const left of [140, 220]) ground.fillCircle(left + 20, 110, 22);
    for (const x of [119, 280]) ground.fillRect(x, 93, 1, 7);
    const walker = put([200, 90], BOX, Walker);
    Walker.pace[walker] = pace;
    expect(run(220, () => Walker.grounded[walker])).not.toContain(0);
    expect(run(5, () => [...at(walker), Walker.blocked[walker]])).toEqual(
      Array(5).fill([pace > 0 ? 276 : 120, 90, Math.sign(pace)]),
    );
    Walker.jump[walker] = 1.5;
    run(30);
    expect(Math.abs(at(walker)[0] - 198)).toBeGreaterThan(82);
  });

  test.each([6, 11, 20, 35])(
    'walks through a crater of radius %d and out again, jumping when it is blocked',
    (radius) => {
      for (const [frame, side, depth] of [BOX, WORM].flatMap((f) =>
        [-1, 1].flatMap((s) => [0, 5].map((d) => [f, s, d])),
      )) {
        const { ground, put, run, at, Walker } = scene();
        ground.eraseCircle(200, 100 + depth, radius);
        const walker = put([200 - 60 * side, 80], frame, Walker);
        Walker.pace[walker] = side;
        run(170, () => Walker.jump.fill(Walker.blocked[walker] ? 3 : 0, walker, walker + 1));
        expect((at(walker)[0] - 200) * side).toBeGreaterThan(50);
      }
    },
  );

  test('jumps past a rim that would catch its head', () => {
    const { ground, put, run, at, Walker } = scene();
    ground.fillRect(0, 80, 52, 4);
    const walker = put([50, 90], BOX, Walker);
    Walker.jump[walker] = 4;
    expect(Math.min(...run(20, () => at(walker)[1]))).toBe(56);
  });

  test('knocks away stray pixels ahead and beneath, but no thin wall, and none if told so', () => {
    const ends = [3, 0].map((speck) => {
      const { ground, put, run, at, Walker } = scene({ walkers: { speck } });
      ground.fillRect(70, 91, 2, 1);
      ground.fillRect(21, 50, 1, 1);
      for (let i = 0; i < 4; i++) ground.fillRect(100 + i, 90 - i, 1, 1);
      const [walker, faller] = [put([50, 90], BOX, Walker), put([20, 10], BOX, Walker)];
      Walker.pace[walker] = 1;
      run(80);
      return [at(walker)[0], at(faller)[1]];
    });
    expect(ends).toEqual([
      [96, 90],
      [66, 40],
    ]);
  });

  test('is lifted by a little sand, buried by much, freed by digging, and knows what it is in and on', () => {
    const { world, ground, put, run, at, Walker } = scene({ terrain: true });
    const walker = put([50, 90], BOX, Walker);
    const report = () =>
      run(1, () => [at(walker)[1], Walker.buried[walker], standsIn(world, walker), standsOn(world, walker)])[0];
    expect(report()).toEqual([90, 0, null, 'earth']);
    ground.fillRect(0, 96, 100, 4, 'sand');
    ground.fillRect(0, 93, 100, 3, 'water');
    expect(report()).toEqual([86, 0, 'water', 'sand']);
    expect([0.3, 0.4].map((share) => standsIn(world, walker, share))).toEqual(['water', null]);
    ground.fillRect(0, 60, 100, 40, 'sand');
    Walker.pace[walker] = 1;
    expect(report()).toEqual([86, 1, 'sand', 'sand']);
    ground.fillCircle(52, 90, 20, null);
    expect(report()).toEqual([86.25, 0, null, null]);
  });

  test('leaves a grain of powder and a speck of rock where they are', () => {
    const { ground, put, run, Walker } = scene({ terrain: true });
    for (const [x, material] of [
      [20, 'sand'],
      [40, 'rock'],
    ]) {
      ground.fillRect(x, 50, 1, 1, material);
      put([x, 10], BOX, Walker);
    }
    run(40);
    expect([ground.count('sand'), ground.count('rock')]).toEqual([1, 1]);
  });

  test('is hit where a step has taken it, though its speed does not tell', () => {
    const { world, ground, put, run, Walker, Body } = scene({ walkers: { grip: Infinity } });
    ground.fillRect(54, 94, 100, 6);
    const walker = put([50, 90], BOX, Walker, Body);
    Walker.pace[walker] = 12;
    put([51, 95], DOT, world.Projectile);
    expect(run(1, () => [world.contacts.count, world.contacts.target[0]])).toEqual([[1, walker]]);
  });
});

describe('a bouncer', () => {
  test.each([0.5, 0.8])('comes back with %d of its speed, and at last rests on the floor', (restitution) => {
    const { put, run, at, Bouncer } = scene({ bouncers: { restitution } });
    const ball = put([50, -105], BALL, Bouncer);
    const impacts = run(600, () => Bouncer.impact[ball]).filter(Boolean);
    expect(impacts[1] / impacts[0]).toBeCloseTo(restitution, 1);
    expect([...at(ball), Bouncer.resting[ball]]).toEqual([50, 95, 1]);
  });

  test('reflects on the normal of a thin slope or wall at any speed', () => {
    const { ground, put, run, Velocity, Bouncer } = scene({ bouncers: { gravity: 0, restitution: 1, friction: 0 } });
    for (let i = 0; i < 60; i++) ground.fillRect(20 + i, 20 + i, 1, 1);
    ground.fillRect(300, 0, 1, 100);
    const balls = [put([50, 0, 0, 60], BALL, Bouncer), put([250, 10, 90, 5], DOT, Bouncer)];
    run(1);
    expect(balls.flatMap((ball) => [Velocity.x[ball], Velocity.y[ball]].map((v) => Math.round(v) + 0))).toEqual([
      60, 0, -90, 5,
    ]);
  });

  test('slides as far as its friction lets it, to either side', () => {
    const { put, run, at, Bouncer } = scene();
    const balls = [
      put([200, 95, 3], BALL, Bouncer),
      put([200, 95, -3], BALL, Bouncer),
      put([200, 95, 3], BALL, Bouncer),
    ];
    Bouncer.friction[balls[2]] = 0.4;
    run(70);
    // The square of the speed, over twice the friction times gravity, less half a tick.
    expect(balls.map((ball) => Math.round(at(ball)[0] * 2) / 2 - 200)).toEqual([88.5, -88.5, 43.5]);
  });

  test.each([-1, 1])('rolls down a slope to side %d, unless its friction holds it', (side) => {
    const { ground, put, run, at, Bouncer } = scene();
    for (let i = -60; i < 60; i++) ground.fillRect(200 + side * i, 70 + i / 2, 1, 100);
    const [rolling, held] = [0, 1].map(() => put([198, 62], BALL, Bouncer));
    Bouncer.friction[held] = 1;
    run(300);
    expect((at(rolling)[0] - 198) * side).toBeGreaterThan(80);
    expect(Math.abs(at(held)[0] - 198)).toBeLessThan(2);
    expect([Bouncer.resting[rolling], Bouncer.resting[held]]).toEqual([1, 1]);
  });

  test('wakes when it is pushed or undermined', () => {
    const { ground, put, run, at, Velocity, Bouncer } = scene();
    const [pushed, undermined] = [50, 150].map((x) => put([x, 95], BALL, Bouncer));
    run(3);
    Velocity.x[pushed] = 1;
    ground.eraseRect(140, 100, 30, 20);
    run(100);
    expect([Math.floor(at(pushed)[0]), at(undermined)[1]]).toEqual([59, 115]);
  });

  test('that is a projectile hits bodies, and never its own ground', () => {
    const { world, put, run, Bouncer, Body } = scene({ terrain: true });
    const target = put([120, 90], BOX, Body);
    const grenades = definePool(world, 'grenades', { capacity: 1 }, Bouncer, world.Projectile);
    grenades.emit(20, 80, 6, 2, BALL);
    const hits = run(60, () => [...world.contacts.target.subarray(0, world.contacts.count)]);
    expect(new Set(hits.flat())).toEqual(new Set([target]));
  });
});

test.each([false, true])('what stands or rests on moving ground goes with it (terrain: %s)', (terrain) => {
  const { world, groundEntity, put, run, at, Velocity, Walker, Bouncer } = scene({ terrain });
  const riders = [put([50, 90], BOX, Walker), put([80, 95], BALL, Bouncer)];
  run(1);
  addComponent(world, groundEntity, Velocity);
  [Velocity.x[groundEntity], Velocity.y[groundEntity]] = [2, -9];
  run(10);
  expect(riders.flatMap(at)).toEqual([70, 0, 100, 5]);
});

test('a shot clears no material that is harder than its power', () => {
  const { world, ground, put, run, Shot } = scene({ terrain: true });
  const cleared = [1, 2, 0].map((power) => {
    const [before, shot] = [ground.count(), put([50 + power, 95, 0, 9], DOT, world.Projectile, Shot)];
    Shot.power[shot] = power;
    run(1);
    world.Position.y[shot] = -1000;
    return before - ground.count();
  });
  expect(cleared).toEqual([0, 1, 1]);
});

test('mistakes are named', () => {
  expect(() => scene({ walkers: { ground: undefined } })).toThrow('"ground" must be');
  expect(() => scene({ bouncers: { restitution: 2 } })).toThrow('"restitution" must be');
  expect(() => moveWalkers(createWorld({ seed: 1, width: 9, height: 9 }))).toThrow('needs addWalkers');
  const [bare, fast] = [scene(), scene()];
  spawn(bare.world, bare.Walker);
  expect(() => bare.run(1)).toThrow('needs Position, Velocity and Sprite');
  fast.Walker.pace[fast.put([0, 90], BOX, fast.Walker)] = Number.NaN;
  expect(() => fast.run(1)).toThrow(/Walkers go at most .* entity 2 is \(NaN/);
});

test.each([1e17, -3e9, Infinity, Number.NaN])('a walker or a bouncer at %d is refused by name', (far) => {
  for (const kind of ['Walker', 'Bouncer']) {
    for (const place of [
      [far, 5],
      [5, far],
    ]) {
      const field = scene({ terrain: true });
      const entity = field.put(place, BOX, field[kind]);
      expect(() => field.run(1)).toThrow(new RegExp(`^${kind}s must be within .* Position of entity ${entity} is`));
    }
  }
});

test('a wide sprite that is very far off stands in nothing', () => {
  const world = createWorld({ seed: 1, width: 9, height: 9, masks: [Bitmap.circle(40)] });
  addTerrain(world, { materials: MATERIALS });
  const entity = spawn(world, world.Position, world.Sprite);
  world.Position.x[entity] = 1e17;
  expect(standsIn(world, entity)).toBeNull();
});

/** Hills, caves, thin walls and stray pixels, in a closed box. */
function roughen(ground, random) {
  for (let i = 0; i < 70; i++) {
    const [x, y] = [random.below(400), 40 + random.below(160)];
    ground.fillCircle(x, y, random.below(14), 'earth');
    ground.erase(Bitmap.circle(random.below(16)), random.below(400), 30 + random.below(130));
    if (i % 7 === 0) ground.fillLine(x, y, x + random.below(60) - 30, y - random.below(60), 0, 'earth');
    ground.fillRect(random.below(400), random.below(200), 1, 1, 'earth');
  }
  for (const [x, y, width, height] of [
    [0, 0, 1, 200],
    [399, 0, 1, 200],
    [0, 0, 400, 1],
    [0, 199, 400, 1],
  ])
    ground.fillRect(x, y, width, height, 'earth');
}

function freePlace(ground, mask, random) {
  const [x, y] = [1 + random.fraction() * 385, 1 + random.fraction() * 185];
  return ground.overlaps(mask, x, y) ? freePlace(ground, mask, random) : [x, y];
}

test.each([
  [1, false],
  [2, true],
])(
  '1,000 walkers on random ground never end a tick inside it, unless buried (seed %d, terrain: %s)',
  (seed, terrain) => {
    const { world, ground, put, run, at, Velocity, Walker } = scene({ terrain });
    const random = new Random(seed);
    roughen(ground, random);
    const pool = definePool(world, 'crowd', { capacity: 500 }, Walker);
    const rows = Array.from({ length: 1000 }, (_, i) => {
      const [frame, place] = [i % 4, freePlace(ground, MASKS[i % 4], random)];
      return i < 500 ? put(place, frame, Walker) : pool.first + pool.emit(...place, 0, 0, frame);
    });
    const seen = { inside: 0, buriedEarly: 0, buried: 0, moved: 0 };
    run(160, (tick) => {
      for (const row of rows) {
        if (ground.overlaps(MASKS[world.Sprite.frame[row]], ...at(row)) !== (Walker.buried[row] === 1)) seen.inside++;
        seen[tick <= 100 ? 'buriedEarly' : 'buried'] += Walker.buried[row];
        seen.moved += Math.abs(Walker.movedX[row]);
        const chance = random.below(40);
        if (chance < 2) Walker.pace[row] = random.fraction() * 6 - 3;
        if (chance === 2) Walker.jump[row] = random.fraction() * 6;
        if (chance === 3)
          [Velocity.x[row], Velocity.y[row]] = [random.fraction() * 30 - 15, random.fraction() * 30 - 15];
      }
      if (tick >= 100) ground.fillCircle(random.below(400), random.below(200), random.below(20), 'earth');
    });
    expect(seen).toMatchObject({ inside: 0, buriedEarly: 0 });
    expect(seen.buried).toBeGreaterThan(100);
    expect(seen.moved).toBeGreaterThan(100_000);
  },
);

test.each([
  [1, 0.5, 0.2],
  [2, 0.8, 0.1],
  [3, 0, 0.5],
])('bouncers on random ground stay out of it and all come to rest (seed %d)', (seed, restitution, friction) => {
  const { world, ground, run, at, Bouncer } = scene({ bouncers: { restitution, friction } });
  const random = new Random(seed);
  roughen(ground, random);
  const pool = definePool(world, 'debris', { capacity: 120 }, Bouncer);
  const rows = Array.from({ length: pool.capacity }, (_, i) => {
    const speed = [0, 0].map(() => random.fraction() * 30 - 15);
    return pool.first + pool.emit(...freePlace(ground, MASKS[i % 4], random), ...speed, i % 4);
  });
  const isInside = (row) => ground.overlaps(MASKS[world.Sprite.frame[row]], ...at(row));
  expect(run(900, () => rows.some(isInside))).not.toContain(true);
  expect(
    rows
      .filter((row) => !Bouncer.resting[row])
      .map((row) => [...at(row), pool.speedX[row - pool.first], pool.speedY[row - pool.first]]),
  ).toEqual([]);
});
