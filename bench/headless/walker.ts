// What one walker, which bullets can hit, adds to the tick of a great many bullets.
import {
  addBodies,
  addWalkers,
  Bitmap,
  collidePixels,
  createWorld,
  definePool,
  erode,
  move,
  moveWalkers,
  simd,
  spawn,
  spawnTerrain,
} from 'bulwark-engine';
import type { Run } from '../run.ts';

const BULLETS = 100_000;
const FIELD = { width: 896, height: 1024 };
const FLOOR_PX = 900;
const MASKS = [Bitmap.fromPicture(['##', '##', '##', '##']), Bitmap.circle(5)];
const MOST_RATIO = 1.2;

/** Returns a tick of bullets that fall on a floor, at up to `driftPx` a tick sideways, and start again at the top. */
function rain(driftPx: number, hasWalker: boolean): () => void {
  const world = createWorld({ seed: 1, ...FIELD, rows: BULLETS, simd, masks: MASKS });
  const { Position, Velocity, Sprite, contacts, random } = world;
  const ground = new Bitmap(FIELD.width, FIELD.height);
  spawnTerrain(world, ground);
  const shots = definePool(world, 'shots', { capacity: BULLETS }, world.Projectile);
  while (!shots.isFull) {
    const drift = driftPx && driftPx * (2 * random.fraction() - 1);
    shots.emit(random.below(FIELD.width), random.below(FLOOR_PX), drift, 1 + 7 * random.fraction());
  }
  if (hasWalker) {
    const Walker = addWalkers(world, { ground });
    const walker = spawn(world, Position, Velocity, Sprite, Walker, addBodies(world).Body);
    Sprite.frame[walker] = 1;
    Position.y[walker] = FLOOR_PX - MASKS[1].height;
    Walker.pace[walker] = 0.5;
  }
  return () => {
    ground.fillRect(0, FLOOR_PX, FIELD.width, 16);
    contacts.clear();
    move(world);
    if (hasWalker) moveWalkers(world);
    collidePixels(world);
    erode(world);
    for (let i = 0; i < contacts.count; i++) {
      Position.x[contacts.row[i]] = random.below(FIELD.width);
      Position.y[contacts.row[i]] = 0;
    }
  };
}

export async function bulletsAndWalker(run: Run): Promise<void> {
  for (const [way, driftPx] of Object.entries({ 'straight down': 0, aslant: 2 })) {
    const bare = `100,000 bullets that fall ${way}`;
    const what = `${bare}, with a walker among them`;
    const works = { [bare]: rain(driftPx, false), [what]: rain(driftPx, true) };
    const [alone, beside] = (await run.time(works, { warmUp: 200, rounds: 32, each: 32 })).map(({ p50 }) => p50);
    run.figure(what, `${beside.toFixed(2)} ms, ${(beside / alone).toFixed(2)}x the same without`, [
      `at most ${MOST_RATIO}x`,
      beside <= MOST_RATIO * alone,
    ]);
  }
}
