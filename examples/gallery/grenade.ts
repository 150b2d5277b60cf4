// A grenade bounces, rolls, and leaves a scorched crater. Click or tap to throw one that way.
import * as engine from 'bulwark-engine';
import { Particles, SpriteBatch, TerrainSprite } from 'bulwark-engine/render';
import { addPointer, defineCartridge } from 'bulwark-engine/runtime';
import { Container } from 'pixi.js';

const pad = engine.defineInput({ fields: { x: [0, 320], y: [0, 240], toss: 'press' } });
const materials = { grass: { color: 0x5fbf4a }, earth: { color: 0x9a6240 }, clay: { color: 0x7c4638 } };

function createWorld({ seed }: { seed: number }) {
  const world = engine.createWorld({ seed, width: 320, height: 240, rows: 100, masks: [engine.Bitmap.circle(3)] });
  const terrain = engine.addTerrain(world, { materials });
  engine.generateTerrain(terrain, { seed, topsoil: 'grass', ground: 'earth', strata: ['clay'], level: 0.4, caves: 0 });
  const Bouncer = engine.addBouncers(world, { ground: terrain, gravity: 0.16, restitution: 0.5 });
  const grenades = engine.definePool(world, 'grenades', { capacity: 100, fields: { age: Uint8Array } }, Bouncer);
  return engine.extendWorld(world, { terrain, grenades, hand: engine.defineState(world, 'hand', { lastToss: -200 }) });
}
type World = ReturnType<typeof createWorld>;

function toss(world: World): void {
  const { x, y, toss } = pad.read(world);
  if (!toss && world.tick - world.hand.lastToss < 90) return; // Left alone, it throws one by itself.
  world.hand.lastToss = world.tick;
  world.grenades.emit(10, 40, toss ? (x - 10) / 60 : 0.6 + 2 * world.random.fraction(), toss ? (y - 40) / 60 - 4 : -2);
}

function burnFuses({ grenades, terrain, events }: World): void {
  for (let i = grenades.count - 1; i >= 0; i--) {
    if (++grenades.age[i] < 170) continue;
    const [x, y] = [grenades.x[i] + 3, grenades.y[i] + 3];
    const { debris } = terrain.blast(x, y, 20, 1, { scorch: 3, debris: 150 });
    for (const chip of debris) events.emit('debris', chip.x, chip.y, chip.color);
    events.emit('exploded', x, y, 0xffd15c);
    grenades.release(i);
  }
}

const systems = engine.inOrder<World>({ toss, fall: engine.dropLoosePieces, bounce: engine.moveBouncers, burnFuses });

export default defineCartridge({
  title: 'A grenade',
  rules: engine.defineRules({ id: 'grenade', version: 2, input: pad, createWorld, systems }),
  field: { width: 320, height: 240, background: 0x3d3473 },
  createView(world) {
    const debris = new Particles({ life: 50, speed: [1, 4], direction: [-150, -30], gravity: 0.14, sizes: [3, 1] });
    const grenades = SpriteBatch.of(world, world.grenades, { colors: 0xffd15c });
    return {
      root: new Container({ children: [new TerrainSprite(world.terrain), grenades, debris] }),
      onEvent: ({ type, a: x, b: y, c: tint }) => debris.burst(x, y, type === 'exploded' ? 40 : 1, { tint }),
      draw: (_, lag) => void debris.update(world.tick - lag),
    };
  },
  createControls(input) {
    const pointer = addPointer(input);
    return () => pad.fit({ x: pointer.x, y: pointer.y, toss: pointer.left.held });
  },
});
