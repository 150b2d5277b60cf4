import type { Bitmap } from '../../bitmap/bitmap.ts';
import { CELL_PX } from '../../bitmap/raster.ts';
import { firstOverlap } from '../../bitmap/sweep.ts';
import { lengthened } from '../../ecs/contacts.ts';
import type { IdSet } from '../../ecs/id-set.ts';
import { type Component, MEMBERS } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';
import { type BodyState, bodiesOf, moverOf, type Turning } from '../bodies/body-state.ts';
import { startPixel } from '../motion/start-pixel.ts';
import { BoxGrid } from './box-grid.ts';

const FIRST_CAPACITY = 64;
/** It is above every id. */
const NO_ID = 1 << 16;
const COLUMNS = ['entity', 'row', 'x', 'y', 'movedX', 'movedY', 'layers'] as const;

/** What can stop a projectile, by rising entity id and then row: scratch that is brought up to date each tick. */
export class Targets {
  count = 0;
  entity = new Int32Array(FIRST_CAPACITY);
  row = new Int32Array(FIRST_CAPACITY);
  x = new Int32Array(FIRST_CAPACITY);
  y = new Int32Array(FIRST_CAPACITY);
  /** How far each has come this tick, in whole pixels, and the layers that it is on. They are 0 but for a traced body. */
  movedX = new Int32Array(FIRST_CAPACITY);
  movedY = new Int32Array(FIRST_CAPACITY);
  layers = new Int32Array(FIRST_CAPACITY);
  /** Read pixels through `pixelsOf`. */
  readonly bitmap: Bitmap[] = [];
  /** Has each under its index, with the box that it has covered. */
  readonly grid = new BoxGrid();
  private turning: Turning | undefined;
  private hasCells = false;
  /** Whether the grid's boxes are still as the last `gather` set them. */
  private areBoxesKept = false;
  /** How often the sets had changed when the rows were listed; -1 if a run is among them, since its count may change. */
  private listedChanges = -1;
  private readonly world: World;
  private readonly only: Component | undefined;

  /** Ground, solids and bodies are targets, or else `only` what has that component. */
  constructor(world: World, only?: Component) {
    this.world = world;
    this.only = only;
  }

  /** Notes where each is now. */
  gather(): void {
    const { world } = this;
    this.listRows();
    const { count, row: rows, x, y, bitmap: targetBitmaps, grid } = this;
    const { bitmaps, masks } = world;
    const { x: positionX, y: positionY } = world.Position;
    const { has: isShield, bitmap: bitmapIndex } = world.Shield;
    const { frame } = world.Sprite;
    const turning = bodiesOf(world)?.turning;
    this.turning = turning;
    const areBoxesKept = this.areBoxesKept === true;
    this.areBoxesKept = true;
    this.hasCells = false;
    grid.reset(count);
    for (let at = 0; at < count; at++) {
      const row = rows[at];
      const turned = turning !== undefined && turning.has[row] === 1 ? turning.frameOf(row) : undefined;
      const left = turned ? turned.x : Math.floor(positionX[row]) | 0;
      const top = turned ? turned.y : Math.floor(positionY[row]) | 0;
      const bitmap = turned
        ? turned.bitmap
        : row < isShield.length && isShield[row]
          ? bitmaps[bitmapIndex[row]]
          : maskOf(masks, frame[row]);
      // Most are what they were a tick ago, and a look costs less than a write.
      if (targetBitmaps[at] !== bitmap) targetBitmaps[at] = bitmap;
      else if (areBoxesKept && x[at] === left && y[at] === top) continue;
      x[at] = left;
      y[at] = top;
      grid.set(at, left, top, left + bitmap.width - 1, top + bitmap.height - 1);
    }
  }

  /** A rigid body's turned pixels are drawn only when something comes near enough to need them. */
  pixelsOf(index: number): Bitmap {
    if (this.turning?.has[this.row[index]] === 1) this.turning.fillFrame(this.row[index]);
    return this.bitmap[index];
  }

