import { FOE_NAMES, rowX, rowY } from '../foes.ts';
import { addCharge } from '../supply.ts';
import { FOES, SUPPLY } from '../tuning.ts';
import { planWave, worthOf } from '../waves.ts';
import type { SiegeWorld } from '../world.ts';
import { breakUpHull } from './fly-mothership.ts';

/** Removes the dead, which score and make tiles ready. Emits `foeKilled(x, y, kind)`. */
export function buryFoes(world: SiegeWorld): void {
  const { foePools } = world;
  let worth = 0;
  for (let kind = 0; kind < foePools.length; kind++) {
    const pool = foePools[kind];
    for (let index = pool.count - 1; index >= 0; index--) {
      if (pool.flashTicks[index] > 0) pool.flashTicks[index]--;
      if (pool.health[index] > 0) continue;
      world.events.emit('foeKilled', rowX(pool, index), rowY(pool, index), kind);
      worth += FOES[FOE_NAMES[kind]].worth;
      pool.release(index);
      if (pool === world.foes.heart) breakUpHull(world);
    }
  }
  if (worth === 0) return;
  world.tally.score += worth;
  addCharge(world, (SUPPLY.tilesPerWave * worth) / worthOf(planWave(world)));
}
