// What the rest of the engine knows of a world's joints. It is all that a game without joints downloads of them.
import { type Feature, featureOf } from '../../ecs/state/features.ts';
import type { Component } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';

type JointFields = {
  /** `from` and `to` are the entities at its two ends. An end that is tied to the ground has 0. Only read them. */
  from: Uint16ArrayConstructor;
  to: Uint16ArrayConstructor;
  /** A rope's length in pixels. Change it to reel the rope in or out. */
  length: Float32ArrayConstructor;
  /** The force that it bore in this tick, as a mass times the speed that it gains in a tick. */
  strain: Float32ArrayConstructor;
};

/** The component that {@link addJoints} returns. Every pin and rope is an entity that has it. */
export type JointComponent = Component<JointFields>;

/** @internal */
export const JOINT = {
  from: Uint16Array,
  to: Uint16Array,
  length: Float32Array,
  strain: Float32Array,
  /** Where each end is tied: from the top left of a rigid body's unturned mask, or of the ground. */
  fromX: Float32Array,
  fromY: Float32Array,
  toX: Float32Array,
  toY: Float32Array,
  /** A bit for each end that was tied to solid ground, and lets go with it. */
  grounded: Uint8Array,
  /** A rope's place among the paths, from 1. It is 0 for a pin. */
  rope: Uint16Array,
  /** The length at the last update, and the force that the solver starts from. */
  lastLength: Float32Array,
  forceX: Float32Array,
  forceY: Float32Array,
};

/** @internal */
export type JointState = Component<typeof JOINT>;

export type Point = [x: number, y: number];

/** @internal */
export interface Joints {
  readonly Joint: JointState;
  /** Where the ground's top left was at the last `follow`. */
  readonly corner: Int32Array;
  follow(): void;
  /** Lets a joint wrap, or let go and despawn. It returns whether that, or a new length, should wake its bodies. */
  update(joint: number): boolean;
  /** The corners that a rope goes round, from the ground's top left. */
  bendsOf(joint: number): Point[];
  /** Its two ends and the bends between them, in the field. */
  pathOf(joint: number): Point[];
}

/** @internal */
export const JOINTS: Feature<Joints> = 'joints';

/** @internal */
export function jointsOf(world: World): Joints | undefined {
  return featureOf(world, JOINTS);
}
