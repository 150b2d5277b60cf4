// For a long run of projectiles: one look-up a row picks out the few that can have touched anything this tick.

import type { SimdRows } from '../ecs/simd/simd.ts';
import type { World } from '../ecs/world.ts';
import { CELL_PX, CELL_SHIFT } from '../terrain/raster.ts';
import type { Targets } from './targets.ts';

/** Faster runs reach so many cells that the map would pick out nearly every row. */
const MAX_MAPPED_SPEED_PX = 64;
const MARGIN_CELLS = MAX_MAPPED_SPEED_PX / CELL_PX + 2;
/** The most rows for one `select`: few enough that those it picks are still in the cache when they are tested. */
const BATCH_ROWS = 8192;

/**
 * A map of the field's cells: 1 where a projectile that ends its move there needs a proper test. Its sides are powers
 * of two and it wraps around, so a look-up needs no range check; the part that is not the field is all 1.
 */
export class NearMap {
  /** The rows picked out by `select`, which may be given no more than this holds. */
  readonly rows: Int32Array;
  private readonly simd: SimdRows | undefined;
  private readonly near: Uint8Array;
  private readonly outside: Uint8Array;
  private readonly shift: number;
  private readonly wrapX: number;
  private readonly wrapY: number;
  private readonly maskWidth: number;
  private readonly maskHeight: number;
  /** How far past a solid pixel, each way, the top left of a projectile that touched it can end up. */
  private readonly reach = { left: 0, right: 0, up: 0, down: 0 };

  constructor(world: World) {
    const [cellsWide, cellsHigh] = [world.width >> CELL_SHIFT, world.height >> CELL_SHIFT];
    this.shift = 32 - Math.clz32(cellsWide + MARGIN_CELLS);
    this.wrapX = (1 << this.shift) - 1;
    this.wrapY = (1 << (32 - Math.clz32(cellsHigh + MARGIN_CELLS))) - 1;
    this.outside = new Uint8Array((this.wrapY + 1) << this.shift).fill(1);
    for (let y = 0; y < cellsHigh; y++) this.outside.fill(0, y << this.shift, (y << this.shift) + cellsWide);
    // The look-up takes a position between -1 and 0 for cell 0, and a mask one pixel thick is then already outside.
    if (world.masks.some(({ height }) => height === 1)) this.outside.fill(1, 0, cellsWide);
    if (world.masks.some(({ width }) => width === 1)) {
      for (let y = 0; y < cellsHigh; y++) this.outside[y << this.shift] = 1;
    }
    this.simd = world.registry.simd;
    this.near = this.simd?.map.subarray(0, this.outside.length) ?? new Uint8Array(this.outside.length);
    this.rows = this.simd?.picked.subarray(0, BATCH_ROWS) ?? new Int32Array(BATCH_ROWS);
    this.maskWidth = Math.max(...world.masks.map((mask) => mask.width));
    this.maskHeight = Math.max(...world.masks.map((mask) => mask.height));
  }

  /** Draws the map for a run. Returns false if the run promises too little about its speeds. */
  draw({ Run }: World, run: number, targets: Targets): boolean {
    const left = Math.ceil(Math.max(0, -Run.minSpeedX[run]));
    const right = Math.ceil(Math.max(0, Run.maxSpeedX[run]));
    const up = Math.ceil(Math.max(0, -Run.minSpeedY[run]));
    const down = Math.ceil(Math.max(0, Run.maxSpeedY[run]));
    if (!(Math.max(left, right, up, down) <= MAX_MAPPED_SPEED_PX)) return false;
    this.reach.left = (left + this.maskWidth - 1) | 0;
    this.reach.right = right | 0;
    this.reach.up = (up + this.maskHeight - 1) | 0;
    this.reach.down = down | 0;
    this.near.set(this.outside);
    for (let target = 0; target < targets.count; target++) {
      const { cells, cellsWide, bands } = targets.bitmap[target];
      for (let band = 0; band < bands.length; band++) {
        if (bands[band] === 0) continue;
        const rowStart = band * cellsWide;
        const top = targets.y[target] + band * CELL_PX;
        for (let cell = 0; cell < cellsWide; cell++) {
          if (cells[rowStart + cell] === 0) continue;
          const left = targets.x[target] + cell * CELL_PX;
          while (cell + 1 < cellsWide && cells[rowStart + cell + 1] !== 0) cell++;
          this.markAround(left, top, targets.x[target] + cell * CELL_PX + CELL_PX - 1, top + CELL_PX - 1);
        }
      }
    }
    return true;
  }

