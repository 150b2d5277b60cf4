// Moves one island of bodies through a tick, in substeps. Each touch is a stiff, heavily damped spring at two points, which
// are solved together so that neither goes first. Every substep ends with a pass that has no spring, which takes back the
// speed that pushing out gave.
import type { RigidState } from './component.ts';
import type { Poses } from './poses.ts';
import type { Remembered } from './remembered.ts';
import type { Touches } from './touches.ts';

/** What joins bodies, as the solver runs it. */
export interface Constraint {
  /** Applies the impulse that it ended the last substep with. */
  warmUp(substep: number): void;
  /** `stiffness` is the speed with which it corrects each pixel of error, and `softness` how much it gives. */
  solve(substep: number, stiffness: number, softness: number): void;
}

// The layouts of poses.ts and touches.ts are written as numbers here, since V8 does not fold imported constants into the code.
const MOTION_LENGTH = 8;
const TOUCH_LENGTH = 7;

/** The numbers of a row. Body A owns the touch. B's arms are A's plus `OFFSET`. A yield is the speed that an impulse of 1 gives. */
const ROW_LENGTH = 21;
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
const YIELD_1 = 12;
const YIELD_2 = 13;
const YIELD_BETWEEN = 14;
const SLIDE_MASS = 15;
const FRICTION = 16;
const APPROACH_1 = 17;
const APPROACH_2 = 18;
const TOTAL_IMPULSE = 19;
const RESTITUTION = 20;

/** The spring's frequency in radians a substep, and its damping, of which 1 is critical. */
const SPRING = 1;
const DAMPING = 10;
const SOFTNESS = 1 / (SPRING * (2 * DAMPING + SPRING));
const STIFFNESS = SPRING / (2 * DAMPING + SPRING);
/** An overlap this small is left alone, and a larger one is undone no faster than this. */
const SLOP_PX = 0.02;
const MAX_PUSH_OUT_PX = 1;
/** A slower knock does not bounce, and is no impact. */
const MIN_KNOCK_PX = 1;
/** A point whose gap is smaller than this at the end of the tick takes part in a bounce. */
const CLOSED_PX = 0.25;
/** With a friction of 1, a disc comes to rest on a slope that is less steep than this. Otherwise it would roll for ever. */
const ROLLING_SLOPE = 0.04;
/** The gap of a second point that is not there. */
const NEVER_PX = 1e9;

export class Solver {
  private readonly poses: Poses;
  private readonly touches: Touches;
  private readonly remembered: Remembered;
  private readonly Rigid: RigidState;
  private rows = new Float64Array(0);
  /** Where each row's two bodies start in `motion`. */
  private bodies = new Int32Array(0);
  private count = 0;

  constructor(Rigid: RigidState, poses: Poses, touches: Touches, remembered: Remembered) {
    this.poses = poses;
    this.touches = touches;
    this.remembered = remembered;
    this.Rigid = Rigid;
  }

  /** `members` are the island's bodies, `touches` its touches, and `joints` its joints. */
  solve(members: Int32Array, touches: Int32Array, joints: readonly Constraint[], substeps: number): void {
    const substep = 1 / substeps;
    this.prepare(touches, substep);
    for (let i = 0; i < substeps; i++) {
      this.accelerate(members, substep);
      for (const joint of joints) joint.warmUp(substep);
      this.warmUp();
      for (const joint of joints) joint.solve(substep, STIFFNESS * substeps, SOFTNESS);
      this.push(substeps, STIFFNESS * substeps, SOFTNESS, MAX_PUSH_OUT_PX);
      this.advance(members, substep);
      for (const joint of joints) joint.solve(substep, 0, 0);
      this.push(substeps, 0, 0, 0);
    }
    for (let i = 0; i < members.length; i++) this.remembered.forget(members[i]);
    if (this.remember(substeps)) this.bounce();
  }

