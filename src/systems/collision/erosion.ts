import type { Bitmap } from '../../bitmap/bitmap.ts';
import { addFeature, type Feature, featureOf } from '../../ecs/state/features.ts';
import { MEMBERS } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';
import { bodiesOf } from '../bodies/body-state.ts';
import { prefetchRows } from './prefetch.ts';
import { maskOf, Targets } from './targets.ts';

/** With fewer contacts than this, sorting the ground into cells costs more than trying every pair. */
const MIN_SORTED_CONTACTS = 12;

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
  const { contacts, masks } = world;
  if (contacts.count === 0) return;
  const shields = featureOf(world, SHIELDS) ?? addFeature(world, SHIELDS, new Targets(world, world.Shield));
  shields.gather();
  if (shields.count === 0) return;
  const { grid } = shields;
  if (contacts.count >= MIN_SORTED_CONTACTS) grid.sort();
  const { x: positionX, y: positionY } = world.Position;
  const { crater: craters, craterX, craterY } = world.Projectile;
  const { frame } = world.Sprite;
  const hasPools = world.registry.pools.length > 0;
  const { Shot, turning } = bodiesOf(world) ?? {};
  prefetchRows(positionX, contacts.row, contacts.count);
  prefetchRows(positionY, contacts.row, contacts.count);
  prefetchRows(frame, contacts.row, contacts.count);
  for (let i = 0; i < contacts.count; i++) {
    if (!contacts.carves[i]) continue;
    const entity = contacts.entity[i];
    const row = hasPools ? rowNow(world, entity, contacts.row[i]) : contacts.row[i];
    const mask = maskOf(masks, frame[row]);
    const crater = maskOf(masks, craters[entity]);
    const power = (Shot?.has[entity] && Shot.power[entity]) || undefined;
    const x = Math.floor(positionX[row]) | 0;
    const y = Math.floor(positionY[row]) | 0;
    const left = x + craterX[entity];
    const top = y + craterY[entity];
    turning?.carve(mask, x, y, power ?? Number.POSITIVE_INFINITY);
    turning?.carve(crater, left, top, power ?? Number.POSITIVE_INFINITY);
    const right = Math.max(x + mask.width, left + crater.width);
    const bottom = Math.max(y + mask.height, top + crater.height);
    for (let near = 0, count = grid.find(Math.min(x, left), Math.min(y, top), right, bottom); near < count; near++) {
      const shield = grid.found[near];
      shields.bitmap[shield].writeMask(mask, x - shields.x[shield], y - shields.y[shield], 0, power);
      shields.bitmap[shield].writeMask(crater, left - shields.x[shield], top - shields.y[shield], 0, power);
    }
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
 * placed, every terrain, and the pieces that tumble.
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
  bodiesOf(world)?.turning?.carve(mask, Math.floor(x), Math.floor(y), Number.POSITIVE_INFINITY);
}
