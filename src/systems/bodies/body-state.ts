// What the other systems know of a world's bodies. It is all that a game without bodies downloads of them.

import type { Bitmap } from '../../bitmap/bitmap.ts';
import { type Feature, featureOf } from '../../ecs/state/features.ts';
import type { Component } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';

/** The components that `addBodies` gives. */
export interface BodyComponents {
  /**
   * Projectiles hit the pixels of its sprite, of every row of a pool, or of its bitmap if it is a `Shield`, wherever
   * they meet during the tick. `layers` has a bit for each layer that it is on.
   */
  readonly Body: Component<{ layers: Int32ArrayConstructor }>;
  /**
   * For a projectile. It flies through the entity `shooter`, which each row of a pool has for itself, and through any
   * body that is on one of the layers in `ignores`. `erode` clears no material that is harder than `power`, unless that is 0.
   */
  readonly Shot: Component<{
    shooter: Uint16ArrayConstructor;
    ignores: Int32ArrayConstructor;
    power: Float32ArrayConstructor;
  }>;
}

export type MovedFields = {
  /** `movedX` and `movedY` are the whole pixels that it went in this tick. */
  movedX: Int16ArrayConstructor;
  movedY: Int16ArrayConstructor;
};

/** A component whose entities are moved by a system of their own, which keeps them out of one ground. */
export interface Mover {
  /** The word that ends the names of its two functions, as in `addWalkers` and `moveWalkers`. */
  readonly kind: string;
  /** It says how far each row went. The speed does not tell, after a step or a bounce. */
  readonly component: Component<MovedFields>;
  readonly ground: Bitmap;
  moveAll(): void;
}

/** The pixels of a rigid body as it is turned, with their top left at (x, y) of the field. */
export interface PlacedMask {
  readonly entity: number;
  readonly bitmap: Bitmap;
  readonly x: number;
  readonly y: number;
}

/** Rigid bodies, as shots, ropes and the other kinds of body meet them. Positions are in the field. */
export interface Turning {
  readonly has: Uint8Array;
  readonly angle: Float32Array;
  readonly spin: Float32Array;
  readonly asleep: Uint8Array;
  /** Its centre of mass, from the top left of its unturned mask. */
  outlineOf(entity: number): { readonly centreX: number; readonly centreY: number };
  /** Visits the points at which those that are awake touched something in the last move. */
  eachTouch(visit: (x: number, y: number, normalX: number, normalY: number) => void): void;
  maskOf(entity: number): PlacedMask;
  /** The same in two steps: the place and the size of that bitmap, and then its pixels for that place. */
  frameOf(entity: number): PlacedMask;
  fillFrame(entity: number): void;
  /** Notes where they all are, for `findNear`. */
  locate(): void;
  /** Adds those that may have a pixel in a box to `found`. */
  findNear(left: number, top: number, right: number, bottom: number, found: PlacedMask[]): void;
  /** The speed of a point of one. */
  speedAt(entity: number, x: number, y: number): [x: number, y: number];
  massOf(entity: number): number;
  middleOf(entity: number): [x: number, y: number];
  /** `pointOf` gives the place of a point of its unturned mask, and `pointIn` does the reverse. */
  pointOf(entity: number, maskX: number, maskY: number): [x: number, y: number];
  pointIn(entity: number, x: number, y: number): [x: number, y: number];
  wake(entity: number): void;
  /** Presses on a point of one during its next move. A steady pressure lets it sleep. */
  lean(entity: number, x: number, y: number, forceX: number, forceY: number): void;
  /** Tells one that the projectile in `row` has hit this pixel. It returns whether that makes a crater. */
  strike(entity: number, row: number, x: number, y: number): boolean;
  /** Clears a mask from those that erode. */
  carve(mask: Bitmap, x: number, y: number, power: number): void;
}

/** Ropes, as the bodies that hang on them meet them. */
export interface Tethers {
  /** Notes where their ground is. */
  follow(): void;
  isTied(entity: number): boolean;
  /** Changes the speed of a body whose middle is at (x, y), so that its ropes hold it. It returns whether one is taut. */
  hold(entity: number, x: number, y: number, mass: number, body: { speedX: number; speedY: number }): boolean;
}

export interface BodyState extends BodyComponents {
  readonly movers: Mover[];
  turning?: Turning;
  tethers?: Tethers;
}

export const BODIES: Feature<BodyState> = 'bodies';

export function bodiesOf(world: World): BodyState | undefined {
  return featureOf(world, BODIES);
}

export function moverOf({ movers }: BodyState, entity: number): Mover | undefined {
  for (let i = 0; i < movers.length; i++) if (movers[i].component.has[entity]) return movers[i];
  return undefined;
}
