// How fast a run's rows go. Anyone may write a speed at any time, so it is measured afresh for each use.
import type { Axis, SpeedRange } from '../../behaviour/behaviour.ts';
import { addFeature, type Feature, featureOf } from '../../ecs/state/features.ts';
import type { World } from '../../ecs/world.ts';

/** Measuring a shorter run, and drawing the near map for it, would cost more than it saves. */
export const LONG_RUN_ROWS = 256;
const SIGN_BIT = 1 << 31;
const SPEED_BITS: Feature<Record<Axis, Int32Array>> = 'speedBits';

/** The greatest speed forwards and backwards, while they are measured. */
const floats = new Float32Array(2);
const bits = new Int32Array(floats.buffer);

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
  bits[0] = bits[1] = 0;
  if (simd && row > first) widen(simd.extremes, 0, simd.extremes.length);
  widen(speedBits(world, axis), row, end);
  range.max = floats[0];
  range.min = -floats[1];
}

/** Floats of one sign are in the order of their bits, and whole numbers are much quicker to compare. */
function widen(speeds: Int32Array, first: number, end: number): void {
  let forwards = bits[0];
  let backwards = bits[1];
  // Unrolled for the reason given in movement.ts. Nearly every group of eight lies within what was seen before it.
  for (let row = first; row < end; row += 8) {
    if (row + 7 < end && areWithin(speeds, row, forwards, backwards) && areWithin(speeds, row + 4, forwards, backwards))
      continue;
    for (let at = row; at < Math.min(row + 8, end); at++) {
      forwards = Math.max(forwards, speeds[at]);
      backwards = Math.max(backwards, speeds[at] ^ SIGN_BIT);
    }
  }
  bits[0] = forwards;
  bits[1] = backwards;
}

function areWithin(speeds: Int32Array, row: number, forwards: number, backwards: number): boolean {
  const a = speeds[row];
  const b = speeds[row + 1];
  const c = speeds[row + 2];
  const d = speeds[row + 3];
  if (a > forwards || b > forwards || c > forwards || d > forwards) return false;
  return (
    (a ^ SIGN_BIT) <= backwards &&
    (b ^ SIGN_BIT) <= backwards &&
    (c ^ SIGN_BIT) <= backwards &&
    (d ^ SIGN_BIT) <= backwards
  );
}

/** The row after the last one whose speed has any bit set. */
function endOfMoving(world: World, axis: Axis, first: number, end: number): number {
  const speeds = speedBits(world, axis);
  let row = world.registry.simd?.trim(world.Velocity[axis], first, end) ?? end;
  for (; row - 8 >= first; row -= 8) {
    const some = speeds[row - 1] | speeds[row - 2] | speeds[row - 3] | speeds[row - 4];
    if ((some | speeds[row - 5] | speeds[row - 6] | speeds[row - 7] | speeds[row - 8]) !== 0) break;
  }
  while (row > first && speeds[row - 1] === 0) row--;
  return row;
}

function speedBits(world: World, axis: Axis): Int32Array {
  const { x, y } = world.Velocity;
  return (featureOf(world, SPEED_BITS) ?? addFeature(world, SPEED_BITS, { x: bitsOf(x), y: bitsOf(y) }))[axis];
}

function bitsOf({ buffer, byteOffset, length }: Float32Array): Int32Array {
  return new Int32Array(buffer, byteOffset, length);
}
