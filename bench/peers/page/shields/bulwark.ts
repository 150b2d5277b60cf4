import { Bitmap, collidePixels, createWorld, definePool, move, simd, spawnTerrain } from 'bulwark-engine';
import { BULLET_HEIGHT_PX, FIELD, SHIELD_TOP_PX, START_YS_PX, ticksToPass } from './volley.ts';

export function countHits(speedPx: number): number {
  const masks = [Bitmap.fromPicture(Array(BULLET_HEIGHT_PX).fill('#'))];
  const world = createWorld({ seed: 0, ...FIELD, rows: FIELD.width, simd, masks });
  const { contacts } = world;
  const shield = spawnTerrain(world, Bitmap.fromPicture(['#'.repeat(FIELD.width)]), 0, SHIELD_TOP_PX);
  const bullets = definePool(world, 'bullets', { capacity: FIELD.width }, world.Projectile);
  for (const [x, y] of START_YS_PX.entries()) bullets.emit(x, y, 0, -speedPx);
  const struck = new Set<number>();
  for (let tick = 0; tick < ticksToPass(speedPx); tick++) {
    contacts.clear();
    move(world);
    collidePixels(world);
    for (let i = 0; i < contacts.count; i++) if (contacts.target[i] === shield) struck.add(contacts.row[i]);
  }
  return struck.size;
}
