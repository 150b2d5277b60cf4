// Shows the pieces of a terrain that tumble. Each is a bitmap with its own picture, which is made again only when it breaks.
import { Container } from 'pixi.js';
import type { Terrain } from '../../terrain/terrain.ts';
import { BitmapSprite } from './bitmap-sprite.ts';

export class PieceSprites extends Container<BitmapSprite> {
  private readonly terrain: Terrain;

  constructor(terrain: Terrain) {
    super();
    this.terrain = terrain;
  }

  /** For the pieces that it shows now. */
  get uploadedBytes(): number {
    return this.children.reduce((sum, sprite) => sum + sprite.uploadedBytes, 0);
  }

  /** Its own origin is the terrain's top left. */
  follow(): void {
    const { terrain } = this;
    const looks = terrain.loose.tumbler?.looks ?? [];
    const sprites = new Map(this.children.map((sprite) => [sprite.bitmap, sprite]));
    for (const { mask, picture, centre, place, degrees } of looks) {
      const sprite = sprites.get(mask) ?? this.addChild(new BitmapSprite(mask, { picture: picture() }));
      sprites.delete(mask);
      sprite.pivot.set(...centre);
      sprite.position.set(place[0] - terrain.x, place[1] - terrain.y);
      sprite.angle = degrees;
    }
    for (const sprite of sprites.values()) sprite.destroy();
  }
}
