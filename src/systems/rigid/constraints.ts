// Pins and ropes in the solver. Their ends are found afresh in each substep, since what swings turns too far for a straight line.
import { vectorLength } from '../../bitmap/powers.ts';
import type { JointState } from '../joints/joint-state.ts';
import {
  GONE_X,
  GONE_Y,
  LIGHTNESS,
  MOTION_LENGTH,
  type Poses,
  SPEED_X,
  SPEED_Y,
  SPIN,
  SPIN_LIGHTNESS,
  smallCos,
  smallSin,
  TURNED,
} from './poses.ts';
import type { Constraint } from './solver.ts';

/** A joint that is too long or too short is put right no faster than this. */
const MAX_CORRECTION_PX = 3;
/**
 * A small body that is pulled hard, or by a point far outside it, would swing round within a substep, and gain speed. So its
 * inertia is at least this share of its mass times the arm squared, and of the force times the arm.
 */
const LEAST_INERTIA = 1 / 16;

/** A point of a body, measured from its mask's top left, or of the ground. */
export class JointEnd {
  x = 0;
  y = 0;
  armX = 0;
  armY = 0;
  readonly lightness: number;
  private readonly motion: Float64Array;
  private readonly at: number;
  private readonly start: readonly number[];

  constructor(poses: Poses, entity: number, pointX: number, pointY: number) {
    const x = pointX - (entity && poses.outlines[entity].centreX);
    const y = pointY - (entity && poses.outlines[entity].centreY);
    const [cos, sin] = [poses.cos[entity], poses.sin[entity]];
    this.motion = poses.motion;
    this.at = MOTION_LENGTH * entity;
    this.start = [poses.x[entity], poses.y[entity], cos * x - sin * y, sin * x + cos * y];
    this.lightness = poses.motion[this.at + LIGHTNESS];
    this.find();
  }

  get spinLightness(): number {
    return this.motion[this.at + SPIN_LIGHTNESS];
  }

  get speedX(): number {
    return this.motion[this.at + SPEED_X] - this.motion[this.at + SPIN] * this.armY;
  }

  get speedY(): number {
    return this.motion[this.at + SPEED_Y] + this.motion[this.at + SPIN] * this.armX;
  }

  /** Call it before the solver starts, with the force that the joint last bore. */
  steady(force: number): void {
    if (this.lightness === 0) return;
    const arm = vectorLength(this.armX, this.armY);
    const inertia = LEAST_INERTIA * arm * Math.max(arm / this.lightness, force);
    this.motion[this.at + SPIN_LIGHTNESS] = Math.min(this.spinLightness, 1 / inertia);
  }

  find(): void {
    const { motion, at, start } = this;
    const cos = smallCos(motion[at + TURNED]);
    const sin = smallSin(motion[at + TURNED]);
    this.armX = cos * start[2] - sin * start[3];
    this.armY = sin * start[2] + cos * start[3];
    this.x = start[0] + motion[at + GONE_X] + this.armX;
    this.y = start[1] + motion[at + GONE_Y] + this.armY;
  }

  push(x: number, y: number): void {
    const { motion, at } = this;
    motion[at + SPEED_X] += this.lightness * x;
    motion[at + SPEED_Y] += this.lightness * y;
    motion[at + SPIN] += this.spinLightness * (this.armX * y - this.armY * x);
  }

  /** The speed that it gains along a unit vector from an impulse of 1 that way. */
  yieldAlong(x: number, y: number): number {
    const arm = this.armX * y - this.armY * x;
    return this.lightness + this.spinLightness * arm * arm;
  }
}

abstract class JointConstraint {
  protected readonly from: JointEnd;
  protected readonly to: JointEnd;
  /** What it pulls with. A rope has only the first. */
  protected forceX: number;
  protected forceY: number;
  private readonly Joint: JointState;
  private readonly joint: number;

  constructor(Joint: JointState, joint: number, from: JointEnd, to: JointEnd) {
    this.Joint = Joint;
    this.joint = joint;
    this.from = from;
    this.to = to;
    this.forceX = Joint.forceX[joint];
    this.forceY = Joint.forceY[joint];
    for (const end of [from, to]) end.steady(vectorLength(this.forceX, this.forceY));
  }

