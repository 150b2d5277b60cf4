// Where two rigid bodies touch: the corners of each against the distance field of the other. A corner is followed along
// its path for the tick, so the solver hears of a touch before it happens.
import { Nearest } from './distance-field.ts';
import { POINT_LENGTH } from './outline.ts';
import { MOTION_LENGTH, type Poses, SPEED_X, SPEED_Y, SPIN } from './poses.ts';
import type { Touches } from './touches.ts';

/** A point this near counts as touching: where it is, and further along its path. */
export const MARGIN_PX = 0.75;
export const PATH_MARGIN_PX = 0.25;

export class BodyToucher {
  private readonly poses: Poses;
  private readonly touches: Touches;
  private readonly nearest = new Nearest();
  private readonly middle = new Float64Array(POINT_LENGTH);

  constructor(poses: Poses, touches: Touches) {
    this.poses = poses;
    this.touches = touches;
  }

  /** Lists the touches of two bodies, and returns whether there are any. */
  touch(a: number, b: number): boolean {
    const { middle } = this;
    const { outlines } = this.poses;
    const owner = outlines[a].area < outlines[b].area || (outlines[a].area === outlines[b].area && a > b) ? a : b;
    const other = a + b - owner;
    if (outlines[a].isRound && outlines[b].isRound) {
      middle[2] = outlines[owner].radius;
      this.follow(owner, other, middle, 1);
    } else {
      this.follow(owner, other, outlines[owner].corners, 1);
      this.follow(other, owner, outlines[other].corners, -1);
    }
    return this.touches.close(owner, other);
  }

  /** `way` is -1 if the body whose points these are will not own the touch. */
  private follow(owner: number, other: number, points: Float64Array, way: number): void {
    const { poses, nearest } = this;
    const { motion, gains } = poses;
    const { isRound, radius, mask, centreX, centreY } = poses.outlines[other];
    const field = isRound ? undefined : poses.outlines[other].field;
    const own = poses.outlines[owner];
    const at = MOTION_LENGTH * owner;
    const otherAt = MOTION_LENGTH * other;
    // All is worked out as the other body sees it.
    const cos = isRound ? 1 : poses.cos[other];
    const sin = isRound ? 0 : poses.sin[other];
    const ownCos = own.isRound ? 1 : poses.cos[owner];
    const ownSin = own.isRound ? 0 : poses.sin[owner];
    const turnCos = ownCos * cos + ownSin * sin;
    const turnSin = ownSin * cos - ownCos * sin;
    const apartX = poses.x[owner] - poses.x[other];
    const apartY = poses.y[owner] - poses.y[other];
    const fromX = cos * apartX + sin * apartY;
    const fromY = cos * apartY - sin * apartX;
    const closingX = motion[at + SPEED_X] - motion[otherAt + SPEED_X] + gains[3 * owner] - gains[3 * other];
    const closingY = motion[at + SPEED_Y] - motion[otherAt + SPEED_Y] + gains[3 * owner + 1] - gains[3 * other + 1];
    const speedX = cos * closingX + sin * closingY;
    const speedY = cos * closingY - sin * closingX;
    const ownSpin = own.isRound ? 0 : motion[at + SPIN];
    const spin = isRound ? 0 : motion[otherAt + SPIN];
    const halfX = mask.width / 2;
    const halfY = mask.height / 2;
    for (let i = 0; i < points.length; i += POINT_LENGTH) {
      const armX = turnCos * points[i] - turnSin * points[i + 1];
      const armY = turnSin * points[i] + turnCos * points[i + 1];
      const x = fromX + armX;
      const y = fromY + armY;
      const pathX = speedX - ownSpin * armY + spin * y;
      const pathY = speedY + ownSpin * armX - spin * x;
      const reach = points[i + 2] + MARGIN_PX;
      if (Math.abs(x + pathX / 2 + centreX - halfX) > halfX + reach + Math.abs(pathX) / 2) continue;
      if (Math.abs(y + pathY / 2 + centreY - halfY) > halfY + reach + Math.abs(pathY) / 2) continue;
      for (let time = 0; time <= 1; ) {
        if (field) field.measure(x + time * pathX + centreX, y + time * pathY + centreY, nearest);
        else measureDisc(x + time * pathX, y + time * pathY, radius, nearest);
        const gap = nearest.distance - points[i + 2];
        if (gap >= (time === 0 ? MARGIN_PX : PATH_MARGIN_PX)) {
          time += gap / Math.sqrt(pathX * pathX + pathY * pathY);
          continue;
        }
        const normalX = cos * nearest.x - sin * nearest.y;
        const normalY = sin * nearest.x + cos * nearest.y;
        const atX = cos * armX - sin * armY - normalX * points[i + 2];
        const atY = sin * armX + cos * armY - normalY * points[i + 2];
        const gapNow = gap - time * (pathX * nearest.x + pathY * nearest.y);
        this.touches.addPoint(
          way * normalX,
          way * normalY,
          way > 0 ? atX : atX + apartX,
          way > 0 ? atY : atY + apartY,
          gapNow,
        );
        break;
      }
    }
  }
}

function measureDisc(x: number, y: number, radius: number, nearest: Nearest): void {
  const length = Math.sqrt(x * x + y * y);
  nearest.distance = length - radius;
  nearest.x = length > 0 ? x / length : 0;
  nearest.y = length > 0 ? y / length : -1;
}
