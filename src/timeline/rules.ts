import type { World } from '../ecs/world.ts';

export type System<W extends World = World> = (world: W) => void;

/** Any Standard Schema, such as one of valibot's or zod's. It must check at once, without a promise. */
export interface OptionsSchema<Options> {
  readonly '~standard': {
    readonly validate: (value: unknown) => unknown;
    readonly types?: { readonly output: Options } | undefined;
  };
}

export type Seeded<Options> = Options & { seed: number };

/** A game's headless half. Nothing here may use the DOM, a clock, `Math.random` or state outside the world. */
// biome-ignore lint/suspicious/noExplicitAny: a bare `Rules` must admit every game's options and input
export interface Rules<W extends World = any, Options = any, Input = any, State = any> {
  /** Names the game in replays and saves. */
  readonly id: string;
  /** Raise it whenever the same inputs would lead to another state, and list the old rules in `earlier`. */
  readonly version: number;
  readonly earlier?: readonly Rules[];
  /** Checks every option but `seed`, and fills in the defaults. Without it, the game takes no other option. */
  readonly options?: OptionsSchema<Options>;
  /** Inputs are the whole numbers below this. */
  readonly inputLimit: number;
  /** One tick, in order. */
  readonly systems: readonly System<W>[];
  createWorld(options: Seeded<Options>): W;
  encode(input: Input): number;
  /** A plain-data copy of the state. Tools show its `score`, if it has one. */
  describe(world: W): State;
  /**
   * Makes the game turn-based: it ticks only on an input that passes this test. The test may emit an event to say
   * why not, and must change nothing else.
   */
  accepts?(world: W, input: number): boolean;
  /** A lower limit on a replay's length, for a game whose ticks are costly. */
  maxReplayTicks?(options: Seeded<Options>): number;
}

/** Returns its argument, with the types worked out from it. */
export function defineRules<W extends World, Input, State, Options = object>(
  rules: Rules<W, Options, Input, State>,
): Rules<W, Options, Input, State> {
  return rules;
}

/** A schedule whose systems keep their names in a minified build, for the overlay: `inOrder({ aim, move, erode })`. */
export function inOrder<W extends World>(systems: Record<string, System<W>>): System<W>[] {
  return Object.entries(systems).map(([name, system]) => Object.defineProperty(system, 'name', { value: name }));
}
