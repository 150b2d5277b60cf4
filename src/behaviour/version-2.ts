// Version 2 trusted the speeds that a run had promised, until it saw a row break the promise. It looked at a few rows a
// tick, so a faster one could pass through things.
import type { Axis, Behaviour, PastWorld, SpeedRange } from './behaviour.ts';

const ROWS_CHECKED_PER_TICK = 16;

export const VERSION_2: Behaviour = {
  version: 2,
  movesAlong: movesUntilCaught,
  findSpeeds(world, run, axis, range) {
    dropBrokenPromise(world, run, axis);
    readPromise(world, run, axis, range);
    if (Number.isFinite(range.max - range.min)) return;
    const speeds = world.Velocity[axis];
    let min = 0;
    let max = 0;
    for (let row = world.Run.first[run], end = row + world.Run.count[run]; row < end; row++) {
      if (speeds[row] < min) min = speeds[row];
      if (speeds[row] > max) max = speeds[row];
    }
    range.min = min;
    range.max = max;
  },
  // What a faster row met depends on how wide the near map's marks were, and they allowed for every mask.
  smallMaskPx: Number.POSITIVE_INFINITY,
  // Among bodies, collision took no notice of promises.
  withBodies: { version: 2, movesAlong: movesUntilCaught },
};

export function readPromise({ Run }: PastWorld, run: number, axis: Axis, range: SpeedRange): void {
  range.min = leastOf(Run, axis)[run];
  range.max = mostOf(Run, axis)[run];
}

export function movesAsPromised({ Run }: PastWorld, run: number, axis: Axis): boolean {
  return leastOf(Run, axis)[run] < 0 || mostOf(Run, axis)[run] > 0;
}

function movesUntilCaught(world: PastWorld, run: number, axis: Axis): boolean {
  dropBrokenPromise(world, run, axis);
  return movesAsPromised(world, run, axis);
}

function dropBrokenPromise({ Run, Velocity, Acceleration, tick }: PastWorld, run: number, axis: Axis): void {
  const least = leastOf(Run, axis);
  const most = mostOf(Run, axis);
  const speeds = Velocity[axis];
  let isBroken = Acceleration.has[run] === 1 && Acceleration[axis][run] !== 0;
  const end = Run.first[run] + Run.count[run];
  const stride = ((Run.count[run] / ROWS_CHECKED_PER_TICK) | 0) + 1;
  for (let row = Run.first[run] + (tick % stride); row < end && !isBroken; row += stride) {
    isBroken = speeds[row] < least[run] || speeds[row] > most[run];
  }
  if (!isBroken) return;
  least[run] = Number.NEGATIVE_INFINITY;
  most[run] = Number.POSITIVE_INFINITY;
}

const leastOf = (Run: PastWorld['Run'], axis: Axis): Float32Array => (axis === 'x' ? Run.minSpeedX : Run.minSpeedY);
const mostOf = (Run: PastWorld['Run'], axis: Axis): Float32Array => (axis === 'x' ? Run.maxSpeedX : Run.maxSpeedY);
