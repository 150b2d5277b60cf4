import { currentPlayer, DYING } from '../stages.ts';
import type { InvadersWorld } from '../world.ts';

const STANDARD_SCORES = [1000, 15_000];

/** A last shot can still win a life while the wreck burns, but none undoes an invasion. */
export function awardBonusLives(world: InvadersWorld): void {
  const { play, settings } = world;
  const player = currentPlayer(world);
  const won = player.bonusLivesWon;
  if (won >= (settings.bonus === 'standard' ? STANDARD_SCORES.length : 1)) return;
  if (player.score < (settings.bonus === 'standard' ? STANDARD_SCORES[won] : settings.bonus)) return;
  if (world.fleet.invaded || (player.lives === 0 && play.stage !== DYING)) return;
  player.bonusLivesWon++;
  player.lives++;
  world.events.emit('bonusLifeWon', player.lives, play.player);
}
