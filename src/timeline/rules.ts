import type { World } from '../ecs/world.ts';
import type { InputLayout } from './input/define-input.ts';

/**
 * One step of a tick: a function that reads and changes the world. It must keep nothing between calls, but in the
 * world's state.
 * @example
 * ```ts
 * const fall: System = ({ Velocity }) => {
 *   Velocity.y[entity] += 0.25;
 * };
 * ```
 */
export type System<W extends World = World> = (world: W) => void;

/** Any Standard Schema, such as one of valibot's or zod's. It must check at once, without a promise. */
export interface OptionsSchema<Options> {
  /** What the schema's library provides. */
  readonly '~standard': {
    readonly validate: (value: unknown) => unknown;
    readonly types?: { readonly output: Options } | undefined;
  };
}

/** A game's options, and its seed. */
export type Seeded<Options> = Options & {
  /** A whole number, from which all the game's chance follows. */
  seed: number;
};

/**
 * The half of a game that needs no page: its state, its input and its systems. Nothing here may use the DOM, a clock,
 * `Math.random`, or anything that changes outside the world.
 * @see {@link defineRules}
 */
// biome-ignore lint/suspicious/noExplicitAny: a bare `Rules` must admit every game's options and input
export interface Rules<W extends World = any, Options = any, Input = any, State = any> {
  /** Names the game in replays and saves. */
  readonly id: string;
  /**
   * Raise it whenever the same inputs would lead to another state, and list the old rules in `earlier` for their
   * replays to play.
   */
  readonly version: number;
  readonly earlier?: readonly Rules[];
  /**
   * With this, a save goes on under the rules in `earlier` that it was made with, and so keeps its history. The view and
   * the controls must then suit those rules too. Without it, a save goes on under the present rules.
   */
  readonly resumesEarlier?: boolean;
  /** Checks every option but `seed`, and fills in the defaults. Without it, the game takes no other option. */
  readonly options?: OptionsSchema<Options>;
  /** What `defineInput` made. Give either this, or `encode` and `inputLimit`. */
  readonly input?: InputLayout<Input>;
  /** Inputs are the whole numbers below this, which is at most 2^53. Leave it out if you give `input`. */
  readonly inputLimit?: number;
  /** The systems that make one tick, in order. */
  readonly systems: readonly System<W>[];
  /** Makes the world as it is at tick 0. All state is defined here. */
  createWorld(options: Seeded<Options>): W;
  /**
   * Turns what `game.step` is given into a whole number, which systems read as `world.input`. Leave it out if you give
   * `input`.
   */
  encode?(input: Input): number;
  /**
   * Returns a copy of what matters of the state, as plain data, for tests and tools. Its `score`, if it has one, is the
   * game's score.
   */
  describe(world: W): State;
  /**
   * Makes the game turn-based: it ticks only on an input that passes this test. The test may emit an event to say
   * why not, and must change nothing else. With `defineInput`, its `read` gives the input on offer.
   */
  accepts?(world: W, input: number): boolean;
  /** Returns a lower limit on a replay's length, for a game whose ticks are costly. */
  maxReplayTicks?(options: Seeded<Options>): number;
}

/**
 * Returns its rules with their types worked out. If `describe` is left out, the game is described as `{}`.
 * @example
 * ```ts
 * const pad = defineInput({ fields: { tap: 'press' } });
 * const clicker = defineRules({
 *   id: 'clicker',
 *   version: 1,
 *   input: pad,
 *   createWorld({ seed }) {
 *     const world = createWorld({ seed, width: 320, height: 180 });
 *     return extendWorld(world, { tally: defineState(world, 'tally', { score: 0 }) });
 *   },
 *   systems: [(world) => (world.tally.score += Number(pad.read(world).tap))],
 *   describe: ({ tally }) => ({ score: tally.score }),
 * });
 * ```
 */
export function defineRules<W extends World, Input, State, Options = object>(
  rules: Omit<Rules<W, Options, Input, State>, 'describe'> & { describe?(world: W): State },
): Rules<W, Options, Input, State> {
  return { describe: () => ({}) as State, ...rules };
}

/**
 * Turns an object of systems into a list whose systems keep their names in a minified build, for the overlay and for
 * errors. A system that is listed under another name is wrapped, so it keeps its own in other games.
 * @example
 * ```ts
 * const systems = inOrder({ move, collidePixels, erode });
 * ```
 */
export function inOrder<W extends World>(systems: Record<string, System<W>>): System<W>[] {
  return Object.entries(systems).map(([name, system]) =>
    system.name === name ? system : standIn(system, system.bind(undefined), name),
  );
}

/** Gives `wrapper` a name, and a way back to the function whose text the determinism check reads. */
export function standIn<Code extends object>(original: Code, wrapper: Code, name = ''): Code {
  return Object.defineProperties(wrapper, { name: { value: name }, bulwarkOriginal: { value: originalOf(original) } });
}

export function originalOf<Code extends object>(code: Code): Code {
  return (code as { bulwarkOriginal?: Code }).bulwarkOriginal ?? code;
}

export function systemName({ systems }: Pick<Rules, 'systems'>, index: number): string {
  return systems[index].name || `system ${index + 1}`;
}
