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

export interface BodyState extends BodyComponents {
  readonly movers: Mover[];
}

export const BODIES: Feature<BodyState> = 'bodies';

export function bodiesOf(world: World): BodyState | undefined {
  return featureOf(world, BODIES);
}

export function moverOf({ movers }: BodyState, entity: number): Mover | undefined {
  for (let i = 0; i < movers.length; i++) if (movers[i].component.has[entity]) return movers[i];
  return undefined;
}
