// Small games, written against the first release as an outsider would. Each meets a fault that was corrected later, so
// its replay in tests/fixtures/release-1 verifies only while version 1 of the engine's behaviour is kept. Change one only as
// the changelog's upgrade steps say.
import { addEntity, Not, observe, onAdd, query, removeComponent, removeEntity } from 'bitecs';
import {
  Bitmap,
  collidePixels,
  createWorld,
  defineComponent,
  defineRules,
  defineState,
  despawn,
  extendWorld,
  move,
  OUT_OF_FIELD,
  select,
  simd,
  spawn,
  spawnRun,
  spawnTerrain,
} from 'bulwark-engine';

const DOT = Bitmap.fromPicture(['#']);

function game(id, settings, setUp, systems, more = {}) {
  return defineRules({
    id,
    version: 1,
    inputLimit: 100,
    encode: (input) => input,
    createWorld({ seed }) {
      const base = createWorld({ seed, width: 896, height: 64, masks: [DOT], ...settings });
      const world = extendWorld(base, { tally: defineState(base, 'tally', { hits: 0, lost: 0, sum: 0 }) });
      return extendWorld(world, setUp(world) ?? {});
    },
    systems,
    describe: ({ tally }) => ({ ...tally }),
    ...more,
  });
}

function wall(world, x, y, width, height) {
  const bitmap = new Bitmap(width, height);
  bitmap.fillRect(0, 0, width, height);
  spawnTerrain(world, bitmap, x, y);
}

function shot(world) {
  return spawn(world, world.Position, world.Velocity, world.Sprite, world.Projectile);
}

function place({ Position, Velocity }, row, x, y, speedX, speedY) {
  [Position.x[row], Position.y[row], Velocity.x[row], Velocity.y[row]] = [x, y, speedX, speedY];
}

function eachRow({ Run }, run, visit) {
  for (let i = 0; i < Run.count[run]; i++) visit(Run.first[run] + i, i);
}

function count({ contacts, tally }) {
  for (let i = 0; i < contacts.count; i++) tally[contacts.target[i] === OUT_OF_FIELD ? 'lost' : 'hits']++;
}

const fly = (launch) => [launch, move, collidePixels, count];

/** A floor, and a run that is dropped on it every 40 ticks although it promises a speed of 1 at most. */
function rain(id, accelerates) {
  return game(
    id,
    { rows: 400, height: 512 },
    (world) => {
      wall(world, 0, 400, 896, 3);
      const more = accelerates ? [world.Acceleration] : [];
      const run = spawnRun(world, { count: 400, speedX: [0, 0], speedY: [0, 1] }, world.Projectile, ...more);
      world.Acceleration.y[run] = accelerates ? 2 : 0;
      return { run };
    },
    fly((world) => {
      if (world.tick % 40 > 0) return;
      eachRow(world, world.run, (row, i) => place(world, row, 2 * i, (i + world.input) % 50, 0, accelerates ? 1 : 37));
    }),
  );
}

function strays(id, settings) {
  return game(
    id,
    { rows: 300, ...settings },
    (world) => ({ run: spawnRun(world, { count: 300, speedX: [0, 1], speedY: [0, 0] }, world.Projectile) }),
    fly((world) => eachRow(world, world.run, (row, i) => place(world, row, 1000 + i + world.input, 20, 1, 0))),
  );
}

/** Single pixels on a lattice, which a diagonal path passes at their very corners. */
const LATTICE = new Bitmap(64, 64);
for (let i = 0; i < 64; i++) LATTICE.fillRect(1 + 8 * (i % 8), 8 * (i >> 3), 1, 1);

export const FAULT_GAMES = [
  game(
    'rounded-start',
    {},
    (world) => {
      wall(world, 9, 0, 1, 64);
      return { shot: shot(world) };
    },
    fly((world) => place(world, world.shot, 10, 5, world.input / 10, 0)),
  ),
  rain('accelerated-run', true),
  rain('broken-promise', false),
  strays('far-rows', {}),
  strays('far-rows-simd', { simd }),
  game(
    'solid-run',
    { rows: 4 },
    (world) => {
      eachRow(world, spawnRun(world, { count: 4 }, world.Solid), (row, i) => place(world, row, 5, 1 + i, 0, 0));
      return { shot: shot(world) };
    },
    fly((world) => place(world, world.shot, 9, world.input % 6, -9, 0)),
  ),
  game(
    'inherited-speed',
    {},
    (world) => wall(world, 9, 0, 1, 64),
    fly((world) => {
      for (const entity of select(world, [world.Projectile])) despawn(world, entity);
      if (world.input % 2) place(world, shot(world), 30, 5, 4, 0);
      else world.Position.x[spawn(world, world.Position, world.Sprite, world.Projectile)] = 11;
    }),
  ),
  game('corner-rays', {}, () => {}, [
    ({ input, tally }) => {
      if (LATTICE.raycast(input % 8, 0, 9, 9)) tally.hits++;
      if (LATTICE.raycast(9 + (input % 8), 9, -9, -9)) tally.lost++;
      const from = 3 + input / 10;
      tally.sum += LATTICE.raycast(from, 8, 1 - from, 0)?.fraction ?? 0;
    },
  ]),
  game(
    'corner-shots',
    {},
    (world) => {
      spawnTerrain(world, Bitmap.fromPicture(LATTICE.toPicture()));
      return { shot: shot(world) };
    },
    fly((world) => place(world, world.shot, world.input % 8, 0, 9, 9)),
  ),
  game('spent-rows', { rows: 1000 }, () => {}, [
    (world) => {
      try {
        despawn(world, spawnRun(world, { count: world.input }));
        world.tally.hits++;
      } catch {
        world.tally.lost++;
      }
    },
  ]),
  game('bitecs-entities', {}, () => {}, [
    (world) => {
      const entity = addEntity(world, world.Position);
      world.tally.sum += entity;
      if (world.input % 2 || world.tick > 100) removeEntity(world, entity);
    },
  ]),
  game(
    'uncommitted-removals',
    {},
    (world) => {
      const Frozen = defineComponent(world, 'Frozen', {});
      observe(world, onAdd(world.Bomb, Not(Frozen)), () => void world.tally.hits++);
      return { Frozen };
    },
    [
      (world) => {
        if (world.tick % 3 === 0) world.tally.sum = spawn(world, world.Bomb, world.Frozen);
        else if (world.tick % 3 === 1) removeComponent(world, world.tally.sum, world.Frozen);
        else despawn(world, world.tally.sum);
        if (world.input < 10) query(world, [world.Bomb]);
      },
    ],
  ),
  game('unused-ids', { entities: 1000 }, () => {}, [
    (world) => {
      world.Position.x[900] += world.input;
    },
  ]),
  game(
    'wide-input',
    {},
    () => {},
    [
      ({ tally, input }) => {
        tally.sum += input;
      },
    ],
    { inputLimit: 2 ** 40, encode: (input) => 2 ** 32 + input },
  ),
];
