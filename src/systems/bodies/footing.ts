// The ground of walkers or bouncers as they meet it: in the field's coordinates, wherever it has been put or has moved.

import { type Bitmap, POINT } from '../../bitmap/bitmap.ts';
import { defineArray } from '../../ecs/define.ts';
import { MEMBERS } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';
import type { Terrain } from '../../terrain/terrain.ts';

export class Footing {
  /** The ground as projectiles meet it. */
  readonly bitmap: Bitmap;
  readonly terrain: Terrain | undefined;
  /** How far the ground moved between the last two calls of `follow`. */
  movedX = 0;
  movedY = 0;
  private readonly world: World;
  private readonly ground: Bitmap | Terrain;
  /** Where its top left was at the last call of `follow`. This is state. */
  private readonly corner: Int32Array;
  /** What to take from a position before asking the ground. A terrain does that itself. */
  private offsetX = 0;
  private offsetY = 0;

  constructor(world: World, name: string, ground: Bitmap | Terrain) {
    if (typeof ground?.overlaps !== 'function') throw new TypeError('"ground" must be a Bitmap or a terrain.');
    this.world = world;
    this.ground = ground;
    this.terrain = 'materialAt' in ground ? ground : undefined;
    this.bitmap = 'materialAt' in ground ? ground.solids : ground;
    this.corner = defineArray(world, `${name}.groundCorner`, Int32Array, 2);
  }

  /** Call it once a tick, before the rest. A bitmap that is not a shield lies at the field's top left. */
  follow(): void {
    const { Shield, Position, bitmaps } = this.world;
    const { corner } = this;
    let shield = Shield[MEMBERS].next(0);
    while (shield && bitmaps[Shield.bitmap[shield]] !== this.bitmap) shield = Shield[MEMBERS].next(shield);
    const x = shield ? Math.floor(Position.x[shield]) | 0 : 0;
    const y = shield ? Math.floor(Position.y[shield]) | 0 : 0;
    this.movedX = x - corner[0];
    this.movedY = y - corner[1];
    corner[0] = x;
    corner[1] = y;
    this.offsetX = this.terrain ? 0 : x;
    this.offsetY = this.terrain ? 0 : y;
  }

  overlaps(mask: Bitmap, x: number, y: number): boolean {
    return this.ground.overlaps(mask, x - this.offsetX, y - this.offsetY);
  }

  get(x: number, y: number): boolean {
    return this.ground.get(x - this.offsetX, y - this.offsetY);
  }

  /** Removes one pixel, and returns whether it could. A grain of powder stays, since it is on its way somewhere. */
  remove(x: number, y: number): boolean {
    const material = this.terrain?.materialAt(x, y);
    if (material && this.terrain?.materials[material].flow) return false;
    return this.ground.erase(POINT, x - this.offsetX, y - this.offsetY) > 0;
  }
}
