import { BitmapSprite, PixelText, SpriteBatch } from 'bulwark-engine/render';
import type { View } from 'bulwark-engine/runtime';
import { Container, Sprite, Texture } from 'pixi.js';
import { BARREL_PX } from './rules.ts';
import { type Battlefield, FIELD } from './world.ts';

const COLORS = [0xffc857, 0x5cc2ff, 0xffffff];
const NAMES = ['Gold', 'Blue'];

/** One pixel wide: a picture repeats to fill its bitmap. */
const SOIL = new ImageData(1, FIELD.height);
for (let y = 0; y < FIELD.height; y++) SOIL.data.set([y / 9, 290 - y / 4.4 + (y & 32) / 4, 80, 255], y * 4);

function caption({ turn, tanks, Tank }: Battlefield): string {
  const health = tanks.map((tank, player) => `${NAMES[player]} ${Tank.health[tank]}`).join('   ');
  if (turn.over) return `${health}\n${NAMES[tanks.findIndex((tank) => Tank.health[tank] > 0)] ?? 'Nobody'} wins!`;
  const tank = tanks[turn.player];
  const wind = `${turn.wind < 0 ? '<-' : '->'} ${Math.abs(turn.wind)}`;
  const aim = `angle ${Math.round(Tank.degrees[tank])}, power ${Math.round(Tank.power[tank])}`;
  return `${health}   Wind ${wind}\n${NAMES[turn.player]}: ${aim}. Arrows aim, Space fires.`;
}

export function createView(world: Battlefield): View {
  const barrels = NAMES.map(
    (_, player) =>
      new Sprite({
        texture: Texture.WHITE,
        tint: COLORS[player],
        anchor: { x: 0, y: 0.5 },
        width: BARREL_PX,
        height: 8,
      }),
  );
  const sprites = SpriteBatch.ofEntities(world, COLORS);
  const text = new PixelText('', { x: 32, y: 24 });
  text.scale.set(5);
  return {
    root: new Container({ children: [new BitmapSprite(world.ground, { picture: SOIL }), ...barrels, sprites, text] }),
    draw(_, lag) {
      sprites.lag = lag;
      text.text = caption(world);
      for (const [player, tank] of world.tanks.entries()) {
        barrels[player].position.set(world.Position.x[tank] + 28, world.Position.y[tank] + 10);
        barrels[player].angle = -world.Tank.degrees[tank];
      }
    },
  };
}
