// Carries a body from the world's columns into the poses before the solver runs, and back again after it.
import type { World } from '../../ecs/world.ts';
import type { Footing } from '../bodies/footing.ts';
import type { RigidState } from './component.ts';
import {
  GONE_X,
  GONE_Y,
  LIGHTNESS,
  MOTION_LENGTH,
  type Poses,
  RADIANS_PER_DEGREE,
  SPEED_X,
  SPEED_Y,
  SPIN,
  SPIN_LIGHTNESS,
  TURNED,
} from './poses.ts';
import { MARGIN_PX } from './touch-bodies.ts';

export type Forces = Readonly<Record<'gravity' | 'fallSpeed', number>>;

/** A faster body is slowed to this, along each axis. Its spin is held to what keeps its rim as slow, and to 45 degrees a tick. */
export const MAX_SPEED_PX = 64;
const MAX_SPIN = Math.PI / 4;
export const MAX_DISC_SPIN: number = 2 * MAX_SPIN;
/** Past this, 32 bits would lose a slow turn. */
const MAX_ANGLE = 20 * 360;
/** A body that has left by an open edge stops here, where 32 bits still hold its pixel. */
const FURTHEST_PX = 1 << 23;

export class Momentum {
  readonly gravity: number;
  /** By entity: the left, top, right and bottom pixels that it may come near in this tick. */
  readonly boxes: Int32Array;
  private readonly world: World;
  private readonly Rigid: RigidState;
  private readonly poses: Poses;
  private readonly footing: Footing;
  private readonly fallSpeed: number;

  constructor(world: World, Rigid: RigidState, poses: Poses, footing: Footing, { gravity, fallSpeed }: Forces) {
    this.world = world;
    this.Rigid = Rigid;
    this.poses = poses;
    this.footing = footing;
    this.gravity = gravity;
    this.fallSpeed = fallSpeed;
    this.boxes = new Int32Array(4 * poses.x.length);
  }

  /** Takes the bodies along with the ground, so that they can be moved as if it stood still. */
  ride(members: Int32Array): void {
    const { Position } = this.world;
    const { asleep, movedX, movedY, restX, restY } = this.Rigid;
    const { movedX: dx, movedY: dy, isSteady } = this.footing;
    const isMoved = dx !== 0 || dy !== 0;
    for (let i = 0; i < members.length; i++) {
      const entity = members[i];
      movedX[entity] = movedY[entity] = 0;
      if (!isMoved || !(isSteady || asleep[entity])) continue;
      movedX[entity] = dx;
      movedY[entity] = dy;
      Position.x[entity] += dx;
      Position.y[entity] += dy;
      restX[entity] += dx;
      restY[entity] += dy;
    }
  }

  read(entity: number): void {
    const { Rigid, poses, footing } = this;
    const { Velocity, Acceleration } = this.world;
    const { motion, gains } = poses;
    this.requireNumbers(entity);
    const { area, gyration, radius, isRound } = poses.place(entity, footing.corner[0], footing.corner[1]);
    const at = MOTION_LENGTH * entity;
    const speedX = within(Velocity.x[entity] - footing.speedX, MAX_SPEED_PX);
    const speedY = within(Velocity.y[entity] - footing.speedY, MAX_SPEED_PX);
    const spin = within(
      Rigid.spin[entity] * RADIANS_PER_DEGREE,
      isRound ? MAX_DISC_SPIN : Math.min(MAX_SPIN, MAX_SPEED_PX / radius),
    );
    const lightness = 1 / (Rigid.density[entity] * area);
    const isPushed = Acceleration.has[entity] === 1;
    const pull = Math.max(Math.min(this.gravity, this.fallSpeed - speedY), 0);
    const gainX = within(Rigid.loadX[entity] * lightness + (isPushed ? Acceleration.x[entity] : 0), MAX_SPEED_PX);
    const gainY = within(
      Rigid.loadY[entity] * lightness + (isPushed ? Acceleration.y[entity] : 0) + pull,
      MAX_SPEED_PX,
    );
    motion[at + SPEED_X] = speedX;
    motion[at + SPEED_Y] = speedY;
    motion[at + SPIN] = spin;
    motion[at + GONE_X] = motion[at + GONE_Y] = motion[at + TURNED] = 0;
    motion[at + LIGHTNESS] = lightness;
    motion[at + SPIN_LIGHTNESS] = lightness / gyration;
    gains[3 * entity] = gainX;
    gains[3 * entity + 1] = gainY;
    gains[3 * entity + 2] = within((Rigid.loadSpin[entity] * lightness) / gyration, MAX_SPIN);
    Rigid.impact[entity] = Rigid.struckBy[entity] = 0;
    this.sweep(entity);
  }

  /** Enough of a sleeper to tell whether another body touches it. */
  readSleeper(entity: number): void {
    const { poses, footing } = this;
    const { motion, gains } = poses;
    const at = MOTION_LENGTH * entity;
    poses.place(entity, footing.corner[0], footing.corner[1]);
    motion[at + SPEED_X] = motion[at + SPEED_Y] = motion[at + SPIN] = gains[3 * entity] = gains[3 * entity + 1] = 0;
    this.sweep(entity);
  }

