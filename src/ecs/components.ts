// The components that every world has. Positions are in pixels, speeds in pixels a tick.
import { defineComponent, registerComponent } from './define.ts';
import type { Component, Listed, Registered } from './registry.ts';

const VECTOR = { x: Float32Array, y: Float32Array };
const SPRITE = { frame: Uint8Array };
const RUN = {
  first: Int32Array,
  count: Int32Array,
  minSpeedX: Float32Array,
  maxSpeedX: Float32Array,
  minSpeedY: Float32Array,
  maxSpeedY: Float32Array,
};
const PROJECTILE = { crater: Uint8Array, craterX: Int16Array, craterY: Int16Array, unswept: Uint8Array };
const SHIELD = { bitmap: Uint16Array };

export interface CoreComponents {
  /** The top left corner. A thing's pixel is the floor. */
  readonly Position: Component<typeof VECTOR>;
  readonly Velocity: Component<typeof VECTOR> & Listed;
  /** Added to the velocity each tick; of every row, for a run. */
  readonly Acceleration: Component<typeof VECTOR>;
  /** `frame` is an index in `world.masks`: the one picture that is both drawn and collided with. */
  readonly Sprite: Component<typeof SPRITE>;
  /** The entity stands for `count` rows of Position, Velocity and Sprite, from `first` on. */
  readonly Run: Component<typeof RUN>;
  /**
   * Tested by `collidePixels` on each tick that it moves: along its path or, if `unswept`, only where it lands.
   * `erode` then clears the mask `crater`, at (`craterX`, `craterY`) from where it stopped.
   */
  readonly Projectile: Component<typeof PROJECTILE> & Listed;
  /** Tags for the two sides' projectiles. */
  readonly Bullet: Component;
  readonly Bomb: Component;
  /** Stops projectiles and erodes. `bitmap` is an index in `world.bitmaps`. */
  readonly Shield: Component<typeof SHIELD> & Listed;
  /** Stops projectiles with its sprite's pixels, or with those of every row of a run, and does not erode. */
  readonly Solid: Component & Listed;
}

export function defineCoreComponents(world: Registered): CoreComponents {
  const { simd, capacity, spareRows } = world.registry;
  const [x, y, speedX, speedY] =
    simd?.columns ?? Array.from({ length: 4 }, () => new Float32Array(capacity + 1 + spareRows));
  return {
    Position: registerComponent(world, 'Position', { x, y }),
    Velocity: registerComponent(world, 'Velocity', { x: speedX, y: speedY }),
    Acceleration: defineComponent(world, 'Acceleration', VECTOR),
    Sprite: defineComponent(world, 'Sprite', SPRITE, { perRow: true }),
    Run: defineComponent(world, 'Run', RUN),
    Projectile: defineComponent(world, 'Projectile', PROJECTILE) as CoreComponents['Projectile'],
    Bullet: defineComponent(world, 'Bullet', {}),
    Bomb: defineComponent(world, 'Bomb', {}),
    Shield: defineComponent(world, 'Shield', SHIELD) as CoreComponents['Shield'],
    Solid: registerComponent(world, 'Solid', {}),
  };
}
