// Up to eight friends race to paint the floor. Press Invite, and send the link. Steer with the arrow keys or a thumb.
import * as engine from 'bulwark-engine';
import { PixelText, SpriteBatch, TerrainSprite } from 'bulwark-engine/render';
import { addStick, addTouchStick, defineCartridge } from 'bulwark-engine/runtime';
import { Container } from 'pixi.js';

const size = { width: 320, height: 240 };
const COLORS = [0xf2b134, 0x3d9df0, 0xe5484d, 0x46a758, 0xab6de0, 0xf07a2e, 0x2ec4b6, 0xe879b9];
// `here` is true while someone has that seat. Played alone, it is true for the first.
const pad = engine.defineInput({ players: 8, fields: { here: 'seated', x: [-8, 8], y: [-8, 8] } });

function createWorld({ seed }: { seed: number }) {
  const world = engine.createWorld({ seed, ...size, masks: [engine.Bitmap.circle(3)] });
  const materials = Object.fromEntries(COLORS.map((color, seat) => [seat, { color }]));
  const brushes = engine.defineArray(world, 'brushes', Int32Array, pad.players);
  return engine.extendWorld(world, { floor: engine.addTerrain(world, { materials }), brushes });
}
type World = ReturnType<typeof createWorld>;

function paint(world: World): void {
  const { Position, brushes, floor } = world;
  for (const [seat, brush] of brushes.entries()) {
    const { here, x, y } = pad.read(world, seat);
    if (brush && !here) engine.despawn(world, brush);
    brushes[seat] = here ? brush || engine.spawn(world, Position, world.Sprite) : 0;
    if (!here) continue;
    const [fromX, fromY] = brush ? [Position.x[brush], Position.y[brush]] : [50 + 30 * seat, 120];
    Position.x[brushes[seat]] = Math.max(4, Math.min(fromX + x / 5, size.width - 11));
    Position.y[brushes[seat]] = Math.max(20, Math.min(fromY + y / 5, size.height - 11));
    floor.fillCircle(fromX + 3, fromY + 3, 8, String(seat));
  }
}

export default defineCartridge({
  title: 'Online',
  rules: engine.defineRules({ id: 'online', version: 1, input: pad, createWorld, systems: [paint] }),
  field: { ...size, background: 0x1a1f40 },
  createView(world, display) {
    const tags = COLORS.map(() => new PixelText('', { align: 'center', outline: 0x1a1f40 }));
    return {
      root: new Container({ children: [new TerrainSprite(world.floor), SpriteBatch.ofEntities(world), ...tags] }),
      draw() {
        for (const [seat, brush] of world.brushes.entries()) {
          const name = seat === display.seat ? 'You' : display.names[seat] || `Player ${seat + 1}`;
          tags[seat].text = brush ? `${name} ${Math.round(world.floor.count(String(seat)) / 768)}%` : '';
          tags[seat].position.set(world.Position.x[brush] + 3, world.Position.y[brush] - 16);
        }
      },
    };
  },
  createControls(input) {
    const stick = addStick(input, { pad: 'left', keys: ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'] });
    addTouchStick(input, stick, { side: 'left' });
    return () => pad.fit({ x: 8 * stick.x, y: 8 * stick.y }); // It goes to whichever seat is this player's.
  },
});
