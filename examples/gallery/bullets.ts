// 100,000 bullets, each tested against every pixel in its path. Drag to build walls for them to eat.
import * as engine from 'bulwark-engine';
import { BitmapSprite, SpriteBatch } from 'bulwark-engine/render';
import { addPointer, defineCartridge } from 'bulwark-engine/runtime';
import { Container } from 'pixi.js';

const size = { width: 800, height: 600 };
const COLORS = [0xff5d8f, 0xffb347, 0x52e892, 0x4cc9f0, 0xb98cff];
const masks = COLORS.map(() => engine.Bitmap.fromPicture(['#']));
const pad = engine.defineInput({ fields: { x: [0, size.width], y: [0, size.height], build: 'button' } });

function createWorld({ seed }: { seed: number }) {
  const world = engine.createWorld({ seed, ...size, rows: 100_000, masks, simd: engine.simd }); // Four rows at a time.
  const walls = new engine.Bitmap(size.width, size.height);
  for (const x of [130, 670]) walls.fillCircle(x, 300, 70);
  engine.spawnTerrain(world, walls);
  const bullets = engine.definePool(world, 'bullets', { capacity: 100_000 }, world.Projectile);
  return engine.extendWorld(world, {
    walls,
    bullets,
    last: engine.defineState(world, 'last', { x: 0, y: 0, build: false }),
  });
}
type World = ReturnType<typeof createWorld>;

function build(world: World): void {
  const now = pad.read(world);
  const from = world.last.build ? world.last : now; // A line, so that a quick drag leaves no gaps.
  if (now.build) world.walls.fillLine(from.x, from.y, now.x, now.y, 24);
  Object.assign(world.last, now);
}

function fire({ bullets, random, tick }: World): void {
  for (let i = 0; i < 1500 && !bullets.isFull; i++) {
    const arm = i % COLORS.length; // Five arms, which turn, keep the pool full.
    const [degrees, speed] = [72 * arm + 0.8 * tick + 22 * random.fraction(), 1.2 + 0.25 * random.fraction()];
    bullets.emit(400, 300, speed * engine.cosDegrees(degrees), speed * engine.sinDegrees(degrees), arm);
  }
}

function spend({ contacts, bullets }: World): void {
  for (let i = 0; i < contacts.count; i++) bullets.release(bullets.indexOf(contacts.row[i])); // It hit, or left.
}

const { move, collidePixels, erode } = engine;
const systems = engine.inOrder<World>({ build, move, collidePixels, erode, spend, fire });

export default defineCartridge({
  title: '100,000 bullets',
  rules: engine.defineRules({ id: 'bullets', version: 2, input: pad, createWorld, systems }),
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
