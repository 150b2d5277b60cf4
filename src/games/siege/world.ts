import { addComponent } from 'bitecs';
import {
  addBodies,
  addBouncers,
  addCrates,
  addTerrain,
  addWalkers,
  Bitmap,
  createWorld,
  defineArray,
  defineComponent,
  definePool,
  defineState,
  extendWorld,
  type Pool,
  spawn,
  spawnTerrain,
} from 'bulwark-engine';
import { SHIELD } from '../../../assets/arcade/shield.ts';
import { hullRows } from '../../../assets/siege/hull.ts';
import { ID_LIMIT } from './command.ts';
import type { Edition } from './editions.ts';
import { FRAME, MASKS } from './masks.ts';
import { type GROUND, HULL } from './materials.ts';
import { CORE, FIELD, type FoeName, GUNS, SUPPLY, TILES, TOOLS } from './tuning.ts';

/** The layers of bodies. The hull's has its heart too, which only a direct hit can reach. */
export const LAYER = { friend: 1, shield: 2, lifted: 4, foe: 8, hull: 16 };

export const [PLAYING, WON, LOST] = [0, 1, 2];

/** The pixels of the hull for each character of its picture. */
export const HULL_CELL_PX = 4;
/** Under the hull, for a piece to start its fall in. */
const HULL_ROOM_PX = 8;

const TILE = {
  rank: Uint8Array,
  mergesInto: Uint16Array,
  damage: Float32Array,
  /** Ticks until it can be hurt, until it can merge, and until each of its guns can fire. */
  safeTicks: Uint8Array,
  settleTicks: Uint8Array,
  gunTicks: Uint8Array,
  sidearmTicks: Uint8Array,
  /** How many merges in a row have made it, while its chain lasts. */
  chain: Uint8Array,
  /** Degrees clockwise from the right. */
  aim: Float32Array,
  /** The length of its beam in this tick, or 0. */
  beamPx: Uint16Array,
};

/** `mode` and `goalX` mean what each kind's own system says. */
const FOE = { health: Float32Array, flashTicks: Uint8Array, mode: Uint8Array, goalX: Int16Array };
/** `arm` is an index in `ARMS_BY_INDEX`. */
const SHOT = { arm: Uint8Array, lifeTicks: Uint8Array };

export type FoePool = Pool<typeof FOE>;
export type ShotPool = Pool<typeof SHOT>;

const CAPACITY = { raider: 96, crawler: 96, mole: 32, gnat: 800, heart: 1, bullets: 6000, shells: 64, bombs: 256 };

