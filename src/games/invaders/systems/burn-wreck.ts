import { despawn } from 'bulwark-engine';
import { FRAME } from '../masks.ts';
import { SAUCER_EXPLODING, scoreSaucer } from '../saucer.ts';
import { beginFight, currentPlayer, DYING, enterStage, OVER, ticksInStage, WAITING } from '../stages.ts';
import { clearSky } from '../waves.ts';
import type { InvadersWorld } from '../world.ts';
import { awardBonusLives } from './award-bonus-lives.ts';

const WRECK_TICKS = 60;
const POSE_TICKS = 5;
const WRECK_TO_CANNON_TICKS = 129;

/** Animates the wreck and, when it is gone, decides who plays on. */
export function burnWreck(world: InvadersWorld): void {
  const { play, cannon } = world;
  if (play.stage !== DYING) return;
  const ticks = ticksInStage(world);
  if (ticks < WRECK_TICKS) {
    if (cannon.entity) world.Sprite.frame[cannon.entity] = FRAME.wreck + (Math.floor(ticks / POSE_TICKS) % 2);
    return;
  }
  if (cannon.entity) despawn(world, cannon.entity);
  cannon.entity = 0;

  const player = currentPlayer(world);
  if (player.lives === 0 && world.saucer.stage === SAUCER_EXPLODING) {
    // A last shot's points must not arrive after the final score.
    scoreSaucer(world);
    awardBonusLives(world);
  }
  if (player.lives === 0) world.events.emit('playerLost', play.player);

  if (world.players.length > 1 && world.players[1 - play.player].lives > 0) {
    enterStage(world, WAITING);
  } else if (player.lives > 0) {
    beginFight(world, WRECK_TO_CANNON_TICKS, WRECK_TO_CANNON_TICKS);
  } else {
    clearSky(world);
    enterStage(world, OVER);
    world.events.emit('gameLost');
  }
}
