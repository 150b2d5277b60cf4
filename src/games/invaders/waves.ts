// Setting a fleet up and taking the field down: between waves, between players, and at the start and end of a game.
import { despawn, select } from 'bulwark-engine';
import { STEP_PX } from './field.ts';
import { removeSaucer } from './saucer.ts';
import { blankDefences, loadShields, renewDefences, renewGround, saveShields } from './shields.ts';
import { currentPlayer } from './stages.ts';
import type { InvadersWorld } from './world.ts';

export const WAVE_TO_CANNON_TICKS = 128;

const START_REF_X = 24;
const FIRST_REF_Y = 128;
/** Of waves 2 to 9, which then repeat. */
const LATER_REF_YS = [152, 168, 176, 176, 176, 184, 184, 184];

/** Sets up the current player's wave, whole. */
export function dealWave(world: InvadersWorld): void {
  const { wave } = currentPlayer(world);
  const refY = wave === 1 ? FIRST_REF_Y : LATER_REF_YS[(wave - 2) % LATER_REF_YS.length];
  world.living.fill(1);
  // As in the arcade, a wave sets off the way the player's fleet was heading at their last swap.
  muster(world, START_REF_X, refY, world.savedPositions[world.play.player].fleet.dx);
  renewDefences(world);
}

export function dealNextWave(world: InvadersWorld): void {
  const player = currentPlayer(world);
  player.wave++;
  dealWave(world);
  world.events.emit('waveStarted', player.wave, world.play.player);
}

export function savePosition(world: InvadersWorld, player: number): void {
  const saved = world.savedPositions[player];
  const { refX, refY, dx } = world.fleet;
  saved.fleet.refX = refX;
  saved.fleet.refY = refY;
  saved.fleet.dx = Math.sign(dx) * STEP_PX;
  saved.living.set(world.living);
  saveShields(world, saved.shieldPixels);
}

export function loadPosition(world: InvadersWorld, player: number): void {
  const saved = world.savedPositions[player];
  world.living.set(saved.living);
  muster(world, saved.fleet.refX, saved.fleet.refY, saved.fleet.dx);
  loadShields(world, saved.shieldPixels);
  renewGround(world);
}

/** Readies the living aliens to appear one a tick, and restarts every cycle, timer and count of a wave. */
export function muster(world: InvadersWorld, refX: number, refY: number, dx: number): void {
  const count = world.living.reduce((sum, lives) => sum + lives, 0);
  Object.assign(world.fleet, { refX, refY, dx, dropPending: false, pose: 0, cursor: 0, count, invaded: false });
  for (const slot of world.bombs) {
    slot.cursor = 0;
    slot.held = false;
  }
  world.beat.note = 0;
  world.beat.waitTicks = 0;
  world.saucer.timerTicks = 0;
  world.shot.finishedCount = 0;
}

/** Removes everything but the aliens and the defences. */
export function clearSky(world: InvadersWorld): void {
  removeSaucer(world);
  for (const holder of [world.cannon, world.shot, ...world.bombs]) {
    if (holder.entity) despawn(world, holder.entity);
    holder.entity = 0;
  }
  for (const slot of world.bombs) slot.count = 0;
}

export function clearField(world: InvadersWorld): void {
  clearSky(world);
  for (const alien of select(world, [world.Alien])) despawn(world, alien);
  world.aliens.fill(0);
  blankDefences(world);
}
