import type { Bitmap } from '../../bitmap/bitmap.ts';
import { vectorLength } from '../../bitmap/powers.ts';
import { requireWhole, requireWithin } from '../../bitmap/ranges.ts';
import { addFeature } from '../../ecs/state/features.ts';
import type { World } from '../../ecs/world.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import { useBodies } from '../bodies/add-bodies.ts';
import { bodiesOf } from '../bodies/body-state.ts';
import { Footing } from '../bodies/footing.ts';
import { JOINTS, type JointComponent, jointsOf } from './joint-state.ts';
import { type End, WorldJoints } from './joints.ts';

/** What {@link addJoints} takes. */
export interface JointSettings {
  /** The terrain or bitmap that joints are tied to, and that ropes wrap round. */
  ground: Bitmap | Terrain;
  /** The most ropes at once. It is 64 if left out. */
  ropes?: number;
}

/** One end of a rope. Give an `entity` for a body, a point for the ground, or both for a point of a rigid body. */
export interface RopeEnd {
  /** A rigid body, or a walker or bouncer that is a single entity. Without a point, the rope holds its middle. */
  entity?: number;
  /** `x` and `y` are a point of the field. */
  x?: number;
  y?: number;
}

/**
 * Lets a game use {@link pinBody} and {@link tieRope}, and returns the component of the joints that they make. Call it
 * once, in the rules' `createWorld`. Joints need no system, since they hold whenever their bodies move.
 *
 * A joint is an entity, so `despawn` undoes it. It despawns itself when one of its bodies does, or when the ground that it
 * is tied to is dug away, and then emits `jointBroke(x, y, joint)`.
 * @example
 * ```ts
 * const Joint = addJoints(world, { ground: terrain });
 * const rope = tieRope(world, { x, y }, { entity });
 * Joint.length[rope] -= 1;
 * ```
 */
export function addJoints(world: World, { ground, ropes = 64 }: JointSettings): JointComponent {
  const bodies = useBodies(world, 'addJoints');
  const footing = new Footing(world, 'bulwark.Joint', ground);
  const joints = new WorldJoints(world, bodies, footing, requireWhole('"ropes"', ropes, 0, 4096));
  bodies.tethers = joints;
  return addFeature(world, JOINTS, joints).Joint;
}

/**
 * Pins a rigid body at a point of the field, about which it can still turn, and returns the joint. It is pinned to the
 * rigid body `other`, or else to the ground. With no fixed ground within two pixels, the pin is in the backdrop, and stays.
 * @example
 * ```ts
 * const hinge = pinBody(world, entity, x, y);
 * ```
 */
export function pinBody(world: World, entity: number, x: number, y: number, other = 0): number {
  const joints = requireJoints(world, 'pinBody');
  const isRigid = (body: number): boolean => bodiesOf(world)?.turning?.has[body] === 1;
  if (!isRigid(entity) || (other !== 0 && !isRigid(other)) || entity === other) {
    throw new RangeError(`pinBody joins a rigid body to the ground or to another, and not ${entity} to ${other}.`);
  }
  if (!Number.isFinite(x + y)) throw new RangeError(`pinBody needs a finite point, not (${x}, ${y}).`);
  return joints.join({ entity, x, y }, { entity: other, x, y });
}

/**
 * Ties a rope between two ends, and returns the joint. Without a `length` it is just taut. A rope has no weight, and wraps
 * round up to 32 corners of fixed ground. A walker on it swings, and its `pace` pumps the swing.
 * @example
 * ```ts
 * const hit = terrain.raycast(x, y, 60, -100);
 * if (hit) tieRope(world, { x: hit.pixelX, y: hit.pixelY }, { entity });
 * ```
 */
export function tieRope(world: World, from: RopeEnd, to: RopeEnd, length?: number): number {
  const joints = requireJoints(world, 'tieRope');
  const [a, b] = [from, to].map(({ entity = 0, x, y }): End => {
    const { Position, Sprite, Run } = world;
    const isRigid = bodiesOf(world)?.turning?.has[entity] === 1;
    if (entity !== 0 && !isRigid && !(Position.has[entity] && Sprite.has[entity] && !Run.has[entity])) {
      throw new RangeError(`A rope holds a single entity with Position and Sprite, and entity ${entity} is none.`);
    }
    const isMiddle = entity !== 0 && (!isRigid || (x === undefined && y === undefined));
    const [atX = Number.NaN, atY = Number.NaN] = isMiddle ? joints.middleOf(entity) : [x, y];
    if (!Number.isFinite(atX + atY))
      throw new RangeError(`A rope's end needs an entity or a finite point, not (${x}, ${y}).`);
    return { entity, x: atX, y: atY };
  });
  if (a.entity === b.entity) throw new RangeError('A rope joins a body to the ground or to another body.');
  return joints.join(a, b, requireWithin("A rope's length", length ?? vectorLength(a.x - b.x, a.y - b.y), 0, 1e6));
}

/**
 * Returns the pins and ropes that hold an entity, by rising id. Ask for them in place of keeping a joint's id, which
 * another entity may take once the joint has broken.
 * @example
 * ```ts
 * for (const rope of jointsOn(world, entity)) despawn(world, rope);
 * ```
 */
export function jointsOn(world: World, entity: number): readonly number[] {
  return requireJoints(world, 'jointsOn').jointsOf(entity);
}

/**
 * Returns the points of the field that a joint goes through: its first end, the corners that it is wrapped round, and its
 * second end. It changes nothing, so a view may call it.
 * @example
 * ```ts
 * const isWrapped = jointPath(world, entity).length > 2;
 * ```
 */
export function jointPath(world: World, joint: number): [x: number, y: number][] {
  const joints = requireJoints(world, 'jointPath');
  if (!joints.Joint.has[joint])
    throw new RangeError(`jointPath needs a pin or a rope, and entity ${joint} is neither.`);
  return joints.pathOf(joint);
}

function requireJoints(world: World, caller: string): WorldJoints {
  const joints = jointsOf(world);
  if (!joints) throw new Error(`${caller} needs addJoints. Call that in createWorld.`);
  return joints as WorldJoints;
}
