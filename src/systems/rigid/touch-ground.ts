// Where a rigid body touches the ground, and the guard that keeps it from going through whatever the solver does.
import { type GroundWindow, REACH_PX, SIGHT_PX } from './ground-window.ts';
import { POINT_LENGTH } from './outline.ts';
import {
  GONE_X,
  GONE_Y,
  MOTION_LENGTH,
  type Poses,
  SPEED_X,
  SPEED_Y,
  SPIN,
  smallCos,
  smallSin,
  TURNED,
} from './poses.ts';
import { MARGIN_PX } from './touch-bodies.ts';
import type { Touches } from './touches.ts';

/** The guard moves a point by no more than this at a time, so that it visits every pixel on its way. */
const GUARD_STEP_PX = 0.7;
/** From a pixel's middle to its corner, and a little more. */
const PIXEL_REACH_PX = 0.75;

export class GroundToucher {
  /** How many of the last body's points were in powder or ground, and how many of those in fixed ground. */
  covered = 0;
  embedded = 0;
  readonly window: GroundWindow;
  private readonly poses: Poses;
  private readonly touches: Touches;
  /** What some bodies meet the ground with, in place of all their points. */
  private readonly loosePoints: Map<number, Float64Array>;
  /** How far each body could go in this tick before one of its points might enter a solid pixel. */
  private readonly room: Float64Array;

  constructor(poses: Poses, touches: Touches, window: GroundWindow, loosePoints: Map<number, Float64Array>) {
    this.loosePoints = loosePoints;
    this.poses = poses;
    this.touches = touches;
    this.window = window;
    this.room = new Float64Array(poses.x.length);
  }

  /** Lists the touches of a body. `box` has the whole pixels that it may come near in this tick, from `at` on. */
  touch(entity: number, box: Int32Array, at: number): void {
    const { poses, window, touches } = this;
    const border = SIGHT_PX - 1;
    window.load(box[at] - border, box[at + 1] - border, box[at + 2] + border, box[at + 3] + border);
    this.covered = this.embedded = 0;
    this.room[entity] = SIGHT_PX - PIXEL_REACH_PX;
    if (!window.hasSolid) return;
    const { isRound } = poses.outlines[entity];
    const points = this.pointsOf(entity);
    const { motion, gains } = poses;
    const cos = isRound ? 1 : poses.cos[entity];
    const sin = isRound ? 0 : poses.sin[entity];
    const middleX = poses.x[entity];
    const middleY = poses.y[entity];
    const speedX = motion[MOTION_LENGTH * entity + SPEED_X] + gains[3 * entity];
    const speedY = motion[MOTION_LENGTH * entity + SPEED_Y] + gains[3 * entity + 1];
    const spin = isRound ? 0 : motion[MOTION_LENGTH * entity + SPIN];
    const outOfSight = window.highest + 0.5 - REACH_PX;
    let least = REACH_PX;
    for (let i = 0; i < points.length; i += POINT_LENGTH) {
      const armX = cos * points[i] - sin * points[i + 1];
      const armY = sin * points[i] + cos * points[i + 1];
      const x = middleX + armX;
      const y = middleY + armY;
      const pathX = speedX - spin * armY;
      const pathY = speedY + spin * armX;
      if (y + 0.5 * (pathY + Math.abs(pathY)) < outOfSight) continue;
      if (window.isSolid(Math.floor(x) | 0, Math.floor(y) | 0)) {
        // What has come down round a point holds it where it is, and does not lift it.
        this.covered++;
        if (window.ground.codeAt(Math.floor(x) | 0, Math.floor(y) | 0) >= window.ground.fixedFrom) this.embedded++;
        const point = touches.addPoint();
        touches.points.set([0, -1, armX, armY, 0], point);
        continue;
      }
      for (let time = 0; time <= 1; ) {
        window.atX = x + time * pathX;
        window.atY = y + time * pathY;
        window.measure();
        const { distance } = window;
        const gap = distance - 0.5 - points[i + 2];
        if (time === 0 && distance < least) least = distance;
        if (gap >= MARGIN_PX) {
          time += gap / Math.sqrt(pathX * pathX + pathY * pathY);
          continue;
        }
        window.findWayOut();
        const exactGap = window.distance - 0.5 - points[i + 2];
        const isPoured = exactGap < -0.5 && window.code < window.ground.fixedFrom;
        const gapNow = isPoured ? 0 : exactGap - time * (pathX * window.x + pathY * window.y);
        const point = touches.addPoint();
        touches.points[point] = window.x;
        touches.points[point + 1] = window.y;
        touches.points[point + 2] = armX - window.x * points[i + 2];
        touches.points[point + 3] = armY - window.y * points[i + 2];
        touches.points[point + 4] = gapNow;
        break;
      }
    }
    this.room[entity] = least - PIXEL_REACH_PX;
    touches.close(entity, 0);
  }

