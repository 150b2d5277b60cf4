// 100,000 bullets, each tested against every pixel in its path. Drag to build walls for them to eat.
import * as engine from 'bulwark-engine';
import { BitmapSprite, SpriteBatch } from 'bulwark-engine/render';
import { addPointer, defineCartridge } from 'bulwark-engine/runtime';
import { Container } from 'pixi.js';

const COUNT = 100_000;
const size = { width: 800, height: 600 };
const COLORS = [0xff5d8f, 0xffb347, 0x52e892, 0x4cc9f0, 0xb98cff];
const masks = COLORS.map(() => engine.Bitmap.fromPicture(['#']));
const pad = engine.defineInput({ fields: { x: [0, size.width], y: [0, size.height], build: 'button' } });

function createWorld({ seed }: { seed: number }) {
  // With `simd`, the loops over long pools take four rows at a time.
  const world = engine.createWorld({ seed, ...size, rows: COUNT, masks, simd: engine.simd });
  const walls = new engine.Bitmap(size.width, size.height);
  for (const x of [130, 670]) walls.fillCircle(x, 300, 70);
  engine.spawnTerrain(world, walls);
  const bullets = engine.definePool(world, 'bullets', { capacity: COUNT }, world.Projectile);
  return engine.extendWorld(world, { walls, bullets });
}
type World = ReturnType<typeof createWorld>;

function build(world: World): void {
  const { x, y, build } = pad.read(world);
  if (build) world.walls.fillCircle(x, y, 24);
}

/** Keeps the pool full, from five arms that turn. */
function fire({ bullets, random, tick }: World): void {
  for (let i = 0; i < 1500 && !bullets.isFull; i++) {
    const arm = i % COLORS.length;
    const [degrees, speed] = [72 * arm + 0.8 * tick + 22 * random.fraction(), 1.2 + 0.25 * random.fraction()];
    bullets.emit(400, 300, speed * engine.cosDegrees(degrees), speed * engine.sinDegrees(degrees), arm);
  }
}

/** A contact is a bullet that has hit a wall, or left the field. */
function spend({ contacts, bullets }: World): void {
  for (let i = 0; i < contacts.count; i++) bullets.release(bullets.indexOf(contacts.row[i]));
}

const { move, collidePixels, erode } = engine;
const systems = engine.inOrder<World>({ build, move, collidePixels, erode, spend, fire });

export default defineCartridge({
  title: '100,000 bullets',
  rules: engine.defineRules({ id: 'bullets', version: 1, input: pad, createWorld, systems }),
  field: { ...size, background: 0x0b1026 },
  createView(world) {
    const bullets = SpriteBatch.of(world, world.bullets, { colors: COLORS });
    return { root: new Container({ children: [bullets, new BitmapSprite(world.walls, { color: 0xe8ecff })] }) };
  },
  createControls(input) {
    const pointer = addPointer(input);
    return () => pad.fit({ x: pointer.x, y: pointer.y, build: pointer.left.held });
  },
});
