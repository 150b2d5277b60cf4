// Two players race to paint the floor. Gold has W A S D and Blue the arrow keys, or a gamepad or a thumb each.
import * as engine from 'bulwark-engine';
import { PixelText, SpriteBatch, TerrainSprite } from 'bulwark-engine/render';
import { addStick, addTouchStick, defineCartridge } from 'bulwark-engine/runtime';
import { Container } from 'pixi.js';

const size = { width: 240, height: 180 };
const PLAYERS = [
  { paint: 'gold', side: 'left', keys: ['KeyW', 'KeyA', 'KeyS', 'KeyD'] },
  { paint: 'blue', side: 'right', keys: ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'] },
] as const;
const pad = engine.defineInput({ players: 2, fields: { x: [-100, 100], y: [-100, 100] } });

function createWorld({ seed }: { seed: number }) {
  const world = engine.createWorld({ seed, ...size, masks: [engine.Bitmap.circle(3)] });
  const floor = engine.addTerrain(world, { materials: { gold: { color: 0xf2b134 }, blue: { color: 0x3d9df0 } } });
  const brushes = PLAYERS.map(() => engine.spawn(world, world.Position, world.Velocity, world.Sprite));
  for (const [player, brush] of brushes.entries()) {
    [world.Position.x[brush], world.Position.y[brush]] = [117, 60 + 60 * player];
    [world.Velocity.x[brush], world.Velocity.y[brush]] = player === 0 ? [-1.5, 0.5] : [0.7, -1.4];
  }
  return engine.extendWorld(world, { floor, brushes });
}
type World = ReturnType<typeof createWorld>;

function paint(world: World): void {
  const { Position, Velocity, floor } = world;
  for (const [player, brush] of world.brushes.entries()) {
    // Each player has an input of their own in every tick, and a replay holds them all.
    const { x, y } = pad.read(world, player);
    if (x || y) [Velocity.x[brush], Velocity.y[brush]] = [x / 60, y / 60];
    if (Math.abs(Position.x[brush] + Velocity.x[brush] - 117) > 114) Velocity.x[brush] *= -1;
    if (Math.abs(Position.y[brush] + Velocity.y[brush] - 96) > 74) Velocity.y[brush] *= -1;
    floor.fillCircle(Position.x[brush] + 3, Position.y[brush] + 3, 8, PLAYERS[player].paint);
  }
}

const systems = engine.inOrder<World>({ paint, move: engine.move });

export default defineCartridge({
  title: 'Two players',
  rules: engine.defineRules({ id: 'two-players', version: 1, input: pad, createWorld, systems }),
  field: { ...size, background: 0x1a1f40 },
  createView(world) {
    const score = new PixelText('', { x: 120, y: 4, align: 'center' });
    return {
      root: new Container({ children: [new TerrainSprite(world.floor), SpriteBatch.of(world, [world.Sprite]), score] }),
      draw: () => (score.text = `Gold ${world.floor.count('gold')}   Blue ${world.floor.count('blue')}`),
    };
  },
  createControls(input) {
    const sticks = PLAYERS.map(({ keys }, player) => addStick(input, { pad: 'left', player, keys }));
    for (const [player, { side }] of PLAYERS.entries()) addTouchStick(input, sticks[player], { side });
    return () => sticks.map(({ x, y }) => pad.fit({ x: 100 * x, y: 100 * y }));
  },
});
