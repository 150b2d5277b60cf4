// Damage, to either side and to the ground. Nothing dies here: `buryFoes` and `halveTiles` see to that.
import type { Terrain } from 'bulwark-engine';
import { MASKS } from './masks.ts';
import { FOES, type FoeName, MOTHERSHIP } from './tuning.ts';
import { type FoePool, PLAYING, type SiegeWorld } from './world.ts';

const FLASH_TICKS = 4;
const SCORCH_PX = 3;
const HULL_CRATER_PX = { least: 3, most: 14 };
/** A crater at the edge of the hull takes about half of its circle. */
const PIXELS_PER_SQUARED_RADIUS = 1.6;

export function fullHealth({ wave }: SiegeWorld, kind: FoeName): number {
  return FOES[kind].health * wave.strength;
}

export function hurtFoe(pool: FoePool, index: number, damage: number): void {
  pool.health[index] -= damage;
  // Under steady fire it blinks, and does not stay white.
  if (pool.flashTicks[index] === 0) pool.flashTicks[index] = 2 * FLASH_TICKS;
}

export function isFlashing(pool: FoePool, index: number): boolean {
  return pool.flashTicks[index] > FLASH_TICKS;
}

/** For what a contact or the grid names. Returns whether that is an enemy. */
export function hurtFoeAt({ foePools }: SiegeWorld, entity: number, row: number, damage: number): boolean {
  for (const pool of foePools) {
    if (pool.entity !== entity) continue;
    const index = pool.indexOf(row);
    if (index >= 0) hurtFoe(pool, index, damage);
    return true;
  }
  return false;
}

/** Every enemy but the mothership whose box comes within about `radiusPx` of a point. */
export function hurtFoesNear(
  { foePools, foes }: SiegeWorld,
  x: number,
  y: number,
  radiusPx: number,
  damage: number,
): void {
  for (const pool of foePools) {
    if (pool === foes.heart || pool.count === 0) continue;
    const { width, height } = MASKS[pool.frame[0]];
    const [left, top, reachPx] = [x - width / 2, y - height / 2, radiusPx + height / 2];
    const { x: xs, y: ys, count } = pool;
    for (let index = 0; index < count; index++) {
      const dx = xs[index] - left;
      const dy = ys[index] - top;
      if (dx * dx + dy * dy < reachPx * reachPx) hurtFoe(pool, index, damage);
    }
  }
}

/** For the core or a tile. Anything else is unharmed. */
export function hurtFriend(world: SiegeWorld, entity: number, damage: number): void {
  const { Tile, play, events } = world;
  if (play.phase !== PLAYING) return;
  if (entity === world.core) {
    play.coreHealth = Math.max(play.coreHealth - damage, 0);
    events.emit('coreHit', damage);
  } else if (Tile.has[entity] && Tile.safeTicks[entity] === 0) {
    Tile.damage[entity] += damage;
    events.emit('tileHit', entity);
  }
}

/** Emits `blasted(x, y, radius)`, and `crumbled(x, y, color)` for some of what flies. */
export function blastCrater(
  world: SiegeWorld,
  terrain: Terrain,
  x: number,
  y: number,
  radius: number,
  power = 1,
): void {
  const { debris } = terrain.blast(x, y, radius, power, { scorch: SCORCH_PX, debris: Math.ceil(radius) });
  world.events.emit('blasted', x, y, radius);
  for (const chip of debris) world.events.emit('crumbled', chip.x, chip.y, chip.color);
}

/** Damage adds up until it is worth a crater, so a gun digs as fast as it is strong, however many shots it takes. */
export function chipHull(world: SiegeWorld, x: number, y: number, damage: number): void {
  const { ship, wave } = world;
  ship.owedPx += damage / (MOTHERSHIP.pixelHealth * wave.strength);
  const radius = Math.sqrt(ship.owedPx / PIXELS_PER_SQUARED_RADIUS);
  if (radius < HULL_CRATER_PX.least) return;
  ship.owedPx = 0;
  blastCrater(world, world.hull as Terrain, x, y, Math.min(radius, HULL_CRATER_PX.most));
}
