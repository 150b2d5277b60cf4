// Bombs wear a shield away, pixel by pixel. Click or tap to drop more.
import * as engine from 'bulwark-engine';
import { BitmapSprite, SpriteBatch } from 'bulwark-engine/render';
import { addPointer, defineCartridge } from 'bulwark-engine/runtime';
import { Container } from 'pixi.js';

const size = { width: 160, height: 120 };
const BOMB = engine.Bitmap.fromPicture(['.#.', '#..', '.#.', '..#', '.#.']);
const CRATER = engine.Bitmap.fromPicture(['#..#..#', '..###..', '.#####.', '#######', '.#####.', '#.###.#']);
const pad = engine.defineInput({ fields: { x: [0, size.width], drop: 'press' } });

function createWorld({ seed }: { seed: number }) {
  const world = engine.createWorld({ seed, ...size, rows: 100, masks: [BOMB, CRATER] });
  const shield = new engine.Bitmap(112, 60);
  shield.fillCircle(56, 56, 54);
  shield.eraseCircle(56, 66, 24);
  engine.spawnTerrain(world, shield, 24, 50);
  const bombs = engine.definePool(world, 'bombs', { capacity: 100 }, world.Projectile);
  // A crater is a mask too: the second of the world's, placed from the bomb's top left.
  world.Projectile.crater[bombs.entity] = 1;
  world.Projectile.craterX[bombs.entity] = -2;
  world.Projectile.craterY[bombs.entity] = 2;
  return engine.extendWorld(world, { shield, bombs });
}
type World = ReturnType<typeof createWorld>;

function drop(world: World): void {
  if (pad.read(world).drop) world.bombs.emit(pad.read(world).x, 0, 0, 2);
}

function rain(world: World): void {
  if (world.tick % 15 === 0) world.bombs.emit(24 + world.random.below(112), 0, 0, 1);
}

function spendBombs({ contacts, bombs }: World): void {
  for (let i = 0; i < contacts.count; i++) bombs.release(bombs.indexOf(contacts.row[i]));
}

const { move, collidePixels, erode } = engine;
const systems = engine.inOrder<World>({ drop, rain, move, collidePixels, erode, spendBombs });

export default defineCartridge({
  title: 'A shield',
  rules: engine.defineRules({ id: 'shield', version: 2, input: pad, createWorld, systems }),
  field: { ...size, background: 0x0b1026 },
  createView(world) {
    // The sprite follows the bitmap by itself, and uploads only what has changed.
    const shield = new BitmapSprite(world.shield, { color: 0x52e892 });
    shield.position.set(24, 50);
    return { root: new Container({ children: [shield, SpriteBatch.of(world, world.bombs, { colors: 0xffd15c })] }) };
  },
  createControls(input) {
    const pointer = addPointer(input);
    return () => pad.fit({ x: pointer.x, drop: pointer.left.held });
  },
});
