// For a long run of projectiles: one look-up a row picks out the few that can have touched anything this tick.

import type { SpeedRange } from '../../behaviour/behaviour.ts';
import { CELL_PX, CELL_SHIFT } from '../../bitmap/raster.ts';
import type { SimdRows } from '../../ecs/rows/simd.ts';
import type { World } from '../../ecs/world.ts';
import type { Targets } from './targets.ts';

/** Faster runs reach so many cells that the map would pick out nearly every row. */
const MAX_MAPPED_SPEED_PX = 64;
const MARGIN_CELLS = MAX_MAPPED_SPEED_PX / CELL_PX + 2;
/** The most rows for one `select`: few enough that those it picks are still in the cache when they are tested. */
const BATCH_ROWS = 8192;
/** Drawing this many cells of the targets, or clearing 16 times as many of the map, costs about as much as testing a row. */
const CELLS_PER_ROW = 40;
/** If no mask is larger, allowing for them all costs less than looking at which of them a run's rows use. */
const SMALL_MASK_PX = 32;

/**
 * A map of the field's cells: 1 where a projectile that ends its move there needs a proper test. The part that is not
 * the field is all 1, and a position off the map counts as its last column or row.
 */
export class NearMap {
  /** The rows picked out by `select`, which may be given no more than this holds. */
  readonly rows: Int32Array;
  private readonly world: World;
  private readonly simd: SimdRows | undefined;
  private readonly near: Uint8Array;
  private readonly nearWords: DataView;
  private readonly outside: Uint8Array;
  private readonly shift: number;
  private readonly lastX: number;
  private readonly lastY: number;
  /** 1 for each mask that the run may use, and the size of a box that holds any of those. */
  private readonly isUsed = new Uint8Array(256);
  private maskWidth = 0;
  private maskHeight = 0;
  private readonly largestMaskPx: number;
  /** How far past a solid pixel, each way, the top left of a projectile that touched it can end up. */
  private readonly reach = { left: 0, right: 0, up: 0, down: 0 };

  constructor(world: World) {
    const [cellsWide, cellsHigh] = [world.width >> CELL_SHIFT, world.height >> CELL_SHIFT];
    this.shift = 32 - Math.clz32(cellsWide + MARGIN_CELLS);
    this.lastX = (1 << this.shift) - 1;
    this.lastY = (1 << (32 - Math.clz32(cellsHigh + MARGIN_CELLS))) - 1;
    this.outside = new Uint8Array((this.lastY + 1) << this.shift).fill(1);
    for (let y = 0; y < cellsHigh; y++) this.outside.fill(0, y << this.shift, (y << this.shift) + cellsWide);
    // The look-up takes a position between -1 and 0 for cell 0, and a mask one pixel thick is then already outside.
    if (world.masks.some(({ height }) => height === 1)) this.outside.fill(1, 0, cellsWide);
    if (world.masks.some(({ width }) => width === 1)) {
      for (let y = 0; y < cellsHigh; y++) this.outside[y << this.shift] = 1;
    }
    this.world = world;
    this.simd = world.registry.simd;
    this.near = this.simd?.map.subarray(0, this.outside.length) ?? new Uint8Array(this.outside.length);
    this.nearWords = new DataView(this.near.buffer, this.near.byteOffset);
    this.rows = this.simd?.picked.subarray(0, BATCH_ROWS) ?? new Int32Array(BATCH_ROWS);
    this.largestMaskPx = Math.max(...world.masks.flatMap((mask) => [mask.width, mask.height]));
  }

  /** Draws the map for a run, without the layers that it `ignores`. Returns false if it is too fast or short to gain. */
  draw(run: number, speedX: SpeedRange, speedY: SpeedRange, targets: Targets, ignores: number): boolean {
    const { Run, registry } = this.world;
    let cells = this.near.length / 16;
    for (let target = 0; target < targets.count; target++) cells += targets.bitmap[target].cells.length;
    if (Run.count[run] * (registry.behaviour.cellsPerRow ?? CELLS_PER_ROW) < cells) return false;
    const left = Math.ceil(Math.max(0, -speedX.min));
    const right = Math.ceil(Math.max(0, speedX.max));
    const up = Math.ceil(Math.max(0, -speedY.min));
    const down = Math.ceil(Math.max(0, speedY.max));
    if (!(Math.max(left, right, up, down) <= MAX_MAPPED_SPEED_PX)) return false;
    this.measureMasks(run);
    this.reach.left = (left + this.maskWidth - 1) | 0;
    this.reach.right = right | 0;
    this.reach.up = (up + this.maskHeight - 1) | 0;
    this.reach.down = down | 0;
    this.near.set(this.outside);
    targets.updateCells();
    for (let target = 0; target < targets.count; target++) {
      if ((targets.layers[target] & ignores) === 0) this.markTarget(targets, target);
    }
    return true;
  }

