// The state of a game of Diggers.
import {
  addBodies,
  addBouncers,
  addJoints,
  addRigidBodies,
  addTerrain,
  addWalkers,
  Bitmap,
  createWorld,
  defineArray,
  defineComponent,
  definePool,
  defineState,
  extendWorld,
  spawn,
} from 'bulwark-engine';
import { buildCaves } from './cave/build.ts';
import { MATERIALS, REACTIONS } from './materials.ts';
import type { DiggersOptions } from './options.ts';
import { DIGGER, FIELD, GRAVITY, SEATS, SKILLS, WEAPON_NAMES, WEAPONS } from './tuning.ts';

export const PHASES = ['lobby', 'playing', 'over'] as const;
export const [LOBBY, PLAYING, OVER] = PHASES.keys();
/** Who has a seat. */
export const [NOBODY, PERSON, BOT] = [0, 1, 2];
export const [GUN, BAZOOKA, CLUSTER_BOMB, FLAMER, HOSE, GIRDER_GUN] = WEAPON_NAMES.keys();
export const CAUSES = [...WEAPON_NAMES, 'barrel', 'gas', 'fire', 'lava', 'water', 'rock'] as const;
export type Cause = (typeof CAUSES)[number];

/** A box whose corners are cut off, so that it slides past a rough wall. */
export function roundedBox(width: number, height: number, cornerPx: number): Bitmap {
  const mask = new Bitmap(width, height);
  for (let cut = 0; cut <= cornerPx; cut++)
    mask.fillRect(cut, cornerPx - cut, width - 2 * cut, height - 2 * (cornerPx - cut));
  return mask;
}

export const MASKS = [
  roundedBox(DIGGER.width, DIGGER.height, 2),
  roundedBox(3, 3, 1),
  Bitmap.circle(2),
  roundedBox(12, 12, 0),
  Bitmap.circle(6),
];
export const [DIGGER_MASK, SHOT_MASK, GRENADE_MASK, CRATE_MASK, BARREL_MASK] = MASKS.keys();
/** The layer of the dead, whom shots pass through. */
export const ABSENT = 2;
export const BLAME_CELL_PX = 32;

const MOST = { entities: 120, shots: 256, grenades: 64, pieces: 16 };
const BLAME_CELLS = (FIELD.width / BLAME_CELL_PX) * (FIELD.height / BLAME_CELL_PX);

/** Fields that end in `At` or `Until` are ticks. A digger is named by its entity, and 0 is nobody. */
const DIGGER_FIELDS = {
  who: Uint8Array,
  isReady: Uint8Array,
  /** It is 0 while the digger is dead, and in an empty seat. */
  health: Float32Array,
  kills: Uint16Array,
  deaths: Uint16Array,
  damageDealt: Float32Array,
  returnsAt: Int32Array,
  shieldedUntil: Int32Array,
  hurtAt: Int32Array,
  hurtBy: Uint8Array,
  hurtByAt: Int32Array,
  /** The index in `CAUSES` of what last hurt it. */
  cause: Uint8Array,
  burnsUntil: Int32Array,
  struckAt: Int32Array,
  breathUsed: Uint16Array,
  isSwimming: Uint8Array,
  /** Whether it has been thrown or swung since it last stood. */
  isFlung: Uint8Array,
  isJumping: Uint8Array,
  mayJumpUntil: Int32Array,
  wantsJumpUntil: Int32Array,
  pushedTicks: Uint8Array,
  digsUntil: Int32Array,
  digPace: Float32Array,
  ropeGoalPx: Float32Array,
  weapon: Uint8Array,
  /** A bit for each weapon that it has. */
  owns: Uint8Array,
  firesAt: Int32Array,
};

/** What a digger is told to do in this tick, by a person or by a bot. The fields are those of the input. */
const INTENT_FIELDS = {
  run: Int8Array,
  climb: Int8Array,
  jump: Uint8Array,
  aim: Float32Array,
  fire: Uint8Array,
  rope: Uint8Array,
  next: Uint8Array,
  pick: Uint8Array,
};

const MIND_FIELDS = {
  enemy: Uint8Array,
  seenTicks: Uint16Array,
  errorDegrees: Float32Array,
  isIdle: Uint8Array,
  dodge: Int8Array,
  /** The next point on its route. */
  wayX: Float32Array,
  wayY: Float32Array,
  /** Where it last made progress, and when. */
  markX: Float32Array,
  markY: Float32Array,
  markedAt: Int32Array,
  detourUntil: Int32Array,
  detourRun: Int8Array,
  detourClimb: Int8Array,
};

