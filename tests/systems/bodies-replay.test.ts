import {
  addBodies,
  addBouncers,
  addTerrain,
  addWalkers,
  Bitmap,
  buildBodyGrid,
  checkDeterminism,
  collidePixels,
  createWorld,
  defineInput,
  definePool,
  defineRules,
  defineState,
  despawn,
  dropLoosePieces,
  erode,
  extendWorld,
  flowTerrain,
  move,
  moveBouncers,
  moveWalkers,
  openReplay,
  Random,
  select,
  spawn,
  startGame,
} from 'bulwark-engine';
import { expect, test } from 'vitest';

const MASKS = [Bitmap.circle(0), Bitmap.circle(4), Bitmap.circle(1)];
const [SHOT, WORM, GRENADE] = [0, 1, 2];
const WORMS = 1;
const pad = defineInput({ fields: { x: [-2, 2], jump: 'button' } });

function createArena({ seed }) {
  const world = createWorld({ seed, width: 200, height: 120, entities: 16, rows: 80, masks: MASKS });
  const terrain = addTerrain(world, {
    materials: { earth: { color: 0x8a5a2b }, sand: { color: 0xe0c070, flow: 'powder' } },
  });
  terrain.fillCircle(100, 30, 15, 'sand');
  for (let x = 0; x < 200; x += 20) terrain.fillCircle(x, 110, 20 + world.random.below(25), 'earth');
  const { Body, Shot } = addBodies(world);
  const Walker = addWalkers(world, { ground: terrain });
  const Bouncer = addBouncers(world, { ground: terrain });
  const shots = definePool(world, 'shots', { capacity: 60 }, world.Projectile, Shot);
  const grenades = definePool(world, 'grenades', { capacity: 20 }, Bouncer, Body);
  const score = defineState(world, 'score', { shot: 0, thrown: 0 });
  return extendWorld(world, { terrain, Body, Shot, Walker, Bouncer, shots, grenades, score });
}

function fight(world) {
  const { Position, Walker, Body, Shot, shots, grenades, random } = world;
  if (select(world, [Walker]).length < 8) {
    const worm = spawn(world, Position, world.Velocity, world.Sprite, Walker, Body);
    [Position.x[worm], world.Sprite.frame[worm], Body.layers[worm]] = [random.below(190), WORM, WORMS];
    Walker.stepUp[worm] -= random.below(4);
  }
  const grid = buildBodyGrid(world);
  for (const worm of select(world, [Walker])) {
    const [x, y] = [Position.x[worm] + 4, Position.y[worm] + 4];
    Walker.pace[worm] = pad.read(world).x + (worm % 3) - 1;
    Walker.jump[worm] = pad.read(world).jump && worm % 2 ? 3 : 0;
    const prey = grid.nearest(x, y, 100, { only: WORMS, except: worm });
    if (!prey || shots.isFull || random.below(40) > 0) continue;
    Shot.shooter[shots.first + shots.emit(x, y, (prey.pixelX - x) / 8, (prey.pixelY - y) / 8, SHOT)] = worm;
    if (!grenades.isFull) grenades.emit(x, y - 8, random.fraction() * 6 - 3, -2, GRENADE);
  }
}

function settle(world) {
  const { contacts, shots, grenades, Walker, Bouncer, score } = world;
  for (let i = 0; i < contacts.count; i++) {
    shots.release(shots.indexOf(contacts.row[i]));
    score.shot += Walker.has[contacts.target[i]];
    if (Walker.has[contacts.target[i]]) despawn(world, contacts.target[i]);
  }
  for (let i = grenades.count - 1; i >= 0; i--) {
    if (!Bouncer.resting[grenades.first + i]) continue;
    world.terrain.blast(grenades.x[i], grenades.y[i], 8, 1);
    for (const { row } of buildBodyGrid(world).inCircle(grenades.x[i], grenades.y[i], 30, { only: WORMS })) {
      world.Velocity.y[row] -= 3;
      score.thrown++;
    }
    grenades.release(i);
  }
}

const brawl = defineRules({
  id: 'brawl',
  version: 1,
  input: pad,
  createWorld: createArena,
  systems: [fight, flowTerrain, dropLoosePieces, move, moveWalkers, moveBouncers, collidePixels, erode, settle],
  describe: ({ score }) => ({ ...score }),
});

test('a game of walkers, bouncers, shots and questions passes the determinism check', () => {
  expect(() => checkDeterminism(brawl, { ticks: 200 })).not.toThrow();
});

test('it replays, and looking at the grid between ticks changes nothing', () => {
  const [game, random] = [startGame(brawl, { seed: 2 }), new Random(1)];
  while (game.tick < 400) {
    game.step({ x: random.below(5) - 2, jump: random.below(9) === 0 });
    buildBodyGrid(game.world).inCircle(100, 80, 50);
  }
  expect(Math.min(...Object.values(game.describe()))).toBeGreaterThan(5);
  expect(openReplay(brawl, game.toReplay()).hash()).toBe(game.hash());
});
