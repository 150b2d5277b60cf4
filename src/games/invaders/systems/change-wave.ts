import { beginFight, CLEARED, currentPlayer, enterStage, FIGHTING, ticksInStage } from '../stages.ts';
import { clearField, dealNextWave, WAVE_TO_CANNON_TICKS } from '../waves.ts';
import type { InvadersWorld } from '../world.ts';

const LAST_KILL_TO_CLEAR_TICKS = 48;
const CLEAR_TICKS = 14;

/** Clears the field after the last alien, and starts the next wave. A death in the meantime is played out first. */
export function changeWave(world: InvadersWorld): void {
  const { play, fleet, tick } = world;
  if (world.settings.range) return;
  if (tick === 0) world.events.emit('waveStarted', currentPlayer(world).wave, play.player);
  if (play.stage === FIGHTING && fleet.count === 0 && tick >= fleet.lastKillTick + LAST_KILL_TO_CLEAR_TICKS) {
    clearField(world);
    enterStage(world, CLEARED);
  } else if (play.stage === CLEARED && ticksInStage(world) >= CLEAR_TICKS) {
    dealNextWave(world);
    beginFight(world, 0, WAVE_TO_CANNON_TICKS);
  }
}
