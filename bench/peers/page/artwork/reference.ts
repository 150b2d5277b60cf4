// What every contender must have drawn after a number of steps, worked out with none of their code. Each rounds and
// samples in its own way, so a picture is judged by how much nearer it is to the right one than to two wrong ones.
import { FRAME_COUNT, pixelOf, SIDE_PX } from './art.ts';
import { FIELD, type Flock, RADIANS_PER_DEGREE } from './flock.ts';

/** Earlier sprites than these are hidden under more than ten layers. */
const TOPMOST = 100_000;
const REACH_PX = Math.ceil(SIDE_PX * Math.SQRT1_2);
/** Of the difference from the nearer wrong picture. */
const TOLERANCE = 0.6;

export function judgePicture(rgba: ArrayLike<number>, flock: Flock, steps: number): string[] {
  const [right, late, misturned] = [paint(flock, steps, 0), paint(flock, steps - 1, 0), paint(flock, steps, 45)].map(
    (picture) => picture.reduce((sum, value, i) => sum + (i % 4 < 3 ? Math.abs(value - rgba[i]) : 0), 0),
  );
  const share = right / Math.min(late, misturned);
  return share <= TOLERANCE
    ? []
    : [`its picture is ${share.toFixed(2)} times as far from the reference as from a wrong one`];
}

function paint(flock: Flock, steps: number, extraDegrees: number): Float32Array {
  const { width, height } = FIELD;
  const art = Array.from({ length: FRAME_COUNT * SIDE_PX * SIDE_PX }, (_, i) =>
    pixelOf(Math.floor(i / SIDE_PX ** 2), i % SIDE_PX, Math.floor(i / SIDE_PX) % SIDE_PX),
  );
  const picture = new Float32Array(width * height * 4);
  const travel = (start: number, speed: number, span: number): number =>
    (((start + speed * steps) % span) + span) % span;
  for (let i = Math.max(0, flock.count - TOPMOST); i < flock.count; i++) {
    const x = travel(flock.startX[i], flock.speedX[i], width);
    const y = travel(flock.startY[i], flock.speedY[i], height);
    const radians = (flock.startDegrees[i] + flock.spinDegrees[i] * steps + extraDegrees) * RADIANS_PER_DEGREE;
    const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
    for (let row = Math.max(0, Math.floor(y) - REACH_PX); row < Math.min(height, y + REACH_PX); row++) {
      for (let column = Math.max(0, Math.floor(x) - REACH_PX); column < Math.min(width, x + REACH_PX); column++) {
        const across = cos * (column + 0.5 - x) + sin * (row + 0.5 - y) + SIDE_PX / 2;
        const down = cos * (row + 0.5 - y) - sin * (column + 0.5 - x) + SIDE_PX / 2;
        if (across < 0 || down < 0 || across >= SIDE_PX || down >= SIDE_PX) continue;
        const pixel = art[(flock.frame[i] * SIDE_PX + (down | 0)) * SIDE_PX + (across | 0)];
        const at = 4 * (row * width + column);
        for (let channel = 0; channel < 3; channel++) {
          picture[at + channel] += ((pixel[channel] - picture[at + channel]) * pixel[3]) / 255;
        }
      }
    }
  }
  return picture;
}
