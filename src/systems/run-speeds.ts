// What is known of the speeds of a run's rows: its promise for as long as that holds, and otherwise a measurement.
import { ANY_SPEED } from '../ecs/runs.ts';
import type { World } from '../ecs/world.ts';

/** Looking at every row on every tick would cost what a promise is meant to save. */
const ROWS_CHECKED_PER_TICK = 16;

export interface SpeedRange {
  min: number;
  max: number;
}

/** Takes back a run's promise along an axis that accelerates, or on which one of this tick's sample of rows breaks it. */
export function dropBrokenPromises(world: World, run: number): void {
  if (!world.registry.behaviour.checkedSpeeds) return;
  const { Run, Velocity, Acceleration } = world;
  checkAxis(world, run, Velocity.x, Acceleration.x, Run.minSpeedX, Run.maxSpeedX);
  checkAxis(world, run, Velocity.y, Acceleration.y, Run.minSpeedY, Run.maxSpeedY);
}

function checkAxis(
  { Run, Acceleration, tick }: World,
  run: number,
  speeds: Float32Array,
  accelerations: Float32Array,
  mins: Float32Array,
  maxes: Float32Array,
): void {
  if (mins[run] === ANY_SPEED[0] && maxes[run] === ANY_SPEED[1]) return;
  let broken = Acceleration.has[run] === 1 && accelerations[run] !== 0;
  const end = Run.first[run] + Run.count[run];
  const stride = ((Run.count[run] / ROWS_CHECKED_PER_TICK) | 0) + 1;
  for (let row = Run.first[run] + (tick % stride); row < end && !broken; row += stride) {
    broken = speeds[row] < mins[run] || speeds[row] > maxes[run];
  }
  if (broken) [mins[run], maxes[run]] = ANY_SPEED;
}

/** Fills `range` with limits to the speeds of a run's rows along one axis. */
export function findSpeedRange(world: World, run: number, axis: 'x' | 'y', range: SpeedRange): void {
  const { Run, Velocity } = world;
  range.min = (axis === 'x' ? Run.minSpeedX : Run.minSpeedY)[run];
  range.max = (axis === 'x' ? Run.maxSpeedX : Run.maxSpeedY)[run];
  if (Number.isFinite(range.max - range.min) || !world.registry.behaviour.checkedSpeeds) return;
  const speeds = axis === 'x' ? Velocity.x : Velocity.y;
  let min = 0;
  let max = 0;
  for (let row = Run.first[run], end = row + Run.count[run]; row < end; row++) {
    const speed = speeds[row];
    if (speed < min) min = speed;
    if (speed > max) max = speed;
  }
  range.min = min;
  range.max = max;
}
