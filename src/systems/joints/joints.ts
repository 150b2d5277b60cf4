// All pins and ropes of a world: making them, keeping them up to date, and holding the walkers and bouncers on them.
import { observe, onRemove } from 'bitecs';
import { vectorLength } from '../../bitmap/powers.ts';
import { defineComponent } from '../../ecs/define.ts';
import { despawn, spawn } from '../../ecs/entities.ts';
import { MEMBERS, onRewind } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';
import type { BodyState, Tethers, Turning } from '../bodies/body-state.ts';
import type { Footing } from '../bodies/footing.ts';
import { maskOf } from '../collision/targets.ts';
import { JOINT, type JointState, type Joints, type Point } from './joint-state.ts';
import { RopePaths } from './rope-paths.ts';

/** An end of a joint: an entity or 0 for the ground, and a point of the field. */
export type End = { entity: number; x: number; y: number };

/** A rope that is too short for its walker takes up this share of the difference in a tick, and at most so many pixels. */
const HAUL_SHARE = 0.4;
const MAX_HAUL_PX = 3;
const NONE: readonly number[] = [];

export class WorldJoints implements Joints, Tethers {
  readonly Joint: JointState;
  readonly corner: Int32Array;
  private readonly world: World;
  private readonly bodies: BodyState;
  private readonly footing: Footing;
  private readonly paths: RopePaths;
  private readonly byEntity = new Map<number, number[]>();
  private listedChanges = -1;

  constructor(world: World, bodies: BodyState, footing: Footing, ropes: number) {
    const { bitmap, terrain } = footing;
    const { pixels, stride, width, height } = bitmap;
    const fixedFrom = terrain?.fixedFrom ?? bitmap.solidFrom;
    const isFixed = (x: number, y: number): boolean =>
      x >= 0 && y >= 0 && x < width && y < height && pixels[(y | 0) * stride + (x | 0)] >= fixedFrom;
    const Joint = defineComponent(world, 'bulwark.Joint', JOINT);
    this.Joint = Joint;
    this.world = world;
    this.bodies = bodies;
    this.footing = footing;
    this.corner = footing.corner;
    this.paths = new RopePaths(world, ropes, isFixed);
    observe(world, onRemove(Joint), (joint: number) => {
      if (Joint.rope[joint]) this.paths.release(Joint.rope[joint]);
      for (const end of [Joint.from[joint], Joint.to[joint]]) this.turningWith(end)?.wake(end);
    });
    // A joint goes with either of its bodies, before another can take that id.
    observe(world, onRemove(world.Position), (entity: number) => {
      for (const joint of this.jointsOf(entity)) this.letGo(joint);
    });
    // A rewind may bring back other joints under the same ids.
    onRewind(world, 'bulwark.Joint', () => {
      this.listedChanges = -1;
    });
  }

  /** Without a `length`, it is a pin. */
  join(from: End, to: End, length?: number): number {
    const { Joint, paths } = this;
    const path = length === undefined ? 0 : paths.free;
    if (length !== undefined && !path)
      throw new RangeError('There is no room for another rope. Raise "ropes" in addJoints.');
    this.follow();
    const joint = spawn(this.world, Joint);
    Joint.from[joint] = from.entity;
    Joint.to[joint] = to.entity;
    [Joint.fromX[joint], Joint.fromY[joint]] = this.knotOf(from);
    [Joint.toX[joint], Joint.toY[joint]] = this.knotOf(to);
    Joint.rope[joint] = path;
    Joint.length[joint] = Joint.lastLength[joint] = length ?? 0;
    const ends = this.endsOf(joint);
    if (path) paths.take(path, joint, ends);
    [from, to].forEach(({ entity }, i) => {
      if (entity === 0 && paths.isFixedNear(...ends[i])) Joint.grounded[joint] |= 1 << i;
      this.turningWith(entity)?.wake(entity);
    });
    this.listedChanges = -1;
    return joint;
  }

  /** By rising id. */
  jointsOf(entity: number): readonly number[] {
    const { Joint, byEntity } = this;
    if (this.listedChanges !== Joint[MEMBERS].changes) {
      this.listedChanges = Joint[MEMBERS].changes;
      byEntity.clear();
      for (let joint = Joint[MEMBERS].next(0); joint; joint = Joint[MEMBERS].next(joint)) {
        for (const end of [Joint.from[joint], Joint.to[joint]])
          if (end) byEntity.set(end, [...(byEntity.get(end) ?? []), joint]);
      }
    }
    return byEntity.get(entity) ?? NONE;
  }

  /** The point of the field at which a rope takes hold of a body, unless it is told another. */
  middleOf(entity: number): Point {
    const { Position, Sprite, masks } = this.world;
    const turning = this.turningWith(entity);
    if (turning) return turning.middleOf(entity);
    const { width, height } = maskOf(masks, Sprite.frame[entity]);
    return [Position.x[entity] + width / 2, Position.y[entity] + height / 2];
  }

  follow(): void {
    this.footing.follow();
  }

