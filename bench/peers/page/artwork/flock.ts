// The seeded work. Speeds are quarters of a pixel, which every contender's numbers hold exactly.
import { Random } from '../../../../src/ecs/random.ts';
import { wrap } from '../sprites/swarm.ts';
import { FRAME_COUNT } from './art.ts';

export const FIELD = { width: 1280, height: 720 };
export const RADIANS_PER_DEGREE = Math.PI / 180;
const SEED = 1995;

export interface Flock {
  readonly count: number;
  /** Of each sprite's middle. */
  readonly startX: Float32Array;
  readonly startY: Float32Array;
  readonly startDegrees: Float32Array;
  readonly speedX: Float32Array;
  readonly speedY: Float32Array;
  /** The same turn a frame, in each engine's unit. */
  readonly spinDegrees: Float32Array;
  readonly spinRadians: Float32Array;
  readonly frame: Uint8Array;
}

export function createFlock(count: number): Flock {
  const random = new Random(SEED);
  const column = (draw: () => number): Float32Array => Float32Array.from({ length: count }, draw);
  const signed = (least: number, most: number): number =>
    (least + random.below(most - least + 1)) * (random.below(2) * 2 - 1);
  const spinDegrees = column(() => signed(1, 6));
  return {
    count,
    startX: column(() => random.below(FIELD.width)),
    startY: column(() => random.below(FIELD.height)),
    startDegrees: column(() => random.below(360)),
    speedX: column(() => signed(4, 16) / 4),
    speedY: column(() => signed(4, 16) / 4),
    spinDegrees,
    spinRadians: spinDegrees.map((degrees) => degrees * RADIANS_PER_DEGREE),
    frame: Uint8Array.from(column(() => random.below(FRAME_COUNT))),
  };
}

/** Where sprite `i` starts, as both peers take it. */
export function startOf(
  { startX, startY, startDegrees }: Flock,
  i: number,
): { x: number; y: number; rotation: number } {
  return { x: startX[i], y: startY[i], rotation: startDegrees[i] * RADIANS_PER_DEGREE };
}

export function moveObjects(objects: readonly { x: number; y: number; rotation: number }[], flock: Flock): void {
  const { count, speedX, speedY, spinRadians } = flock;
  const { width, height } = FIELD;
  for (let i = 0; i < count; i++) {
    const object = objects[i];
    object.x = wrap(object.x + speedX[i], width);
    object.y = wrap(object.y + speedY[i], height);
    object.rotation += spinRadians[i];
  }
}
