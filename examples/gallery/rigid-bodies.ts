// Boxes stack, barrels roll and planks float. Click or tap for a blast.
import * as engine from 'bulwark-engine';
import { SpriteBatch, TerrainSprite } from 'bulwark-engine/render';
import { addPointer, defineCartridge } from 'bulwark-engine/runtime';
import { Container } from 'pixi.js';

const pad = engine.defineInput({ fields: { x: [0, 320], y: [0, 240], blast: 'press' } });
const materials = { earth: { color: 0x9a6240 }, water: { color: 0x2b9df4, flow: 'liquid' } } as const;
const block = (width: number, height: number) => engine.Bitmap.fromPicture(Array(height).fill('#'.repeat(width)));
const masks = [block(12, 12), engine.Bitmap.circle(8), block(56, 6), block(12, 12)];
const [BOX, BARREL, PLANK, DARK_BOX] = masks.keys();

function createWorld({ seed }: { seed: number }) {
  const world = engine.createWorld({ seed, width: 320, height: 240, masks });
  const terrain = engine.addTerrain(world, { materials });
  for (let x = 0; x < 320; x++) terrain.fillRect(x, Math.min(100 + x, 180), 1, 140, 'earth');
  terrain.fillRect(190, 180, 120, 45, null);
  terrain.fillRect(190, 190, 120, 35, 'water');
  const Rigid = engine.addRigidBodies(world, { ground: terrain });
  const put = (frame: number, x: number, y: number) => {
    const body = engine.spawn(world, world.Position, world.Velocity, world.Sprite, Rigid);
    [world.Sprite.frame[body], world.Position.x[body], world.Position.y[body]] = [frame, x, y];
    return body;
  };
  for (let i = 0; i < 16; i++) put((i >> 1) % 2 ? BOX : DARK_BOX, 140 + 26 * (i % 2), 168 - 12 * (i >> 1));
  put(PLANK, 131, 78);
  put(PLANK, 220, 150);
  put(BOX, 242, 130);
  Rigid.density[put(BARREL, 4, -200)] = 3;
  return engine.extendWorld(world, { terrain, Rigid });
}
type World = ReturnType<typeof createWorld>;

function blast(world: World): void {
  const { x, y, blast } = pad.read(world);
  if (blast) world.terrain.blast(x, y, 16, 1, { scorch: 2 });
}

const { flowTerrain, dropLoosePieces, moveRigidBodies } = engine;
const systems = engine.inOrder<World>({ blast, flowTerrain, dropLoosePieces, moveRigidBodies });

export default defineCartridge({
  title: 'Rigid bodies',
  rules: engine.defineRules({ id: 'rigid-bodies', version: 1, input: pad, createWorld, systems }),
  field: { width: 320, height: 240, background: 0x2a2a5e },
  createView(world) {
    const bodies = SpriteBatch.ofEntities(world, [0xffc857, 0xe0584f, 0xd9c7a8, 0xe09a3c]);
    return { root: new Container({ children: [new TerrainSprite(world.terrain), bodies] }) };
  },
  createControls(input) {
    const pointer = addPointer(input);
    return () => pad.fit({ x: pointer.x, y: pointer.y, blast: pointer.left.held });
  },
});
