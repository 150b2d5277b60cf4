// A painted level keeps its picture as it is blasted and falls, and starts afresh each half minute. Click or tap to blast.
import * as engine from 'bulwark-engine';
import { Particles, TerrainSprite } from 'bulwark-engine/render';
import { addPointer, defineCartridge } from 'bulwark-engine/runtime';
import { loadImage } from 'bulwark-engine/sheets';
import { Container } from 'pixi.js';

const size = { width: 320, height: 240 };
const pad = engine.defineInput({ fields: { x: [0, 320], y: [0, 240], blast: 'press' } });
// The key is a flat picture of these colours. Copy both files too, or put your own here.
const materials = {
  rock: { color: 0x555566, hardness: Number.POSITIVE_INFINITY },
  earth: { color: 0x8a5a2b },
  scenery: { color: 0x40a040 },
  water: { color: 0x3070e0, flow: 'liquid' },
  lava: { color: 0xff6020, flow: 'liquid', density: 3, glows: true },
} as const;
const files = [new URL('painted-level.png', import.meta.url), new URL('painted-level-key.png', import.meta.url)];

function createLevel(seed: number, picture: engine.RgbaImage, key: engine.RgbaImage) {
  const world = engine.createWorld({ seed, ...size });
  const terrain = engine.addTerrain(world, { materials });
  terrain.fillImage(picture, 0, 0, undefined, { key });
  return engine.extendWorld(world, { terrain });
}
type World = ReturnType<typeof createLevel>;

function wear(world: World): void {
  const { terrain, tick, random, events } = world;
  const hand = pad.read(world);
  if (tick % 1800 === 1799) terrain.reset();
  if (!hand.blast && tick % 120 !== 119) return; // Left alone, it blasts by itself.
  const [x, y] = hand.blast ? [hand.x, hand.y] : [random.below(size.width), 100 + random.below(100)];
  const { debris } = terrain.blast(x, y, 20, 1, { scorch: 3, debris: 120 });
  for (const chip of debris) events.emit('debris', chip.x, chip.y, chip.color);
  events.emit('exploded', x, y, 0xffd15c);
}

const systems = engine.inOrder<World>({ wear, flow: engine.flowTerrain, fall: engine.dropLoosePieces });

export default Promise.all(files.map((file) => loadImage(file))).then(([picture, key]) => {
  const createWorld = ({ seed }: { seed: number }) => createLevel(seed, picture, key);
  return defineCartridge({
    title: 'A painted level',
    rules: engine.defineRules({ id: 'painted-level', version: 1, input: pad, createWorld, systems }),
    field: { ...size, background: 0x8fc4ea },
    createView(world) {
      const debris = new Particles({ life: 50, speed: [1, 4], direction: [-150, -30], gravity: 0.14, sizes: [3, 1] });
      return {
        root: new Container({ children: [new TerrainSprite(world.terrain, { backWall: ['earth'] }), debris] }),
        onEvent: ({ type, a: x, b: y, c: tint }) => debris.burst(x, y, type === 'exploded' ? 40 : 1, { tint }),
        draw: (_, lag) => void debris.update(world.tick - lag),
      };
    },
    createControls(input) {
      const pointer = addPointer(input);
      return () => pad.fit({ x: pointer.x, y: pointer.y, blast: pointer.left.held });
    },
  });
});
