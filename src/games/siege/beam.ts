import { cosDegrees, sinDegrees } from 'bulwark-engine';
import type { Arm } from './arms.ts';
import { chipHull, hurtFoe } from './harm.ts';
import { MASKS } from './masks.ts';
import { rangeOf } from './targets.ts';
import { middleX, middleY } from './tiles.ts';
import { GUNS } from './tuning.ts';
import type { SiegeWorld } from './world.ts';

/** One tick of a beam along a tile's aim. It burns all that it passes, and cuts the ground only as far as its mark. */
export function burnBeam(world: SiegeWorld, tile: number, { damage }: Arm, markPx: number): void {
  const { ground, hull, Tile } = world;
  const { widthPx, cutPx, cutsPerTick } = GUNS.beam;
  const [x, y] = [middleX(world, tile), middleY(world, tile)];
  const [across, down] = [cosDegrees(Tile.aim[tile]), sinDegrees(Tile.aim[tile])];
  const rangePx = Math.max(rangeOf('beam', y), markPx);
  let lengthPx = rangePx;
  for (let cut = 0; cut < cutsPerTick; cut++) {
    const hit = ground.raycast(x, y, across * rangePx, down * rangePx);
    lengthPx = (hit?.fraction ?? 1) * rangePx;
    if (!hit?.material || lengthPx > markPx) break;
    if (cut === 0) world.events.emit('crumbled', hit.x, hit.y, ground.colorAt(hit.pixelX, hit.pixelY) ?? 0);
    ground.fillCircle(hit.x, hit.y, cutPx, { dig: 2 });
  }
  const plate = world.foes.heart.count > 0 ? hull.raycast(x, y, across * lengthPx, down * lengthPx) : null;
  if (plate) {
    lengthPx *= plate.fraction;
    chipHull(world, plate.x, plate.y, damage);
  }
  Tile.beamPx[tile] = Math.max(lengthPx, 1);
  for (const pool of world.foePools) {
    const { x: xs, y: ys, count } = pool;
    const { width, height } = MASKS[pool.frame[0]];
    for (let index = 0; index < count; index++) {
      const dx = xs[index] + width / 2 - x;
      const dy = ys[index] + height / 2 - y;
      const along = dx * across + dy * down;
      if (along > 0 && along < lengthPx + widthPx && Math.abs(dx * down - dy * across) < widthPx)
        hurtFoe(pool, index, damage);
    }
  }
}
