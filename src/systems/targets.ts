import type { World } from '../ecs/world.ts';
import type { Bitmap } from '../terrain/bitmap.ts';

/** What can stop a projectile, by rising entity id: scratch that is gathered afresh each tick. */
export class Targets {
  count = 0;
  readonly entity: Int32Array;
  readonly x: Int32Array;
  readonly y: Int32Array;
  readonly bitmap: Bitmap[] = [];

  constructor(capacity: number) {
    this.entity = new Int32Array(capacity);
    this.x = new Int32Array(capacity);
    this.y = new Int32Array(capacity);
  }

  gather(world: World): void {
    const { Shield, Solid, Sprite, Position, bitmaps, masks } = world;
    const shields = Shield.has;
    const solids = Solid.has;
    this.count = 0;
    for (let entity = 1; entity < shields.length; entity++) {
      if (!shields[entity] && !solids[entity]) continue;
      const at = this.count++;
      this.entity[at] = entity;
      this.x[at] = Math.floor(Position.x[entity]);
      this.y[at] = Math.floor(Position.y[entity]);
      this.bitmap[at] = shields[entity] ? bitmaps[Shield.bitmap[entity]] : maskOf(masks, Sprite.frame[entity]);
    }
  }
}

export function maskOf(masks: readonly Bitmap[], index: number): Bitmap {
  if (index < masks.length) return masks[index];
  throw new RangeError(`Mask ${index} is in use, but the world has ${masks.length}. Add it to "masks" in createWorld.`);
}
