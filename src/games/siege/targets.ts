// How a turret chooses what to shoot at.
import { rowX, rowY } from './foes.ts';
import { middleX, middleY } from './tiles.ts';
import { FIELD, GUNS, type GunName, MOTHERSHIP, TILES } from './tuning.ts';
import type { FoePool, SiegeWorld } from './world.ts';

export interface Target {
  /** From the middle of the tile. */
  dx: number;
  dy: number;
  speedX: number;
  speedY: number;
}

/** Each turret takes each enemy as up to this much further off, so that they do not all shoot at one. */
const WHIM_PX = 63;
/** The mothership, and a mole that is out of sight, come after anything else in range. */
const LAST_RESORT_PX = 1000;

export function rangeOf(gun: GunName, y: number): number {
  return GUNS[gun].rangePx + TILES.rangePerHeight * Math.max(Math.min(FIELD.plateauY - y, TILES.mostHeightPx), 0);
}

/** The nearest enemy that this gun can reach, more or less. A mortar lobs over hills, and a beam cuts down to moles. */
export function findTarget(world: SiegeWorld, tile: number, gun: GunName): Target | undefined {
  const { foes, ground } = world;
  const [x, y] = [middleX(world, tile), middleY(world, tile)];
  const isMortar = gun === 'mortar';
  const leastPx = isMortar ? GUNS.mortar.nearestPx : 0;
  let [best, bestCost]: [Target | undefined, number] = [undefined, Number.POSITIVE_INFINITY];
  for (const pool of isMortar ? [foes.crawler, foes.mole] : world.foePools) {
    const index = nearestRow(
      pool,
      tile,
      x,
      y,
      leastPx,
      rangeOf(gun, y) + (pool === foes.heart ? MOTHERSHIP.reachPx : 0),
    );
    if (index < 0) continue;
    const [dx, dy] = [rowX(pool, index) - x, rowY(pool, index) - y];
    const isHidden = !isMortar && ground.raycast(x, y, dx, dy) !== null;
    if (isHidden && !(gun === 'beam' && pool === foes.mole)) continue;
    const cost = Math.sqrt(dx * dx + dy * dy) + (isHidden || pool === foes.heart ? LAST_RESORT_PX : 0);
    if (cost < bestCost) [best, bestCost] = [{ dx, dy, speedX: pool.speedX[index], speedY: pool.speedY[index] }, cost];
  }
  return best;
}

function nearestRow(pool: FoePool, tile: number, x: number, y: number, leastPx: number, mostPx: number): number {
  let [nearest, leastCost] = [-1, Number.POSITIVE_INFINITY];
  const { x: xs, y: ys, count } = pool;
  for (let index = 0; index < count; index++) {
    const dx = xs[index] - x;
    const dy = ys[index] - y;
    const distance = Math.sqrt(dx * dx + dy * dy);
    const cost = distance + ((index * 37 + tile * 23) & WHIM_PX);
    if (distance < leastPx || distance > mostPx || cost >= leastCost) continue;
    nearest = index;
    leastCost = cost;
  }
  return nearest;
}
