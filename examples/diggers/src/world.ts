import * as engine from 'bulwark-engine';

const MATERIALS = {
  rock: { color: 0x4c4c63, hardness: Number.POSITIVE_INFINITY },
  grass: { color: 0x58b546 },
  earth: { color: 0x94613a },
  clay: { color: 0x7a4634, hardness: 2 },
  sand: { color: 0xe6c172, flow: 'powder' },
  water: { color: 0x2680eb, flow: 'liquid' },
} as const;
const LAND = { topsoil: 'grass', ground: 'earth', strata: ['clay'], bedrock: 'rock', level: 0.6 } as const;

/** Each mask lies under the frame of art.png that has its index. */
const BODY = new engine.Bitmap(16, 16);
BODY.fillLine(8, 5, 8, 11, 3);
const MASKS = [BODY, engine.Bitmap.circle(1), engine.Bitmap.circle(2)];
export const [SHOT_FRAME, GRENADE_FRAME] = [1, 2];
const MIDDLE_PX = 8;

export function createCave({ seed }: { seed: number }) {
  const world = engine.createWorld({ seed, width: 800, height: 400, entities: 8, rows: 128, masks: MASKS });
  const terrain = engine.addTerrain(world, { materials: MATERIALS });
  engine.generateTerrain(terrain, { seed, ...LAND, caves: 0.6, pockets: ['sand', 'water'] });
  terrain.fillCircle(world.width / 2, 30, 20, 'sand');
  for (const x of [140, 660]) terrain.fillCircle(x, 30, 26, 'water');
  const { Body, Shot } = engine.addBodies(world);
  const Walker = engine.addWalkers(world, { ground: terrain, gravity: 0.14 });
  const Bouncer = engine.addBouncers(world, { ground: terrain, gravity: 0.12 });
  const counts = { health: Int16Array, score: Uint8Array, reload: Uint8Array, deadTicks: Uint8Array };
  const looks = { aim: Int16Array, pose: Uint8Array, flip: Uint8Array };
  const Digger = engine.defineComponent(world, 'Digger', { ...counts, ...looks });
  const shots = engine.definePool(world, 'shots', { capacity: 96 }, world.Projectile, Shot);
  const grenades = engine.definePool(world, 'grenades', { capacity: 32, fields: { fuse: Uint8Array } }, Bouncer);
  const parts = [world.Position, world.Velocity, world.Sprite, Walker, Body, Digger];
  const diggers = [0, 1].map(() => engine.spawn(world, ...parts));
  return engine.extendWorld(world, { terrain, Shot, Walker, Digger, shots, grenades, diggers });
}

export type Cave = ReturnType<typeof createCave>;

export function middleOf({ Position }: Cave, digger: number): [x: number, y: number] {
  return [Position.x[digger] + MIDDLE_PX, Position.y[digger] + MIDDLE_PX];
}
