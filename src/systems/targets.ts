import { lengthened } from '../ecs/contacts.ts';
import { MEMBERS } from '../ecs/registry.ts';
import type { World } from '../ecs/world.ts';
import type { Bitmap } from '../terrain/bitmap.ts';

const FIRST_CAPACITY = 64;

/** What can stop a projectile, by rising entity id and then row: scratch that is brought up to date each tick. */
export class Targets {
  count = 0;
  entity = new Int32Array(FIRST_CAPACITY);
  row = new Int32Array(FIRST_CAPACITY);
  x = new Int32Array(FIRST_CAPACITY);
  y = new Int32Array(FIRST_CAPACITY);
  readonly bitmap: Bitmap[] = [];
  /** The world's structure when the rows were listed; -1 if a run is among them, since its count may change. */
  private listedStructure = -1;

  gather(world: World): void {
    if (this.listedStructure !== world.registry.structure) this.listRows(world);
    const { count, row: rows, x, y, bitmap: targetBitmaps } = this;
    const { bitmaps, masks } = world;
    const { x: positionX, y: positionY } = world.Position;
    const { has: isShield, bitmap: bitmapIndex } = world.Shield;
    const { frame } = world.Sprite;
    for (let at = 0; at < count; at++) {
      const row = rows[at];
      x[at] = Math.floor(positionX[row]);
      y[at] = Math.floor(positionY[row]);
      const bitmap = row < isShield.length && isShield[row] ? bitmaps[bitmapIndex[row]] : maskOf(masks, frame[row]);
      // Most are what they were a tick ago, and a look costs less than a write.
      if (targetBitmaps[at] !== bitmap) targetBitmaps[at] = bitmap;
    }
  }

  private listRows({ Shield, Solid, Run, registry }: World): void {
    const shields = Shield[MEMBERS];
    const solids = Solid[MEMBERS];
    let at = 0;
    this.listedStructure = registry.structure;
    for (let shield = shields.next(0), solid = solids.next(0); shield !== 0 || solid !== 0; ) {
      const isShield = shield !== 0 && (solid === 0 || shield <= solid);
      const entity = isShield ? shield : solid;
      if (entity === shield) shield = shields.next(entity);
      if (entity === solid) solid = solids.next(entity);
      const hasRows = Run.has[entity] === 1 && !isShield && registry.behaviour.solidRows;
      const first = hasRows ? Run.first[entity] : entity;
      const count = hasRows ? Run.count[entity] : 1;
      if (hasRows) this.listedStructure = -1;
      if (at + count > this.row.length) this.grow(2 * (at + count));
      for (let row = first; row < first + count; row++, at++) {
        this.entity[at] = entity;
        this.row[at] = row;
      }
    }
    this.count = at;
  }

  private grow(capacity: number): void {
    for (const name of ['entity', 'row', 'x', 'y'] as const) this[name] = lengthened(this[name], capacity);
  }
}

export function maskOf(masks: readonly Bitmap[], index: number): Bitmap {
  if (index < masks.length) return masks[index];
  throw new RangeError(`Mask ${index} is in use, but the world has ${masks.length}. Add it to "masks" in createWorld.`);
}
