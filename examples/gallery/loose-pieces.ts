// Whatever is no longer held up falls, in one piece. Drag across the pillars, or through the towers.
import * as engine from 'bulwark-engine';
import { TerrainSprite } from 'bulwark-engine/render';
import { addPointer, defineCartridge } from 'bulwark-engine/runtime';

const size = { width: 320, height: 240 };
const pad = engine.defineInput({ fields: { x: [0, size.width], y: [0, size.height], cut: 'button' } });
const materials = {
  // What never erodes holds up all that touches it.
  rock: { color: 0x4c4c6b, hardness: Number.POSITIVE_INFINITY },
  stone: { color: 0xd9c7a8 },
  water: { color: 0x2b9df4, flow: 'liquid' },
} as const;

function createWorld({ seed }: { seed: number }) {
  const world = engine.createWorld({ seed, ...size });
  const terrain = engine.addTerrain(world, { materials });
  terrain.fillRect(0, 190, size.width, 50, 'water');
  terrain.fillRect(0, 228, size.width, 12, 'rock');
  for (const [i, x] of [45, 122, 198, 275].entries()) {
    const top = 50 + 22 * (i % 3);
    terrain.fillRect(x - 3, top, 7, 228 - top, 'stone');
    terrain.fillRect(x - 18, top, 37, 56, 'stone');
    for (const dx of [-8, 8]) terrain.fillLine(x + dx, top + 16, x + dx, top + 26, 3, { paint: 0x3b2d55 });
    for (let y = 0; y < 24; y++)
      terrain.fillRect(x - y, top - 24 + y, 2 * y + 1, 1, { material: 'stone', color: 0xe0584f });
  }
  return engine.extendWorld(world, { terrain, blade: engine.defineState(world, 'blade', { x: 0, y: 0, cut: false }) });
}
type World = ReturnType<typeof createWorld>;

function cut(world: World): void {
  const { terrain, blade, tick } = world;
  const now = pad.read(world);
  if (now.cut && blade.cut) terrain.fillLine(blade.x, blade.y, now.x, now.y, 3, { dig: 1 });
  Object.assign(blade, now);
  // The first pillar crumbles by itself.
  if (tick === 60) terrain.fillLine(45, 116, 45, 226, 5, { dig: 1 });
}

const { flowTerrain, dropLoosePieces } = engine;
const systems = engine.inOrder<World>({ cut, flowTerrain, dropLoosePieces });

export default defineCartridge({
  title: 'Loose pieces',
  rules: engine.defineRules({ id: 'loose-pieces', version: 1, input: pad, createWorld, systems }),
  field: { ...size, background: 0x2a2a5e },
  createView: (world) => ({ root: new TerrainSprite(world.terrain) }),
  createControls(input) {
    const pointer = addPointer(input);
    return () => pad.fit({ x: pointer.x, y: pointer.y, cut: pointer.left.held });
  },
});
