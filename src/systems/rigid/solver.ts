// Moves one island of bodies through a tick, in substeps. Each touch is a stiff, heavily damped spring whose impulse starts
// from the last tick's. Every substep ends with a pass that has no spring, which takes back the speed that pushing out gave.
import { addPart } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';
import type { RigidState } from './component.ts';
import type { Poses } from './poses.ts';
import type { Touches } from './touches.ts';

/** What joins bodies, as the solver runs it. */
export interface Constraint {
  /** Applies the impulse that it ended the last substep with. */
  warmUp(substep: number): void;
  /** `stiffness` is the speed with which it corrects each pixel of error, and `softness` how much it gives. */
  solve(substep: number, stiffness: number, softness: number): void;
}

// These repeat the layouts of poses.ts and touches.ts. V8 folds a file's own constants into the code, but not imported ones.
const MOTION_LENGTH = 8;
const TOUCH_LENGTH = 5;

/** The numbers of a row. An arm is how much an impulse along the normal, or along the surface, turns a body. */
const ROW_LENGTH = 16;
const NORMAL_X = 0;
const NORMAL_Y = 1;
const ARM_A = 2;
const ARM_B = 3;
const SLIDE_ARM_A = 4;
const SLIDE_ARM_B = 5;
const MASS = 6;
const SLIDE_MASS = 7;
const GAP = 8;
const FRICTION = 9;
const IMPULSE = 10;
const SLIDE_IMPULSE = 11;
const APPROACH = 12;
const TOTAL_IMPULSE = 13;
const RESTITUTION = 14;

/** The spring's frequency in radians a substep, and its damping, of which 1 is critical. */
const SPRING = 1.5;
const DAMPING = 4;
const FIRMNESS = SPRING * (2 * DAMPING + SPRING);
const SOFTNESS = 1 / (1 + FIRMNESS);
const STIFFNESS = SPRING / (2 * DAMPING + SPRING);
/** An overlap this small is left alone, and a larger one is undone no faster than this. */
const SLOP_PX = 0.05;
const MAX_PUSH_OUT_PX = 1;
/** A slower knock does not bounce, and is no impact. */
const MIN_KNOCK_PX = 1;
/** How many of its touches each body remembers the impulses of. */
const REMEMBERED = 12;

export class Solver {
  private readonly poses: Poses;
  private readonly touches: Touches;
  private readonly Rigid: RigidState;
  private rows = new Float64Array(0);
  /** Where each row's two bodies start in `motion`. */
  private bodies = new Int32Array(0);
  private count = 0;
  /** For each body, a key for each touch that it remembers, up to the first 0, and that touch's two forces. This is state. */
  private readonly keys: Int32Array;
  private readonly forces: Float32Array;
  private readonly filled: Uint8Array;

  constructor(world: World, Rigid: RigidState, poses: Poses, touches: Touches) {
    const { registry } = world;
    this.poses = poses;
    this.touches = touches;
    this.Rigid = Rigid;
    this.filled = new Uint8Array(registry.capacity + 1);
    this.keys = new Int32Array(REMEMBERED * this.filled.length);
    this.forces = new Float32Array(2 * this.keys.length);
    for (const [name, array] of Object.entries({ keys: this.keys, forces: this.forces })) {
      const [used, each] = [[0, 0], array.length / this.filled.length];
      addPart(world, `bulwark.Rigid.${name}`, array, { rowsInUse: () => used.fill(each * (registry.highestId + 1), 1) });
    }
  }

