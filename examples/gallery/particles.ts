// The rules say what happened, and the view turns it into sparks. Click or tap the sky for more.
import * as engine from 'bulwark-engine';
import { Particles } from 'bulwark-engine/render';
import { addPointer, defineCartridge } from 'bulwark-engine/runtime';
import { Container } from 'pixi.js';

const size = { width: 320, height: 240 };
const COLORS = [0xff5d8f, 0xffd15c, 0x52e892, 0x4cc9f0, 0xb98cff];
const pad = engine.defineInput({ fields: { x: [0, size.width], y: [0, size.height], launch: 'press' } });

/** Events are for the view and the speaker. Particles are no part of the state, so they cost a replay nothing. */
function launch(world: engine.World): void {
  const { events, random, tick } = world;
  const { x, y, launch } = pad.read(world);
  const color = COLORS[random.below(COLORS.length)];
  if (launch) events.emit('burst', x, y, color);
  else if (tick % 30 === 0) events.emit('burst', 40 + random.below(240), 35 + random.below(80), color);
}

const createWorld = ({ seed }: { seed: number }) => engine.createWorld({ seed, ...size });
const systems = engine.inOrder({ launch });

export default defineCartridge({
  title: 'Particles',
  rules: engine.defineRules({ id: 'particles', version: 1, input: pad, createWorld, systems }),
  field: { ...size, background: 0x0b1026 },
  createView(world) {
    // Times are in ticks. Each list is passed through in the course of a particle's life.
    const fading = { capacity: 16_000, additive: true, alphas: [1, 0.9, 0] };
    const sparks = new Particles({
      ...fading,
      life: [50, 100],
      speed: [0.2, 2.6],
      drag: 0.045,
      gravity: 0.014,
      sizes: [2, 1],
    });
    const flames = new Particles({ ...fading, colors: [0xfff3b0, 0xff8a2c, 0xa02030, 0x302040], sizes: [5, 3, 1] });
    flames.stream(160, 234, 4, { life: [25, 65], speed: [0.4, 1.3], direction: [-104, -76], radius: 12 });
    return {
      root: new Container({ children: [sparks, flames] }),
      onEvent: ({ a: x, b: y, c: tint }) => sparks.burst(x, y, 300, { tint }),
      reset: () => sparks.clear(),
      draw(_, lag) {
        for (const particles of [sparks, flames]) particles.update(world.tick - lag);
      },
    };
  },
  createControls(input) {
    const pointer = addPointer(input);
    return () => pad.fit({ x: pointer.x, y: pointer.y, launch: pointer.left.held });
  },
});
