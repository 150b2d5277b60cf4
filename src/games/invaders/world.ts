// Everything that a game of Invaders remembers. A field named `...Tick` is a value of `world.tick`, and a field named
// `entity` is 0 while there is no such thing.
import {
  Bitmap,
  createWorld,
  defineArray,
  defineComponent,
  defineState,
  extendWorld,
  spawnTerrain,
} from 'bulwark-engine';
import { SHIELD } from '../../../assets/arcade/shield.ts';
import { FIELD_HEIGHT_PX, FIELD_WIDTH_PX, FLEET_SIZE, GROUND_Y, SHIELD_XS, SHIELD_Y, STEP_PX } from './field.ts';
import { MASKS, WHOLE_SHIELD } from './masks.ts';
import { BOMB_KINDS, type InvadersOptions } from './options.ts';

/** 55 aliens, 5 shields, cannon, saucer and 4 projectiles, with some to spare. */
const MAX_ENTITIES = 72;

/** A world with whole shields and no aliens. */
export function createEmptyWorld(options: InvadersOptions & { seed: number }) {
  const { seed, players, lives, wave, bonus, holdFire, range } = options;
  const base = createWorld({
    seed,
    width: FIELD_WIDTH_PX,
    height: FIELD_HEIGHT_PX,
    entities: MAX_ENTITIES,
    masks: MASKS,
  });
  const reference = { refX: 0, refY: 0, dx: STEP_PX };
  return extendWorld(base, {
    settings: { lives, bonus, holdFire, range },
    Alien: defineComponent(base, 'Alien', { index: Uint8Array }),
    /** On every projectile. `burstTick` is 0 until it has stopped. */
    Fuse: defineComponent(base, 'Fuse', { burstTick: Int32Array }),
    /** On bursts and on an alien's explosion. */
    Burst: defineComponent(base, 'Burst', { goneTick: Int32Array }),
    /** The four shields' entities from the left, and the ground's. They never change. */
    shields: SHIELD_XS.map((x) => spawnTerrain(base, Bitmap.fromPicture(SHIELD), x, SHIELD_Y)),
    ground: spawnTerrain(base, Bitmap.fromPicture(['#'.repeat(FIELD_WIDTH_PX)]), 0, GROUND_Y),
    play: defineState(base, 'play', {
      /** An index in `players`. */
      player: 0,
      /** An index in STAGES. */
      stage: 0,
      stageTick: 0,
      /** When the march starts or resumes, when the cannon enters, and when bombs may first fall. */
      marchTick: 0,
      cannonTick: 0,
      bombsTick: 0,
    }),
    /** The cannon in play counts as one of the `lives`. */
    players: Array.from({ length: players }, (_, i) =>
      defineState(base, `player.${i}`, { score: 0, lives, wave, bonusLivesWon: 0 }),
    ),
    /** What a player comes back to after the other's turn. Recorded hashes cover the name "camp", so it stays. */
    savedPositions: Array.from({ length: players }, (_, i) => ({
      fleet: defineState(base, `camp.${i}.fleet`, reference),
      living: defineArray(base, `camp.${i}.living`, Uint8Array, FLEET_SIZE),
      shieldPixels: defineArray(
        base,
        `camp.${i}.shieldPixels`,
        Uint8Array,
        SHIELD_XS.length * WHOLE_SHIELD.pixels.length,
      ),
    })),
    /** `refX` and `refY` are the cell of alien 0, alive or not. */
    fleet: defineState(base, 'fleet', {
      ...reference,
      dropPending: false,
      pose: 0,
      /** The index at which the search for the next alien to place begins. */
      cursor: 0,
      count: 0,
      lastKillTick: 0,
      invaded: false,
    }),
    /** By alien index: 1 if it lives, and its entity once it has appeared. */
    living: defineArray(base, 'living', Uint8Array, FLEET_SIZE),
    aliens: defineArray(base, 'aliens', Uint8Array, FLEET_SIZE),
    beat: defineState(base, 'beat', { note: 0, waitTicks: 0 }),
    /** The cannon, then its wreck. */
    cannon: defineState(base, 'cannon', { entity: 0 }),
    /** The shot, then its burst or its victim's explosion. It is `armed` once the button has been seen up after it. */
    shot: defineState(base, 'shot', { entity: 0, armed: true, finishedCount: 0 }),
    bombs: BOMB_KINDS.map((kind) =>
      defineState(base, `bomb.${kind}`, {
        /** The bomb, then its burst. */
        entity: 0,
        /** 1 at release and 1 more each move; 0 while idle. */
        count: 0,
        /** Pixels a move, or 0 to follow the size of the fleet. */
        fixedStep: 0,
        /** The place in this kind's cycle of columns. */
        cursor: 0,
        /** The rolling bomb is held for one try, the plunger for the rest of the wave. */
        held: false,
      }),
    ),
    saucer: defineState(base, 'saucer', {
      /** SAUCER_AWAY at first, and then SAUCER_FLYING, SAUCER_EXPLODING or SAUCER_SCORED. */
      stage: 0,
      /** The saucer, then its explosion. */
      entity: 0,
      /** The left of its body, which stays where it was hit. */
      x: 0,
      /** 1 to cross from the left, -1 from the right. */
      heading: 1,
      timerTicks: 0,
      due: false,
      hitTick: 0,
      /** The points on show, or 0. */
      points: 0,
    }),
    /** The kind of bomb that the range drops next. */
    practice: defineState(base, 'practice', { kind: 0 }),
  });
}

/** The world of a game of Invaders. */
export interface InvadersWorld extends ReturnType<typeof createEmptyWorld> {}
