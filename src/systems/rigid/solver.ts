// Moves one island of bodies through a tick, in substeps. Each touch is a stiff, heavily damped spring at one or two points.
// A substep ends with a pass that has no spring, which takes back the speed that pushing out gave.
import type { RigidState } from './component.ts';
import { MAX_DISC_SPIN, MAX_SPEED_PX, within } from './momentum.ts';
import type { Poses } from './poses.ts';
import type { Remembered } from './remembered.ts';
import { type Pass, TouchRows } from './touch-rows.ts';
import type { Touches } from './touches.ts';

/** What joins bodies, as the solver runs it. */
export interface Constraint {
  /** Applies the impulse that it ended the last substep with. */
  warmUp(substep: number): void;
  /** `stiffness` is the speed with which it corrects each pixel of error, and `softness` how much it gives. */
  solve(substep: number, stiffness: number, softness: number): void;
}

// The layout of poses.ts is written as numbers here, since V8 does not fold imported constants into the code.
const MOTION_LENGTH = 8;

/** The spring's frequency in radians a substep, and its damping, of which 1 is critical. */
const SPRING = 1;
const DAMPING = 10;
const SOFTNESS = 1 / (SPRING * (2 * DAMPING + SPRING));
const STIFFNESS = SPRING / (2 * DAMPING + SPRING);
/** An overlap is undone no faster than this. */
const MAX_PUSH_OUT_PX = 1;
/** With this many touches and no joint, an island settles as well if only its last substep takes speed back. */
const HEAP_TOUCHES = 32;
/** The share of its speed that a body among joints loses in a tick. Otherwise it would swing for ever. */
const JOINT_DRAG = 0.002;

const MIN_SUBSTEPS = 4;
const JOINT_SUBSTEPS = 8;
/**
 * A tower needs more, and so does a heavy body on a light one: so many times the root of the load on the lightest body. A heap
 * stands without, so the substeps times the touches stay within a budget, which unequal masses raise.
 */
const SUBSTEPS_PER_ROOT = 6;
const MAX_SUBSTEPS = 96;
const ISLAND_BUDGET = 256;
const MAX_BUDGET = 4096;

export class Solver {
  private readonly poses: Poses;
  private readonly rows: TouchRows;
  private readonly remembered: Remembered;
  /** By entity: its three speeds as the last substep began. */
  private readonly lastSpeeds: Float64Array;
  private readonly springs: Pass = {
    closing: 0.5,
    stiffness: 0.5,
    firmness: 1 / (1 + SOFTNESS),
    most: MAX_PUSH_OUT_PX,
  };
  private readonly rigid: Pass = { closing: 0.5, stiffness: 0, firmness: 1, most: 0 };

  constructor(Rigid: RigidState, poses: Poses, touches: Touches, remembered: Remembered) {
    this.poses = poses;
    this.remembered = remembered;
    this.rows = new TouchRows(Rigid, poses, touches, remembered);
    this.lastSpeeds = new Float64Array(poses.gains.length);
  }

  /** `members` are the island's bodies, `touches` its touches, and `joints` its joints. */
  solve(members: Int32Array, touches: Int32Array, joints: readonly Constraint[]): void {
    const { rows, springs, rigid } = this;
    const hasJoints = joints.length > 0;
    const substeps = Math.max(
      this.substepsFor(members, touches.length + joints.length),
      hasJoints ? JOINT_SUBSTEPS : 0,
    );
    const substep = 1 / substeps;
    const isHeap = !hasJoints && touches.length >= HEAP_TOUCHES;
    springs.closing = rigid.closing = substeps;
    springs.stiffness = STIFFNESS * substeps;
    rows.prepare(touches, substeps);
    for (let i = 0; i < substeps; i++) {
      if (i === 0 || hasJoints) {
        this.accelerate(members, substeps);
        for (const joint of joints) joint.warmUp(substep);
        rows.warmUp();
      } else this.accelerateAgain(members);
      for (const joint of joints) joint.solve(substep, springs.stiffness, SOFTNESS);
      rows.push(springs);
      if (hasJoints) this.restrain(members, substeps);
      this.advance(members, substeps);
      for (const joint of joints) joint.solve(substep, 0, 0);
      if (!isHeap || i === substeps - 1) rows.push(rigid);
    }
    for (let i = 0; i < members.length; i++) this.remembered.forget(members[i]);
    if (rows.remember(substeps)) rows.bounce();
  }

  /** Its lightest body may have to bear all the others. */
  private substepsFor(members: Int32Array, constraints: number): number {
    const { motion } = this.poses;
    let total = 0;
    let heaviest = 0;
    let lightness = 0;
    for (let i = 0; i < members.length; i++) {
      const own = motion[MOTION_LENGTH * members[i] + 6];
      if (own === 0) continue;
      total += 1 / own;
      if (1 / own > heaviest) heaviest = 1 / own;
      if (own > lightness) lightness = own;
    }
    const wanted = SUBSTEPS_PER_ROOT * Math.sqrt(Math.max(total * lightness - 1, 0));
    const budget = Math.min(ISLAND_BUDGET * Math.sqrt(Math.max(heaviest * lightness, 1)), MAX_BUDGET);
    return Math.floor(Math.max(Math.min(wanted, MAX_SUBSTEPS, budget / (constraints || 1)), MIN_SUBSTEPS)) | 0;
  }

  private accelerate(members: Int32Array, substeps: number): void {
    const { lastSpeeds } = this;
    const { motion, gains } = this.poses;
    const substep = 1 / substeps;
    for (let i = 0; i < members.length; i++) {
      for (let axis = 0, at = MOTION_LENGTH * members[i], own = 3 * members[i]; axis < 3; axis++) {
        lastSpeeds[own + axis] = motion[at + axis];
        motion[at + axis] += substep * gains[own + axis];
      }
    }
  }

  /** Gravity and the touches' impulses once more come to just what each body gained in the last substep. */
  private accelerateAgain(members: Int32Array): void {
    const { lastSpeeds } = this;
    const { motion } = this.poses;
    for (let i = 0; i < members.length; i++) {
      for (let axis = 0, at = MOTION_LENGTH * members[i], own = 3 * members[i]; axis < 3; axis++) {
        const speed = motion[at + axis];
        motion[at + axis] += speed - lastSpeeds[own + axis];
        lastSpeeds[own + axis] = speed;
      }
    }
  }

  /** Joints that cannot all be met may ask for any speed at all. */
  private restrain(members: Int32Array, substeps: number): void {
    const { motion } = this.poses;
    const kept = 1 - JOINT_DRAG / substeps;
    for (let i = 0; i < members.length; i++) {
      for (let axis = 0, at = MOTION_LENGTH * members[i]; axis < 3; axis++, at++)
        motion[at] = within(kept * motion[at], axis < 2 ? MAX_SPEED_PX : MAX_DISC_SPIN);
    }
  }

  private advance(members: Int32Array, substeps: number): void {
    const { motion } = this.poses;
    const substep = 1 / substeps;
    for (let i = 0; i < members.length; i++) {
      const at = MOTION_LENGTH * members[i];
      motion[at + 3] += substep * motion[at];
      motion[at + 4] += substep * motion[at + 1];
      motion[at + 5] += substep * motion[at + 2];
    }
  }
}
