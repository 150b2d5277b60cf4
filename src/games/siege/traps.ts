// How the ground can stop a pack of armoured crawlers. The bot and the lessons both go by this, and the rules do not.
import { rowX } from './foes.ts';
import { cragStands, lakeHolds, surfaceAt } from './landscape.ts';
import { isArmoured } from './systems/drive-crawlers.ts';
import { ARMOURED, FIELD } from './tuning.ts';
import { planWave } from './waves.ts';
import type { SiegeWorld } from './world.ts';

export interface Trap {
  name: 'crag' | 'lake' | 'sand';
  tool: 'dig' | 'sand';
  x: number;
  y: number;
  /** How far the pack has yet to walk before it is time. */
  waitPx: number;
}

/** Sand waits for the pack at this distance from the core, and is then poured this far ahead of its first crawler. */
const SAND = { fromCorePx: 330, aheadPx: 12, nearestPx: 60 };

/** How far each armoured crawler is from the core, nearest first. Those that are yet to come are at the field's edge. */
function packOf(world: SiegeWorld): number[] {
  const { crawler } = world.foes;
  if (world.wave.ticks < ARMOURED.packTicks) return Array(planWave(world).armoured).fill(FIELD.width / 2);
  const { lake } = world.landmarks;
  const isInHollow = (index: number): boolean =>
    crawler.y[index] > lake.y && Math.abs(rowX(crawler, index) - lake.x) < world.edition.lake.halfPx;
  const indexes = Array.from({ length: crawler.count }, (_, index) => index);
  return indexes
    .flatMap((index) =>
      isArmoured(world, index) && !isInHollow(index) ? Math.abs(rowX(crawler, index) - FIELD.coreX) : [],
    )
    .sort((a, b) => a - b);
}

/** The best trap that still lies ahead of the pack, if there is a pack. */
export function findTrap(world: SiegeWorld): Trap | undefined {
  const pack = packOf(world);
  if (pack.length === 0) return;
  const { crag, lake } = world.landmarks;
  const { side } = world.wave;
  const { capPx } = world.edition.crag;
  const middle = pack[pack.length >> 1];
  const [cragPx, lakePx] = [crag, lake].map(({ x }) => side * (x - FIELD.coreX));
  if (cragPx > 0 && middle > cragPx - capPx && cragStands(world))
    return { name: 'crag', tool: 'dig', ...crag, waitPx: Math.max(middle - cragPx - capPx, 0) };
  if (lakePx > 0 && middle > lakePx)
    return lakeHolds(world) ? { name: 'lake', tool: 'dig', ...lake, waitPx: 0 } : undefined;
  const waitPx = Math.max(pack[0] - SAND.fromCorePx - SAND.aheadPx, 0);
  // Until they are out of it, a trap that has just been sprung may yet take them.
  if (middle < SAND.nearestPx || (waitPx > 0 && world.recharge.dig > 0)) return;
  const x = FIELD.coreX + side * Math.max(Math.min(pack[0] - SAND.aheadPx, SAND.fromCorePx), SAND.nearestPx);
  return { name: 'sand', tool: 'sand', x, y: surfaceAt(world, x), waitPx };
}
