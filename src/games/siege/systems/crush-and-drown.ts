import { rowX, rowY } from '../foes.ts';
import { fullHealth, hurtFoe, hurtFoesNear } from '../harm.ts';
import { FRAME, MASKS } from '../masks.ts';
import { HALF_TILE_PX, middleX, tilesOf } from '../tiles.ts';
import { HAZARDS, TILES } from '../tuning.ts';
import type { SiegeWorld } from '../world.ts';

const DEADLY = Number.POSITIVE_INFINITY;

/** The ground as a weapon: water, sand, long falls and falling pieces. And a tile flattens what it lands on. */
export function crushAndDrown(world: SiegeWorld): void {
  const { ground, Walker, Crate } = world;
  const { crawler, mole } = world.foes;
  for (let index = 0; index < crawler.count; index++) {
    const row = crawler.first + index;
    let share = Walker.buried[row] ? HAZARDS.buriedShare : 0;
    if (ground.materialAt(rowX(crawler, index), crawler.y[index]) === 'water') share += HAZARDS.drownShare;
    if (Walker.impact[row] > HAZARDS.fallSpeed) share += HAZARDS.fallShare;
    if (ground.crushing(MASKS[FRAME.crawler], crawler.x[index], crawler.y[index])) share = DEADLY;
    if (share > 0) hurtFoe(crawler, index, share * fullHealth(world, 'crawler'));
  }
  for (let index = 0; index < mole.count; index++) {
    if (ground.materialAt(rowX(mole, index), rowY(mole, index)) !== 'water') continue;
    hurtFoe(mole, index, HAZARDS.floodShare * fullHealth(world, 'mole'));
  }
  for (const tile of tilesOf(world)) {
    if (Crate.impact[tile] < TILES.dropSpeed / 2) continue;
    const footY = world.Position.y[tile] + TILES.sidePx - HALF_TILE_PX / 2;
    hurtFoesNear(world, middleX(world, tile), footY, HALF_TILE_PX, DEADLY);
  }
}