  private prepare(order: Int32Array, substep: number): void {
    const { touches, remembered } = this;
    const { motion, x, y } = this.poses;
    const { numbers } = touches;
    const { forces } = remembered;
    const { friction, restitution } = this.Rigid;
    this.count = order.length;
    if (2 * order.length > this.bodies.length) {
      this.bodies = new Int32Array(4 * order.length);
      this.rows = new Float64Array(2 * ROW_LENGTH * order.length);
    }
    const { rows, bodies } = this;
    for (let i = 0, row = 0; i < order.length; i++, row += ROW_LENGTH) {
      const owner = touches.owner[order[i]];
      const other = touches.other[order[i]];
      const at = TOUCH_LENGTH * order[i];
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
      rows[row + GAP_2] = arm1 === arm2 ? NEVER_PX : numbers[at + 6] + SLOP_PX;
      rows[row + YIELD_1] = lightness + spinA * arm1 * arm1 + spinB * (arm1 + offset) * (arm1 + offset);
      rows[row + YIELD_2] = lightness + spinA * arm2 * arm2 + spinB * (arm2 + offset) * (arm2 + offset);
      rows[row + YIELD_BETWEEN] =
        (1 - 1e-9) * (lightness + spinA * arm1 * arm2 + spinB * (arm1 + offset) * (arm2 + offset));
      rows[row + SLIDE_MASS] = 1 / (lightness + spinA * depthA * depthA + spinB * depthB * depthB);
      rows[row + FRICTION] = other === 0 ? friction[owner] : Math.sqrt(friction[owner] * friction[other]);
      rows[row + RESTITUTION] = Math.max(restitution[owner], restitution[other]);
      rows[row + APPROACH_1] = closing + (motion[b + 2] - motion[a + 2]) * arm1;
      rows[row + APPROACH_2] = closing + (motion[b + 2] - motion[a + 2]) * arm2;
      const last = remembered.take(owner, other, normalX, normalY);
      const force = last < 0 ? 0 : forces[last];
      const second =
        last < 0 || arm1 === arm2 ? 0 : Math.max(Math.min((forces[last + 1] - force * arm1) / (arm2 - arm1), force), 0);
      rows[row + IMPULSE_1] = (force - second) * substep;
      rows[row + IMPULSE_2] = second * substep;
      rows[row + SLIDE_IMPULSE] = last < 0 ? 0 : forces[last + 2] * substep;
      rows[row + TOTAL_IMPULSE] = 0;
    }
  }

  private accelerate(members: Int32Array, substep: number): void {
    const { motion, gains } = this.poses;
    for (let i = 0; i < members.length; i++) {
      const at = MOTION_LENGTH * members[i];
      motion[at] += substep * gains[3 * members[i]];
      motion[at + 1] += substep * gains[3 * members[i] + 1];
      motion[at + 2] += substep * gains[3 * members[i] + 2];
    }
  }

  private advance(members: Int32Array, substep: number): void {
    const { motion } = this.poses;
    for (let i = 0; i < members.length; i++) {
      const at = MOTION_LENGTH * members[i];
      motion[at + 3] += substep * motion[at];
      motion[at + 4] += substep * motion[at + 1];
      motion[at + 5] += substep * motion[at + 2];
    }
  }