  forget(entity: number): void {
    const { keys, forces } = this;
    for (let at = REMEMBERED * entity; at < REMEMBERED * (entity + 1) && keys[at] !== 0; at++) {
      keys[at] = forces[2 * at] = forces[2 * at + 1] = 0;
    }
    this.filled[entity] = 0;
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
      this.push(substeps, STIFFNESS * substeps, SOFTNESS);
      this.advance(members, substep);
      for (const joint of joints) joint.solve(substep, 0, 0);
      this.push(substeps, 0, 0);
    }
    for (let i = 0; i < members.length; i++) this.forget(members[i]);
    if (this.remember(touches, substeps)) this.bounce();
  }

  private prepare(order: Int32Array, substep: number): void {
    const { touches, poses, keys, forces } = this;
    const { motion, x, y } = poses;
    const { numbers } = touches;
    const { friction, restitution } = this.Rigid;
    this.count = order.length;
    if (2 * order.length > this.bodies.length) {
      this.bodies = new Int32Array(4 * order.length);
      this.rows = new Float64Array(2 * ROW_LENGTH * order.length);
    }
    const { rows, bodies } = this;
    for (let i = 0, row = 0; i < order.length; i++, row += ROW_LENGTH) {
      const touch = order[i];
      const owner = touches.owner[touch];
      const other = touches.other[touch];
      const a = MOTION_LENGTH * owner;
      const b = MOTION_LENGTH * other;
      const normalX = numbers[TOUCH_LENGTH * touch];
      const normalY = numbers[TOUCH_LENGTH * touch + 1];
      const atX = numbers[TOUCH_LENGTH * touch + 2];
      const atY = numbers[TOUCH_LENGTH * touch + 3];
      const armA = (atX - x[owner]) * normalY - (atY - y[owner]) * normalX;
      // A normal goes through the middle of a disc, even where the touch is still to come.
      const armB = other === 0 || poses.outlines[other].isRound ? 0 : (atX - x[other]) * normalY - (atY - y[other]) * normalX;
      const slideArmA = (atX - x[owner]) * normalX + (atY - y[owner]) * normalY;
      const slideArmB = (atX - x[other]) * normalX + (atY - y[other]) * normalY;
      const lightness = motion[a + 6] + motion[b + 6];
      const along = lightness + motion[a + 7] * armA * armA + motion[b + 7] * armB * armB;
      const across = lightness + motion[a + 7] * slideArmA * slideArmA + motion[b + 7] * slideArmB * slideArmB;
      bodies[2 * i] = a;
      bodies[2 * i + 1] = b;
      rows[row + NORMAL_X] = normalX;
      rows[row + NORMAL_Y] = normalY;
      rows[row + ARM_A] = armA;
      rows[row + ARM_B] = armB;
      rows[row + SLIDE_ARM_A] = slideArmA;
      rows[row + SLIDE_ARM_B] = slideArmB;
      rows[row + MASS] = along > 0 ? 1 / along : 0;
      rows[row + SLIDE_MASS] = along > 0 ? 1 / across : 0;
      rows[row + GAP] = numbers[TOUCH_LENGTH * touch + 4] + SLOP_PX;
      rows[row + FRICTION] = other === 0 ? friction[owner] : Math.sqrt(friction[owner] * friction[other]);
      rows[row + RESTITUTION] = Math.max(restitution[owner], restitution[other]);
      rows[row + APPROACH] =
        (motion[b] - motion[a]) * normalX + (motion[b + 1] - motion[a + 1]) * normalY + motion[b + 2] * armB - motion[a + 2] * armA;
      rows[row + IMPULSE] = rows[row + SLIDE_IMPULSE] = rows[row + TOTAL_IMPULSE] = 0;
      const key = keyOf(other, touches.point[touch]);
      for (let at = REMEMBERED * owner, end = at + REMEMBERED; at < end && keys[at] !== 0; at++) {
        if (keys[at] !== key) continue;
        rows[row + IMPULSE] = forces[2 * at] * substep;
        rows[row + SLIDE_IMPULSE] = forces[2 * at + 1] * substep;
        break;
      }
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
    const { rows } = this;
    for (let i = 0, row = 0; i < this.count; i++, row += ROW_LENGTH) {
      if (rows[row + IMPULSE] !== 0) this.apply(i, rows[row + IMPULSE], rows[row + SLIDE_IMPULSE]);
    }
  }

  private apply(index: number, impulse: number, slide: number): void {
    const { rows, bodies } = this;
    const { motion } = this.poses;
    const row = ROW_LENGTH * index;
    const a = bodies[2 * index];
    const b = bodies[2 * index + 1];
    const x = impulse * rows[row + NORMAL_X] - slide * rows[row + NORMAL_Y];
    const y = impulse * rows[row + NORMAL_Y] + slide * rows[row + NORMAL_X];
    motion[a] += motion[a + 6] * x;
    motion[a + 1] += motion[a + 6] * y;
    motion[a + 2] += motion[a + 7] * (impulse * rows[row + ARM_A] + slide * rows[row + SLIDE_ARM_A]);
    motion[b] -= motion[b + 6] * x;
    motion[b + 1] -= motion[b + 6] * y;
    motion[b + 2] -= motion[b + 7] * (impulse * rows[row + ARM_B] + slide * rows[row + SLIDE_ARM_B]);
  }

  /** One pass over the touches. One that is still open lets the bodies come just as fast as closes it. */
  private push(substeps: number, stiffness: number, softness: number): void {
    const { rows, bodies, count } = this;
    const { motion } = this.poses;
    for (let i = 0, row = 0; i < count; i++, row += ROW_LENGTH) {
      const a = bodies[2 * i];
      const b = bodies[2 * i + 1];
      const normalX = rows[row + NORMAL_X];
      const normalY = rows[row + NORMAL_Y];
      const armA = rows[row + ARM_A];
      const armB = rows[row + ARM_B];
      const goneApart = (motion[a + 3] - motion[b + 3]) * normalX + (motion[a + 4] - motion[b + 4]) * normalY;
      const gap = rows[row + GAP] + goneApart + motion[a + 5] * armA - motion[b + 5] * armB;
      const speedX = motion[a] - motion[b];
      const speedY = motion[a + 1] - motion[b + 1];
      const spinA = motion[a + 2];
      const spinB = motion[b + 2];
      const parting = speedX * normalX + speedY * normalY + spinA * armA - spinB * armB;
      const before = rows[row + IMPULSE];
      const bias = gap > 0 ? gap * substeps : gap * stiffness < -MAX_PUSH_OUT_PX ? -MAX_PUSH_OUT_PX : gap * stiffness;
      const wanted = (before - rows[row + MASS] * (parting + bias)) * (gap > 0 ? 1 : 1 - softness);
      if (wanted <= 0 && before === 0) continue;
      const impulse = wanted > 0 ? wanted : 0;
      const gain = impulse - before;
      const slideArmA = rows[row + SLIDE_ARM_A];
      const slideArmB = rows[row + SLIDE_ARM_B];
      const spinAfterA = spinA + motion[a + 7] * gain * armA;
      const spinAfterB = spinB - motion[b + 7] * gain * armB;
      const sliding = speedY * normalX - speedX * normalY + spinAfterA * slideArmA - spinAfterB * slideArmB;
      const slideBefore = rows[row + SLIDE_IMPULSE];
      const grip = rows[row + FRICTION] * impulse;
      const slideWanted = slideBefore - rows[row + SLIDE_MASS] * sliding;
      const slide = slideWanted > grip ? grip : slideWanted < -grip ? -grip : slideWanted;
      const slideGain = slide - slideBefore;
      const x = gain * normalX - slideGain * normalY;
      const y = gain * normalY + slideGain * normalX;
      rows[row + IMPULSE] = impulse;
      rows[row + SLIDE_IMPULSE] = slide;
      rows[row + TOTAL_IMPULSE] += impulse;
      motion[a] += motion[a + 6] * x;
      motion[a + 1] += motion[a + 6] * y;
      motion[a + 2] = spinAfterA + motion[a + 7] * slideGain * slideArmA;
      motion[b] -= motion[b + 6] * x;
      motion[b + 1] -= motion[b + 6] * y;
      motion[b + 2] = spinAfterB - motion[b + 7] * slideGain * slideArmB;
    }
  }

  /** Keeps the forces for the next tick, and notes the knocks. It returns whether there were any. */
  private remember(order: Int32Array, substeps: number): boolean {
    const { rows, touches, keys, forces, filled } = this;
    const { impact, struckBy } = this.Rigid;
    let isKnocked = false;
    for (let i = 0, row = 0; i < order.length; i++, row += ROW_LENGTH) {
      const owner = touches.owner[order[i]];
      const other = touches.other[order[i]];
      const approach = rows[row + APPROACH];
      if (approach > MIN_KNOCK_PX && rows[row + TOTAL_IMPULSE] > 0) {
        isKnocked = true;
        if (approach > impact[owner]) [impact[owner], struckBy[owner]] = [approach, other];
        if (other !== 0 && approach > impact[other]) [impact[other], struckBy[other]] = [approach, owner];
      } else if (rows[row + IMPULSE] > 0 && filled[owner] < REMEMBERED) {
        const at = REMEMBERED * owner + filled[owner]++;
        keys[at] = keyOf(other, touches.point[order[i]]);
        forces[2 * at] = rows[row + IMPULSE] * substeps;
        forces[2 * at + 1] = rows[row + SLIDE_IMPULSE] * substeps;
      }
    }
    return isKnocked;
  }

  /** Several passes, so that a box which lands flat goes straight up. */
  private bounce(): void {
    const { rows, bodies } = this;
    const { motion } = this.poses;
    const knocks: number[] = [];
    for (let i = 0, row = 0; i < this.count; i++, row += ROW_LENGTH) {
      if (rows[row + APPROACH] > MIN_KNOCK_PX && rows[row + TOTAL_IMPULSE] > 0 && rows[row + RESTITUTION] > 0) knocks.push(i);
    }
    for (let pass = 0; pass < 6; pass++) {
      for (const i of knocks) {
        const [row, a, b] = [ROW_LENGTH * i, bodies[2 * i], bodies[2 * i + 1]];
        const apart = (motion[a] - motion[b]) * rows[row + NORMAL_X] + (motion[a + 1] - motion[b + 1]) * rows[row + NORMAL_Y];
        const parting = apart + motion[a + 2] * rows[row + ARM_A] - motion[b + 2] * rows[row + ARM_B];
        const lacking = rows[row + RESTITUTION] * rows[row + APPROACH] - parting;
        const gain = Math.max(rows[row + MASS] * lacking, -rows[row + IMPULSE]);
        rows[row + IMPULSE] += gain;
        this.apply(i, gain, 0);
      }
    }
  }
}

/** It is never 0. */
function keyOf(other: number, point: number): number {
  return (other << 16) | ((point % 0xffff) + 1);
}
