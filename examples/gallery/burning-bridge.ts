// A bridge burns through, falls in burning pieces, and floats. Click or tap to light a fire.
import * as engine from 'bulwark-engine';
import { TerrainSprite } from 'bulwark-engine/render';
import { addPointer, defineCartridge } from 'bulwark-engine/runtime';

const pad = engine.defineInput({ fields: { x: [0, 320], y: [0, 240], light: 'button' } });
const { COMMON_MATERIALS: materials, COMMON_REACTIONS: reactions } = engine;

function createWorld({ seed }: { seed: number }) {
  const world = engine.createWorld({ seed, width: 320, height: 240 });
  const terrain = engine.addTerrain(world, { materials, reactions, open: { top: true } });
  terrain.fillRect(0, 225, 320, 15, 'rock');
  for (const x of [0, 280]) terrain.fillRect(x, 90, 40, 135, 'rock');
  terrain.fillRect(40, 190, 240, 35, 'water');
  // A deck, a rail, and the braces between them.
  terrain.fillRect(38, 86, 244, 4, 'wood');
  terrain.fillRect(60, 66, 200, 4, 'wood');
  for (let x = 40; x < 280; x += 40) {
    terrain.fillLine(x, 87, x + 20, 68, 1, 'wood');
    terrain.fillLine(x + 20, 68, x + 40, 87, 1, 'wood');
  }
  engine.addRigidBodies(world, { ground: terrain });
  return engine.extendWorld(world, { terrain });
}
type World = ReturnType<typeof createWorld>;

function light(world: World): void {
  const { terrain, tick } = world;
  const { x, y, light } = pad.read(world);
  const flame = { material: 'fire', onlyEmpty: true } as const;
  if (light) terrain.fillCircle(x, y, 5, flame);
  // Left alone, it is lit near both ends.
  if (tick > 30 && tick < 60) terrain.fillCircle(48, 93, 5, flame);
  if (tick > 90 && tick < 120) terrain.fillCircle(270, 93, 5, flame);
}

const { flowTerrain, dropLoosePieces, moveRigidBodies } = engine;
const systems = engine.inOrder<World>({ light, flowTerrain, dropLoosePieces, moveRigidBodies });

export default defineCartridge({
  title: 'Burning bridge',
  rules: engine.defineRules({ id: 'burning-bridge', version: 1, input: pad, createWorld, systems }),
  field: { width: 320, height: 240, background: 0x171733 },
  createView: (world) => ({ root: new TerrainSprite(world.terrain) }),
  createControls(input) {
    const pointer = addPointer(input);
    return () => pad.fit({ x: pointer.x, y: pointer.y, light: pointer.left.held });
  },
});
