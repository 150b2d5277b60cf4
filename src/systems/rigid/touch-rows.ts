// An island's touches as the solver works on them. The two points of a touch are solved together, so that neither goes first.
import type { RigidState } from './component.ts';
import type { Poses } from './poses.ts';
import type { Remembered } from './remembered.ts';
import type { Touches } from './touches.ts';

// The layouts of poses.ts and touches.ts are written as numbers here, since V8 does not fold imported constants into the code.
const MOTION_LENGTH = 8;
const TOUCH_LENGTH = 7;

/** The numbers of a row. Body A owns the touch. B's arms are A's plus `OFFSET`. A point's mass is the impulse that gives it a
 * speed of 1, and its relief how much of the other point's impulse it is spared. */
const ROW_LENGTH = 23;
const NORMAL_X = 0;
const NORMAL_Y = 1;
const ARM_1 = 2;
const ARM_2 = 3;
const OFFSET = 4;
const DEPTH_A = 5;
const DEPTH_B = 6;
const GAP_1 = 7;
const GAP_2 = 8;
const IMPULSE_1 = 9;
const IMPULSE_2 = 10;
const SLIDE_IMPULSE = 11;
const MASS_1 = 12;
const MASS_2 = 13;
const COUPLING = 14;
const SLIDE_MASS = 15;
const FRICTION = 16;
const APPROACH_1 = 17;
const APPROACH_2 = 18;
const TOTAL_IMPULSE = 19;
const RESTITUTION = 20;
const RELIEF_1 = 21;
const RELIEF_2 = 22;

/** An overlap this small is left alone. */
const SLOP_PX = 0.02;
/** A slower knock does not bounce, and is no impact. */
const MIN_KNOCK_PX = 1;
/** A point whose gap is smaller than this at the end of the tick takes part in a bounce. */
const CLOSED_PX = 0.25;
/** With a friction of 1, a disc comes to rest on a slope that is less steep than this. Otherwise it would roll for ever. */
const ROLLING_SLOPE = 0.04;
/** The gap of a point that takes no part. */
const NEVER_PX = 1e4;

/** The speeds at which a pixel of gap may close, and one of overlap is undone; the share of the impulse; and the fastest undoing. */
export type Pass = Record<'closing' | 'stiffness' | 'firmness' | 'most', number>;

export class TouchRows {
  private readonly poses: Poses;
  private readonly touches: Touches;
  private readonly remembered: Remembered;
  private readonly Rigid: RigidState;
  private rows = new Float64Array(0);
  /** Where each row's two bodies start in `motion`. */
  private bodies = new Int32Array(0);
  /** The row of each of the island's touches. */
  private places = new Int32Array(0);
  private count = 0;
  /** The rows of one point come first, and are so many. */
  private singles = 0;

  constructor(Rigid: RigidState, poses: Poses, touches: Touches, remembered: Remembered) {
    this.poses = poses;
    this.touches = touches;
    this.remembered = remembered;
    this.Rigid = Rigid;
  }

