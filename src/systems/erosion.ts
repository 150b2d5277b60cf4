import { MEMBERS } from '../ecs/registry.ts';
import type { World } from '../ecs/world.ts';
import type { Bitmap } from '../terrain/bitmap.ts';
import { maskOf } from './targets.ts';

/** Run it after `collidePixels`. For each contact that carves, clears the projectile's own pixels and its crater. */
export function erode(world: World): void {
  const { contacts, masks, Position, Projectile, Shield, Sprite } = world;
  if (contacts.count === 0) return;
  const { x: positionX, y: positionY } = Position;
  const { crater, craterX, craterY } = Projectile;
  const { frame } = Sprite;
  const hasPools = world.registry.pools.length > 0;
  const shields = Shield[MEMBERS];
  for (let shield = shields.next(0); shield; shield = shields.next(shield)) {
    const bitmap = world.bitmaps[Shield.bitmap[shield]];
    const left = Math.floor(Position.x[shield]);
    const top = Math.floor(Position.y[shield]);
    for (let i = 0; i < contacts.count; i++) {
      if (!contacts.carves[i]) continue;
      const entity = contacts.entity[i];
      const row = hasPools ? rowNow(world, entity, contacts.row[i]) : contacts.row[i];
      const x = Math.floor(positionX[row] - left) | 0;
      const y = Math.floor(positionY[row] - top) | 0;
      bitmap.writeMask(maskOf(masks, frame[row]), x, y, 0);
      bitmap.writeMask(maskOf(masks, crater[entity]), x + craterX[entity], y + craterY[entity], 0);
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

/** Clears `mask`, placed at (x, y) of the field, from every shield. */
export function eraseFromShields(world: World, mask: Bitmap, x: number, y: number): void {
  const { Shield, Position } = world;
  const shields = Shield[MEMBERS];
  for (let shield = shields.next(0); shield; shield = shields.next(shield)) {
    const bitmap = world.bitmaps[Shield.bitmap[shield]];
    bitmap.erase(mask, x - Math.floor(Position.x[shield]), y - Math.floor(Position.y[shield]));
  }
}