  private warmUp(): void {
    const { rows, bodies, count } = this;
    const { motion } = this.poses;
    for (let i = 0, row = 0; i < count; i++, row += ROW_LENGTH) {
      const impulse = rows[row + IMPULSE_1] + rows[row + IMPULSE_2];
      if (impulse === 0) continue;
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

  /** One pass over the touches. A point that is still open lets the bodies come just as fast as closes it. */
  private push(substeps: number, stiffness: number, softness: number, most: number): void {
    const { rows, bodies, count } = this;
    const { motion } = this.poses;
    for (let i = 0, row = 0; i < count; i++, row += ROW_LENGTH) {
      const a = bodies[2 * i];
      const b = bodies[2 * i + 1];
      const normalX = rows[row + NORMAL_X];
      const normalY = rows[row + NORMAL_Y];
      const arm1 = rows[row + ARM_1];
      const arm2 = rows[row + ARM_2];
      const offset = rows[row + OFFSET];
      const turnedB = motion[b + 5];
      const turned = motion[a + 5] - turnedB;
      const gone =
        (motion[a + 3] - motion[b + 3]) * normalX + (motion[a + 4] - motion[b + 4]) * normalY - turnedB * offset;
      const gap1 = rows[row + GAP_1] + gone + turned * arm1;
      const gap2 = rows[row + GAP_2] + gone + turned * arm2;
      const speedX = motion[a] - motion[b];
      const speedY = motion[a + 1] - motion[b + 1];
      let spinA = motion[a + 2];
      let spinB = motion[b + 2];
      const parting = speedX * normalX + speedY * normalY - spinB * offset;
      const before1 = rows[row + IMPULSE_1];
      const before2 = rows[row + IMPULSE_2];
      const between = rows[row + YIELD_BETWEEN];
      let yield1 = rows[row + YIELD_1];
      let yield2 = rows[row + YIELD_2];
      // The speeds that the two points would lack, were there no impulse at all.
      const lack1 =
        yield1 * before1 +
        between * before2 -
        parting -
        (spinA - spinB) * arm1 -
        biasOf(gap1, substeps, stiffness, most);
      const lack2 =
        between * before1 +
        yield2 * before2 -
        parting -
        (spinA - spinB) * arm2 -
        biasOf(gap2, substeps, stiffness, most);
      if (lack1 <= 0 && lack2 <= 0 && before1 + before2 === 0) continue;
      if (gap1 <= 0) yield1 *= 1 + softness;
      if (gap2 <= 0) yield2 *= 1 + softness;
      let impulse1 = yield2 * lack1 - between * lack2;
      let impulse2 = yield1 * lack2 - between * lack1;
      if (impulse1 > 0 && impulse2 > 0) {
        const scale = 1 / (yield1 * yield2 - between * between);
        impulse1 *= scale;
        impulse2 *= scale;
      } else if (lack1 > 0 && impulse2 <= 0) {
        impulse1 = lack1 / yield1;
        impulse2 = 0;
      } else {
        impulse1 = 0;
        impulse2 = lack2 > 0 ? lack2 / yield2 : 0;
      }
      const gain = impulse1 + impulse2 - before1 - before2;
      const moment = (impulse1 - before1) * arm1 + (impulse2 - before2) * arm2;
      const spinLightnessA = motion[a + 7];
      const spinLightnessB = motion[b + 7];
      spinA += spinLightnessA * moment;
      spinB -= spinLightnessB * (moment + gain * offset);
      const depthA = rows[row + DEPTH_A];
      const depthB = rows[row + DEPTH_B];
      const sliding = speedY * normalX - speedX * normalY + spinA * depthA - spinB * depthB;
      const slideBefore = rows[row + SLIDE_IMPULSE];
      const grip = rows[row + FRICTION] * (impulse1 + impulse2);
      const slideWanted = slideBefore - rows[row + SLIDE_MASS] * sliding;
      const slide = slideWanted > grip ? grip : Math.max(slideWanted, -grip);
      const slideGain = slide - slideBefore;
      const x = gain * normalX - slideGain * normalY;
      const y = gain * normalY + slideGain * normalX;
      rows[row + IMPULSE_1] = impulse1;
      rows[row + IMPULSE_2] = impulse2;
      rows[row + SLIDE_IMPULSE] = slide;
      rows[row + TOTAL_IMPULSE] += impulse1 + impulse2;
      motion[a] += motion[a + 6] * x;
      motion[a + 1] += motion[a + 6] * y;
      motion[a + 2] = spinA + spinLightnessA * slideGain * depthA;
      motion[b] -= motion[b + 6] * x;
      motion[b + 1] -= motion[b + 6] * y;
      motion[b + 2] = spinB - spinLightnessB * slideGain * depthB;
    }
  }

  /** Keeps the forces for the next tick, and notes the knocks. It returns whether there were any. */
  private remember(substeps: number): boolean {
    const { rows, bodies, remembered } = this;
    const { forces } = remembered;
    const { impact, struckBy } = this.Rigid;
    const { outlines } = this.poses;
    let isKnocked = false;
    for (let i = 0, row = 0; i < this.count; i++, row += ROW_LENGTH) {
      const owner = bodies[2 * i] / MOTION_LENGTH;
      const other = bodies[2 * i + 1] / MOTION_LENGTH;
      const approach = Math.max(rows[row + APPROACH_1], rows[row + APPROACH_2]);
      const impulse = rows[row + IMPULSE_1] + rows[row + IMPULSE_2];
      if (approach > MIN_KNOCK_PX && rows[row + TOTAL_IMPULSE] > 0) {
        isKnocked = true;
        if (approach > impact[owner]) [impact[owner], struckBy[owner]] = [approach, other];
        if (other !== 0 && approach > impact[other]) [impact[other], struckBy[other]] = [approach, owner];
        continue;
      }
      rows[row + RESTITUTION] = 0;
      const at = impulse > 0 ? remembered.add(owner, other, rows[row + NORMAL_X], rows[row + NORMAL_Y]) : -1;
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
  private bounce(): void {
    const { rows, bodies } = this;
    const { motion } = this.poses;
    let count = 0;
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
    }
    this.count = count;
    this.push(1, 1, 0, NEVER_PX);
  }
}

function biasOf(gap: number, substeps: number, stiffness: number, most: number): number {
  return gap > 0 ? gap * substeps : Math.max(gap * stiffness, -most);
}
