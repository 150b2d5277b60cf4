import { firstRow, rowCount } from '../../ecs/entities.ts';
import type { SimdRows } from '../../ecs/rows/simd.ts';
import type { World } from '../../ecs/world.ts';

/**
 * Joins opposite edges of the field for an entity, or for every row of a pool or a run. A position below 0, or at the
 * width or height or past it, is shifted once by that size. Call it after `move`.
 * @example
 * ```ts
 * const systems = [move, (world: World) => wrapAround(world, entity)];
 * ```
 */
export function wrapAround(world: World, entity: number, width = world.width, height = world.height): void {
  if (!(width > 0 && height > 0))
    throw new RangeError(`Wrapping needs a width and height above 0, not ${width}x${height}.`);
  const { Position, registry } = world;
  const first = firstRow(world, entity);
  const end = first + rowCount(world, entity);
  wrapColumn(Position.x, Math.fround(width), first, end, registry.simd);
  wrapColumn(Position.y, Math.fround(height), first, end, registry.simd);
}

function wrapColumn(column: Float32Array, span: number, first: number, end: number, simd?: SimdRows): void {
  for (let row = simd ? simd.wrap(column, span, first, end) : first; row < end; row++) {
    if (column[row] < 0) column[row] += span;
    // No "else": a position just below 0 can round up to the span itself.
    if (column[row] >= span) column[row] -= span;
  }
}
