import { createWorld, defineArray, defineComponent, defineState, extendWorld } from 'bulwark-engine';
import { FIELD_HEIGHT_PX, FIELD_WIDTH_PX, FLEET_SIZE } from './field.ts';
import { START_REF_X, STEP_PX } from './fleet.ts';
import { MASKS } from './masks.ts';
import { BOMB_KINDS, type InvadersOptions } from './options.ts';
import { SAUCER_AWAY } from './saucer.ts';
import { SHIELD_BYTES, spawnDefences } from './shields.ts';
import { FIGHTING } from './stages.ts';
import { ALIEN, BURST, FUSE, type InvadersWorld } from './world.ts';

/** 55 aliens, 5 shields, cannon, saucer and 4 projectiles, with some to spare. */
const MAX_ENTITIES = 72;

/** A world with whole shields and no aliens. */
export function createEmptyWorld(options: InvadersOptions & { seed: number }): InvadersWorld {
  const { seed, players, lives, wave, bonus, holdFire, range } = options;
  const base = createWorld({
    seed,
    width: FIELD_WIDTH_PX,
    height: FIELD_HEIGHT_PX,
    entities: MAX_ENTITIES,
    masks: MASKS,
  });
  const reference = { refX: START_REF_X, refY: 0, dx: STEP_PX };
  return extendWorld(base, {
    settings: { lives: options.lives, bonus, holdFire, range },
    Alien: defineComponent(base, 'Alien', ALIEN),
    Fuse: defineComponent(base, 'Fuse', FUSE),
    Burst: defineComponent(base, 'Burst', BURST),
    ...spawnDefences(base),
    play: defineState(base, 'play', {
      player: 0,
      stage: FIGHTING,
      stageTick: 0,
      marchTick: 0,
      cannonTick: 0,
      bombsTick: 0,
    }),
    players: Array.from({ length: players }, (_, i) =>
      defineState(base, `player.${i}`, { score: 0, lives, wave, bonusLivesWon: 0 }),
    ),
    // Recorded hashes cover the name "camp", so it stays.
    savedPositions: Array.from({ length: players }, (_, i) => ({
      fleet: defineState(base, `camp.${i}.fleet`, reference),
      living: defineArray(base, `camp.${i}.living`, Uint8Array, FLEET_SIZE),
      shieldPixels: defineArray(base, `camp.${i}.shieldPixels`, Uint8Array, SHIELD_BYTES),
    })),
    fleet: defineState(base, 'fleet', {
      ...reference,
      dropPending: false,
      pose: 0,
      cursor: 0,
      count: 0,
      lastKillTick: 0,
      invaded: false,
    }),
    living: defineArray(base, 'living', Uint8Array, FLEET_SIZE),
    aliens: defineArray(base, 'aliens', Uint8Array, FLEET_SIZE),
    beat: defineState(base, 'beat', { note: 0, waitTicks: 0 }),
    cannon: defineState(base, 'cannon', { entity: 0 }),
    shot: defineState(base, 'shot', { entity: 0, armed: true, finishedCount: 0 }),
    bombs: BOMB_KINDS.map((kind) =>
      defineState(base, `bomb.${kind}`, { entity: 0, count: 0, fixedStep: 0, cursor: 0, held: false }),
    ),
    saucer: defineState(base, 'saucer', {
      stage: SAUCER_AWAY,
      entity: 0,
      x: 0,
      heading: 1,
      timerTicks: 0,
      due: false,
      hitTick: 0,
      points: 0,
    }),
    practice: defineState(base, 'practice', { kind: 0 }),
  });
}