  prepare(order: Int32Array, substeps: number): void {
    const substep = 1 / substeps;
    const { touches, remembered } = this;
    const { motion, x, y } = this.poses;
    const { numbers } = touches;
    const { forces } = remembered;
    const { friction } = this.Rigid;
    this.count = order.length;
    if (2 * order.length > this.bodies.length) {
      this.bodies = new Int32Array(4 * order.length);
      this.places = new Int32Array(2 * order.length);
      this.rows = new Float64Array(2 * ROW_LENGTH * order.length);
    }
    const { rows, bodies } = this;
    this.singles = 0;
    for (let next = 0, doubles = order.length; next < order.length; next++) {
      const touch = order[next];
      const i = numbers[TOUCH_LENGTH * touch + 3] === numbers[TOUCH_LENGTH * touch + 5] ? this.singles++ : --doubles;
      const row = ROW_LENGTH * i;
      this.places[next] = i;
      const owner = touches.owner[touch];
      const other = touches.other[touch];
      const at = TOUCH_LENGTH * touch;
      const a = MOTION_LENGTH * owner;
      const b = MOTION_LENGTH * other;
      const normalX = numbers[at];
      const normalY = numbers[at + 1];
      const depthA = numbers[at + 2];
      const arm1 = numbers[at + 3];
      const arm2 = numbers[at + 5];
      const offset = (x[owner] - x[other]) * normalY - (y[owner] - y[other]) * normalX;
      const depthB = depthA + (x[owner] - x[other]) * normalX + (y[owner] - y[other]) * normalY;
      // Two bodies that are both buried yield to nothing, and any impulse will do.
      const lightness = motion[a + 6] + motion[b + 6] || 1;
      const spinA = motion[a + 7];
      const spinB = motion[b + 7];
      const closing =
        (motion[b] - motion[a]) * normalX + (motion[b + 1] - motion[a + 1]) * normalY + motion[b + 2] * offset;
      bodies[2 * i] = a;
      bodies[2 * i + 1] = b;
      rows[row + NORMAL_X] = normalX;
      rows[row + NORMAL_Y] = normalY;
      rows[row + ARM_1] = arm1;
      rows[row + ARM_2] = arm2;
      rows[row + OFFSET] = offset;
      rows[row + DEPTH_A] = depthA;
      rows[row + DEPTH_B] = depthB;
      rows[row + GAP_1] = numbers[at + 4] + SLOP_PX;
      const mass1 = 1 / (lightness + spinA * arm1 * arm1 + spinB * (arm1 + offset) * (arm1 + offset));
      rows[row + MASS_1] = mass1;
      rows[row + SLIDE_MASS] = 1 / (lightness + spinA * depthA * depthA + spinB * depthB * depthB);
      rows[row + FRICTION] = other === 0 ? friction[owner] : Math.sqrt(friction[owner] * friction[other]);
      rows[row + APPROACH_1] = closing + (motion[b + 2] - motion[a + 2]) * arm1;
      rows[row + APPROACH_2] = closing + (motion[b + 2] - motion[a + 2]) * arm2;
      const last = remembered.take(owner, other, normalX, normalY);
      const force = last < 0 ? 0 : forces[last];
      rows[row + IMPULSE_1] = force * substep;
      rows[row + IMPULSE_2] = rows[row + TOTAL_IMPULSE] = 0;
      rows[row + SLIDE_IMPULSE] = last < 0 ? 0 : forces[last + 2] * substep;
      if (arm1 === arm2) continue;
      const mass2 = 1 / (lightness + spinA * arm2 * arm2 + spinB * (arm2 + offset) * (arm2 + offset));
      const between = (1 - 1e-6) * (lightness + spinA * arm1 * arm2 + spinB * (arm1 + offset) * (arm2 + offset));
      const lever = last < 0 ? 0 : (forces[last + 1] - force * arm1) / (arm2 - arm1);
      const second = 0.5 * (Math.abs(lever) - Math.abs(lever - force) + force);
      rows[row + GAP_2] = numbers[at + 6] + SLOP_PX;
      rows[row + MASS_2] = mass2;
      rows[row + RELIEF_1] = between * mass1;
      rows[row + RELIEF_2] = between * mass2;
      rows[row + COUPLING] = 1 / (1 - between * mass1 * between * mass2);
      rows[row + IMPULSE_1] = (force - second) * substep;
      rows[row + IMPULSE_2] = second * substep;
    }
  }

  warmUp(): void {
    const { rows, bodies, count } = this;
    const { motion } = this.poses;
    for (let i = 0, row = 0; i < count; i++, row += ROW_LENGTH) {
      const impulse = rows[row + IMPULSE_1] + rows[row + IMPULSE_2];
      const a = bodies[2 * i];
      const b = bodies[2 * i + 1];
      const slide = rows[row + SLIDE_IMPULSE];
      const moment = rows[row + IMPULSE_1] * rows[row + ARM_1] + rows[row + IMPULSE_2] * rows[row + ARM_2];
      const x = impulse * rows[row + NORMAL_X] - slide * rows[row + NORMAL_Y];
      const y = impulse * rows[row + NORMAL_Y] + slide * rows[row + NORMAL_X];
      motion[a] += motion[a + 6] * x;
      motion[a + 1] += motion[a + 6] * y;
      motion[a + 2] += motion[a + 7] * (moment + slide * rows[row + DEPTH_A]);
      motion[b] -= motion[b + 6] * x;
      motion[b + 1] -= motion[b + 6] * y;
      motion[b + 2] -= motion[b + 7] * (moment + impulse * rows[row + OFFSET] + slide * rows[row + DEPTH_B]);
    }
  }

