// What every contender must have drawn after a number of steps, worked out with none of their code.
import { type Flock, RADIANS_PER_DEGREE } from './flock.ts';

/** Earlier darts than these are hidden under more than ten layers. */
const TOPMOST_DARTS = 100_000;
/** Of the difference from the nearer wrong picture. */
const TOLERANCE = 0.6;

/**
 * Sprites that do not turn must be right in every pixel. Each engine rounds and samples turned ones in its own way, so
 * that picture is judged by how much nearer it is to the right one than to two wrong ones.
 */
export function judgePicture(rgba: ArrayLike<number>, flock: Flock, steps: number): string[] {
  const distanceTo = (picture: Float32Array): number =>
    picture.reduce((sum, value, i) => sum + (i % 4 < 3 ? Math.abs(value - rgba[i]) : 0), 0);
  const right = distanceTo(paint(flock, steps, 0));
  if (!flock.spinDegrees) return right === 0 ? [] : ['its picture differs from the reference'];
  const share = right / Math.min(distanceTo(paint(flock, steps - 1, 0)), distanceTo(paint(flock, steps, 45)));
  return share <= TOLERANCE
    ? []
    : [`its picture is ${share.toFixed(2)} times as far from the reference as from a wrong one`];
}

/** Later sprites on top, on black. */
function paint(flock: Flock, steps: number, extraDegrees: number): Float32Array {
  const { art, field, frame, startDegrees, spinDegrees } = flock;
  const { width, height, anchor } = art;
  const pixels = Array.from({ length: art.frameCount * width * height }, (_, i) =>
    art.pixelOf(Math.floor(i / (width * height)), i % width, Math.floor(i / width) % height),
  );
  const reachPx = Math.ceil(Math.hypot(width, height) * (1 - anchor));
  const picture = new Float32Array(field.width * field.height * 4);
  const travel = (start: number, speed: number, span: number): number =>
    (((start + speed * steps) % span) + span) % span;
  for (let i = spinDegrees ? Math.max(0, frame.length - TOPMOST_DARTS) : 0; i < frame.length; i++) {
    const x = travel(flock.startX[i], flock.speedX[i], flock.spanX);
    const y = travel(flock.startY[i], flock.speedY[i], flock.spanY);
    const radians = ((startDegrees?.[i] ?? 0) + (spinDegrees?.[i] ?? 0) * steps + extraDegrees) * RADIANS_PER_DEGREE;
    const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
    for (let row = Math.max(0, Math.floor(y) - reachPx); row < Math.min(field.height, y + reachPx); row++) {
      for (let column = Math.max(0, Math.floor(x) - reachPx); column < Math.min(field.width, x + reachPx); column++) {
        const across = cos * (column + 0.5 - x) + sin * (row + 0.5 - y) + anchor * width;
        const down = cos * (row + 0.5 - y) - sin * (column + 0.5 - x) + anchor * height;
        if (across < 0 || down < 0 || across >= width || down >= height) continue;
        const pixel = pixels[(frame[i] * height + (down | 0)) * width + (across | 0)];
        const at = 4 * (row * field.width + column);
        for (let channel = 0; channel < 3; channel++) {
          picture[at + channel] += ((pixel[channel] - picture[at + channel]) * pixel[3]) / 255;
        }
      }
    }
  }
  return picture;
}
