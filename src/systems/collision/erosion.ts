import type { Bitmap } from '../../bitmap/bitmap.ts';
import { addFeature, type Feature, featureOf } from '../../ecs/state/features.ts';
import { MEMBERS } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';
import { bodiesOf } from '../bodies/body-state.ts';
import { prefetchRows } from './prefetch.ts';
import { maskOf, Targets } from './targets.ts';

/** With fewer bitmaps or fewer contacts than this, filling a grid costs more than trying every pair. */
const MIN_GRID_COUNT = 12;

const SHIELDS: Feature<Targets> = 'shields';

/**
 * The system that makes craters. For each contact that `carves`, it clears the projectile's own pixels and its
 * `Projectile.crater` from all ground. Run it after `collidePixels`, and before you remove the projectiles.
 * @example
 * ```ts
 * const crater = 1; // The index in `masks` of a Bitmap.circle(12), for a shot that is a Bitmap.circle(2).
 * world.Projectile.crater[entity] = crater;
 * world.Projectile.craterX[entity] = world.Projectile.craterY[entity] = 2 - 12;
 * const systems = [move, collidePixels, erode];
 * ```
 */
export function erode(world: World): void {
  const { contacts, bitmaps, Position, Shield } = world;
  if (contacts.count === 0) return;
  prefetchRows(Position.x, contacts.row, contacts.count);
  prefetchRows(Position.y, contacts.row, contacts.count);
  prefetchRows(world.Sprite.frame, contacts.row, contacts.count);
  if (Math.min(contacts.count, bitmaps.length) >= MIN_GRID_COUNT) {
    erodeNearShields(world);
    return;
  }
  const shields = Shield[MEMBERS];
  for (let shield = shields.next(0); shield; shield = shields.next(shield)) {
    const left = Math.floor(Position.x[shield]);
    const top = Math.floor(Position.y[shield]);
    carve(world, bitmaps[Shield.bitmap[shield]], left, top, 0, contacts.count);
  }
}

function erodeNearShields(world: World): void {
  const { contacts, masks, Position, Projectile, Sprite } = world;
  const shields = featureOf(world, SHIELDS) ?? addFeature(world, SHIELDS, new Targets(world, world.Shield));
  shields.gather();
  const { grid } = shields;
  grid.sort();
  for (let i = 0; i < contacts.count; i++) {
    if (!contacts.carves[i]) continue;
    const entity = contacts.entity[i];
    const row = rowNow(world, entity, contacts.row[i]);
    const mask = maskOf(masks, Sprite.frame[row]);
    const crater = maskOf(masks, Projectile.crater[entity]);
    const x = Math.floor(Position.x[row]) | 0;
    const y = Math.floor(Position.y[row]) | 0;
    const count = grid.find(
      x + Math.min(Projectile.craterX[entity], 0),
      y + Math.min(Projectile.craterY[entity], 0),
      x + Math.max(Projectile.craterX[entity] + crater.width, mask.width),
      y + Math.max(Projectile.craterY[entity] + crater.height, mask.height),
    );
    for (let near = 0; near < count; near++) {
      const shield = grid.found[near];
      carve(world, shields.bitmap[shield], shields.x[shield], shields.y[shield], i, i + 1);
    }
  }
}

/** Makes the craters of the contacts from `first` up to `end` in one bitmap, whose top left is at (left, top). */
function carve(world: World, bitmap: Bitmap, left: number, top: number, first: number, end: number): void {
  const { contacts, masks } = world;
  const { x: positionX, y: positionY } = world.Position;
  const { crater, craterX, craterY } = world.Projectile;
  const { frame } = world.Sprite;
  const hasPools = world.registry.pools.length > 0;
  const Shot = bodiesOf(world)?.Shot;
  for (let i = first; i < end; i++) {
    if (!contacts.carves[i]) continue;
    const entity = contacts.entity[i];
    const row = hasPools ? rowNow(world, entity, contacts.row[i]) : contacts.row[i];
    const x = Math.floor(positionX[row] - left) | 0;
    const y = Math.floor(positionY[row] - top) | 0;
    const power = (Shot?.has[entity] && Shot.power[entity]) || undefined;
    bitmap.writeMask(maskOf(masks, frame[row]), x, y, 0, power);
    bitmap.writeMask(maskOf(masks, crater[entity]), x + craterX[entity], y + craterY[entity], 0, power);
  }
}

/** A row of a pool has moved if another was released since it collided. */
function rowNow({ registry }: World, entity: number, row: number): number {
  for (const pool of registry.pools) {
    if (pool.entity !== entity) continue;
    const index = pool.indexOf(row);
    if (index >= 0) return pool.first + index;
    throw new Error(
      `A row of pool "${pool.name}" was released before its crater was made. Release it after erode, or set its contact's "carves" to 0.`,
    );
  }
  return row;
}

/**
 * Clears a mask, with its top left at (x, y) of the field, from all ground: every bitmap that `spawnTerrain` has
 * placed, and every terrain.
 * @example
 * ```ts
 * eraseFromShields(world, Bitmap.circle(8), x - 8, y - 8);
 * ```
 */
export function eraseFromShields(world: World, mask: Bitmap, x: number, y: number): void {
  const { Shield, Position } = world;
  const shields = Shield[MEMBERS];
  for (let shield = shields.next(0); shield; shield = shields.next(shield)) {
    const bitmap = world.bitmaps[Shield.bitmap[shield]];
    bitmap.erase(mask, x - Math.floor(Position.x[shield]), y - Math.floor(Position.y[shield]));
  }
}
