// The state of rigid bodies. All else in this folder is worked out from it and from the ground.
import { registerComponent } from '../../ecs/define.ts';
import { type Component, createColumns } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';
import type { MovedFields } from '../bodies/body-state.ts';

type RigidFields = MovedFields & {
  /** How far it is turned about its centre of mass, in degrees clockwise. Whole turns count, up to 20 each way. */
  angle: Float32ArrayConstructor;
  /** What `angle` gains in a tick. */
  spin: Float32ArrayConstructor;
  /**
   * It is 1 while the body lies still, and then costs next to nothing. It wakes when it is moved, given a speed or
   * touched, and when the ground at it changes.
   */
  asleep: Uint8ArrayConstructor;
  /** `density`, `friction` and `restitution` start as `addRigidBodies` was told, and may be changed for each entity. */
  density: Float32ArrayConstructor;
  friction: Float32ArrayConstructor;
  restitution: Float32ArrayConstructor;
  /** The speed of the hardest knock that it took in this tick, or 0. */
  impact: Float32ArrayConstructor;
  /** The rigid body that gave it that knock, or 0 for the ground. */
  struckBy: Uint16ArrayConstructor;
  /** It is 1 while most of the body is in powder or ground, which holds it still. */
  buried: Uint8ArrayConstructor;
};

/**
 * The component that {@link addRigidBodies} returns. `Position` stays the top left of the unturned mask, and `Velocity`
 * is that of the centre of mass.
 */
export type RigidComponent = Component<RigidFields>;

const PUBLIC = {
  angle: Float32Array,
  spin: Float32Array,
  asleep: Uint8Array,
  density: Float32Array,
  friction: Float32Array,
  restitution: Float32Array,
  impact: Float32Array,
  struckBy: Uint16Array,
  buried: Uint8Array,
  movedX: Int16Array,
  movedY: Int16Array,
};

const OWN = {
  /** What walkers press on it with during its next move. */
  loadX: Float32Array,
  loadY: Float32Array,
  loadSpin: Float32Array,
  /** For how many ticks it has stayed near the pose in `restX`, `restY` and `restAngle`. */
  calm: Uint8Array,
  restX: Float32Array,
  restY: Float32Array,
  restAngle: Float32Array,
  /** The same over a longer time, for a body that trembles. */
  lingered: Uint8Array,
  lingerX: Float32Array,
  lingerY: Float32Array,
  lingerAngle: Float32Array,
  /** What it fell asleep with: a sum of its load and its settings, and a digest of the ground round it. */
  restLoad: Float32Array,
  restGround: Int32Array,
  /** Those that fell asleep together form a ring, and wake together. It is 0 for one that is awake. */
  nextAsleep: Uint16Array,
};

/** @internal */
export type RigidState = Component<typeof PUBLIC & typeof OWN>;

/** @internal */
export function defineRigid(world: World): RigidState {
  const columns = createColumns({ ...PUBLIC, ...OWN }, world.registry.capacity + 1);
  return registerComponent(world, 'bulwark.Rigid', columns) as RigidState;
}
