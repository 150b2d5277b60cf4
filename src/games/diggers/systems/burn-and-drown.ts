import { culpritAt } from '../blame.ts';
import { hurt, setAlight } from '../harm.ts';
import { isHot, isWet } from '../materials.ts';
import { DIGGER, HAZARDS, SWIM } from '../tuning.ts';
import { type DiggersWorld, middleX, middleY } from '../world.ts';

/** Breath comes back this many times as fast as it goes. */
const BREATHING = 5;

/** Fire, lava and deep water hurt, and a digger that nothing has hurt for a while mends. */
export function burnAndDrown(world: DiggersWorld): void {
  const { Digger, ground, tick } = world;
  for (const digger of world.diggers) {
    if (Digger.health[digger] <= 0) continue;
    const [x, y] = [middleX(world, digger), middleY(world, digger)];
    const [head, legs] = [ground.materialAt(x, y - 5), ground.materialAt(x, y + 5)];
    if (legs === 'water') Digger.burnsUntil[digger] = 0;
    else if (isHot(head) || isHot(legs)) setAlight(world, digger);
    const used = Digger.breathUsed[digger] + (isWet(head) ? 1 : -BREATHING);
    Digger.breathUsed[digger] = Math.max(0, Math.min(used, SWIM.breathTicks));

    if (head === 'lava' || legs === 'lava') hurt(world, digger, HAZARDS.lava, culpritAt(world, x, y, digger), 'lava');
    else if (used > SWIM.breathTicks) hurt(world, digger, HAZARDS.drowning, culpritAt(world, x, y, digger), 'water');
    else if (tick < Digger.burnsUntil[digger]) {
      const isPursued = tick - Digger.hurtByAt[digger] < HAZARDS.burnTicks;
      hurt(world, digger, HAZARDS.burning, isPursued ? Digger.hurtBy[digger] : culpritAt(world, x, y, digger), 'fire');
    } else if (tick - Digger.hurtAt[digger] > DIGGER.mendAfterTicks)
      Digger.health[digger] = Math.min(Digger.health[digger] + DIGGER.mendPerTick, DIGGER.health);
  }
}