  /**
   * One pass over the touches. A point that is still open lets the bodies come just as fast as closes it. No branch here could
   * be predicted, so the greater and the lesser of two numbers are taken by their difference.
   */
  push(pass: Pass): void {
    const { rows, bodies, count, singles } = this;
    const { motion } = this.poses;
    const { closing, stiffness, firmness, most } = pass;
    for (let i = 0, row = 0; i < count; i++, row += ROW_LENGTH) {
      const a = bodies[2 * i];
      const b = bodies[2 * i + 1];
      const normalX = rows[row + NORMAL_X];
      const normalY = rows[row + NORMAL_Y];
      const arm1 = rows[row + ARM_1];
      const offset = rows[row + OFFSET];
      const turnedB = motion[b + 5];
      const turned = motion[a + 5] - turnedB;
      const gone =
        (motion[a + 3] - motion[b + 3]) * normalX + (motion[a + 4] - motion[b + 4]) * normalY - turnedB * offset;
      const speedAX = motion[a];
      const speedAY = motion[a + 1];
      const speedBX = motion[b];
      const speedBY = motion[b + 1];
      const speedX = speedAX - speedBX;
      const speedY = speedAY - speedBY;
      let spinA = motion[a + 2];
      let spinB = motion[b + 2];
      const parting = speedX * normalX + speedY * normalY - spinB * offset;
      const before1 = rows[row + IMPULSE_1];
      const gap1 = rows[row + GAP_1] + gone + turned * arm1;
      const open1 = 0.5 * (gap1 + Math.abs(gap1));
      const spring1 = (gap1 - open1) * stiffness + most;
      const excess1 = parting + (spinA - spinB) * arm1 + open1 * closing + 0.5 * (spring1 + Math.abs(spring1)) - most;
      // What each point would bear if the other kept its impulse.
      const alone1 = before1 - rows[row + MASS_1] * excess1;
      let impulse: number;
      let gain: number;
      let moment: number;
      if (i < singles) {
        impulse = firmness * 0.5 * (alone1 + Math.abs(alone1));
        gain = impulse - before1;
        moment = gain * arm1;
        rows[row + IMPULSE_1] = impulse;
      } else {
        const arm2 = rows[row + ARM_2];
        const before2 = rows[row + IMPULSE_2];
        const gap2 = rows[row + GAP_2] + gone + turned * arm2;
        const open2 = 0.5 * (gap2 + Math.abs(gap2));
        const spring2 = (gap2 - open2) * stiffness + most;
        const excess2 = parting + (spinA - spinB) * arm2 + open2 * closing + 0.5 * (spring2 + Math.abs(spring2)) - most;
        const alone2 = before2 - rows[row + MASS_2] * excess2;
        const relief1 = rows[row + RELIEF_1];
        const relief2 = rows[row + RELIEF_2];
        // The second point's share if both bear, and from that each in turn. This is exact, whichever of them bear.
        const both = before2 + (alone2 - before2 - relief2 * (alone1 - before1)) * rows[row + COUPLING];
        const wanted1 = alone1 - relief1 * (0.5 * (both + Math.abs(both)) - before2);
        const hard1 = 0.5 * (wanted1 + Math.abs(wanted1));
        const wanted2 = alone2 - relief2 * (hard1 - before1);
        const impulse1 = firmness * hard1;
        const impulse2 = firmness * 0.5 * (wanted2 + Math.abs(wanted2));
        impulse = impulse1 + impulse2;
        gain = impulse - before1 - before2;
        moment = (impulse1 - before1) * arm1 + (impulse2 - before2) * arm2;
        rows[row + IMPULSE_1] = impulse1;
        rows[row + IMPULSE_2] = impulse2;
      }
      const spinLightnessA = motion[a + 7];
      const spinLightnessB = motion[b + 7];
      spinA += spinLightnessA * moment;
      spinB -= spinLightnessB * (moment + gain * offset);
      const depthA = rows[row + DEPTH_A];
      const depthB = rows[row + DEPTH_B];
      const sliding = speedY * normalX - speedX * normalY + spinA * depthA - spinB * depthB;
      const slideBefore = rows[row + SLIDE_IMPULSE];
      const grip = rows[row + FRICTION] * impulse;
      const slideWanted = slideBefore - rows[row + SLIDE_MASS] * sliding;
      const slide = 0.5 * (Math.abs(slideWanted + grip) - Math.abs(slideWanted - grip));
      const slideGain = slide - slideBefore;
      const x = gain * normalX - slideGain * normalY;
      const y = gain * normalY + slideGain * normalX;
      const lightnessA = motion[a + 6];
      const lightnessB = motion[b + 6];
      rows[row + SLIDE_IMPULSE] = slide;
      rows[row + TOTAL_IMPULSE] += impulse;
      motion[a] = speedAX + lightnessA * x;
      motion[a + 1] = speedAY + lightnessA * y;
      motion[a + 2] = spinA + spinLightnessA * slideGain * depthA;
      motion[b] = speedBX - lightnessB * x;
      motion[b + 1] = speedBY - lightnessB * y;
      motion[b + 2] = spinB - spinLightnessB * slideGain * depthB;
    }
  }

