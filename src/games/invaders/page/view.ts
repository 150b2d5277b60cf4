import { select } from 'bulwark-engine';
import { BitmapSprite, SpriteBatch } from 'bulwark-engine/render';
import type { View } from 'bulwark-engine/runtime';
import { Container, Sprite, Texture } from 'pixi.js';
import { FIELD_WIDTH_PX } from '../field.ts';
import type { InvadersWorld } from '../world.ts';
import type { Cabinet } from './cabinet.ts';
import { Captions, captionPage } from './captions.ts';

const [RED, GREEN] = [0xff2020, 0x20ff20];
/** The picture is white on black, and takes its colour from strips of film over it. */
const BANDS = [
  { x: 0, y: 32, width: FIELD_WIDTH_PX, height: 30, tint: RED },
  { x: 0, y: 184, width: FIELD_WIDTH_PX, height: 56, tint: GREEN },
  { x: 16, y: 240, width: 118, height: 16, tint: GREEN },
];

export function createInvadersView(world: InvadersWorld, cabinet: Cabinet): View {
  const shields = select(world, [world.Shield]).map((shield) => {
    const sprite = new BitmapSprite(world.bitmaps[world.Shield.bitmap[shield]]);
    sprite.position.set(world.Position.x[shield], world.Position.y[shield]);
    return sprite;
  });
  const battle = new Container({ children: [...shields, SpriteBatch.ofEntities(world)] });
  const captions = new Captions();
  const film = BANDS.map((band) => new Sprite({ texture: Texture.WHITE, blendMode: 'multiply', ...band }));
  return {
    root: new Container({ children: [battle, captions.root, ...film] }),
    draw() {
      const page = captionPage(world, cabinet);
      battle.visible = page === 'playing' || page === 'demo' || page === 'over';
      // The last strip is for the spare cannons, and would cut the attract mode's line of text in two.
      film[2].visible = cabinet.screen !== 'attract';
      captions.update(world, cabinet, page);
    },
  };
}