  update(joint: number, ends: Point[] = this.endsOf(joint)): boolean {
    const { Joint, paths } = this;
    if (ends.some((end, i) => Joint.grounded[joint] & (1 << i) && !paths.isFixedNear(...end))) {
      this.letGo(joint);
      return true;
    }
    if (!(Joint.length[joint] >= 0))
      throw new RangeError(`The length of rope ${joint} must be 0 or more, not ${Joint.length[joint]}.`);
    const isReeled = Joint.length[joint] !== Joint.lastLength[joint];
    Joint.lastLength[joint] = Joint.length[joint];
    return (Joint.rope[joint] !== 0 && paths.update(Joint.rope[joint], ends)) || isReeled;
  }

  bendsOf(joint: number): Point[] {
    const path = this.Joint.rope[joint];
    return path ? this.paths.bendsOf(path).map(([x, y]) => [x, y]) : [];
  }

  pathOf(joint: number): Point[] {
    const [from, to] = this.endsOf(joint);
    return [from, ...this.bendsOf(joint), to].map(([x, y]) => [x + this.corner[0], y + this.corner[1]]);
  }

  isTied(entity: number): boolean {
    return this.jointsOf(entity).length > 0;
  }

  /**
   * The rope pulls along its last stretch as that lies now, just so hard that the move ends on its circle. Pulling towards
   * where the move ends would take a little speed from each tick of a swing.
   */
  hold(
    entity: number,
    fieldX: number,
    fieldY: number,
    mass: number,
    body: { speedX: number; speedY: number },
  ): boolean {
    const { Joint, corner } = this;
    const [x, y] = [fieldX - corner[0], fieldY - corner[1]];
    let isTaut = false;
    for (const joint of this.jointsOf(entity)) {
      const ends = this.endsOf(joint);
      const isFirst = Joint.from[joint] === entity;
      ends[isFirst ? 0 : 1] = [x, y];
      this.update(joint, ends);
      if (!Joint.has[joint]) continue;
      const path = [ends[0], ...this.bendsOf(joint), ends[1]];
      if (!isFirst) path.reverse();
      const stretches = path.slice(1).map(([toX, toY], i) => vectorLength(toX - path[i][0], toY - path[i][1]));
      const [reach] = stretches;
      const excess = stretches.reduce((sum, length) => sum + length) - Joint.length[joint];
      const radius = Math.max(reach - (excess > 0 ? Math.min(HAUL_SHARE * excess, MAX_HAUL_PX) : excess), 0);
      Joint.strain[joint] = 0;
      if (reach === 0) continue;
      const [outX, outY] = [(x - path[1][0]) / reach, (y - path[1][1]) / reach];
      const along = body.speedX * outY - body.speedY * outX;
      const over =
        reach + body.speedX * outX + body.speedY * outY - Math.sqrt(Math.max(radius * radius - along * along, 0));
      if (over <= 0) continue;
      const pull = this.share(isFirst ? Joint.to[joint] : Joint.from[joint], path, over, mass);
      body.speedX -= pull * outX;
      body.speedY -= pull * outY;
      Joint.strain[joint] = pull * mass;
      isTaut = true;
    }
    return isTaut;
  }

  /** Lets a rigid body at the far end of a path take its share of a change of speed, and returns the rest. */
  private share(other: number, path: Point[], change: number, mass: number): number {
    const turning = this.turningWith(other);
    if (!turning) return change;
    const [[nextX, nextY], [x, y]] = path.slice(-2);
    const impulse = change / (1 / mass + 1 / turning.massOf(other));
    const scale = impulse / (vectorLength(nextX - x, nextY - y) || 1);
    turning.lean(other, x + this.corner[0], y + this.corner[1], scale * (nextX - x), scale * (nextY - y));
    return impulse / mass;
  }

  private letGo(joint: number): void {
    const { Joint, corner, world } = this;
    const isFirst = Joint.from[joint] === 0;
    const [x, y] = isFirst ? [Joint.fromX[joint], Joint.fromY[joint]] : [Joint.toX[joint], Joint.toY[joint]];
    if (isFirst || Joint.to[joint] === 0) world.events.emit('jointBroke', corner[0] + x, corner[1] + y, joint);
    else world.events.emit('jointBroke', world.Position.x[Joint.to[joint]], world.Position.y[Joint.to[joint]], joint);
    despawn(world, joint);
  }

  private turningWith(entity: number): Turning | undefined {
    const { turning } = this.bodies;
    return turning?.has[entity] ? turning : undefined;
  }

  private knotOf({ entity, x, y }: End): Point {
    if (entity === 0) return [x - this.corner[0], y - this.corner[1]];
    return this.turningWith(entity)?.pointIn(entity, x, y) ?? [0, 0];
  }

  /** From the ground's top left. */
  private endsOf(joint: number): Point[] {
    const { Joint, corner } = this;
    const endOf = (entity: number, knotX: number, knotY: number): Point => {
      if (entity === 0) return [knotX, knotY];
      const [x, y] = this.turningWith(entity)?.pointOf(entity, knotX, knotY) ?? this.middleOf(entity);
      return [x - corner[0], y - corner[1]];
    };
    return [
      endOf(Joint.from[joint], Joint.fromX[joint], Joint.fromY[joint]),
      endOf(Joint.to[joint], Joint.toX[joint], Joint.toY[joint]),
    ];
  }
}
