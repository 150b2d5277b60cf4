import { lengthened } from '../ecs/contacts.ts';
import type { IdSet } from '../ecs/id-set.ts';
import { type Component, MEMBERS } from '../ecs/registry.ts';
import type { World } from '../ecs/world.ts';
import type { Bitmap } from '../terrain/bitmap.ts';
import { firstOverlap } from '../terrain/sweep.ts';
import type { BoxGrid } from './box-grid.ts';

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
  private readonly world: World;
  private readonly kinds: IdSet[];

  /** A target is whatever has one of the components `kinds`. */
  constructor(world: World, kinds: Component[]) {
    this.world = world;
    this.kinds = kinds.map((kind) => kind[MEMBERS]);
  }

  gather(): void {
    const { world } = this;
    if (this.listedStructure !== world.registry.structure) this.listRows();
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

  /** Enters each target in `grid` under its index, with the box that it stands in. */
  fill(grid: BoxGrid): void {
    const { count, x, y, bitmap } = this;
    grid.reset(count);
    for (let at = 0; at < count; at++)
      grid.set(at, x[at], y[at], x[at] + bitmap[at].width - 1, y[at] + bitmap[at].height - 1);
    grid.sort();
  }

  /** Lists the contact of a projectile's row whose mask touches target number `index` when it is at (x, y). */
  addContact(index: number, entity: number, row: number, x: number, y: number): void {
    const { contacts, masks, Shield, Sprite } = this.world;
    const bitmap = this.bitmap[index];
    const left = this.x[index];
    const top = this.y[index];
    const pixel = firstOverlap(bitmap, masks[Sprite.frame[row]], x - left, y - top);
    const target = this.entity[index];
    const pixelY = (pixel / bitmap.stride) | 0;
    const pixelX = pixel - pixelY * bitmap.stride;
    contacts.add(entity, row, target, left + pixelX, top + pixelY, Shield.has[target] === 1, this.row[index]);
  }

  private nextEntity(after: number): number {
    let lowest = 0;
    for (let i = 0; i < this.kinds.length; i++) {
      const entity = this.kinds[i].next(after);
      if (entity !== 0 && (lowest === 0 || entity < lowest)) lowest = entity;
    }
    return lowest;
  }

  private listRows(): void {
    const { Shield, Run, registry } = this.world;
    let at = 0;
    this.listedStructure = registry.structure;
    for (let entity = this.nextEntity(0); entity; entity = this.nextEntity(entity)) {
      const hasRows = Run.has[entity] === 1 && !Shield.has[entity] && registry.behaviour.solidRows;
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
