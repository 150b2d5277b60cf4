import { culpritAt, noteDisturbance } from '../blame.ts';
import { explode } from '../harm.ts';
import { EXPLOSIONS, GAS } from '../tuning.ts';
import type { DiggersWorld } from '../world.ts';

/** The blame for a fire travels with it, and where much gas has caught at once, it goes off. */
export function spreadFire(world: DiggersWorld): void {
  if (world.tick % GAS.everyTicks !== 0) return;
  for (const { from, into, count, x, y } of world.ground.reacted) {
    const hasCaught = from[1] !== into[1] && (from[1] === 'gas' || into[1] === 'ember' || into[1] === 'blaze');
    if (!hasCaught) continue;
    const culprit = culpritAt(world, x, y);
    noteDisturbance(world, x, y, culprit);
    if (from[1] === 'gas' && count >= GAS.leastPixels) explode(world, x, y, EXPLOSIONS.gas, culprit, 'gas');
  }
}
