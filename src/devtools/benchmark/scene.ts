import type { Random } from '../../ecs/random.ts';
import type { World } from '../../ecs/world.ts';
import type { Cartridge } from '../../runtime/cartridge.ts';
import type { Seeded } from '../../timeline/rules.ts';

/**
 * A game that plays itself in the same way every time. It starts again when its cartridge says that it is over.
 * @see {@link defineScene}
 */
// biome-ignore lint/suspicious/noExplicitAny: a bare `Scene` must admit every game's options and input
export interface Scene<W extends World = any, Options = any, Input = any> {
  /** Matches the scene between reports. */
  readonly id: string;
  /** What the report calls it. */
  readonly name: string;
  /** `cartridge` is the game, and `options` are what it starts with. */
  readonly cartridge: Cartridge<W, Options, Input>;
  readonly options: Seeded<Partial<NoInfer<Options>>>;
  /** The pilot plays this many ticks before the first frame, unmeasured, for a game whose load takes time to build. */
  readonly firstTick?: number;
  /** Returns the input for a frame, or null to draw it without a tick. `random` starts from the scene's seed. */
  pilot(world: NoInfer<W>, random: Random, frame: number): NoInfer<Input> | null;
}

/**
 * A scene at any load from `min` to `max`, for finding the largest that a device holds.
 * @example
 * ```ts
 * const swarm: Ramp = {
 *   id: 'swarm',
 *   name: 'Swarm',
 *   unit: 'bullets',
 *   min: 1000,
 *   max: 1_000_000,
 *   sceneAt: (bullets) => ({ id: 'swarm', name: 'Swarm', cartridge, options: { seed: 1, bullets }, pilot: () => ({}) }),
 * };
 * ```
 */
export interface Ramp {
  /** `id` matches the ramp between reports, and `name` is what they call it. */
  readonly id: string;
  readonly name: string;
  /** What the load counts, in the plural. */
  readonly unit: string;
  /** `min` and `max` are the least and the most load to try. */
  readonly min: number;
  readonly max: number;
  /** Returns the scene at one load. */
  sceneAt(load: number): Scene;
}

/**
 * Returns its scene, with the types worked out from the cartridge.
 * @example
 * ```ts
 * const firing = defineScene({
 *   id: 'firing',
 *   name: 'Firing at random',
 *   cartridge,
 *   options: { seed: 1 },
 *   pilot: (_, random) => ({ fire: random.below(10) === 0 }),
 * });
 * ```
 */
export function defineScene<W extends World, Options, Input>(
  scene: Scene<W, Options, Input>,
): Scene<W, Options, Input> {
  return scene;
}
