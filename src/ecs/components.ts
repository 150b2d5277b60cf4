// The components that every world has. Positions are in pixels, speeds in pixels a tick.
import { defineComponent, registerComponent } from './define.ts';
import { type Component, createColumn, type Registered } from './state/registry.ts';

const VECTOR = { x: Float32Array, y: Float32Array };
/** Only the versions in src/behaviour read the speeds. */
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
  /** `x` and `y` are the top left corner of a thing, in pixels. It is on the pixel that they round down to. */
  readonly Position: Component<typeof VECTOR>;
  /** `x` and `y` are in pixels a tick. {@link move} adds them to the position. */
  readonly Velocity: Component<typeof VECTOR>;
  /** {@link move} adds `x` and `y` to the velocity on each tick. On a pool or a run, it does so for every row. */
  readonly Acceleration: Component<typeof VECTOR>;
  /**
   * `frame` is an index in `world.masks`. That mask is what collides, and what is drawn unless the view has a sheet.
   */
  readonly Sprite: Component<{ frame: Uint8ArrayConstructor }>;
  /** Marks a pool or a run: the entity stands for `count` rows of Position, Velocity and Sprite, from `first` on. */
  readonly Run: Component<typeof RUN>;
  /**
   * {@link collidePixels} tests it on each tick that it moves: along its whole path or, if `unswept` is 1, only where
   * it lands. {@link erode} then clears the mask whose index is `crater`, with its top left at (`craterX`, `craterY`)
   * from the projectile's.
   */
  readonly Projectile: Component<typeof PROJECTILE>;
  /** `Bullet` and `Bomb` are tags for the projectiles of two sides. They mean nothing to the engine's systems. */
  readonly Bullet: Component;
  readonly Bomb: Component;
  /** Marks ground, which stops projectiles and erodes. `bitmap` is an index in `world.bitmaps`. */
  readonly Shield: Component<typeof SHIELD>;
  /**
   * Stops projectiles with its sprite's pixels, or with those of every row of a pool or a run, and does not erode. It
   * is taken as standing still: for a target that moves, see {@link addBodies}.
   */
  readonly Solid: Component;
}

export function defineCoreComponents(world: Registered): CoreComponents {
  const { simd, capacity, spareRows } = world.registry;
  const rows = capacity + 1 + spareRows;
  const [x, y, speedX, speedY] = simd?.columns ?? Array.from({ length: 4 }, () => new Float32Array(rows));
  return {
    Position: registerComponent(world, 'Position', { x, y }),
    Velocity: registerComponent(world, 'Velocity', { x: speedX, y: speedY }),
    Acceleration: defineComponent(world, 'Acceleration', VECTOR),
    Sprite: registerComponent(world, 'Sprite', { frame: simd?.frames ?? createColumn(Uint8Array, rows) }),
    Run: defineComponent(world, 'Run', RUN),
    Projectile: defineComponent(world, 'Projectile', PROJECTILE),
    Bullet: defineComponent(world, 'Bullet', {}),
    Bomb: defineComponent(world, 'Bomb', {}),
    Shield: defineComponent(world, 'Shield', SHIELD),
    Solid: registerComponent(world, 'Solid', {}),
  };
}
