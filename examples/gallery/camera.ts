// The camera follows a glider, which climbs with the up key. Drag to look around, and zoom with the wheel or a pinch.
import * as engine from 'bulwark-engine';
import { BitmapSprite, Camera, SpriteBatch, TerrainSprite } from 'bulwark-engine/render';
import { addStick, defineCartridge } from 'bulwark-engine/runtime';

const GLIDER = ['##.........##', '.###.....###.', '..####.####..', '....#####....', '.....###.....'];
const pad = engine.defineInput({ fields: { climb: [-1, 1] } });
const materials = { grass: { color: 0x5fbf4a }, earth: { color: 0x9a6240 }, sea: { color: 0x2b7de0 } };

function createWorld({ seed }: { seed: number }) {
  const world = engine.createWorld({ seed, width: 1600, height: 480, masks: [engine.Bitmap.fromPicture(GLIDER)] });
  const terrain = engine.addTerrain(world, { materials });
  const land = { topsoil: 'grass', ground: 'earth', level: 0.42, hills: 0.12, caves: 0 } as const;
  engine.generateTerrain(terrain, { seed, ...land, islands: 9, sea: { material: 'sea', level: 0.38 } });
  const glider = engine.spawn(world, world.Position, world.Sprite);
  world.Position.y[glider] = 195;
  return engine.extendWorld(world, { terrain, glider });
}
type World = ReturnType<typeof createWorld>;

function glide(world: World): void {
  world.Position.x[world.glider] = 800 + 700 * engine.sinDegrees(world.tick / 8);
  world.Position.y[world.glider] -= 2 * pad.read(world).climb;
}

function stayInside({ Position, glider, height }: World): void {
  Position.y[glider] = Math.max(0, Math.min(Position.y[glider], height - GLIDER.length));
}

const systems = engine.inOrder<World>({ glide, stayInside });

export default defineCartridge({
  title: 'A camera',
  rules: engine.defineRules({ id: 'camera', version: 2, input: pad, createWorld, systems }),
  field: { width: 320, height: 240, background: 0x8fc8f0 },
  createView(world) {
    const deadZone = { width: 60, height: 40 };
    const camera = new Camera({ bounds: world, deadZone, gestures: true, minZoom: 0.5, maxZoom: 4 });
    const glider = SpriteBatch.of(world, [world.Sprite], { colors: 0x1b1f33 });
    camera.world.addChild(new TerrainSprite(world.terrain), glider);
    const peaks = new engine.Bitmap(world.width, world.height);
    for (let x = 0; x < 1600; x++) peaks.fillRect(x, 200 + 24 * Math.sin(x / 50) + 9 * Math.sin(x / 17), 1, 300);
    camera.layer(0.5, 1).addChild(new BitmapSprite(peaks, { color: 0x6f9fd8 })); // It scrolls at half speed.
    let lookedAtMs = 0;
    return {
      root: camera.root,
      camera,
      draw(nowMs) {
        if (camera.dragging) lookedAtMs = nowMs;
        if (nowMs - lookedAtMs > 2000) camera.free = false; // A drag frees the camera, until this takes it back.
        camera.follow(world.Position.x[world.glider] + 6, world.Position.y[world.glider] + 2);
      },
    };
  },
  createControls(input) {
    const stick = addStick(input, { pad: 'left', keys: ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'] });
    return () => pad.fit({ climb: -stick.y });
  },
});