  /** `share` is how much of its move the ground's guard has left it. */
  write(entity: number, share: number): void {
    const { Rigid, poses, footing } = this;
    const { Position, Velocity, events } = this.world;
    const { motion } = poses;
    const at = MOTION_LENGTH * entity;
    const x = Position.x[entity];
    const y = Position.y[entity];
    // What cannot move at all must not gather speed.
    const kept = share === 0 ? 0.5 : 1;
    const angle = Rigid.angle[entity] + motion[at + TURNED] / RADIANS_PER_DEGREE;
    Position.x[entity] = within(x + motion[at + GONE_X], FURTHEST_PX);
    Position.y[entity] = within(y + motion[at + GONE_Y], FURTHEST_PX);
    Rigid.angle[entity] = Math.abs(angle) > MAX_ANGLE ? angle % 360 : angle;
    Velocity.x[entity] = kept * motion[at + SPEED_X] + footing.speedX;
    Velocity.y[entity] = kept * motion[at + SPEED_Y] + footing.speedY;
    Rigid.spin[entity] = (kept * motion[at + SPIN]) / RADIANS_PER_DEGREE;
    Rigid.movedX[entity] += Math.floor(Position.x[entity]) - Math.floor(x);
    Rigid.movedY[entity] += Math.floor(Position.y[entity]) - Math.floor(y);
    if (Rigid.impact[entity] === 0) return;
    const { centreX, centreY } = poses.outlines[entity];
    events.emit('knocked', Position.x[entity] + centreX, Position.y[entity] + centreY, Rigid.impact[entity]);
  }

  private sweep(entity: number): void {
    const { boxes, poses } = this;
    const { x, y, extents, motion, gains, sweeps } = poses;
    const { isRound, radius, halfX, halfY, centreX, centreY } = poses.outlines[entity];
    const at = 4 * entity;
    const dx = motion[MOTION_LENGTH * entity + SPEED_X] + gains[3 * entity];
    const dy = motion[MOTION_LENGTH * entity + SPEED_Y] + gains[3 * entity + 1];
    const spin = isRound ? 0 : motion[MOTION_LENGTH * entity + SPIN];
    const border = MARGIN_PX + Math.abs(spin) * radius;
    sweeps[10 * entity] = x[entity];
    sweeps[10 * entity + 1] = y[entity];
    sweeps[10 * entity + 2] = isRound ? 1 : poses.cos[entity];
    sweeps[10 * entity + 3] = isRound ? 0 : poses.sin[entity];
    sweeps[10 * entity + 4] = dx;
    sweeps[10 * entity + 5] = dy;
    sweeps[10 * entity + 6] = spin;
    sweeps[10 * entity + 7] = border - MARGIN_PX / 2;
    sweeps[10 * entity + 8] = halfX + Math.abs(halfX - centreX);
    sweeps[10 * entity + 9] = halfY + Math.abs(halfY - centreY);
    boxes[at] = Math.floor(x[entity] + extents[at] + Math.min(dx, 0) - border);
    boxes[at + 1] = Math.floor(y[entity] + extents[at + 1] + Math.min(dy, 0) - border);
    boxes[at + 2] = Math.floor(x[entity] + extents[at + 2] + Math.max(dx, 0) + border);
    boxes[at + 3] = Math.floor(y[entity] + extents[at + 3] + Math.max(dy, 0) + border);
  }

  private requireNumbers(entity: number): void {
    const { Position, Velocity, Run } = this.world;
    const { angle, spin, density, friction, restitution } = this.Rigid;
    if (!Position.has[entity] || !Velocity.has[entity] || Run.has[entity]) {
      throw new Error(
        `Entity ${entity} is a rigid body, so it needs Position, Velocity and Sprite, and cannot be a pool.`,
      );
    }
    const isPlaced = Math.abs(Position.x[entity]) <= FURTHEST_PX && Math.abs(Position.y[entity]) <= FURTHEST_PX;
    if (!isPlaced || !Number.isFinite(Velocity.x[entity] + Velocity.y[entity] + angle[entity] + spin[entity])) {
      throw new RangeError(
        `Rigid body ${entity} needs a Position within ${FURTHEST_PX} pixels, and a finite Velocity, angle and spin.`,
      );
    }
    const isNumber = Number.isFinite(density[entity] + friction[entity]);
    if (
      isNumber &&
      density[entity] > 0 &&
      friction[entity] >= 0 &&
      restitution[entity] >= 0 &&
      restitution[entity] <= 1
    )
      return;
    throw new RangeError(
      `Rigid body ${entity} needs a density above 0, a friction of 0 or more, and a restitution from 0 to 1.`,
    );
  }
}

export function within(value: number, most: number): number {
  return value > most ? most : Math.max(value, -most);
}
