// A walker climbs slopes and steps, and falls off ledges. The arrow keys walk and jump, as does the stick on a phone.
import * as engine from 'bulwark-engine';
import { SpriteBatch, TerrainSprite } from 'bulwark-engine/render';
import { addStick, addTouchStick, defineCartridge } from 'bulwark-engine/runtime';
import { Container } from 'pixi.js';

const size = { width: 200, height: 150 };
const pad = engine.defineInput({ fields: { walk: [-1, 1], jump: 'press' } });
const materials = { grass: { color: 0x5fbf4a }, earth: { color: 0x9a6240 }, wood: { color: 0xe0b070 } };
const HERO = ['.#...#.', '.#####.', '#######', '#.###.#', '#######', '###.###', '#######', '.#####.', '.##.##.'];

function createWorld({ seed }: { seed: number }) {
  const world = engine.createWorld({ seed, ...size, masks: [engine.Bitmap.fromPicture(HERO)] });
  const terrain = engine.addTerrain(world, { materials });
  engine.generateTerrain(terrain, { seed, topsoil: 'grass', ground: 'earth', level: 0.3, hills: 0.15, caves: 0 });
  terrain.fillCircle(20, 118, 30, { material: 'grass', onlyEmpty: true });
  const stairs = { material: 'wood', onlyEmpty: true } as const;
  for (let step = 0; step < 10; step++) terrain.fillRect(120 + 7 * step, 115 - 4 * step, 80, 35, stairs);
  for (let step = 0; step < 3; step++) terrain.fillRect(55 + 45 * step, 74 - 18 * step, 30, 4, 'wood');
  const Walker = engine.addWalkers(world, { ground: terrain, gravity: 0.16, stepUp: 4 });
  const hero = engine.spawn(world, world.Position, world.Velocity, world.Sprite, Walker);
  world.Position.x[hero] = 66;
  return engine.extendWorld(world, { terrain, Walker, hero });
}
type World = ReturnType<typeof createWorld>;

/** A system says what the walker wants, and `moveWalkers` does what the ground allows. */
function steer(world: World): void {
  const { walk, jump } = pad.read(world);
  world.Walker.pace[world.hero] = 1.2 * walk;
  if (jump) world.Walker.jump[world.hero] = 4;
}

const systems = engine.inOrder<World>({ steer, moveWalkers: engine.moveWalkers });

export default defineCartridge({
  title: 'A walker',
  rules: engine.defineRules({ id: 'walker', version: 1, input: pad, createWorld, systems }),
  field: { ...size, background: 0x3f7fd0 },
  createView(world) {
    const hero = SpriteBatch.of(world, [world.Walker], { colors: 0xfff3b0 });
    return { root: new Container({ children: [new TerrainSprite(world.terrain), hero] }) };
  },
  createControls(input) {
    const stick = addStick(input, { pad: 'left', keys: ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'] });
    addTouchStick(input, stick, { side: 'left' });
    return () => pad.fit({ walk: stick.x, jump: stick.y < -0.5 });
  },
});
