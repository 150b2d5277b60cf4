// A raft floats, bears a walker, and is carried by waves. Click or tap to drop a boulder.
import * as engine from 'bulwark-engine';
import { SpriteBatch, TerrainSprite } from 'bulwark-engine/render';
import { addPointer, defineCartridge } from 'bulwark-engine/runtime';
import { Container } from 'pixi.js';

const pad = engine.defineInput({ fields: { x: [0, 320], y: [0, 240], drop: 'press' } });
const materials = { earth: { color: 0x9a6240 }, water: { color: 0x2b9df4, flow: 'liquid' } } as const;
const block = (width: number, height: number) => engine.Bitmap.fromPicture(Array(height).fill('#'.repeat(width)));
const masks = [block(80, 8), block(12, 12), block(6, 12), engine.Bitmap.circle(10)];
const [RAFT, BOX, SAILOR, BOULDER] = masks.keys();

function put(world: engine.World, kind: engine.Component, frame: number, x: number, y: number): number {
  const body = engine.spawn(world, world.Position, world.Velocity, world.Sprite, kind);
  [world.Sprite.frame[body], world.Position.x[body], world.Position.y[body]] = [frame, x, y];
  return body;
}

function createWorld({ seed }: { seed: number }) {
  const world = engine.createWorld({ seed, width: 320, height: 240, masks });
  const terrain = engine.addTerrain(world, { materials });
  terrain.fillRect(0, 225, 320, 15, 'earth');
  terrain.fillRect(0, 160, 320, 65, 'water');
  terrain.fillRect(0, 110, 50, 50, 'water');
  const Rigid = engine.addRigidBodies(world, { ground: terrain, density: 0.4 });
  put(world, Rigid, RAFT, 120, 155);
  put(world, Rigid, BOX, 166, 143);
  put(world, engine.addWalkers(world, { ground: terrain }), SAILOR, 146, 143);
  const boulder = put(world, Rigid, BOULDER, 270, -2000);
  Rigid.density[boulder] = 2.5;
  return engine.extendWorld(world, { terrain, boulder });
}
type World = ReturnType<typeof createWorld>;

function drop(world: World): void {
  const { Position, Velocity, boulder } = world;
  const { x, y, drop } = pad.read(world);
  if (!drop) return;
  [Position.x[boulder], Position.y[boulder]] = [Math.max(0, Math.min(x - 10, 298)), Math.min(y, 60) - 10];
  Velocity.x[boulder] = Velocity.y[boulder] = 0;
}

const { flowTerrain, moveRigidBodies, moveWalkers } = engine;
const systems = engine.inOrder<World>({ drop, flowTerrain, moveRigidBodies, moveWalkers });

export default defineCartridge({
  title: 'Raft',
  rules: engine.defineRules({ id: 'raft', version: 1, input: pad, createWorld, systems }),
  field: { width: 320, height: 240, background: 0x2a2a5e },
  createView(world) {
    const bodies = SpriteBatch.ofEntities(world, [0xc8955a, 0xffc857, 0x6ee7b7, 0x8d8fa8]);
    return { root: new Container({ children: [new TerrainSprite(world.terrain), bodies] }) };
  },
  createControls(input) {
    const pointer = addPointer(input);
    return () => pad.fit({ x: pointer.x, y: pointer.y, drop: pointer.left.held });
  },
});
