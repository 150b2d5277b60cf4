// The joints of rigid bodies, as the solver meets them.
import { MEMBERS } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';
import type { Footing } from '../bodies/footing.ts';
import { jointsOf } from '../joints/joint-state.ts';
import type { RigidState } from './component.ts';
import { JointEnd, PinConstraint, RopeConstraint } from './constraints.ts';
import { POINT_LENGTH } from './outline.ts';
import type { Poses } from './poses.ts';
import type { Sleep } from './sleep.ts';

/** This near to a pin in the ground, a body does not collide with the ground, so that it can turn there. */
const HINGE_PX = 8;
const NONE: readonly number[] = [];

type Link = PinConstraint | RopeConstraint;

export class Links {
  /** For a body that is pinned to the ground: those of its points that still meet the ground. */
  readonly loosePoints: Map<number, Float64Array> = new Map();
  private readonly world: World;
  private readonly Rigid: RigidState;
  private readonly poses: Poses;
  private readonly sleep: Sleep;
  private readonly footing: Footing;
  private readonly partners = new Map<number, number[]>();
  private readonly pinned = new Set<number>();
  private listed: number[] = [];

  constructor(world: World, Rigid: RigidState, poses: Poses, sleep: Sleep, footing: Footing) {
    this.world = world;
    this.Rigid = Rigid;
    this.poses = poses;
    this.sleep = sleep;
    this.footing = footing;
  }

  /** Lets the joints wrap and let go, and wakes the bodies of those that have changed. */
  update(): void {
    const joints = jointsOf(this.world);
    if (!joints) return;
    const { Joint } = joints;
    this.listed = [];
    joints.follow();
    for (let joint = Joint[MEMBERS].next(0); joint; joint = Joint[MEMBERS].next(joint)) {
      const ends = [Joint.from[joint], Joint.to[joint]];
      // A rope with a walker on it is the walker's business.
      if (!ends.some((end) => end !== 0) || ends.some((end) => end !== 0 && !this.Rigid.has[end])) continue;
      if (joints.update(joint)) for (const end of ends) this.sleep.wake(end);
      if (Joint.has[joint]) this.listed.push(joint);
    }
  }

  /** Notes who is joined to whom. Call it once every body is placed. */
  list(): void {
    const { partners, pinned, loosePoints } = this;
    const Joint = jointsOf(this.world)?.Joint;
    if (!Joint) return;
    for (const map of [partners, pinned, loosePoints]) map.clear();
    for (const joint of this.listed) {
      const [from, to] = [Joint.from[joint], Joint.to[joint]];
      if (from && to) {
        partners.set(from, [...this.partnersOf(from), to]).set(to, [...this.partnersOf(to), from]);
        if (!Joint.rope[joint]) pinned.add((from << 16) | to).add((to << 16) | from);
      } else if (!Joint.rope[joint]) this.freeHinge(from, Joint.fromX[joint], Joint.fromY[joint]);
    }
  }

  partnersOf(entity: number): readonly number[] {
    return (this.partners.size > 0 && this.partners.get(entity)) || NONE;
  }

  /** Two bodies that are pinned together pass through each other. */
  arePinned(a: number, b: number): boolean {
    return this.pinned.size > 0 && this.pinned.has((a << 16) | b);
  }

  /** The joints of the bodies that are awake, by island. */
  constraintsBy(islandOf: Int32Array): Map<number, Link[]> {
    const byIsland = new Map<number, Link[]>();
    const joints = jointsOf(this.world);
    if (!joints) return byIsland;
    const { Joint } = joints;
    const { poses } = this;
    // The joints' ground may be another than the bodies'.
    const [shiftX, shiftY] = [0, 1].map((axis) => joints.corner[axis] - this.footing.corner[axis]);
    const endOf = (entity: number, x: number, y: number): JointEnd =>
      entity ? new JointEnd(poses, entity, x, y) : new JointEnd(poses, 0, x + shiftX, y + shiftY);
    for (const joint of this.listed) {
      const body = Joint.from[joint] || Joint.to[joint];
      if (this.Rigid.asleep[body]) continue;
      const from = endOf(Joint.from[joint], Joint.fromX[joint], Joint.fromY[joint]);
      const to = endOf(Joint.to[joint], Joint.toX[joint], Joint.toY[joint]);
      const bends = joints.bendsOf(joint).map(([x, y]) => endOf(0, x, y));
      const links = byIsland.get(islandOf[body]) ?? [];
      links.push(
        Joint.rope[joint]
          ? new RopeConstraint(Joint, joint, from, to, bends)
          : new PinConstraint(Joint, joint, from, to),
      );
      byIsland.set(islandOf[body], links);
    }
    return byIsland;
  }

  private freeHinge(entity: number, pinX: number, pinY: number): void {
    const { points, centreX, centreY, isRound } = this.poses.outlines[entity];
    // A disc's points do not turn with it.
    if (isRound) return;
    const all = this.loosePoints.get(entity) ?? points;
    const isLoose = (_: number, index: number): boolean => {
      const at = index - (index % POINT_LENGTH);
      const [dx, dy] = [all[at] + centreX - pinX, all[at + 1] + centreY - pinY];
      return dx * dx + dy * dy > HINGE_PX * HINGE_PX;
    };
    this.loosePoints.set(entity, all.filter(isLoose));
  }
}