/** The world with all its parts, and nothing in it yet. `toughness` multiplies the enemy's health. */
export function createEmptyWorld(seed: number, toughness: number, edition: Edition) {
  const rows = Object.values(CAPACITY).reduce((sum, capacity) => sum + capacity);
  const { width, height } = FIELD;
  const world = createWorld({ seed, width, height, entities: ID_LIMIT - 1, rows, masks: MASKS });
  const { Position, Velocity, Sprite, Projectile } = world;
  const ground = addTerrain(world, { materials: edition.materials as typeof GROUND, crumb: 14 });
  const hull = addTerrain(world, {
    width: hullRows[0].length * HULL_CELL_PX,
    height: hullRows.length * HULL_CELL_PX + HULL_ROOM_PX,
    materials: HULL,
    open: true,
  });
  const { Body, Shot } = addBodies(world);
  const Crate = addCrates(world, { ground, ...TILES, drift: 0 });
  const Walker = addWalkers(world, { ground });
  const Bouncer = addBouncers(world, { ground, gravity: GUNS.mortar.gravity, restitution: 0.3, friction: 0.5 });
  addComponent(world, hull.entity, Velocity);
  addComponent(world, hull.entity, Body);
  Body.layers[hull.entity] = LAYER.hull;

  const core = spawn(world, Position, Velocity, Sprite, Crate, Body);
  Sprite.frame[core] = FRAME.core;
  Body.layers[core] = LAYER.friend;
  const { enlargement, most } = TOOLS.shield;
  const shields = Array.from({ length: most }, () => {
    const shield = spawnTerrain(world, new Bitmap(SHIELD[0].length * enlargement, SHIELD.length * enlargement));
    addComponent(world, shield, Body);
    Body.layers[shield] = LAYER.shield;
    return shield;
  });

  const defineFoe = (name: FoeName, layer: number, ...more: Parameters<typeof spawn>[1][]): FoePool => {
    const pool = definePool(world, name, { capacity: CAPACITY[name], fields: FOE }, Body, ...more);
    Body.layers[pool.entity] = layer;
    return pool;
  };
  const foes = {
    raider: defineFoe('raider', LAYER.foe),
    crawler: defineFoe('crawler', LAYER.foe, Walker),
    mole: defineFoe('mole', LAYER.foe),
    // A gnat is its own bomb.
    gnat: defineFoe('gnat', LAYER.foe, Projectile, world.Bomb, Shot),
    heart: defineFoe('heart', LAYER.hull),
  } satisfies Record<FoeName, FoePool>;
  const bullets = definePool(
    world,
    'bullets',
    { capacity: CAPACITY.bullets, fields: SHOT },
    Projectile,
    world.Bullet,
    Shot,
  );
  const shells = definePool(world, 'shells', { capacity: CAPACITY.shells, fields: SHOT }, Projectile, Shot, Bouncer);
  const bombs = definePool(world, 'bombs', { capacity: CAPACITY.bombs }, Projectile, world.Bomb, Shot);
  const arm = ({ entity }: Pool, ignores: number, crater: number): void => {
    const margin = (MASKS[crater].width - MASKS[FRAME.bullet].width) / 2;
    Shot.ignores[entity] = ignores | LAYER.lifted;
    Shot.power[entity] = 1;
    Projectile.crater[entity] = crater;
    Projectile.craterX[entity] = Projectile.craterY[entity] = -margin;
  };
  arm(bullets, LAYER.friend | LAYER.shield, FRAME.chip);
  arm(shells, LAYER.friend | LAYER.shield, FRAME.chip);
  arm(bombs, LAYER.foe | LAYER.hull, FRAME.crater);
  arm(foes.gnat, LAYER.foe | LAYER.hull, FRAME.chip);

  return extendWorld(world, {
    ...{ ground, hull, Body, Crate, Walker, Bouncer, core, shields, foes, bullets, shells, bombs, toughness, edition },
    /** Where a dig drains the lake, and where one fells the crag. They are set as the land is made. */
    landmarks: { lake: { x: 0, y: 0 }, crag: { x: 0, y: 0 } },
    /** The height of the land as it was made. It never changes, and the view shades what lies under it. */
    firstSurface: new Int16Array(width),
    foePools: Object.values(foes),
    Tile: defineComponent(world, 'Tile', TILE),
    tally: defineState(world, 'tally', { score: 0 }),
    play: defineState(world, 'play', { phase: PLAYING, endedTicks: 0, hasWon: false, coreHealth: CORE.health }),
    /** `ticks` counts up from the wave's start, and is negative in the breath before it. `side` is -1 for the left. */
    wave: defineState(world, 'wave', { number: 0, ticks: 0, side: 1, strength: 1 }),
    /** The first `ready` of the ranks in `queue` can be dropped. `charge` is the share that the next one has. */
    supply: defineState(world, 'supply', { ready: SUPPLY.shown - 1, charge: 0, dealt: 0 }),
    queue: defineArray(world, 'queue', Uint8Array, SUPPLY.shown),
    /** The tile that is being dragged, and for how many more ticks it stays up. */
    hand: defineState(world, 'hand', { tile: 0, ticks: 0 }),
    /** Ticks until each tool is ready. */
    recharge: defineState(world, 'recharge', { shield: 0, sand: 0, dig: 0 }),
    pour: defineState(world, 'pour', { x: 0, y: 0, ticks: 0 }),
    fleet: defineState(world, 'fleet', { heading: 0, turns: 0, size: 0 }),
    /** `owedPx` is damage to the hull that is too little for a crater yet. */
    ship: defineState(world, 'ship', { owedPx: 0 }),
    /** What the player has done so far, for the first lessons. */
    deeds: defineState(world, 'deeds', { drops: 0, moves: 0, merges: 0, shields: 0 }),
  });
}

/** The world of a game of Siege. */
export type SiegeWorld = ReturnType<typeof createEmptyWorld>;