  /** Keeps the forces for the next tick, and notes the knocks. It returns whether there were any. */
  remember(substeps: number): boolean {
    const { rows, bodies, remembered } = this;
    const { forces } = remembered;
    const { impact, struckBy, restitution } = this.Rigid;
    const { outlines } = this.poses;
    let isKnocked = false;
    for (let next = 0; next < this.count; next++) {
      const i = this.places[next];
      const row = ROW_LENGTH * i;
      const owner = bodies[2 * i] / MOTION_LENGTH;
      const other = bodies[2 * i + 1] / MOTION_LENGTH;
      const impulse = rows[row + IMPULSE_1] + rows[row + IMPULSE_2];
      if (
        (rows[row + APPROACH_1] > MIN_KNOCK_PX || rows[row + APPROACH_2] > MIN_KNOCK_PX) &&
        rows[row + TOTAL_IMPULSE] > 0
      ) {
        const approach = Math.max(rows[row + APPROACH_1], rows[row + APPROACH_2]);
        isKnocked = true;
        rows[row + RESTITUTION] = Math.max(restitution[owner], restitution[other]);
        if (approach > impact[owner]) [impact[owner], struckBy[owner]] = [approach, other];
        if (other !== 0 && approach > impact[other]) [impact[other], struckBy[other]] = [approach, owner];
        continue;
      }
      rows[row + RESTITUTION] = 0;
      // Touches on one surface are known again by their order, so one that bears nothing still keeps its place.
      const after = next + 1 < this.count ? this.places[next + 1] : -1;
      const isKept =
        impulse > 0 ||
        (after >= 0 && bodies[2 * after] === bodies[2 * i] && bodies[2 * after + 1] === bodies[2 * i + 1]);
      const at = isKept ? remembered.add(owner, other, rows[row + NORMAL_X], rows[row + NORMAL_Y]) : -1;
      if (outlines[owner].isRound) this.resistRolling(owner, impulse * substeps);
      if (other !== 0 && outlines[other].isRound) this.resistRolling(other, impulse * substeps);
      if (at < 0) continue;
      forces[at] = impulse * substeps;
      forces[at + 1] =
        (rows[row + IMPULSE_1] * rows[row + ARM_1] + rows[row + IMPULSE_2] * rows[row + ARM_2]) * substeps;
      forces[at + 2] = rows[row + SLIDE_IMPULSE] * substeps;
    }
    return isKnocked;
  }

  private resistRolling(entity: number, force: number): void {
    const { motion, outlines } = this.poses;
    const at = MOTION_LENGTH * entity;
    const most =
      ROLLING_SLOPE * Math.min(this.Rigid.friction[entity], 1) * force * outlines[entity].radius * motion[at + 7];
    motion[at + 2] -= Math.max(-most, Math.min(motion[at + 2], most));
  }

  /** One more pass, of the knocks alone, in which each point that has closed must part as fast as it bounces. */
  bounce(): void {
    const { rows, bodies } = this;
    const { motion } = this.poses;
    let [count, singles] = [0, 0];
    for (let i = 0, row = 0; i < this.count; i++, row += ROW_LENGTH) {
      if (rows[row + RESTITUTION] === 0) continue;
      const a = bodies[2 * i];
      const b = bodies[2 * i + 1];
      const across =
        (motion[a + 3] - motion[b + 3]) * rows[row + NORMAL_X] + (motion[a + 4] - motion[b + 4]) * rows[row + NORMAL_Y];
      for (let point = 0; point < 2; point++) {
        const gone =
          across - motion[b + 5] * rows[row + OFFSET] + (motion[a + 5] - motion[b + 5]) * rows[row + ARM_1 + point];
        const speed = rows[row + RESTITUTION] * Math.max(rows[row + APPROACH_1 + point], 0);
        rows[row + GAP_1 + point] = rows[row + GAP_1 + point] + gone > CLOSED_PX ? NEVER_PX : -gone - speed;
      }
      rows.copyWithin(ROW_LENGTH * count, row, row + ROW_LENGTH);
      bodies[2 * count] = a;
      bodies[2 * count++ + 1] = b;
      if (i < this.singles) singles++;
    }
    this.count = count;
    this.singles = singles;
    this.push({ closing: 1, stiffness: 1, firmness: 1, most: NEVER_PX });
  }
}
