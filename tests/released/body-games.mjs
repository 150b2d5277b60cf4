// Seeded games of walkers, bouncers and crates on moving ground, under sand and under loose pieces. The replays in
// tests/fixtures/release-2/bodies.jsonl hold how earlier behaviours played them, so never change what a seed makes.

const MATERIALS = {
  rock: { color: 0x555566, hardness: Number.POSITIVE_INFINITY },
  earth: { color: 0x8a5a2b },
  sand: { color: 0xe0c070, flow: 'powder' },
  water: { color: 0x3070e0, flow: 'liquid' },
};

/** The rules for one seed, made with the given copy of the engine. */
export function bodyGame(engine, seed) {
  return engine.defineRules({
    id: `bodies-${seed}`,
    version: 1,
    input: engine.defineInput({ fields: { idle: 'button' } }),
    createWorld: () => (seed === 0 ? createBeach(engine) : createDeck(engine, seed)),
    systems: [
      (world) => (seed === 0 ? washAway(world) : stir(world)),
      engine.flowTerrain,
      engine.dropLoosePieces,
      engine.move,
      (world) => world.Walker && [engine.moveCrates, engine.moveWalkers, engine.moveBouncers].map((run) => run(world)),
    ],
    describe: ({ terrain }) => ({ earth: terrain.count('earth') }),
  });
}

/** More pieces than the earlier behaviours could remember lie on sand. */
function createBeach(engine) {
  const world = engine.createWorld({ seed: 0, width: 3000, height: 40 });
  const terrain = engine.addTerrain(world, { materials: MATERIALS });
  terrain.fillRect(0, 20, 3000, 20, 'sand');
  for (let x = 0; x < 3000; x += 5) terrain.fillRect(x, 16, 3, 4, 'earth');
  terrain.loosen(0, 0, 3000, 40);
  return engine.extendWorld(world, { terrain });
}

function washAway({ terrain, tick }) {
  if (tick === 60) terrain.fillRect(0, 20, 3000, 20, null);
}

function createDeck(engine, seed) {
  const { Bitmap, spawn } = engine;
  const masks = [Bitmap.circle(1), Bitmap.circle(4), Bitmap.fromPicture(Array(6).fill('######'))];
  const world = engine.createWorld({ seed, width: 400, height: 400, masks });
  const { Position, Velocity, Sprite, random } = world;
  const terrain = engine.addTerrain(world, { width: 160, height: 120, materials: MATERIALS });
  terrain.fillRect(0, 100, 160, 20, 'earth');
  for (let i = 0; i < 8; i++)
    terrain.fillRect(random.below(160), 40 + random.below(50), 1 + random.below(9), 60, 'earth');
  terrain.fillCircle(random.below(160), 20, 14, 'water');
  const Walker = engine.addWalkers(world, { ground: terrain });
  const kinds = [engine.addBouncers(world, { ground: terrain }), Walker, engine.addCrates(world, { ground: terrain })];
  const things = Array.from({ length: 18 }, (_, i) => {
    const thing = spawn(world, Position, Velocity, Sprite, kinds[i % 3]);
    [Position.x[thing], Position.y[thing], Sprite.frame[thing]] = [random.below(150), random.below(30), i % 3];
    return thing;
  });
  const drift = engine.defineState(world, 'drift', { x: 0, y: 0 });
  return engine.extendWorld(world, { terrain, Walker, things, drift, isAfloat: seed % 2 === 0 });
}

function stir({ terrain, Walker, Position, Velocity, things, drift, random, tick, isAfloat }) {
  if (isAfloat && tick % 60 === 59) Object.assign(drift, { x: random.below(5) / 2 - 1, y: random.below(5) / 2 - 1 });
  Position.x[terrain.entity] += drift.x;
  Position.y[terrain.entity] += drift.y;
  const thing = things[random.below(things.length)];
  const [x, y] = [Position.x[thing], Position.y[thing]];
  if (Walker.has[thing]) [Walker.pace[thing], Walker.jump[thing]] = [random.below(3) - 1, 3 * random.below(2)];
  else if (random.below(8) === 0) Velocity.y[thing] -= 3;
  if (tick % 25 === 0) terrain.fillCircle(x, y - random.below(12), 6, { material: 'sand', onlyEmpty: true });
  if (tick % 40 === 0) terrain.fillRect(terrain.x + random.below(130), terrain.y + 70 + random.below(20), 30, 9, null);
}
