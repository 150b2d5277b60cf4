import { Bitmap, collidePixels, createWorld, erode, move, simd, spawnRun, spawnTerrain } from 'bulwark-engine';
import {
  BULLET_HEIGHT_PX,
  FIELD,
  type FiringRange,
  type Layout,
  RELAUNCH_Y_PX,
  SHIELD_LEFTS_PX,
  SHIELD_TOP_PX,
  SHIELD_WIDTH_PX,
} from './layout.ts';

export function bulwarkRange({ bullets, shieldHeight }: Layout): FiringRange {
  // Mask 0 is both the bullet and its crater, so a hit clears only the pixel that it touched.
  const masks = [Bitmap.fromPicture(Array(BULLET_HEIGHT_PX).fill('#'))];
  const world = createWorld({
    seed: 0,
    ...FIELD,
    entities: SHIELD_LEFTS_PX.length + 1,
    rows: bullets.length,
    simd,
    masks,
  });
  const { Position, Velocity, contacts, bitmaps } = world;
  for (const left of SHIELD_LEFTS_PX)
    spawnTerrain(world, new Bitmap(SHIELD_WIDTH_PX, shieldHeight), left, SHIELD_TOP_PX);
  const speedY = [-Math.max(...bullets.map(({ speed }) => speed)), 0] as const;
  const first = world.Run.first[spawnRun(world, { count: bullets.length, speedX: [0, 0], speedY }, world.Projectile)];
  return {
    reset(): void {
      for (const bitmap of bitmaps) bitmap.fillRect(0, 0, bitmap.width, bitmap.height);
      bullets.forEach(({ x, y, speed }, i) => {
        Position.x[first + i] = x;
        Position.y[first + i] = y;
        Velocity.y[first + i] = -speed;
      });
    },
    tick(): number {
      contacts.clear();
      move(world);
      collidePixels(world);
      erode(world);
      let hits = 0;
      for (let i = 0; i < contacts.count; i++) {
        hits += contacts.carves[i];
        Position.y[contacts.row[i]] = RELAUNCH_Y_PX;
      }
      return hits;
    },
    isSolid: (shield, x, y) => bitmaps[shield].get(x, y),
  };
}
