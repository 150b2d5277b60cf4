import { Or, type QueryTerm } from 'bitecs';
import { select } from '../ecs/select.ts';
import type { World } from '../ecs/world.ts';
import type { Bitmap } from '../terrain/bitmap.ts';

/** What can stop a projectile, by rising entity id and then row: scratch that is gathered afresh each tick. */
export class Targets {
  count = 0;
  /** The size of all their occupancy grids. */
  cells = 0;
  readonly entity: number[] = [];
  readonly row: number[] = [];
  readonly x: number[] = [];
  readonly y: number[] = [];
  readonly bitmap: Bitmap[] = [];
  private readonly world: World;
  private readonly terms: QueryTerm[];

  constructor(world: World) {
    this.world = world;
    this.terms = [Or(world.Shield, world.Solid)];
  }

  gather(): void {
    const { Shield, Sprite, Position, Run, bitmaps, masks, registry } = this.world;
    const entities = select(this.world, this.terms);
    let at = 0;
    let cells = 0;
    for (let i = 0; i < entities.length; i++) {
      const entity = entities[i];
      const isShield = Shield.has[entity] === 1;
      const hasRows = Run.has[entity] === 1 && !isShield && registry.behaviour.solidRows;
      const first = hasRows ? Run.first[entity] : entity;
      for (let row = first, end = first + (hasRows ? Run.count[entity] : 1); row < end; row++, at++) {
        const bitmap = isShield ? bitmaps[Shield.bitmap[entity]] : maskOf(masks, Sprite.frame[row]);
        this.entity[at] = entity;
        this.row[at] = row;
        this.x[at] = Math.floor(Position.x[row]) | 0;
        this.y[at] = Math.floor(Position.y[row]) | 0;
        this.bitmap[at] = bitmap;
        cells += bitmap.cells.length;
      }
    }
    this.count = at;
    this.cells = cells;
  }
}

export function maskOf(masks: readonly Bitmap[], index: number): Bitmap {
  if (index < masks.length) return masks[index];
  throw new RangeError(`Mask ${index} is in use, but the world has ${masks.length}. Add it to "masks" in createWorld.`);
}