  /** After `gather`, notes the way that each body has come. Every other target is at rest. */
  trace(bodies: BodyState): void {
    const { Position, Velocity } = this.world;
    const { Body } = bodies;
    const { count, movedX, movedY, layers, grid } = this;
    this.areBoxesKept = false;
    for (let at = 0; at < count; at++) {
      const entity = this.entity[at];
      movedX[at] = movedY[at] = layers[at] = 0;
      if (!Body.has[entity]) continue;
      layers[at] = Body.layers[entity];
      const mover = moverOf(bodies, entity);
      if (!mover && !Velocity.has[entity]) continue;
      const row = this.row[at];
      movedX[at] = mover ? mover.component.movedX[row] : this.x[at] - startPixel(Position.x[row], Velocity.x[row]);
      movedY[at] = mover ? mover.component.movedY[row] : this.y[at] - startPixel(Position.y[row], Velocity.y[row]);
      grid.stretch(at, -movedX[at], -movedY[at]);
    }
  }

  /** Brings the occupancy grids up to date, and takes the empty sky off the top of each one's box. */
  updateCells(): void {
    if (this.hasCells) return;
    this.hasCells = true;
    this.areBoxesKept = false;
    const { Shield } = this.world;
    for (let at = 0; at < this.count; at++) {
      if (!Shield.has[this.entity[at]]) continue;
      this.bitmap[at].updateCells();
      const { bands } = this.bitmap[at];
      let band = 0;
      while (band < bands.length - 1 && bands[band] === 0) band++;
      this.grid.lowerTop(at, band * CELL_PX);
    }
  }

  /** Lists the contact of a projectile's row whose mask touches target number `index` when it is at (x, y). */
  addContact(index: number, entity: number, row: number, x: number, y: number): void {
    const { contacts, masks, Shield, Sprite } = this.world;
    const bitmap = this.pixelsOf(index);
    const left = this.x[index];
    const top = this.y[index];
    const pixel = firstOverlap(bitmap, masks[Sprite.frame[row]], x - left, y - top);
    const target = this.entity[index];
    const pixelY = (pixel / bitmap.stride) | 0;
    const pixelX = pixel - pixelY * bitmap.stride;
    const turning = bodiesOf(this.world)?.turning;
    const carves = turning?.has[target]
      ? turning.strike(target, row, left + pixelX, top + pixelY)
      : Shield.has[target] === 1;
    contacts.add(entity, row, target, left + pixelX, top + pixelY, carves, this.row[index]);
  }

  private listRows(): void {
    const { world, only } = this;
    const { Shield, Solid, Run, registry } = world;
    const shields = (only ?? Shield)[MEMBERS];
    const solids = (only ?? Solid)[MEMBERS];
    const bodies = (only ?? bodiesOf(world)?.Body ?? Solid)[MEMBERS];
    const changes = shields.changes + solids.changes + bodies.changes + Run[MEMBERS].changes;
    if (changes === this.listedChanges) return;
    let at = 0;
    this.listedChanges = changes;
    this.areBoxesKept = false;
    for (let entity = nextIn(shields, solids, bodies, 0); entity; entity = nextIn(shields, solids, bodies, entity)) {
      const hasRows = (registry.behaviour.hasTargetRows ?? hasTargetRows)(world, entity);
      const first = hasRows ? Run.first[entity] : entity;
      const count = hasRows ? Run.count[entity] : 1;
      if (hasRows) this.listedChanges = -1;
      if (at + count > this.row.length) this.grow(2 * (at + count));
      for (let row = first; row < first + count; row++, at++) {
        this.entity[at] = entity;
        this.row[at] = row;
      }
    }
    this.count = at;
  }

  private grow(capacity: number): void {
    for (const name of COLUMNS) this[name] = lengthened(this[name], capacity);
  }
}

/** The lowest id above `after` that is in any of three sets, or 0. */
function nextIn(a: IdSet, b: IdSet, c: IdSet, after: number): number {
  return Math.min(a.next(after) || NO_ID, b.next(after) || NO_ID, c.next(after) || NO_ID) % NO_ID;
}

function hasTargetRows({ Run, Shield }: World, entity: number): boolean {
  return Run.has[entity] === 1 && !Shield.has[entity];
}

export function maskOf(masks: readonly Bitmap[], index: number): Bitmap {
  if (index < masks.length) return masks[index];
  throw new RangeError(`Mask ${index} is in use, but the world has ${masks.length}. Add it to "masks" in createWorld.`);
}
