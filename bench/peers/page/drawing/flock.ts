// The seeded work of the scenes that draw sprites.
import { Random } from '../../../../src/ecs/random.ts';
import { type Art, BULLETS, DARTS } from './art.ts';

export const RADIANS_PER_DEGREE = Math.PI / 180;

type Column = Int32Array | Float32Array;

export interface Flock {
  readonly art: Art;
  readonly field: { width: number; height: number };
  /** Positions wrap round below these. */
  readonly spanX: number;
  readonly spanY: number;
  readonly startX: Column;
  readonly startY: Column;
  readonly speedX: Column;
  readonly speedY: Column;
  readonly frame: Uint8Array;
  /** Only sprites that turn have these. The spins are the same turn a frame, in each engine's unit. */
  readonly startDegrees?: Float32Array;
  readonly spinDegrees?: Float32Array;
  readonly spinRadians?: Float32Array;
}

const signed = (random: Random, least: number, most: number): number =>
  (least + random.below(most - least + 1)) * (random.below(2) * 2 - 1);

/**
 * Positions and speeds are whole pixels, so every contender owes exactly the same picture, and the peers get their fast
 * paths: small integers in their objects, and no resampling on a canvas. Every sprite is always wholly in view.
 */
export function flockOfBullets(length: number): Flock {
  const random = new Random(1978);
  const column = (draw: () => number): Int32Array => Int32Array.from({ length }, draw);
  const field = { width: 896, height: 1024 };
  const [spanX, spanY] = [field.width - BULLETS.width + 1, field.height - BULLETS.height + 1];
  return {
    art: BULLETS,
    field,
    spanX,
    spanY,
    startX: column(() => random.below(spanX)),
    startY: column(() => random.below(spanY)),
    speedX: column(() => signed(random, 1, 4)),
    speedY: column(() => signed(random, 1, 4)),
    frame: Uint8Array.from({ length }, () => random.below(BULLETS.frameCount)),
  };
}

/** Speeds are quarters of a pixel, which every contender's numbers hold exactly. */
export function flockOfDarts(length: number): Flock {
  const random = new Random(1995);
  const column = (draw: () => number): Float32Array => Float32Array.from({ length }, draw);
  const field = { width: 1280, height: 720 };
  const spinDegrees = column(() => signed(random, 1, 6));
  return {
    art: DARTS,
    field,
    spanX: field.width,
    spanY: field.height,
    startX: column(() => random.below(field.width)),
    startY: column(() => random.below(field.height)),
    startDegrees: column(() => random.below(360)),
    speedX: column(() => signed(random, 4, 16) / 4),
    speedY: column(() => signed(random, 4, 16) / 4),
    spinDegrees,
    spinRadians: spinDegrees.map((degrees) => degrees * RADIANS_PER_DEGREE),
    frame: Uint8Array.from({ length }, () => random.below(DARTS.frameCount)),
  };
}

/** Where sprite `i` starts, as both peers take it. */
export function startOf(
  { startX, startY, startDegrees }: Flock,
  i: number,
): { x: number; y: number; rotation?: number } {
  return { x: startX[i], y: startY[i], ...(startDegrees && { rotation: startDegrees[i] * RADIANS_PER_DEGREE }) };
}

/** Every contender moves its sprites with this, in one pass, wherever its engine keeps them. */
export function wrap(position: number, span: number): number {
  if (position < 0) return position + span;
  return position < span ? position : position - span;
}

export function moveObjects(objects: readonly { x: number; y: number; rotation?: number }[], flock: Flock): void {
  const { speedX, speedY, spanX, spanY, spinRadians } = flock;
  for (let i = 0; i < speedX.length; i++) {
    const object = objects[i];
    object.x = wrap(object.x + speedX[i], spanX);
    object.y = wrap(object.y + speedY[i], spanY);
    if (spinRadians) (object.rotation as number) += spinRadians[i];
  }
}
