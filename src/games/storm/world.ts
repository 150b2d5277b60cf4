import {
  Bitmap,
  type Component,
  createWorld,
  defineArray,
  defineState,
  extendWorld,
  simd,
  spawnRun,
  spawnTerrain,
  type World,
} from 'bulwark-engine';
import { BOMB, BULLET, CRATER } from '../../../assets/storm/masks.ts';
import { type Islands, planIslands, STRIP_PX } from './islands.ts';

export const FIELD = { width: 896, height: 1024 };
export const MAX_SPEED_PX = 8;
export const PROJECTILE_WIDTH_PX = 3;
export const PROJECTILE_HEIGHT_PX = 7;

/** A frame for each speed of bullet, then of bomb, so that the view can colour them; then the crater. */
const CRATER_FRAME = 2 * MAX_SPEED_PX;
const MASKS = [
  ...Array<Bitmap>(MAX_SPEED_PX).fill(Bitmap.fromPicture(BULLET)),
  ...Array<Bitmap>(MAX_SPEED_PX).fill(Bitmap.fromPicture(BOMB)),
  Bitmap.fromPicture(CRATER),
];
/** Rows go from slow to fast. Most are slow, like the far layers of rain, and the fast ones are drawn over them. */
const SPEED_SHARES = [0.34, 0.22, 0.14, 0.1, 0.07, 0.05, 0.04, 0.04];

/** The world of a storm. */
export interface StormWorld extends ReturnType<typeof createStormWorld> {}

export function createStormWorld({ seed, bullets }: { seed: number; bullets: number }) {
  const base = createWorld({ seed, ...FIELD, entities: 3, rows: bullets, simd, masks: MASKS });
  const islands = planIslands(base.random, FIELD.width);
  const world = extendWorld(base, {
    terrain: new Bitmap(FIELD.width, FIELD.height),
    islands,
    /** For each strip, above its spine and then below it: how many pixels from the spine are known to be whole. */
    intact: defineArray(base, 'intact', Float32Array, islands.reach.length),
    tally: defineState(base, 'tally', { hits: 0 }),
    bullets,
  });
  world.intact.set(islands.reach);
  islands.spine.forEach((spine, strip) => {
    const [above, below] = [islands.reach[2 * strip], islands.reach[2 * strip + 1]];
    world.terrain.fillRect(strip * STRIP_PX, spine - above, STRIP_PX, above + below);
  });
  spawnTerrain(world, world.terrain);
  spawnVolley(world, world.Bullet, Math.ceil(bullets / 2));
  spawnVolley(world, world.Bomb, Math.floor(bullets / 2));
  return world;
}

function spawnVolley(world: World & { islands: Islands }, side: Component, count: number): void {
  const { Position, Velocity, Sprite, Projectile, random, islands } = world;
  const rising = side === world.Bullet;
  const entity = spawnRun(
    world,
    { count, speedX: [0, 0], speedY: rising ? [-MAX_SPEED_PX, 0] : [0, MAX_SPEED_PX] },
    Projectile,
    side,
  );
  Projectile.crater[entity] = CRATER_FRAME;
  Projectile.craterX[entity] = -1;
  Projectile.craterY[entity] = rising ? -1 : PROJECTILE_HEIGHT_PX - 2;

  let speed = 1;
  let share = SPEED_SHARES[0];
  for (let i = 0; i < count; i++) {
    while (speed < MAX_SPEED_PX && (i + 0.5) / count > share) share += SPEED_SHARES[speed++];
    const row = world.Run.first[entity] + i;
    const x = random.below(FIELD.width - PROJECTILE_WIDTH_PX + 1);
    const strip = Math.floor(x / STRIP_PX);
    // Anywhere between its edge and the islands, so that the storm is at full strength from the first tick.
    const surface = islands.spine[strip] + (rising ? islands.reach[2 * strip + 1] : -islands.reach[2 * strip]);
    Position.x[row] = x;
    Position.y[row] = rising
      ? surface + random.below(FIELD.height - surface)
      : random.below(surface) - PROJECTILE_HEIGHT_PX + 1;
    Velocity.y[row] = rising ? -speed : speed;
    Sprite.frame[row] = speed - 1 + (rising ? 0 : MAX_SPEED_PX);
  }
}
