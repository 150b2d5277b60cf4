// Seeded games in which projectiles of every kind meet targets of every kind. The replays in
// tests/fixtures/release-2/collisions.jsonl hold how earlier behaviours played them, so never change what a seed makes.

/** The rules for one seed, made with the given copy of the engine. With `isHonest`, no run promises its speeds. */
export function collisionGame(engine, seed, { isHonest = false, withSimd } = {}) {
  return engine.defineRules({
    id: `collisions-${seed}`,
    version: 1,
    input: engine.defineInput({ fields: { idle: 'button' } }),
    createWorld: () => createArena(engine, seed, isHonest, withSimd),
    systems: [
      (world) => stir(engine, world),
      engine.move,
      (world) => world.Walker && [engine.moveWalkers, engine.moveBouncers, engine.moveCrates].map((run) => run(world)),
      (world) => world.random.below(8) === 0 && launch(world, pick(world.random, world.volleys), 1),
      engine.collidePixels,
      engine.erode,
      tallyContacts,
    ],
    describe: ({ tally }) => ({ ...tally }),
  });
}

const pick = (random, list) => list[random.below(list.length)];
const between = (random, least, most) => least + random.fraction() * (most - least);

function createArena(engine, seed, isHonest, withSimd) {
  const { Bitmap, spawn } = engine;
  const random = new engine.Random(seed);
  const masks = [1, 2, 3, 7, pick(random, [5, 16, 18])].map((side) => {
    const mask = new Bitmap(side, 1 + random.below(side + 2));
    for (let i = 0; i < 2 * side; i++) mask.fillRect(random.below(side), random.below(mask.height), 1, 1);
    return mask;
  });
  // From this seed on, the world has a large mask that nothing uses.
  if (seed >= 1000) masks.push(Bitmap.circle(24));
  const [width, height] = [60 + random.below(240), 60 + random.below(240)];
  const simd = random.below(2) === 0;
  const settings = { seed, width, height, masks, rows: 6000, simd: (withSimd ?? simd) ? engine.simd : undefined };
  const world = engine.createWorld(settings);
  const { Position, Velocity, Sprite, Projectile } = world;
  const ground = addGround(engine, world, random);
  const bodies = random.below(2) ? engine.addBodies(world) : {};
  const { Body, Shot } = bodies;
  const movers = Body && ground.materials && random.below(3) ? addMovers(engine, world, ground) : {};
  const some = (...components) => components.filter((component) => component && random.below(2));

  const things = Array.from({ length: pick(random, [0, 0, 1, 3, 40]) }, () => {
    const mover = pick(random, [undefined, ...Object.values(movers)]);
    const parts = [Position, Sprite, ...(mover ? [Velocity, mover] : some(Velocity))];
    const rest = some(world.Solid, Body, Body && Projectile);
    const isRun = mover !== movers.Crate || !mover ? random.below(6) === 0 : false;
    const entity = isRun ? engine.spawnRun(world, { count: 5 }, ...parts, ...rest) : spawn(world, ...parts, ...rest);
    if (Body?.has[entity]) Body.layers[entity] = random.below(4);
    return { entity, speedX: [-5, 5], speedY: [-5, 5] };
  });
  if (Body && random.below(4) === 0)
    things.push({ entity: spawnRaft(engine, world, Body), speedX: [-2, 2], speedY: [0, 1] });

  const volleys = Array.from({ length: 1 + random.below(3) }, (_, i) => {
    const speedX = pick(random, [
      [0, 0],
      [0, 0],
      [-6, 6],
      [0, 30],
    ]);
    const speedY = pick(random, [
      [0, 0],
      [-9, 0],
      [0, 4],
      [-20, 20],
      [-90, 90],
    ]);
    const count = pick(random, [7, 40, 300, 700, 1500]);
    const parts = [
      Projectile,
      ...some(Shot),
      ...(random.below(6) ? [] : some(world.Acceleration, world.Solid, movers.Bouncer)),
    ];
    const kind = pick(random, ['pool', 'run', 'promised', 'promised', 'single']);
    const promise = kind === 'promised' && !isHonest ? { speedX, speedY } : {};
    let entity;
    const speed = parts.includes(movers.Bouncer) ? [Velocity] : some(Velocity);
    if (kind === 'single') entity = spawn(world, Position, Sprite, ...speed, ...parts);
    else if (kind !== 'pool') entity = engine.spawnRun(world, { count, ...promise }, ...parts);
    else {
      const pool = engine.definePool(world, `pool${i}`, { capacity: count + 9 }, ...parts);
      while (pool.count < count) pool.emit();
      entity = pool.entity;
    }
    world.Acceleration.y[entity] = 0.3;
    Projectile.unswept[entity] = random.below(9) === 0 ? 1 : 0;
    Projectile.crater[entity] = random.below(3);
    if (Shot?.has[entity]) [Shot.ignores[entity], Shot.power[entity]] = [random.below(3), random.below(3)];
    return { entity, speedX, speedY, lieEvery: pick(random, [0, 0, 20, 400]), isWhole: random.below(2) === 0 };
  });
  const tally = engine.defineState(world, 'tally', { hits: 0, lost: 0, sum: 0 });
  const arena = engine.extendWorld(world, { ...bodies, ...movers, ground, things, volleys, tally });
  for (const volley of [...things, ...volleys]) launch(arena, volley, Number.POSITIVE_INFINITY);
  return arena;
}

