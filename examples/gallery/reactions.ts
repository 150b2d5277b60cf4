// Wood burns, a stone falls, and lava sets in water, all from a table. Drag to pour fire.
import * as engine from 'bulwark-engine';
import { TerrainSprite } from 'bulwark-engine/render';
import { addPointer, defineCartridge } from 'bulwark-engine/runtime';

const size = { width: 320, height: 240 };
const pad = engine.defineInput({ fields: { x: [0, size.width], y: [0, size.height], pour: 'button' } });
// A material of your own joins in by saying that it burns.
const materials = { ...engine.COMMON_MATERIALS, straw: { color: 0xd8c060, burns: 0.5 } };

function createWorld({ seed }: { seed: number }) {
  const world = engine.createWorld({ seed, ...size });
  const terrain = engine.addTerrain(world, { materials, reactions: engine.COMMON_REACTIONS, open: { top: true } });
  terrain.fillRect(0, 200, 320, 40, 'rock');
  terrain.fillRect(170, 200, 130, 32, 'water');
  terrain.fillLine(320, 120, 270, 136, 3, 'rock');
  for (const x of [40, 110]) terrain.fillRect(x, 120, 8, 80, 'wood');
  terrain.fillRect(32, 112, 94, 8, 'wood');
  terrain.fillRect(60, 88, 38, 24, 'stone');
  terrain.fillRect(10, 188, 130, 12, { material: 'straw', onlyEmpty: true });
  return engine.extendWorld(world, { terrain });
}
type World = ReturnType<typeof createWorld>;

function pour(world: World): void {
  const { terrain, tick } = world;
  const { x, y, pour } = pad.read(world);
  if (pour) terrain.fillCircle(x, y, 4, { material: 'fire', onlyEmpty: true });
  if (tick === 30) terrain.fillCircle(76, 190, 4, 'fire');
  if (tick < 900) terrain.fillRect(310, 110, 2, 1, 'lava');
}

const { flowTerrain, dropLoosePieces } = engine;
const systems = engine.inOrder<World>({ pour, flowTerrain, dropLoosePieces });

export default defineCartridge({
  title: 'Reactions',
  rules: engine.defineRules({ id: 'reactions', version: 1, input: pad, createWorld, systems }),
  field: { ...size, background: 0x1c1c3e },
  createView: (world) => ({ root: new TerrainSprite(world.terrain) }),
  createControls(input) {
    const pointer = addPointer(input);
    return () => pad.fit({ x: pointer.x, y: pointer.y, pour: pointer.left.held });
  },
});
