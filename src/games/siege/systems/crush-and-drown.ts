import { rowX, rowY } from '../foes.ts';
import { fullHealth, hurtFoe, hurtFoesNear } from '../harm.ts';
import { FRAME, MASKS } from '../masks.ts';
import { HALF_TILE_PX, middleX, tilesOf } from '../tiles.ts';
import { ARMOURED, TILES, TOOLS } from '../tuning.ts';
import type { SiegeWorld } from '../world.ts';
import { isArmoured } from './drive-crawlers.ts';

const DEADLY = Number.POSITIVE_INFINITY;

function isInPour({ pour, foes: { crawler } }: SiegeWorld, index: number): boolean {
  return (
    pour.ticks > 0 &&
    crawler.y[index] > pour.y &&
    Math.abs(rowX(crawler, index) - pour.x) < TOOLS.sand.spoutPx + MASKS[FRAME.crawler].width
  );
}

/** The ground as a weapon: water, sand, long falls and falling pieces. And a tile flattens what it lands on. */
export function crushAndDrown(world: SiegeWorld): void {
  const { ground, Walker, Crate } = world;
  const { crawler, mole } = world.foes;
  const { hazards } = world.edition;
  for (let index = 0; index < crawler.count; index++) {
    const row = crawler.first + index;
    let share = Walker.buried[row] ? hazards.buriedShare : 0;
    if (ground.materialAt(rowX(crawler, index), crawler.y[index]) === 'water') share += hazards.drownShare;
    if (isInPour(world, index)) share += hazards.chokeShare;
    if (Walker.impact[row] > hazards.fallSpeed) share += hazards.fallShare;
    if (ground.crushing(MASKS[FRAME.crawler], crawler.x[index], crawler.y[index])) share = DEADLY;
    // Armour is no help against the ground.
    if (isArmoured(world, index)) share *= ARMOURED.healthShare;
    if (share > 0) hurtFoe(crawler, index, share * fullHealth(world, 'crawler'));
  }
  for (let index = 0; index < mole.count; index++) {
    if (ground.materialAt(rowX(mole, index), rowY(mole, index)) !== 'water') continue;
    hurtFoe(mole, index, hazards.floodShare * fullHealth(world, 'mole'));
  }
  for (const tile of tilesOf(world)) {
    if (Crate.impact[tile] < TILES.dropSpeed / 2) continue;
    const footY = world.Position.y[tile] + TILES.sidePx - HALF_TILE_PX / 2;
    hurtFoesNear(world, middleX(world, tile), footY, HALF_TILE_PX, DEADLY);
  }
}