function addGround(engine, world, random) {
  const materials = { rock: { color: 1, hardness: 2 }, earth: { color: 2 }, water: { color: 3, flow: 'liquid' } };
  const isTerrain = random.below(2) === 0;
  const ground = isTerrain ? engine.addTerrain(world, { materials }) : new engine.Bitmap(world.width, world.height);
  if (!isTerrain) engine.spawnTerrain(world, ground, pick(random, [0, -9.5, 20]), pick(random, [0, -30, 7]));
  for (let i = pick(random, [0, 0, 2, 14]); i > 0; i--) {
    const [x, y] = [between(random, -20, world.width), between(random, -20, world.height)];
    engine.spawnTerrain(world, engine.Bitmap.circle(random.below(12)), x, y);
  }
  return ground;
}

function addMovers(engine, world, ground) {
  const settings = { ground };
  return {
    Walker: engine.addWalkers(world, settings),
    Bouncer: engine.addBouncers(world, settings),
    Crate: engine.addCrates(world, settings),
  };
}

/** Ground that is a body too, and moves. */
function spawnRaft(engine, world, Body) {
  const raft = engine.spawn(world, world.Shield, world.Position, world.Velocity, Body);
  world.Shield.bitmap[raft] = engine.defineBitmap(world, 'raft', engine.Bitmap.circle(25));
  return raft;
}

/** Gives up to `most` of an entity's rows a new place and speed. */
function launch(world, { entity, speedX, speedY, lieEvery, isWhole }, most) {
  const { Position, Velocity, Run, random } = world;
  const [first, count] = Run.has[entity] ? [Run.first[entity], Run.count[entity]] : [entity, 1];
  const round = isWhole ? Math.floor : Number;
  const place = (side) => round(random.below(60) ? between(random, -20, side + 9) : between(random, -2500, 2500));
  for (let i = 0; i < Math.min(count, most); i++) {
    const row = first + (most < count ? random.below(count) : i);
    const isLie = lieEvery && world.tick > 2 && random.below(lieEvery) === 0;
    const speed = (range) => round(between(random, ...(isLie ? [-50, 50] : random.below(20) ? range : [0, 0])));
    [Position.x[row], Position.y[row]] = [place(world.width), place(world.height)];
    [Velocity.x[row], Velocity.y[row]] = [speed(speedX), speed(speedY)];
    world.Sprite.frame[row] = random.below(5);
    if (world.Shot?.has[entity]) world.Shot.shooter[row] = random.below(6);
  }
}

function stir(engine, world) {
  const { random, ground, width, height } = world;
  const [x, y] = [between(random, 0, width), between(random, 0, height)];
  ground.fillLine(
    x,
    y,
    x + random.below(90),
    y + random.below(9),
    random.below(7),
    pick(random, ['rock', 'earth', 'water']),
  );
  for (const thing of world.things) if (random.below(8) === 0) launch(world, thing, 2);
  for (const volley of world.volleys) launch(world, volley, 150);
  if (ground.materials) engine.flowTerrain(world);
}

function tallyContacts({ contacts, tally }) {
  for (let i = 0; i < contacts.count; i++) {
    tally[contacts.target[i] ? 'hits' : 'lost']++;
    for (const name of ['entity', 'row', 'target', 'targetRow', 'pixelX', 'pixelY', 'carves']) {
      tally.sum = (Math.imul(tally.sum, 31) + contacts[name][i]) | 0;
    }
  }
}
