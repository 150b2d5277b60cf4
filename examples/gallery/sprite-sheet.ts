// One sheet of 16x16 frames animates a crowd, in one draw call. Hold the mouse or a finger down, and they dig.
import * as engine from 'bulwark-engine';
import { SpriteBatch } from 'bulwark-engine/render';
import { addPointer, defineCartridge } from 'bulwark-engine/runtime';
import { loadSheet } from 'bulwark-engine/sheets';

const size = { width: 160, height: 120 };
const pad = engine.defineInput({ fields: { dig: 'button' } });
const animations = {
  goldWalks: { frames: [2, 3, 4, 5], ms: 110 },
  blueWalks: { frames: [12, 13, 14, 15], ms: 110 },
  goldDigs: { frames: [7, 8], ms: 140 },
  blueDigs: { frames: [17, 18], ms: 140 },
};

function createWorld({ seed }: { seed: number }) {
  const world = engine.createWorld({ seed, ...size });
  const Look = engine.defineComponent(world, 'Look', { animation: Uint8Array, start: Int32Array, flip: Uint8Array });
  for (let i = 0; i < 26; i++) {
    const digger = engine.spawn(world, world.Position, world.Sprite, Look);
    world.Position.x[digger] = world.random.below(size.width - 16);
    world.Position.y[digger] = 2 + 4 * i;
    Look.start[digger] = -world.random.below(60);
    Look.flip[digger] = world.random.below(2);
  }
  return engine.extendWorld(world, { Look });
}
type World = ReturnType<typeof createWorld>;

/** The rules only choose an animation. Its frame follows from the tick, so it is right after any rewind. */
function stroll(world: World): void {
  const { Position, Look } = world;
  const { dig } = pad.read(world);
  for (const digger of engine.select(world, [Look])) {
    Look.animation[digger] = (digger % 2) + (dig ? 2 : 0);
    if (!dig) Position.x[digger] += Look.flip[digger] ? -0.4 : 0.4;
    if (Position.x[digger] < 0) Look.flip[digger] = 0;
    if (Position.x[digger] > size.width - 16) Look.flip[digger] = 1;
  }
}

const systems = engine.inOrder<World>({ stroll });
const image = new URL('sprite-sheet.png', import.meta.url); // Ten frames a row. Copy it too, or put your own here.

export default loadSheet({ image, grid: [16, 16], anchor: [0.5, 0.5], animations }).then((sheet) =>
  defineCartridge({
    title: 'A sprite sheet',
    rules: engine.defineRules({ id: 'sprite-sheet', version: 1, input: pad, createWorld, systems }),
    field: { ...size, background: 0x3f8a55 },
    createView(world) {
      const { animation, start: animationStart, flip } = world.Look;
      const look = { sheet, animations: Object.keys(animations), columns: { animation, animationStart, flip } };
      return { root: SpriteBatch.of(world, [world.Look], look) };
    },
    createControls(input) {
      const pointer = addPointer(input);
      return () => ({ dig: pointer.left.held });
    },
  }),
);