  /** Cuts a body's move short before any of its points enters a solid pixel. It returns the share that is left. */
  guard(entity: number): number {
    const { motion, outlines } = this.poses;
    const at = MOTION_LENGTH * entity;
    const { isRound, radius } = outlines[entity];
    const goneX = motion[at + GONE_X];
    const goneY = motion[at + GONE_Y];
    const travel = Math.sqrt(goneX * goneX + goneY * goneY) + (isRound ? 0 : Math.abs(motion[at + TURNED]) * radius);
    if (travel <= this.room[entity] || travel === 0) return 1;
    const steps = Math.ceil(travel / GUARD_STEP_PX);
    const points = this.pointsOf(entity);
    let free = steps;
    for (let i = 0; i < points.length && free > 0; i += POINT_LENGTH)
      free = this.freeSteps(entity, points, i, steps, free);
    if (free === steps) return 1;
    for (let field = GONE_X; field <= TURNED; field++) motion[at + field] *= free / steps;
    return free / steps;
  }

  /** How many of the move's `steps` one point can take, up to `most`. One that starts in the ground may go anywhere. */
  private freeSteps(entity: number, points: Float64Array, point: number, steps: number, most: number): number {
    const { poses } = this;
    const { isRound } = poses.outlines[entity];
    const at = MOTION_LENGTH * entity;
    const turn = isRound ? 0 : poses.motion[at + TURNED] / steps;
    const stepX = poses.motion[at + GONE_X] / steps;
    const stepY = poses.motion[at + GONE_Y] / steps;
    const cos = smallCos(turn);
    const sin = smallSin(turn);
    let armX = isRound ? points[point] : poses.cos[entity] * points[point] - poses.sin[entity] * points[point + 1];
    let armY = isRound ? points[point + 1] : poses.sin[entity] * points[point] + poses.cos[entity] * points[point + 1];
    let lastX = Math.floor(poses.x[entity] + armX) | 0;
    let lastY = Math.floor(poses.y[entity] + armY) | 0;
    if (this.stops(lastX, lastY)) return most;
    for (let step = 1; step <= most; step++) {
      const turnedX = cos * armX - sin * armY;
      armY = sin * armX + cos * armY;
      armX = turnedX;
      const x = Math.floor(poses.x[entity] + step * stepX + armX) | 0;
      const y = Math.floor(poses.y[entity] + step * stepY + armY) | 0;
      // Pixels that meet at a corner are a wall too.
      if (this.stops(x, y) || (x !== lastX && y !== lastY && this.stops(x, lastY) && this.stops(lastX, y)))
        return step - 1;
      lastX = x;
      lastY = y;
    }
    return most;
  }

  private pointsOf(entity: number): Float64Array {
    return (this.loosePoints.size > 0 && this.loosePoints.get(entity)) || this.poses.outlines[entity].points;
  }

  private stops(x: number, y: number): boolean {
    const { ground } = this.window;
    const code = ground.codeAt(x, y);
    return code >= ground.fixedFrom || (code >= ground.solidFrom && ground.codeAt(x, y + 1) >= ground.solidFrom);
  }
}
