// For a long run of projectiles: one look-up a row picks out the few that can have touched anything this tick.
import { CELL_PX, CELL_SHIFT } from '../ecs/bitmap/raster.ts';
import type { World } from '../ecs/world.ts';
import type { Targets } from './targets.ts';

/** Faster runs reach so many cells that the map would pick out nearly every row. */
export const MAX_MAPPED_SPEED_PX = 64;
const MARGIN_CELLS = MAX_MAPPED_SPEED_PX / CELL_PX + 2;

/**
 * A map of the field's cells: 1 where a projectile that ends its move there needs a proper test. Its sides are powers
 * of two and it wraps around, so a look-up needs no range check; the part that is not the field is all 1.
 */
export class NearMap {
  /** The rows picked out by `select`. */
  rows = new Int32Array(0);
  private readonly near: Uint8Array;
  private readonly outside: Uint8Array;
  private readonly shift: number;
  private readonly wrapX: number;
  private readonly wrapY: number;
  private readonly maskWidth: number;
  private readonly maskHeight: number;
  private speedX = -1;
  private speedY = -1;

  constructor(world: World) {
    const [cellsWide, cellsHigh] = [world.width >> CELL_SHIFT, world.height >> CELL_SHIFT];
    this.shift = 32 - Math.clz32(cellsWide + MARGIN_CELLS);
    this.wrapX = (1 << this.shift) - 1;
    this.wrapY = (1 << (32 - Math.clz32(cellsHigh + MARGIN_CELLS))) - 1;
    this.outside = new Uint8Array((this.wrapY + 1) << this.shift).fill(1);
    for (let y = 0; y < cellsHigh; y++) this.outside.fill(0, y << this.shift, (y << this.shift) + cellsWide);
    this.near = this.outside.slice();
    this.maskWidth = Math.max(...world.masks.map((mask) => mask.width));
    this.maskHeight = Math.max(...world.masks.map((mask) => mask.height));
  }

  /** Call it when the targets may have changed. */
  forget(): void {
    this.speedX = -1;
  }

  /** Draws the map for projectiles no faster than this, unless it is drawn already. */
  draw(targets: Targets, speedX: number, speedY: number): void {
    if (speedX === this.speedX && speedY === this.speedY) return;
    this.speedX = speedX;
    this.speedY = speedY;
    this.near.set(this.outside);
    for (let target = 0; target < targets.count; target++) {
      const { cells, cellsWide } = targets.bitmap[target];
      for (let rowStart = 0, top = targets.y[target]; rowStart < cells.length; rowStart += cellsWide, top += CELL_PX) {
        for (let cell = 0; cell < cellsWide; cell++) {
          if (cells[rowStart + cell] === 0) continue;
          const left = targets.x[target] + cell * CELL_PX;
          while (cell + 1 < cellsWide && cells[rowStart + cell + 1] !== 0) cell++;
          this.markAround(left, top, targets.x[target] + cell * CELL_PX + CELL_PX - 1, top + CELL_PX - 1);
        }
      }
    }
  }

  /** Fills `rows` with those from `first` to `end` that lie on a marked cell, and returns how many they are. */
  select(x: Float32Array, y: Float32Array, first: number, end: number): number {
    if (this.rows.length < end - first) this.rows = new Int32Array(end - first);
    const { near, rows, shift, wrapX, wrapY } = this;
    let count = 0;
    let row = first;
    // Unrolled for the reason given in movement.ts. The shift by 3 is CELL_SHIFT, spelled out to stay a constant.
    for (; row + 3 < end; row += 4) {
      if (near[(((y[row] >> 3) & wrapY) << shift) | ((x[row] >> 3) & wrapX)]) rows[count++] = row;
      if (near[(((y[row + 1] >> 3) & wrapY) << shift) | ((x[row + 1] >> 3) & wrapX)]) rows[count++] = row + 1;
      if (near[(((y[row + 2] >> 3) & wrapY) << shift) | ((x[row + 2] >> 3) & wrapX)]) rows[count++] = row + 2;
      if (near[(((y[row + 3] >> 3) & wrapY) << shift) | ((x[row + 3] >> 3) & wrapX)]) rows[count++] = row + 3;
    }
    for (; row < end; row++) rows[count++] = row;
    return count;
  }

  /** Marks every cell in which a move that touches this box can end. */
  private markAround(left: number, top: number, right: number, bottom: number): void {
    const { near, shift, speedX, speedY } = this;
    // The look-up rounds towards zero, so positions between -1 and 0 count as cell 0: hence the floor at 0.
    const firstX = Math.max((left - this.maskWidth + 1 - speedX) >> CELL_SHIFT, 0);
    const firstY = Math.max((top - this.maskHeight + 1 - speedY) >> CELL_SHIFT, 0);
    const lastX = Math.min((right + speedX + (right < 0 ? 1 : 0)) >> CELL_SHIFT, this.wrapX);
    const lastY = Math.min((bottom + speedY + (bottom < 0 ? 1 : 0)) >> CELL_SHIFT, this.wrapY);
    for (let y = firstY; y <= lastY; y++) {
      for (let at = (y << shift) + firstX, last = (y << shift) + lastX; at <= last; at++) near[at] = 1;
    }
  }
}