  finish(): void {
    const { Joint, joint } = this;
    Joint.forceX[joint] = this.forceX;
    Joint.forceY[joint] = this.forceY;
    Joint.strain[joint] = vectorLength(this.forceX, this.forceY);
  }
}

export class PinConstraint extends JointConstraint implements Constraint {
  warmUp(substep: number): void {
    this.pull(this.forceX * substep, this.forceY * substep);
  }

  solve(substep: number, stiffness: number, softness: number): void {
    const { from, to } = this;
    from.find();
    to.find();
    const wrongX = from.speedX - to.speedX + correction(from.x - to.x, stiffness);
    const wrongY = from.speedY - to.speedY + correction(from.y - to.y, stiffness);
    const across = from.yieldAlong(1, 0) + to.yieldAlong(1, 0);
    const down = from.yieldAlong(0, 1) + to.yieldAlong(0, 1);
    const mixed = -from.spinLightness * from.armX * from.armY - to.spinLightness * to.armX * to.armY;
    const determinant = across * down - mixed * mixed;
    if (!(determinant > 0)) return;
    const x = ((mixed * wrongY - down * wrongX) / determinant) * (1 - softness) - softness * this.forceX * substep;
    const y = ((mixed * wrongX - across * wrongY) / determinant) * (1 - softness) - softness * this.forceY * substep;
    this.forceX += x / substep;
    this.forceY += y / substep;
    this.pull(x, y);
  }

  private pull(x: number, y: number): void {
    this.from.push(x, y);
    this.to.push(-x, -y);
  }
}

/** It slides over its bends, so each end is pulled alike, towards the point that comes next. */
export class RopeConstraint extends JointConstraint implements Constraint {
  private readonly afterFrom: JointEnd;
  private readonly beforeTo: JointEnd;
  /** The length that is left for the stretches at its two ends. */
  private readonly free: number;
  private readonly ways = new Float64Array(4);
  private slack = 0;

  constructor(Joint: JointState, joint: number, from: JointEnd, to: JointEnd, bends: JointEnd[]) {
    super(Joint, joint, from, to);
    this.afterFrom = bends[0] ?? to;
    this.beforeTo = bends.at(-1) ?? from;
    this.free = bends
      .slice(1)
      .reduce((free, { x, y }, i) => free - vectorLength(x - bends[i].x, y - bends[i].y), Joint.length[joint]);
    this.measure();
  }

  warmUp(substep: number): void {
    this.pull(this.forceX * substep);
  }

  solve(substep: number, stiffness: number, softness: number): void {
    const { from, to, ways } = this;
    this.measure();
    const give = from.yieldAlong(ways[0], ways[1]) + to.yieldAlong(ways[2], ways[3]);
    if (!(give > 0)) return;
    const closing = from.speedX * ways[0] + from.speedY * ways[1] + to.speedX * ways[2] + to.speedY * ways[3];
    const bias = this.slack > 0 ? this.slack / substep : correction(this.slack, stiffness);
    const before = this.forceX * substep;
    const impulse = Math.max((before - (closing + bias) / give) * (this.slack > 0 ? 1 : 1 - softness), 0);
    this.forceX = impulse / substep;
    this.pull(impulse - before);
  }

  private measure(): void {
    const { from, to, afterFrom, beforeTo } = this;
    from.find();
    to.find();
    const first = this.aim(0, from, afterFrom);
    const last = this.aim(2, to, beforeTo);
    this.slack = this.free - first - (afterFrom === to ? 0 : last);
  }

  private aim(at: number, end: JointEnd, next: JointEnd): number {
    const length = vectorLength(next.x - end.x, next.y - end.y);
    this.ways[at] = length > 0 ? (next.x - end.x) / length : 0;
    this.ways[at + 1] = length > 0 ? (next.y - end.y) / length : -1;
    return length;
  }

  private pull(impulse: number): void {
    const { ways } = this;
    this.from.push(impulse * ways[0], impulse * ways[1]);
    this.to.push(impulse * ways[2], impulse * ways[3]);
  }
}

function correction(error: number, stiffness: number): number {
  return Math.max(-MAX_CORRECTION_PX, Math.min(error * stiffness, MAX_CORRECTION_PX));
}
