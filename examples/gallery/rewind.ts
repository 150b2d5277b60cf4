// Every game can run backwards, sand and all. Press B to break the glass, and then hold R to rewind.
import * as engine from 'bulwark-engine';
import { PixelText, TerrainSprite } from 'bulwark-engine/render';
import { addTouchButtons, defineCartridge } from 'bulwark-engine/runtime';
import { Container } from 'pixi.js';

const size = { width: 240, height: 180 };
const materials = { glass: { color: 0x8fa3d8 }, sand: { color: 0xeac57c, flow: 'powder' } } as const;
const pad = engine.defineInput({ fields: { smash: 'press' } });
const STRIPES = [0xff5d8f, 0xffb347, 0xffe27a, 0x52e892, 0x4cc9f0, 0xb98cff];
const halfAt = (y: number): number => Math.min(3 + Math.floor(0.9 * Math.abs(y - 90)), 50);

function createWorld({ seed }: { seed: number }) {
  const world = engine.createWorld({ seed, ...size });
  const terrain = engine.addTerrain(world, { materials });
  for (let y = 8; y < 172; y++) {
    const half = halfAt(y);
    terrain.fillRect(117 - half, y, 2 * half + 6, 1, 'glass');
    const color = STRIPES[(y >> 3) % STRIPES.length];
    terrain.fillRect(120 - half, y, 2 * half, 1, y >= 24 && y < 88 ? { material: 'sand', color } : null);
  }
  for (const y of [6, 173]) terrain.fillLine(62, y, 177, y, 3, 'glass');
  return engine.extendWorld(world, { terrain });
}
type World = ReturnType<typeof createWorld>;

/** The rules know nothing of rewinding. */
function smash(world: World): void {
  const y = 60 + (world.tick % 25);
  if (pad.read(world).smash) world.terrain.blast(120 + (world.tick % 2 ? 1 : -1) * halfAt(y), y, 7, 1);
}

const systems = engine.inOrder<World>({ smash, flowTerrain: engine.flowTerrain });

export default defineCartridge({
  title: 'Rewind',
  rules: engine.defineRules({ id: 'rewind', version: 2, input: pad, createWorld, systems }),
  field: { ...size, background: 0x171a38 },
  createView(world) {
    const clock = new PixelText('', { x: 6, y: 6 });
    return {
      root: new Container({ children: [new TerrainSprite(world.terrain), clock] }),
      draw: () => (clock.text = `Tick\n${world.tick}`),
    };
  },
  createControls(input, player) {
    const [smash, rewind] = ['b', 'r'].map((letter) => input.button({ letters: [letter] }));
    addTouchButtons(input, [['Break', smash]], { side: 'left' });
    addTouchButtons(input, [['Back', rewind]], { side: 'right' });
    return () => {
      // Four ticks back, and then forward by the one that this input is for.
      if (rewind.held) player.seek(Math.max(player.game.tick - 4, 0));
      return { smash: smash.held };
    };
  },
});
