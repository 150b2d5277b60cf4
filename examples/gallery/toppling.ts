// With rigid bodies, what is cut loose topples, and is ground again when it rests. Drag through the towers or the bridge.
import * as engine from 'bulwark-engine';
import { TerrainSprite } from 'bulwark-engine/render';
import { addPointer, defineCartridge } from 'bulwark-engine/runtime';

const pad = engine.defineInput({ fields: { x: [0, 320], y: [0, 240], cut: 'button' } });
const materials = {
  rock: { color: 0x4c4c6b, hardness: Number.POSITIVE_INFINITY },
  stone: { color: 0xd9c7a8 },
  wood: { color: 0xa8703c, density: 0.5 },
  water: { color: 0x2b9df4, flow: 'liquid' },
} as const;
const bricks = (x: number, y: number) => (y % 6 === 0 || (x + 5 * Math.floor(y / 6)) % 10 === 0 ? 0x8f7a66 : 0xd9c7a8);

function createWorld({ seed }: { seed: number }) {
  const world = engine.createWorld({ seed, width: 320, height: 240 });
  const terrain = engine.addTerrain(world, { materials });
  terrain.fillRect(0, 190, 320, 50, 'rock');
  terrain.fillRect(200, 190, 100, 42, null);
  terrain.fillRect(200, 204, 100, 28, 'water');
  terrain.fillRect(190, 130, 120, 7, 'wood');
  for (const x of [190, 302]) terrain.fillRect(x, 137, 8, 53, 'stone');
  for (const x of [14, 150]) terrain.fillRect(x, 50 + x / 2, 18, 140 - x / 2, { material: 'stone', color: bricks });
  engine.addRigidBodies(world, { ground: terrain });
  return engine.extendWorld(world, { terrain, blade: engine.defineState(world, 'blade', { x: 0, y: 0, cut: false }) });
}
type World = ReturnType<typeof createWorld>;

function cut(world: World): void {
  const { terrain, blade, tick } = world;
  const now = pad.read(world);
  if (now.cut && blade.cut) terrain.fillLine(blade.x, blade.y, now.x, now.y, 2, { dig: 1 });
  Object.assign(blade, now);
  // Left alone, it cuts a tower and the bridge by itself.
  if (tick === 20) terrain.fillCircle(34, 176, 20, { dig: 1 });
  if (tick === 200) terrain.fillLine(204, 128, 204, 138, 2, { dig: 1 });
  if (tick === 230) terrain.fillRect(300, 137, 12, 2, { dig: 1 });
}

const { flowTerrain, dropLoosePieces, moveRigidBodies } = engine;
const systems = engine.inOrder<World>({ cut, flowTerrain, dropLoosePieces, moveRigidBodies });

export default defineCartridge({
  title: 'Toppling ground',
  rules: engine.defineRules({ id: 'toppling', version: 1, input: pad, createWorld, systems }),
  field: { width: 320, height: 240, background: 0x2a2a5e },
  createView: (world) => ({ root: new TerrainSprite(world.terrain) }),
  createControls(input) {
    const pointer = addPointer(input);
    return () => pad.fit({ x: pointer.x, y: pointer.y, cut: pointer.left.held });
  },
});
