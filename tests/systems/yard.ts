// A small world with every kind of body, for the tests of rigid bodies and joints.
import * as engine from 'bulwark-engine';

const { Bitmap } = engine;
const rect = (width, height) => Bitmap.fromPicture(Array(height).fill('#'.repeat(width)));
const ELL = Bitmap.fromPicture([...Array(10).fill('#####..........'), ...Array(5).fill('#'.repeat(15))]);
export const MASKS = [
  rect(12, 12),
  Bitmap.circle(6),
  rect(60, 4),
  ELL,
  rect(1, 1),
  rect(20, 1),
  rect(6, 10),
  Bitmap.circle(2),
  rect(3, 3),
];
export const [BOX, BARREL, PLANK, CORNER, DOT, NEEDLE, HERO, GRENADE, PEBBLE] = MASKS.keys();
const MATERIALS = {
  rock: { color: 0x555566, hardness: Infinity },
  earth: { color: 0x8a5a2b },
  wood: { color: 0xb08040, density: 0.5 },
  sand: { color: 0xe0c070, flow: 'powder' },
  water: { color: 0x3070e0, flow: 'liquid' },
};
export const FIERY = {
  ...MATERIALS,
  wood: { ...MATERIALS.wood, burns: { into: 'ember', chance: 0.2 } },
  ember: { color: 0xff6020, density: 0.5, ignites: true, decays: { into: 'fire', chance: 0.05 } },
  fire: { color: 0xffb030, flow: 'gas', decays: { into: null, chance: 0.05 } },
};

const {
  flowTerrain,
  dropLoosePieces,
  move,
  moveRigidBodies,
  moveCrates,
  moveWalkers,
  moveBouncers,
  collidePixels,
  erode,
} = engine;
export const SYSTEMS = [
  move,
  flowTerrain,
  dropLoosePieces,
  moveRigidBodies,
  moveCrates,
  moveWalkers,
  moveBouncers,
  collidePixels,
  erode,
];

/** It is 400 by 300, with a floor of rock at y = 200. */
export function yard({ seed = 1, rigid = {}, walkers = {}, ground = {}, hasFloor = true } = {}) {
  const world = engine.createWorld({ seed, width: 400, height: 300, masks: MASKS });
  const terrain = engine.addTerrain(world, { materials: MATERIALS, ...ground });
  if (hasFloor) terrain.fillRect(0, 200, 400, 100, 'rock');
  const { Position, Velocity, Sprite } = world;
  const Rigid = engine.addRigidBodies(world, { ground: terrain, ...rigid });
  return {
    ...{ world, terrain, Rigid, Position, Velocity },
    Walker: engine.addWalkers(world, { ground: terrain, ...walkers }),
    Bouncer: engine.addBouncers(world, { ground: terrain }),
    Crate: engine.addCrates(world, { ground: terrain }),
    Joint: engine.addJoints(world, { ground: terrain }),
    put(frame, [x, y, speedX = 0, speedY = 0], kind = Rigid) {
      const entity = engine.spawn(world, Position, Velocity, Sprite, kind);
      [Position.x[entity], Position.y[entity], Velocity.x[entity], Velocity.y[entity]] = [x, y, speedX, speedY];
      Sprite.frame[entity] = frame;
      return entity;
    },
    at: (entity) => [Position.x[entity], Position.y[entity]],
    /** Returns what `look` gave after each tick. */
    run: (ticks, look = () => {}) =>
      Array.from({ length: ticks }, (_, tick) => {
        world.contacts.clear();
        for (const system of SYSTEMS) system(world);
        world.tick++;
        return look(tick);
      }),
  };
}

export const near = (actual, expected, most = 0.5) =>
  actual.every((value, i) => Math.abs(value - expected[i]) <= most) ? expected : actual;

/** A body's mass, its centre and inertia, and the middles of its pixels in the field, worked out apart from the engine. */
export function measure({ world, Rigid }, entity) {
  const mask = MASKS[world.Sprite.frame[entity]];
  const own = [];
  for (let y = 0; y < mask.height; y++)
    for (let x = 0; x < mask.width; x++) if (mask.get(x, y)) own.push([x + 0.5, y + 0.5]);
  const centre = [0, 1].map((axis) => own.reduce((sum, pixel) => sum + pixel[axis], 0) / own.length);
  const [x, y] = [world.Position.x[entity] + centre[0], world.Position.y[entity] + centre[1]];
  const turn = (Rigid.angle[entity] * Math.PI) / 180;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const arms = own.map(([atX, atY]) => [atX - centre[0], atY - centre[1]]);
  const density = Rigid.density[entity];
  return {
    ...{ x, y, mass: density * own.length },
    inertia: density * arms.reduce((sum, [dx, dy]) => sum + dx * dx + dy * dy + 1 / 6, 0),
    pixels: arms.map(([dx, dy]) => [x + cos * dx - sin * dy, y + sin * dx + cos * dy]),
    has: (atX, atY) =>
      mask.get(centre[0] + cos * (atX - x) + sin * (atY - y), centre[1] - sin * (atX - x) + cos * (atY - y)),
  };
}
