// Where two rigid bodies touch: the corners of each against the distance field of the other. A corner is followed along
// its path for the tick, so the solver hears of a touch before it happens.
import { Probe } from './distance-field.ts';
import type { Outline } from './outline.ts';
import type { Poses } from './poses.ts';
import type { Touches } from './touches.ts';

// V8 folds neither imported nor exported constants into the code, so the loops here have their own.
const MARGIN = 0.25;
/** A point that comes this near counts as touching. */
export const MARGIN_PX: number = MARGIN;
const POINT_LENGTH = 3;
const SWEEP_LENGTH = 10;

export class BodyToucher {
  private readonly poses: Poses;
  private readonly touches: Touches;
  private readonly probe = new Probe();
  private readonly middle = new Float64Array(POINT_LENGTH);

  constructor(poses: Poses, touches: Touches) {
    this.poses = poses;
    this.touches = touches;
  }

  /** Lists the touches of two bodies, and returns whether there are any. */
  touch(a: number, b: number): boolean {
    const { middle } = this;
    const { outlines } = this.poses;
    if (this.areApart(a, b)) return false;
    const owner = outlines[a].area < outlines[b].area || (outlines[a].area === outlines[b].area && a > b) ? a : b;
    const other = a + b - owner;
    const own = outlines[owner];
    const theirs = outlines[other];
    if (own.isRound && theirs.isRound) {
      middle[2] = own.radius;
      this.follow(owner, other, middle, theirs, 1);
    } else {
      this.follow(owner, other, own.corners, theirs, 1);
      this.follow(other, owner, theirs.corners, own, -1);
    }
    return this.touches.close(owner, other);
  }

  /** Whether an axis of either mask's box keeps the two boxes apart for the whole tick. */
  private areApart(first: number, second: number): boolean {
    const { sweeps } = this.poses;
    const a = SWEEP_LENGTH * first;
    const b = SWEEP_LENGTH * second;
    const cosA = sweeps[a + 2];
    const sinA = sweeps[a + 3];
    const cosB = sweeps[b + 2];
    const sinB = sweeps[b + 3];
    const cos = Math.abs(cosA * cosB + sinA * sinB);
    const sin = Math.abs(sinA * cosB - cosA * sinB);
    const x = sweeps[a] - sweeps[b];
    const y = sweeps[a + 1] - sweeps[b + 1];
    const wideA = sweeps[a + 8];
    const highA = sweeps[a + 9];
    const wideB = sweeps[b + 8];
    const highB = sweeps[b + 9];
    const slack =
      sweeps[a + 7] + sweeps[b + 7] + Math.abs(sweeps[a + 4] - sweeps[b + 4]) + Math.abs(sweeps[a + 5] - sweeps[b + 5]);
    const apart =
      +(Math.abs(cosA * x + sinA * y) > slack + wideA + cos * wideB + sin * highB) |
      +(Math.abs(cosA * y - sinA * x) > slack + highA + sin * wideB + cos * highB) |
      +(Math.abs(cosB * x + sinB * y) > slack + wideB + cos * wideA + sin * highA) |
      +(Math.abs(cosB * y - sinB * x) > slack + highB + sin * wideA + cos * highA);
    return apart !== 0;
  }

  /** `way` is -1 if the body whose points these are will not own the touch. All is worked out as the other body sees it. */
  private follow(body: number, other: number, points: Float64Array, outline: Outline, way: number): void {
    const { probe } = this;
    const { sweeps } = this.poses;
    const { centreX, centreY, halfX, halfY } = outline;
    const a = SWEEP_LENGTH * body;
    const b = SWEEP_LENGTH * other;
    const cos = sweeps[b + 2];
    const sin = sweeps[b + 3];
    const turnCos = sweeps[a + 2] * cos + sweeps[a + 3] * sin;
    const turnSin = sweeps[a + 3] * cos - sweeps[a + 2] * sin;
    const apartX = sweeps[a] - sweeps[b];
    const apartY = sweeps[a + 1] - sweeps[b + 1];
    const fromX = cos * apartX + sin * apartY;
    const fromY = cos * apartY - sin * apartX;
    const closingX = sweeps[a + 4] - sweeps[b + 4];
    const closingY = sweeps[a + 5] - sweeps[b + 5];
    const speedX = cos * closingX + sin * closingY + sweeps[b + 6] * fromY;
    const speedY = cos * closingY - sin * closingX - sweeps[b + 6] * fromX;
    const spin = sweeps[a + 6] - sweeps[b + 6];
    for (let i = 0; i < points.length; i += POINT_LENGTH) {
      const armX = turnCos * points[i] - turnSin * points[i + 1];
      const armY = turnSin * points[i] + turnCos * points[i + 1];
      const radius = points[i + 2];
      const x = fromX + armX + centreX;
      const y = fromY + armY + centreY;
      const pathX = speedX - spin * armY;
      const pathY = speedY + spin * armX;
      // How far its path stays outside the mask's box on each axis. One test for both is mispredicted less often than two.
      const outX = Math.abs(x + 0.5 * pathX - halfX) - halfX - 0.5 * Math.abs(pathX);
      const outY = Math.abs(y + 0.5 * pathY - halfY) - halfY - 0.5 * Math.abs(pathY);
      if (outX + outY + Math.abs(outX - outY) > 2 * (radius + MARGIN)) continue;
      for (let time = 0; time <= 1; ) {
        probe.atX = x + time * pathX;
        probe.atY = y + time * pathY;
        outline.measure(probe);
        const gap = probe.distance - radius;
        if (gap >= MARGIN) {
          time += gap / Math.sqrt(pathX * pathX + pathY * pathY);
          continue;
        }
        const normalX = cos * probe.x - sin * probe.y;
        const normalY = sin * probe.x + cos * probe.y;
        const at = this.touches.addPoint();
        const { points: found } = this.touches;
        found[at] = way * normalX;
        found[at + 1] = way * normalY;
        found[at + 2] = cos * armX - sin * armY - normalX * radius + (way > 0 ? 0 : apartX);
        found[at + 3] = sin * armX + cos * armY - normalY * radius + (way > 0 ? 0 : apartY);
        found[at + 4] = gap - time * (pathX * probe.x + pathY * probe.y);
        break;
      }
    }
  }
}
