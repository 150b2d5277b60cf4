// The places at which bodies touch in one tick, or are about to. The points that are found between two things are sorted
// by surface, and each surface becomes a touch: one normal, and the two points that bear it.
import type { Poses } from './poses.ts';

/**
 * Each touch has this many `numbers`. The normal pushes its owner. An arm is how far a point lies beside the normal through
 * the owner's centre of mass, and the depth how far along it. A gap is below 0 for an overlap. A touch of one point has it twice.
 */
export const TOUCH_LENGTH = 7;
export const NORMAL_X = 0;
export const NORMAL_Y = 1;
export const DEPTH = 2;
export const FIRST_ARM = 3;
const FIRST_GAP = 4;
export const SECOND_ARM = 5;
const SECOND_GAP = 6;

/** Points whose normals agree this well are on one surface. */
export const SAME_SURFACE = 0.95;
/** A point that stands out this far from the line between the outer two is a touch of its own. */
const BUMP_PX = 0.15;
/** Two points that are nearer than this count as one. */
const MIN_SPAN_PX = 0.5;
/** A point shades one that is this near, unless their normals agree less than the first of these, or more than the second. */
const SHADE_PX = 2.5;
const SHADE_LEAST = 0.5;
const SHADE_MOST = 0.9995;
/** Bodies that overlap by more than the first, or by the second on opposite sides, disagree about the way out. */
const DEEP_PX = 1.5;
const SKEWERED_PX = 0.4;
/** A point's numbers: its normal, its place from the owner's centre of mass, its gap, and its arm once it is on a surface. */
const POINT_LENGTH = 6;

export class Touches {
  count = 0;
  owner = new Int32Array(256);
  /** The other body, or 0 for the ground. */
  other = new Int32Array(256);
  numbers = new Float64Array(TOUCH_LENGTH * 256);
  points = new Float64Array(POINT_LENGTH * 64);
  private readonly poses: Poses;
  private pointsEnd = 0;
  /** That of the surface that is being added. */
  private normalX = 0.5;
  private normalY = 0.5;

  constructor(poses: Poses) {
    this.poses = poses;
  }

  /** Returns where in `points` to write a point between the two things that `close` will name. Its normal pushes the owner. */
  addPoint(): number {
    if (this.pointsEnd === this.points.length) this.points = doubled(this.points);
    this.pointsEnd += POINT_LENGTH;
    return this.pointsEnd - POINT_LENGTH;
  }

  /** Makes touches of the points, and returns whether there were any. */
  close(owner: number, other: number): boolean {
    if (this.pointsEnd === 0) return false;
    const { points } = this;
    let end = this.pointsEnd;
    this.pointsEnd = 0;
    if (other !== 0 && end > POINT_LENGTH) end = this.dropShaded(end);
    if (end === POINT_LENGTH) {
      this.normalX = points[0];
      this.normalY = points[1];
      this.addSurface(owner, other, 0, end);
      return true;
    }
    if (other !== 0 && this.isTangled(end)) end = this.agreeOnWayOut(owner, other, end);
    while (end > 0) {
      const lead = this.deepest(end);
      const leadX = points[lead];
      const leadY = points[lead + 1];
      const least = points[lead + 4];
      // This surface's points go to the end. The nearer each is, the more its normal counts.
      let start = end;
      let sumX = 0;
      let sumY = 0;
      for (let at = end - POINT_LENGTH; at >= 0; at -= POINT_LENGTH) {
        if (at !== lead && !(points[at] * leadX + points[at + 1] * leadY > SAME_SURFACE)) continue;
        const further = BUMP_PX + points[at + 4] - least;
        const weight = 1 / (further * further);
        sumX += weight * points[at];
        sumY += weight * points[at + 1];
        start -= POINT_LENGTH;
        if (at !== start) this.swap(at, start);
      }
      const length = Math.sqrt(sumX * sumX + sumY * sumY);
      this.normalX = sumX / length;
      this.normalY = sumY / length;
      this.addSurface(owner, other, start, end);
      end = start;
    }
    return true;
  }

  private addSurface(owner: number, other: number, start: number, end: number): void {
    const { points, normalX, normalY } = this;
    const { outlines, x, y } = this.poses;
    let first = start;
    let last = start;
    let deepest = start;
    for (let at = start; at < end; at += POINT_LENGTH) {
      points[at + 5] = points[at + 2] * normalY - points[at + 3] * normalX;
      // A point further out does not count if it is as much further from touching, as those up a box's side are.
      if (points[at + 5] + points[at + 4] < points[first + 5] + points[first + 4]) first = at;
      if (points[at + 5] - points[at + 4] > points[last + 5] - points[last + 4]) last = at;
      if (points[at + 4] < points[deepest + 4]) deepest = at;
    }
    const isRound = outlines[owner].isRound;
    const isOnRound = other !== 0 && outlines[other].isRound;
    if (isRound || isOnRound || points[last + 5] - points[first + 5] < MIN_SPAN_PX) {
      // A normal goes through the middle of a disc.
      if (isRound) points[deepest + 5] = 0;
      else if (isOnRound) points[deepest + 5] = (x[other] - x[owner]) * normalY - (y[other] - y[owner]) * normalX;
      this.add(owner, other, deepest, deepest);
      if (isRound) this.numbers[TOUCH_LENGTH * (this.count - 1) + DEPTH] = -outlines[owner].radius;
      return;
    }
    this.add(owner, other, first, last);
    if (end - start > 2 * POINT_LENGTH) this.addBumps(first, last, start, end);
  }

