import type { SimdRows } from '../../ecs/rows/simd.ts';
import { MEMBERS } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';
import { bodiesOf, moverOf } from '../bodies/body-state.ts';
import { movesAlong } from './run-speeds.ts';

/**
 * The system that adds each acceleration to its velocity, and then each velocity to its position. It moves single
 * entities, pools and runs, through anything in their way. It leaves walkers and bouncers to their own systems.
 * @example
 * ```ts
 * const systems = [move, collidePixels, erode];
 * ```
 */
export function move(world: World): void {
  const { Position, Velocity, Acceleration, Run } = world;
  const { simd, behaviour } = world.registry;
  const moves = behaviour.movesAlong ?? movesAlong;
  const movers = Velocity[MEMBERS];
  const bodies = bodiesOf(world);
  for (let entity = movers.next(0); entity; entity = movers.next(entity)) {
    if (bodies && moverOf(bodies, entity)) continue;
    const isRun = Run.has[entity] === 1;
    const first = isRun ? Run.first[entity] : entity;
    const end = first + (isRun ? Run.count[entity] : 1);
    if (Acceleration.has[entity]) {
      for (let row = first; row < end; row++) {
        Velocity.x[row] += Acceleration.x[entity];
        Velocity.y[row] += Acceleration.y[entity];
      }
    }
    if (isRun) {
      if (moves(world, entity, 'x')) addColumn(Position.x, Velocity.x, first, end, simd);
      if (moves(world, entity, 'y')) addColumn(Position.y, Velocity.y, first, end, simd);
    } else {
      Position.x[entity] += Velocity.x[entity];
      Position.y[entity] += Velocity.y[entity];
    }
  }
}

function addColumn(to: Float32Array, from: Float32Array, first: number, end: number, simd?: SimdRows): void {
  let row = simd ? simd.add(to, from, first, end) : first;
  // Unrolled, because V8 checks both arrays again on each turn of a loop, which costs more than the sum does.
  for (; row + 7 < end; row += 8) {
    to[row] += from[row];
    to[row + 1] += from[row + 1];
    to[row + 2] += from[row + 2];
    to[row + 3] += from[row + 3];
    to[row + 4] += from[row + 4];
    to[row + 5] += from[row + 5];
    to[row + 6] += from[row + 6];
    to[row + 7] += from[row + 7];
  }
  for (; row < end; row++) to[row] += from[row];
}
