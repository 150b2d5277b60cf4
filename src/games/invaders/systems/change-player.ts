import { beginFight, currentPlayer, enterStage, PROMPTING, ticksInStage, WAITING } from '../stages.ts';
import { clearField, dealNextWave, loadPosition, savePosition } from '../waves.ts';
import type { InvadersWorld } from '../world.ts';

const WAIT_TICKS = 154;
const PROMPT_TICKS = 176;

/** After a pause, puts one player's fleet and shields away, prompts over an empty field, and brings out the other's. */
export function changePlayer(world: InvadersWorld): void {
  const { play } = world;
  if (play.stage === WAITING && ticksInStage(world) >= WAIT_TICKS) {
    savePosition(world, play.player);
    clearField(world);
    play.player = 1 - play.player;
    enterStage(world, PROMPTING);
    world.events.emit('playerChanged', play.player);
  } else if (play.stage === PROMPTING && ticksInStage(world) >= PROMPT_TICKS) {
    loadPosition(world, play.player);
    // This player's last turn took the last alien with it.
    if (world.fleet.count === 0) dealNextWave(world);
    else if (isFirstTurn(world)) world.events.emit('waveStarted', currentPlayer(world).wave, play.player);
    beginFight(world, 0, 0);
  }
}

/** Every turn ends with a life lost, and only points can win one back. */
function isFirstTurn(world: InvadersWorld): boolean {
  const { lives, score } = currentPlayer(world);
  return lives === world.settings.lives && score === 0;
}
