// Sweeps the rows of a long run that flies straight up or down against the largest target, in WebAssembly. Its plain twin
// is `RowSweep`, which also takes whatever this cannot settle.

import type { Bitmap } from '../../bitmap/bitmap.ts';
import type { RectVisitor, Watcher } from '../../bitmap/changes.ts';
import { CELL_SHIFT } from '../../bitmap/raster.ts';
import { MASK_SIDE_PX, type SimdRows, type SweepLayout, UNSETTLED } from '../../ecs/rows/simd.ts';
import type { World } from '../../ecs/world.ts';
import type { RowSweep } from './row-sweep.ts';
import { maskOf, type Targets } from './targets.ts';

/** Empty pixels round the target's bits, so that a row on its way in from outside is settled too. */
const MARGIN_PX = 64;
/** Bringing this many of a target's pixels up to date costs about what the kernel saves on one row of a run. */
const PIXELS_PER_ROW = 128;

/** Keeps a copy of the target as one bit a pixel, in which one vector holds 16x8 pixels. Only changes are copied again. */
export class UprightSweep {
  private readonly world: World;
  private readonly simd: SimdRows;
  private readonly targets: Targets;
  private readonly plain: RowSweep;
  /** The index of the target that is copied. */
  private target = 0;
  /** For each column of cells in the field, 1 if a row whose left edge is in it could reach another target. */
  private readonly isShared: Uint8Array;
  private readonly layout: SweepLayout = { stripRows: 0, originX: 0, originY: 0, left: 0, top: 0, wide: 0, high: 0 };
  private copied: { bitmap: Bitmap; watcher: Watcher; copy: RectVisitor } | undefined;

  constructor(world: World, simd: SimdRows, targets: Targets, plain: RowSweep) {
    this.world = world;
    this.simd = simd;
    this.targets = targets;
    this.plain = plain;
    this.isShared = new Uint8Array((world.width >> CELL_SHIFT) + 1);
    world.masks.forEach((mask, frame) => {
      if (mask.width > MASK_SIDE_PX || mask.height > MASK_SIDE_PX) return;
      simd.maskHeights[frame] = mask.height;
      for (let y = 0; y < mask.height; y++) {
        for (let x = 0; x < mask.width; x++) simd.maskRows[frame * MASK_SIDE_PX + y] |= +mask.get(x, y) << x;
      }
    });
  }

  /** Gets ready for the run of `rows` that the plain sweep has begun. Returns false if it cannot sweep it, or gain by it. */
  follow(rows: number): boolean {
    const { layout, world, targets, plain } = this;
    const target = plain.isUpright && plain.isSwept && plain.hasSpeed ? this.findLargest() : -1;
    if (target < 0 || targets.entity[target] === plain.entity || targets.layers[target] & plain.ignores) return false;
    if (targets.movedX[target] !== 0 || targets.movedY[target] !== 0) return false;
    const bitmap = targets.pixelsOf(target);
    if (rows * (world.registry.behaviour.pixelsPerRow ?? PIXELS_PER_ROW) < bitmap.pixels.length) return false;
    this.target = target;
    this.markShared();
    if (this.copied?.bitmap === bitmap) this.copied.watcher.take(this.copied.copy);
    else this.copyWhole(bitmap);
    layout.originX = targets.x[target] - MARGIN_PX;
    layout.originY = targets.y[target] - MARGIN_PX;
    layout.left = Math.max(layout.originX, 0);
    layout.top = Math.max(layout.originY, -MASK_SIDE_PX);
    const spare = MARGIN_PX - 2 * MASK_SIDE_PX;
    layout.wide = Math.max(Math.min(targets.x[target] + bitmap.width + spare, world.width) - layout.left, 0);
    layout.high = Math.max(Math.min(targets.y[target] + bitmap.height + spare, world.height) - layout.top, 0);
    return true;
  }