  /** Adds the points between two that would close sooner than the line between those does. */
  private addBumps(first: number, last: number, start: number, end: number): void {
    const { points } = this;
    const slope = (points[last + 4] - points[first + 4]) / (points[last + 5] - points[first + 5]);
    let bump = -1;
    let most = BUMP_PX;
    for (let at = start; at < end; at += POINT_LENGTH) {
      if (at === first || at === last || points[at + 5] < points[first + 5] || points[at + 5] > points[last + 5])
        continue;
      const height = points[first + 4] + slope * (points[at + 5] - points[first + 5]) - points[at + 4];
      if (height <= most) continue;
      bump = at;
      most = height;
    }
    if (bump < 0) return;
    const touch = this.count - 1;
    this.add(this.owner[touch], this.other[touch], bump, bump);
    if (points[bump + 5] - points[first + 5] > MIN_SPAN_PX && points[last + 5] - points[bump + 5] > MIN_SPAN_PX) {
      this.addBumps(first, bump, start, end);
      this.addBumps(bump, last, start, end);
    }
  }

  private add(owner: number, other: number, first: number, second: number): void {
    if (this.count === this.owner.length) {
      this.owner = doubled(this.owner);
      this.other = doubled(this.other);
      this.numbers = doubled(this.numbers);
    }
    const { numbers, points, normalX, normalY } = this;
    const at = TOUCH_LENGTH * this.count;
    const nearer = points[first + 4] < points[second + 4] ? first : second;
    this.owner[this.count] = owner;
    this.other[this.count++] = other;
    numbers[at + NORMAL_X] = normalX;
    numbers[at + NORMAL_Y] = normalY;
    numbers[at + DEPTH] = points[nearer + 2] * normalX + points[nearer + 3] * normalY;
    numbers[at + FIRST_ARM] = points[first + 5];
    numbers[at + FIRST_GAP] = points[first + 4];
    numbers[at + SECOND_ARM] = points[second + 5];
    numbers[at + SECOND_GAP] = points[second + 4];
  }

  /** Where a corner lies on an edge just short of its end, the corner at that end meets it too, aslant. That one is dropped. */
  private dropShaded(count: number): number {
    const { points } = this;
    let end = count;
    for (let a = 0; a < end; a += POINT_LENGTH) {
      for (let b = a + POINT_LENGTH; b < end; b += POINT_LENGTH) {
        const dx = points[a + 2] - points[b + 2];
        const dy = points[a + 3] - points[b + 3];
        const square = dx * dx + dy * dy;
        if (square > SHADE_PX * SHADE_PX) continue;
        const agreement = points[a] * points[b] + points[a + 1] * points[b + 1];
        if (agreement < SHADE_LEAST || (agreement > SHADE_MOST && square > MIN_SPAN_PX * MIN_SPAN_PX)) continue;
        if (points[b + 4] < points[a + 4]) this.swap(a, b);
        end -= POINT_LENGTH;
        this.swap(b, end);
        b -= POINT_LENGTH;
      }
    }
    return end;
  }

  private isTangled(end: number): boolean {
    const { points } = this;
    const lead = this.deepest(end);
    if (points[lead + 4] >= -SKEWERED_PX) return false;
    for (let at = 0; at < end; at += POINT_LENGTH) {
      if (points[at + 4] < -SKEWERED_PX && points[at] * points[lead] + points[at + 1] * points[lead + 1] < -0.5)
        return true;
    }
    return points[lead + 4] < -DEEP_PX;
  }

  /** Turns every overlapping point the way of the one that best pushes the two middles apart, and drops the others. */
  private agreeOnWayOut(owner: number, other: number, end: number): number {
    const { points } = this;
    const { x, y } = this.poses;
    let [wayX, wayY, most] = [0, 0, Number.NEGATIVE_INFINITY];
    for (let at = 0; at < end; at += POINT_LENGTH) {
      const apart = points[at] * (x[owner] - x[other]) + points[at + 1] * (y[owner] - y[other]);
      if (points[at + 4] < 0 && apart > most) [wayX, wayY, most] = [points[at], points[at + 1], apart];
    }
    let kept = 0;
    for (let at = 0; at < end; at += POINT_LENGTH) {
      if (points[at + 4] >= 0) continue;
      points.set([wayX, wayY, points[at + 2], points[at + 3], points[at + 4]], kept);
      kept += POINT_LENGTH;
    }
    return kept;
  }

  private deepest(end: number): number {
    const { points } = this;
    let deepest = 0;
    for (let at = POINT_LENGTH; at < end; at += POINT_LENGTH) if (points[at + 4] < points[deepest + 4]) deepest = at;
    return deepest;
  }

  private swap(a: number, b: number): void {
    const { points } = this;
    for (let i = 0; i < POINT_LENGTH - 1; i++) {
      const kept = points[a + i];
      points[a + i] = points[b + i];
      points[b + i] = kept;
    }
  }
}

function doubled<List extends Int32Array | Float64Array>(list: List): List {
  const longer = new (list.constructor as new (length: number) => List)(2 * list.length);
  longer.set(list);
  return longer;
}