  /** Fills `rows` with those from `first` to `end` that lie on a marked cell, and returns how many they are. */
  select(x: Float32Array, y: Float32Array, first: number, end: number): number {
    const { near, rows } = this;
    const down = this.shift - CELL_SHIFT;
    const wrap = near.length - 1;
    let count = 0;
    let row = first;
    const wholeGroups = (end - first) & -32;
    if (this.simd && wholeGroups > 0) {
      const picked = this.simd.select(x, y, first, first + wholeGroups, this.shift, wrap);
      if (picked >= 0) {
        count = picked;
        row += wholeGroups;
      }
    }
    // Unrolled for the reason given in movement.ts, with one branch for 16 rows. The 3 and the 8 are the cell's.
    for (; row + 15 < end; row += 16) {
      let picked = near[(((y[row] & -8) << down) + (x[row] >> 3)) & wrap];
      picked |= near[(((y[row + 1] & -8) << down) + (x[row + 1] >> 3)) & wrap] << 1;
      picked |= near[(((y[row + 2] & -8) << down) + (x[row + 2] >> 3)) & wrap] << 2;
      picked |= near[(((y[row + 3] & -8) << down) + (x[row + 3] >> 3)) & wrap] << 3;
      picked |= near[(((y[row + 4] & -8) << down) + (x[row + 4] >> 3)) & wrap] << 4;
      picked |= near[(((y[row + 5] & -8) << down) + (x[row + 5] >> 3)) & wrap] << 5;
      picked |= near[(((y[row + 6] & -8) << down) + (x[row + 6] >> 3)) & wrap] << 6;
      picked |= near[(((y[row + 7] & -8) << down) + (x[row + 7] >> 3)) & wrap] << 7;
      picked |= near[(((y[row + 8] & -8) << down) + (x[row + 8] >> 3)) & wrap] << 8;
      picked |= near[(((y[row + 9] & -8) << down) + (x[row + 9] >> 3)) & wrap] << 9;
      picked |= near[(((y[row + 10] & -8) << down) + (x[row + 10] >> 3)) & wrap] << 10;
      picked |= near[(((y[row + 11] & -8) << down) + (x[row + 11] >> 3)) & wrap] << 11;
      picked |= near[(((y[row + 12] & -8) << down) + (x[row + 12] >> 3)) & wrap] << 12;
      picked |= near[(((y[row + 13] & -8) << down) + (x[row + 13] >> 3)) & wrap] << 13;
      picked |= near[(((y[row + 14] & -8) << down) + (x[row + 14] >> 3)) & wrap] << 14;
      picked |= near[(((y[row + 15] & -8) << down) + (x[row + 15] >> 3)) & wrap] << 15;
      for (; picked !== 0; picked &= picked - 1) rows[count++] = row + 31 - Math.clz32(picked & -picked);
    }
    for (; row < end; row++) rows[count++] = row;
    return count;
  }

  /** Marks every cell in which a move that touches this box can end. */
  private markAround(left: number, top: number, right: number, bottom: number): void {
    const { near, shift, reach } = this;
    // The look-up rounds towards zero, so positions between -1 and 0 count as cell 0: hence the floor at 0.
    const firstX = Math.max((left - reach.left) >> CELL_SHIFT, 0);
    const firstY = Math.max((top - reach.up) >> CELL_SHIFT, 0);
    const lastX = Math.min((right + reach.right + (right < 0 ? 1 : 0)) >> CELL_SHIFT, this.wrapX);
    const lastY = Math.min((bottom + reach.down + (bottom < 0 ? 1 : 0)) >> CELL_SHIFT, this.wrapY);
    for (let y = firstY; y <= lastY; y++) {
      for (let at = (y << shift) + firstX, last = (y << shift) + lastX; at <= last; at++) near[at] = 1;
    }
  }
}