export function createDiggersWorld(options: DiggersOptions & { seed: number }) {
  const rows = MOST.shots + MOST.grenades;
  const world = createWorld({ seed: options.seed, ...FIELD, entities: MOST.entities, rows, masks: MASKS });
  const ground = addTerrain(world, { materials: MATERIALS, reactions: REACTIONS, crumb: 60 });
  const caves = buildCaves(ground, options);
  const { Body, Shot } = addBodies(world);
  const { grip, airControl, fallSpeed } = DIGGER;
  const Walker = addWalkers(world, {
    ground,
    gravity: GRAVITY,
    grip,
    airControl,
    airBrake: 0,
    fallSpeed,
    stepUp: 3,
    speck: 6,
  });
  const Bouncer = addBouncers(world, { ground, gravity: WEAPONS.cluster.gravity, restitution: 0.5 });
  const Rigid = addRigidBodies(world, { ground, gravity: GRAVITY, pieces: MOST.pieces, blastSpeed: 6, fallSpeed: 8 });
  const Joint = addJoints(world, { ground, ropes: SEATS });
  const Digger = defineComponent(world, 'Digger', DIGGER_FIELDS);
  const Intent = defineComponent(world, 'Intent', INTENT_FIELDS);
  const Mind = defineComponent(world, 'Mind', MIND_FIELDS);

  const diggers = Array.from({ length: SEATS }, () => {
    const digger = spawn(world, world.Position, world.Velocity, world.Sprite, Walker, Body, Digger, Intent, Mind);
    Walker.lifted[digger] = 1;
    Body.layers[digger] = ABSENT;
    return digger;
  });
  const fields = { owner: Uint8Array, weapon: Uint8Array, life: Uint8Array };
  const shots = definePool(world, 'shots', { capacity: MOST.shots, fields }, world.Projectile, Shot);
  Shot.ignores[shots.entity] = ABSENT;
  const grenadeFields = { owner: Uint8Array, fuse: Uint8Array };
  const levels = [options.level].flat();

  return extendWorld(world, {
    ...{ ground, caves, diggers, shots, Body, Shot, Walker, Bouncer, Rigid, Joint, Digger, Intent, Mind },
    grenades: definePool(world, 'grenades', { capacity: MOST.grenades, fields: grenadeFields }, Bouncer),
    Crate: defineComponent(world, 'Crate', { weapon: Uint8Array, goneAt: Int32Array }),
    Barrel: defineComponent(world, 'Barrel', { damage: Float32Array, hurtBy: Uint8Array, burstsAt: Int32Array }),
    /** `since` is the tick at which the phase began. */
    match: defineState(world, 'match', { phase: LOBBY, since: 0, round: 0, winner: 0 }),
    bestKill: defineState(world, 'bestKill', { merit: 0, tick: 0, killer: 0, victim: 0, cause: 0 }),
    /** For each weapon of each seat: how much of its load is spent, and when it is full again. */
    spent: defineArray(world, 'spent', Uint8Array, SEATS * WEAPON_NAMES.length),
    loadedAt: defineArray(world, 'loadedAt', Int32Array, SEATS * WEAPON_NAMES.length),
    /** For each cell of the field: who last disturbed it, and when. */
    blamed: defineArray(world, 'blamed', Uint8Array, BLAME_CELLS),
    blamedAt: defineArray(world, 'blamedAt', Int32Array, BLAME_CELLS),
    bots: options.bots,
    killsToWin: options.kills,
    skills: diggers.map((_, seat) => SKILLS[levels[seat % levels.length]]),
  });
}

export type DiggersWorld = ReturnType<typeof createDiggersWorld>;

export function seatOf({ diggers }: DiggersWorld, digger: number): number {
  return digger === 0 ? -1 : digger - diggers[0];
}

/** The index in `spent` and `loadedAt`. */
export function slotOf(world: DiggersWorld, digger: number, weapon: number): number {
  return seatOf(world, digger) * WEAPON_NAMES.length + weapon;
}

export function middleX({ Position, Sprite }: DiggersWorld, entity: number): number {
  return Position.x[entity] + MASKS[Sprite.frame[entity]].width / 2;
}

export function middleY({ Position, Sprite }: DiggersWorld, entity: number): number {
  return Position.y[entity] + MASKS[Sprite.frame[entity]].height / 2;
}

export function caveOf({ caves, match }: DiggersWorld): DiggersWorld['caves'][number] {
  return caves[match.round % caves.length];
}