  /** Fills `rows` with those from `first` to `end` that lie on a marked cell, and returns how many they are. */
  select(first: number, end: number): number {
    const { Position, registry } = this.world;
    const { x, y } = Position;
    const { near, rows, shift } = this;
    // The mask changes nothing, but tells V8 that the sums below cannot overflow.
    const lastX = this.lastX & 0x7ff;
    const lastY = this.lastY & 0x7ff;
    let count = 0;
    let row = first;
    const wholeGroups = (end - first) & -16;
    if (this.simd && wholeGroups > 0) {
      count = this.simd.select(x, y, first, first + wholeGroups, shift, lastY);
      row += wholeGroups;
    }
    // Unrolled for the reason given in movement.ts, with one branch for 16 rows. The 3 is the cell's shift.
    for (; row + 15 < end; row += 16) {
      let picked = near[(Math.min(y[row] >>> 3, lastY) << shift) + Math.min(x[row] >>> 3, lastX)];
      picked |= near[(Math.min(y[row + 1] >>> 3, lastY) << shift) + Math.min(x[row + 1] >>> 3, lastX)] << 1;
      picked |= near[(Math.min(y[row + 2] >>> 3, lastY) << shift) + Math.min(x[row + 2] >>> 3, lastX)] << 2;
      picked |= near[(Math.min(y[row + 3] >>> 3, lastY) << shift) + Math.min(x[row + 3] >>> 3, lastX)] << 3;
      picked |= near[(Math.min(y[row + 4] >>> 3, lastY) << shift) + Math.min(x[row + 4] >>> 3, lastX)] << 4;
      picked |= near[(Math.min(y[row + 5] >>> 3, lastY) << shift) + Math.min(x[row + 5] >>> 3, lastX)] << 5;
      picked |= near[(Math.min(y[row + 6] >>> 3, lastY) << shift) + Math.min(x[row + 6] >>> 3, lastX)] << 6;
      picked |= near[(Math.min(y[row + 7] >>> 3, lastY) << shift) + Math.min(x[row + 7] >>> 3, lastX)] << 7;
      picked |= near[(Math.min(y[row + 8] >>> 3, lastY) << shift) + Math.min(x[row + 8] >>> 3, lastX)] << 8;
      picked |= near[(Math.min(y[row + 9] >>> 3, lastY) << shift) + Math.min(x[row + 9] >>> 3, lastX)] << 9;
      picked |= near[(Math.min(y[row + 10] >>> 3, lastY) << shift) + Math.min(x[row + 10] >>> 3, lastX)] << 10;
      picked |= near[(Math.min(y[row + 11] >>> 3, lastY) << shift) + Math.min(x[row + 11] >>> 3, lastX)] << 11;
      picked |= near[(Math.min(y[row + 12] >>> 3, lastY) << shift) + Math.min(x[row + 12] >>> 3, lastX)] << 12;
      picked |= near[(Math.min(y[row + 13] >>> 3, lastY) << shift) + Math.min(x[row + 13] >>> 3, lastX)] << 13;
      picked |= near[(Math.min(y[row + 14] >>> 3, lastY) << shift) + Math.min(x[row + 14] >>> 3, lastX)] << 14;
      picked |= near[(Math.min(y[row + 15] >>> 3, lastY) << shift) + Math.min(x[row + 15] >>> 3, lastX)] << 15;
      for (; picked !== 0; picked &= picked - 1) rows[count++] = row + 31 - Math.clz32(picked & -picked);
    }
    count = registry.behaviour.siftPicked?.(near, shift, Position, rows, count) ?? count;
    for (; row < end; row++) rows[count++] = row;
    return count;
  }

  private measureMasks(run: number): void {
    const { masks, Run, Sprite, registry } = this.world;
    const { isUsed } = this;
    const areSmall = this.largestMaskPx <= (registry.behaviour.smallMaskPx ?? SMALL_MASK_PX);
    isUsed.fill(+areSmall);
    const { frame } = Sprite;
    for (let row = Run.first[run], end = areSmall ? 0 : row + Run.count[run]; row < end; row++) isUsed[frame[row]] = 1;
    this.maskWidth = this.maskHeight = 0;
    for (let at = 0; at < masks.length; at++) {
      this.maskWidth = Math.max(this.maskWidth, isUsed[at] * masks[at].width);
      this.maskHeight = Math.max(this.maskHeight, isUsed[at] * masks[at].height);
    }
  }

  /** Each stretch of its occupied cells counts with all that it has passed over in this tick. */
  private markTarget(targets: Targets, target: number): void {
    const { cells, cellsWide, bands } = targets.pixelsOf(target);
    const x = targets.x[target] - Math.max(targets.movedX[target], 0);
    const y = targets.y[target] - Math.max(targets.movedY[target], 0);
    const wide = CELL_PX - 1 + Math.abs(targets.movedX[target]);
    const high = CELL_PX - 1 + Math.abs(targets.movedY[target]);
    for (let band = 0; band < bands.length; band++) {
      if (bands[band] === 0) continue;
      const rowStart = band * cellsWide;
      const top = y + band * CELL_PX;
      for (let cell = 0; cell < cellsWide; cell++) {
        if (cells[rowStart + cell] === 0) continue;
        const left = x + cell * CELL_PX;
        while (cell + 1 < cellsWide && cells[rowStart + cell + 1] !== 0) cell++;
        this.markAround(left, top, x + cell * CELL_PX + wide, top + high);
      }
    }
  }

  /** Marks every cell in which a move that touches this box can end. */
  private markAround(left: number, top: number, right: number, bottom: number): void {
    const { near, nearWords, shift, reach } = this;
    // The look-up rounds towards zero, so positions between -1 and 0 count as cell 0: hence the floor at 0.
    const firstX = Math.max((left - reach.left) >> CELL_SHIFT, 0);
    const firstY = Math.max((top - reach.up) >> CELL_SHIFT, 0);
    const lastX = Math.min((right + reach.right + (right < 0 ? 1 : 0)) >> CELL_SHIFT, this.lastX);
    const lastY = Math.min((bottom + reach.down + (bottom < 0 ? 1 : 0)) >> CELL_SHIFT, this.lastY);
    for (let y = firstY; y <= lastY; y++) {
      const last = (y << shift) + lastX;
      let at = (y << shift) + firstX;
      for (; at + 3 <= last; at += 4) nearWords.setInt32(at, 0x01010101);
      for (; at <= last; at++) near[at] = 1;
    }
  }
}
