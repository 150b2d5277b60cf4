// How fast a run's rows go. Anyone may write a speed at any time, so it is measured afresh for each use.
import type { Axis, SpeedRange } from '../../behaviour/behaviour.ts';
import { addFeature, type Feature, featureOf } from '../../ecs/state/features.ts';
import type { World } from '../../ecs/world.ts';

/** Measuring a shorter run, and drawing the near map for it, would cost more than it saves. */
export const LONG_RUN_ROWS = 256;

/** The bytes of each column of speeds as doubles. One is 0 only if both its speeds are, so half the reads find that out. */
const SPEED_PAIRS: Feature<Record<Axis, Float64Array>> = 'speedPairs';

/** Whether any row may have a speed along the axis. Seeing that none has costs less than adding zeros does. */
export function movesAlong(world: World, run: number, axis: Axis): boolean {
  const first = world.Run.first[run];
  const count = world.Run.count[run];
  return count < LONG_RUN_ROWS || endOfMoving(world, axis, first, first + count) > first;
}

/** Fills `range` with limits to the rows' speeds along an axis. Those of a long run are the closest that include 0. */
export function findSpeeds(world: World, run: number, axis: Axis, range: SpeedRange): void {
  range.min = Number.NEGATIVE_INFINITY;
  range.max = Number.POSITIVE_INFINITY;
  if (world.Run.count[run] < LONG_RUN_ROWS) return;
  const { simd } = world.registry;
  const first = world.Run.first[run];
  const end = endOfMoving(world, axis, first, first + world.Run.count[run]);
  const row = simd ? simd.measure(world.Velocity[axis], first, end) : first;
  range.min = range.max = 0;
  if (simd && row > first) widen(range, simd.extremes, 0, simd.extremes.length);
  widen(range, world.Velocity[axis], row, end);
}

function widen(range: SpeedRange, speeds: Float32Array, first: number, end: number): void {
  for (let row = first; row < end; row = skipWithin(speeds, row, end, range.min, range.max)) {
    for (const stop = Math.min(row + 4, end); row < stop; row++) {
      range.min = Math.min(range.min, speeds[row]);
      range.max = Math.max(range.max, speeds[row]);
    }
  }
}

/** Passes over fours of rows that lie within the limits, as nearly all do. Unrolled for the reason given in movement.ts. */
function skipWithin(speeds: Float32Array, first: number, end: number, min: number, max: number): number {
  let row = first;
  for (; row + 3 < end; row += 4) {
    const a = speeds[row];
    const b = speeds[row + 1];
    const c = speeds[row + 2];
    const d = speeds[row + 3];
    if (!(a <= max && b <= max && c <= max && d <= max && a >= min && b >= min && c >= min && d >= min)) break;
  }
  return row;
}

/** The row after the last one that has a speed. */
function endOfMoving(world: World, axis: Axis, first: number, end: number): number {
  const speeds = world.Velocity[axis];
  if (speeds[end - 1] !== 0) return end;
  let row = world.registry.simd?.trim(speeds, first, end) ?? trim(world, axis, first, end);
  while (row > first && speeds[row - 1] === 0) row--;
  return row;
}

/** The plain twin of the kernel, for rows of which the last has no speed. */
function trim(world: World, axis: Axis, first: number, end: number): number {
  const { x, y } = world.Velocity;
  const pairs = (featureOf(world, SPEED_PAIRS) ?? addFeature(world, SPEED_PAIRS, { x: pairsOf(x), y: pairsOf(y) }))[
    axis
  ];
  let at = end >> 1;
  for (const last = (first + 17) >> 1; at >= last; at -= 8) {
    if (pairs[at - 1] !== 0 || pairs[at - 2] !== 0 || pairs[at - 3] !== 0 || pairs[at - 4] !== 0) break;
    if (pairs[at - 5] !== 0 || pairs[at - 6] !== 0 || pairs[at - 7] !== 0 || pairs[at - 8] !== 0) break;
  }
  return 2 * at;
}

function pairsOf({ buffer, length }: Float32Array): Float64Array {
  return new Float64Array(buffer, 0, length >> 1);
}
