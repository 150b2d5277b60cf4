// What every contender must have produced after a number of steps, worked out with none of their code.
import { litPixels, SPRITE_FRAMES } from './art.ts';
import { FIELD, SPAN_X_PX, SPAN_Y_PX, type Swarm } from './swarm.ts';

interface Positions {
  x: Float32Array;
  y: Float32Array;
}

export function countWrongPositions(actual: Positions, swarm: Swarm, steps: number): number {
  const { x, y } = positionsAfter(swarm, steps);
  return x.filter((_, i) => actual.x[i] !== x[i] || actual.y[i] !== y[i]).length;
}

export function countWrongPixels(rgba: ArrayLike<number>, swarm: Swarm, steps: number): number {
  const colorAt = (pixel: number): number => (rgba[4 * pixel] << 16) | (rgba[4 * pixel + 1] << 8) | rgba[4 * pixel + 2];
  return pictureAfter(swarm, steps).filter((color, pixel) => color !== colorAt(pixel)).length;
}

function positionsAfter({ startX, startY, speedX, speedY }: Swarm, steps: number): Positions {
  const travel = (starts: Int32Array, speeds: Int32Array, span: number): Float32Array =>
    Float32Array.from(starts, (start, i) => (((start + speeds[i] * steps) % span) + span) % span);
  return { x: travel(startX, speedX, SPAN_X_PX), y: travel(startY, speedY, SPAN_Y_PX) };
}

/** 0xRRGGBB for each pixel: later sprites on top, on black. */
function pictureAfter(swarm: Swarm, steps: number): Int32Array {
  const { x, y } = positionsAfter(swarm, steps);
  const shapes = SPRITE_FRAMES.map(({ picture }) => litPixels(picture));
  const colors = new Int32Array(FIELD.width * FIELD.height);
  swarm.frame.forEach((frame, i) => {
    for (const lit of shapes[frame]) colors[(y[i] + lit.y) * FIELD.width + x[i] + lit.x] = SPRITE_FRAMES[frame].color;
  });
  return colors;
}
