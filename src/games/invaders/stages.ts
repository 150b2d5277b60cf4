// The stages of a game:
//   fighting -> dying -> fighting, or waiting -> prompting -> fighting for the other player, or over
//   fighting -> cleared -> fighting in the next wave
import type { InvadersWorld } from './world.ts';

export const STAGES = ['fighting', 'dying', 'waiting', 'prompting', 'cleared', 'over'] as const;
export const [FIGHTING, DYING, WAITING, PROMPTING, CLEARED, OVER] = [0, 1, 2, 3, 4, 5];

const HIT_TO_HALT_TICKS = 5;
const CANNON_TO_BOMBS_TICKS = 47;

export function enterStage(world: InvadersWorld, stage: number): void {
  world.play.stage = stage;
  world.play.stageTick = world.tick;
}

export function ticksInStage(world: InvadersWorld): number {
  return world.tick - world.play.stageTick;
}

/** Begins the fight, with the march and the cannon each that many ticks away. */
export function beginFight(world: InvadersWorld, marchTicks: number, cannonTicks: number): void {
  const { play, tick } = world;
  enterStage(world, FIGHTING);
  play.marchTick = tick + marchTicks;
  play.cannonTick = tick + cannonTicks;
  play.bombsTick = play.cannonTick + CANNON_TO_BOMBS_TICKS;
}

/** Whether the fleet may march, sound and drop bombs. The pause on a kill stops the march alone, and is not counted. */
export function isFleetActive(world: InvadersWorld): boolean {
  const { play, fleet } = world;
  if (fleet.count === 0 || fleet.invaded) return false;
  if (play.stage === FIGHTING) return world.tick >= play.marchTick;
  return play.stage === DYING && ticksInStage(world) < HIT_TO_HALT_TICKS;
}

export function currentPlayer(world: InvadersWorld): InvadersWorld['players'][number] {
  return world.players[world.play.player];
}
