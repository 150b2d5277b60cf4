// Sand piles up and sinks, and water finds its level. Drag to cut through the bowls and the shelf.
import * as engine from 'bulwark-engine';
import { TerrainSprite } from 'bulwark-engine/render';
import { addPointer, defineCartridge } from 'bulwark-engine/runtime';

const size = { width: 320, height: 240 };
const pad = engine.defineInput({ fields: { x: [0, size.width], y: [0, size.height], cut: 'button' } });
const materials = {
  clay: { color: 0xb5654a },
  sand: { color: 0xeac57c, flow: 'powder', density: 3 },
  water: { color: 0x2b9df4, flow: 'liquid', density: 2 },
  oil: { color: 0xc77dff, flow: 'liquid', density: 1 },
} as const;

function createWorld({ seed }: { seed: number }) {
  const world = engine.createWorld({ seed, ...size });
  // What falls out of the open bottom is gone.
  const terrain = engine.addTerrain(world, { materials, open: true });
  terrain.fillCircle(160, 130, 100, 'clay');
  terrain.fillCircle(160, 130, 93, null);
  terrain.fillRect(0, 0, size.width, 150, null);
  terrain.fillRect(80, 150, 160, 30, { material: 'water', onlyEmpty: true });
  terrain.fillCircle(215, 60, 34, 'clay');
  terrain.fillCircle(215, 60, 29, 'oil');
  terrain.fillRect(170, 0, 90, 62, null);
  terrain.fillLine(50, 80, 120, 88, 3, 'clay');
  return engine.extendWorld(world, { terrain, last: engine.defineState(world, 'last', { x: 0, y: 0, cut: false }) });
}
type World = ReturnType<typeof createWorld>;

function pour({ terrain, random }: World): void {
  terrain.fillRect(96 + random.below(8), 0, 1, 2, 'sand');
  terrain.fillRect(210 + random.below(8), 0, 1, 2, 'water');
}

function cut(world: World): void {
  const now = pad.read(world);
  const from = world.last.cut ? world.last : now; // A line, so that a quick drag leaves no gaps.
  if (now.cut) world.terrain.fillLine(from.x, from.y, now.x, now.y, 5, { dig: 1 });
  Object.assign(world.last, now);
}

const systems = engine.inOrder<World>({ pour, cut, flowTerrain: engine.flowTerrain });

export default defineCartridge({
  title: 'Sand and water',
  rules: engine.defineRules({ id: 'sand-and-water', version: 2, input: pad, createWorld, systems }),
  field: { ...size, background: 0x171a38 },
  createView: (world) => ({ root: new TerrainSprite(world.terrain) }),
  createControls(input) {
    const pointer = addPointer(input);
    return () => pad.fit({ x: pointer.x, y: pointer.y, cut: pointer.left.held });
  },
});
