// The two ways to move a swarm that is kept in columns.
import { createWorld, move, simd, spawnRun, wrapAround } from 'bulwark-engine';
import { FIELD, SPAN_X_PX, SPAN_Y_PX, type Swarm, wrap } from './swarm.ts';

export interface Motion {
  readonly x: Float32Array;
  readonly y: Float32Array;
  step(): void;
}

export function startMotion(swarm: Swarm, withSimd: boolean): Motion {
  return withSimd ? worldMotion(swarm) : loopMotion(swarm);
}

/** As a game would: one run of rows in a world, moved by the engine's systems. */
function worldMotion({ count, startX, startY, speedX, speedY }: Swarm): Motion {
  const world = createWorld({ seed: 0, ...FIELD, entities: 1, rows: count, simd });
  const { Position, Velocity } = world;
  const run = spawnRun(world, { count });
  const first = world.Run.first[run];
  Position.x.set(startX, first);
  Position.y.set(startY, first);
  Velocity.x.set(speedX, first);
  Velocity.y.set(speedY, first);
  return {
    x: Position.x.subarray(first),
    y: Position.y.subarray(first),
    step(): void {
      move(world);
      wrapAround(world, run, SPAN_X_PX, SPAN_Y_PX);
    },
  };
}

/** With the loop that the peers use, so that only the drawing differs from theirs. */
function loopMotion(swarm: Swarm): Motion {
  const [x, y] = [Float32Array.from(swarm.startX), Float32Array.from(swarm.startY)];
  return { x, y, step: () => moveColumns(x, y, swarm) };
}

function moveColumns(x: Float32Array, y: Float32Array, { count, speedX, speedY }: Swarm): void {
  for (let i = 0; i < count; i++) {
    x[i] = wrap(x[i] + speedX[i], SPAN_X_PX);
    y[i] = wrap(y[i] + speedY[i], SPAN_Y_PX);
  }
}