  /**
   * Of the first `count` rows that the broad phase picked, puts back and lists those that touched the target. The rows
   * that it cannot settle go to the plain sweep, in their turn.
   */
  collide(count: number): void {
    if (count === 0) return;
    const { world, simd, targets, plain, layout } = this;
    const { picked, stops } = simd;
    const { contacts } = world;
    const { top } = layout;
    const { x: positionX, y: positionY } = world.Position;
    const { entity: run, shooters } = plain;
    const target = targets.entity[this.target];
    const targetRow = targets.row[this.target];
    const carves = world.Shield.has[target] === 1;
    simd.trace(count, layout);
    if (targets.count > 1) this.unsettleNearOthers(count);
    for (let i = 0, kept = simd.sweep(count, layout); i < kept; i++) {
      const row = picked[i];
      const stop = stops[i];
      if (stop === UNSETTLED || shooters?.[row] === target) {
        plain.collide(row, row + 1);
        continue;
      }
      const x = positionX[row] | 0;
      const y = top + (stop >> 8);
      positionX[row] = x;
      positionY[row] = y;
      contacts.add(run, row, target, x + (stop & 15), y + ((stop >> 4) & 15), carves, targetRow);
    }
  }

  /** The target that is larger than all the others together, or -1. */
  private findLargest(): number {
    const { count, bitmap } = this.targets;
    let largest = 0;
    let total = 0;
    for (let at = 0; at < count; at++) {
      total += bitmap[at].pixels.length;
      if (bitmap[at].pixels.length > bitmap[largest].pixels.length) largest = at;
    }
    return count > 0 && 2 * bitmap[largest].pixels.length > total ? largest : -1;
  }

  private markShared(): void {
    const { count, x, movedX, bitmap } = this.targets;
    this.isShared.fill(0);
    for (let at = 0; at < count; at++) {
      const left = x[at] - Math.max(movedX[at], 0) - MASK_SIDE_PX;
      const right = x[at] - Math.min(movedX[at], 0) + bitmap[at].width;
      if (at !== this.target && right >= 0)
        this.isShared.fill(1, Math.max(left, 0) >> CELL_SHIFT, (right >> CELL_SHIFT) + 1);
    }
  }

  private unsettleNearOthers(count: number): void {
    const { stops, pathX } = this.simd;
    const { isShared } = this;
    for (let i = 0; i < count; i++) {
      if (stops[i] !== UNSETTLED && isShared[pathX[i] >> CELL_SHIFT] === 1 && this.isNearOthers(i))
        stops[i] = UNSETTLED;
    }
  }

  private isNearOthers(index: number): boolean {
    const { picked, stops, pathX } = this.simd;
    const { masks, Position, Sprite } = this.world;
    const { grid } = this.targets;
    const { width, height } = maskOf(masks, Sprite.frame[picked[index]]);
    const from = this.layout.top + stops[index];
    const to = Math.floor(Position.y[picked[index]]) | 0;
    const near = grid.find(pathX[index], Math.min(from, to), pathX[index] + width - 1, Math.max(from, to) + height - 1);
    return near > 1 || (near === 1 && grid.found[0] !== this.target);
  }

  private copyWhole(bitmap: Bitmap): void {
    const { simd, layout } = this;
    const { pixels, stride, width, height, solidFrom } = bitmap;
    const rowsAtOnce = Math.floor(simd.staged.length / stride);
    const copy: RectVisitor = (_left, top, _wide, high) => {
      for (let y = top; y < top + high; y += rowsAtOnce) {
        const rows = Math.min(rowsAtOnce, top + high - y);
        simd.staged.set(pixels.subarray(y * stride, (y + rows) * stride));
        simd.pack(width, rows, stride, solidFrom, MARGIN_PX, MARGIN_PX + y, layout.stripRows);
      }
    };
    layout.stripRows = height + 2 * MARGIN_PX;
    simd.strips.fill(0, 0, Math.ceil((width + 2 * MARGIN_PX) / MASK_SIDE_PX) * layout.stripRows);
    this.copied = { bitmap, watcher: bitmap.watch(), copy };
    copy(0, 0, width, height);
  }
}
