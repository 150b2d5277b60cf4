// Sweeps the rows of a long run that flies straight up or down against one target, in WebAssembly. Its plain twin is
// `collideRows`, which also takes whatever this cannot settle.
import { MASK_SIDE_PX, type SimdRows, type SweepLayout, UNSETTLED } from '../ecs/simd/simd.ts';
import type { World } from '../ecs/world.ts';
import type { Bitmap } from '../terrain/bitmap.ts';
import type { RectVisitor, Watcher } from '../terrain/changes.ts';
import type { Targets } from './targets.ts';

/** Empty pixels round the target's bits, so that a row on its way in from outside is settled too. */
const MARGIN_PX = 64;
/** Bringing this many of a target's pixels up to date costs about what the kernel saves on one row of a run. */
const PIXELS_PER_ROW = 128;

type CollideRow = (world: World, targets: Targets, entity: number, row: number) => void;

/** Keeps a copy of the target as one bit a pixel, in which one vector holds 16x8 pixels. Only changes are copied again. */
export class UprightSweep {
  private readonly world: World;
  private readonly simd: SimdRows;
  private readonly layout: SweepLayout = { stripRows: 0, originX: 0, originY: 0, left: 0, top: 0, wide: 0, high: 0 };
  private copied: { bitmap: Bitmap; watcher: Watcher; copy: RectVisitor } | undefined;

  /** Whether it can sweep this upright run, and gains by it. */
  static suits({ Projectile, Run, registry }: World, run: number, targets: Targets): boolean {
    if (!registry.behaviour.exactSweepStart) return false;
    if (targets.count !== 1 || targets.entity[0] === run || Projectile.unswept[run]) return false;
    return Run.count[run] * PIXELS_PER_ROW >= targets.bitmap[0].pixels.length;
  }

  constructor(world: World, simd: SimdRows) {
    this.world = world;
    this.simd = simd;
    world.masks.forEach((mask, frame) => {
      if (mask.width > MASK_SIDE_PX || mask.height > MASK_SIDE_PX) return;
      simd.maskHeights[frame] = mask.height;
      for (let y = 0; y < mask.height; y++) {
        for (let x = 0; x < mask.width; x++) simd.maskRows[frame * MASK_SIDE_PX + y] |= +mask.get(x, y) << x;
      }
    });
  }

  /** Catches up with the one target. Call it before `collide`, on each tick. */
  follow(targets: Targets): void {
    const { layout, world } = this;
    const bitmap = targets.bitmap[0];
    if (this.copied?.bitmap === bitmap) this.copied.watcher.take(this.copied.copy);
    else this.copyWhole(bitmap);
    layout.originX = targets.x[0] - MARGIN_PX;
    layout.originY = targets.y[0] - MARGIN_PX;
    layout.left = Math.max(layout.originX, 0);
    layout.top = Math.max(layout.originY, -MASK_SIDE_PX);
    const spare = MARGIN_PX - 2 * MASK_SIDE_PX;
    layout.wide = Math.max(Math.min(targets.x[0] + bitmap.width + spare, world.width) - layout.left, 0);
    layout.high = Math.max(Math.min(targets.y[0] + bitmap.height + spare, world.height) - layout.top, 0);
  }

  /**
   * Of the first `count` rows that the broad phase picked, puts back and lists those that touched the target. The rows
   * that it cannot settle go to `collideRow`, in their turn.
   */
  collide(run: number, count: number, targets: Targets, collideRow: CollideRow): void {
    const { world, simd } = this;
    const { picked, stops } = simd;
    const { contacts } = world;
    const { top } = this.layout;
    const { x: positionX, y: positionY } = world.Position;
    const target = targets.entity[0];
    const carves = world.Shield.has[target] === 1;
    for (let i = 0, kept = simd.sweep(count, this.layout); i < kept; i++) {
      const row = picked[i];
      const stop = stops[i];
      if (stop === UNSETTLED) {
        collideRow(world, targets, run, row);
        continue;
      }
      const x = positionX[row] | 0;
      const y = top + (stop >> 8);
      positionX[row] = x;
      positionY[row] = y;
      contacts.add(run, row, target, x + (stop & 15), y + ((stop >> 4) & 15), carves, targets.row[0]);
    }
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
