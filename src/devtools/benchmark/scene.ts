import type { Random } from '../../ecs/random.ts';
import type { World } from '../../ecs/world.ts';
import type { Cartridge } from '../../runtime/cartridge.ts';
import type { Seeded } from '../../timeline/rules.ts';

/** A game that plays itself in the same way every time. It starts again when its cartridge says that it is over. */
// biome-ignore lint/suspicious/noExplicitAny: a bare `Scene` must admit every game's options and input
export interface Scene<W extends World = any, Options = any, Input = any> {
  /** Matches the scene between reports. */
  readonly id: string;
  readonly name: string;
  readonly cartridge: Cartridge<W, Options, Input>;
  readonly options: Seeded<Partial<NoInfer<Options>>>;
  /** The input for a frame, or null to draw it without a tick. `random` starts from the scene's seed. */
  pilot(world: NoInfer<W>, random: Random, frame: number): NoInfer<Input> | null;
}

/** A scene at any load from `min` to `max`, for finding the largest that a device holds. */
export interface Ramp {
  readonly id: string;
  readonly name: string;
  /** What the load counts, in the plural. */
  readonly unit: string;
  readonly min: number;
  readonly max: number;
  sceneAt(load: number): Scene;
}

/** Returns its argument, with the types worked out from its cartridge. */
export function defineScene<W extends World, Options, Input>(
  scene: Scene<W, Options, Input>,
): Scene<W, Options, Input> {
  return scene;
}
