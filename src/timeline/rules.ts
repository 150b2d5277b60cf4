import type { World } from '../ecs/world.ts';
import type { InputLayout } from './input/define-input.ts';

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
  /** What `defineInput` made. Give `defineRules` either this, or `encode` and `inputLimit`. */
  readonly input?: InputLayout<Input>;
  /** Inputs are the whole numbers below this, and below 2^53. */
  readonly inputLimit: number;
  /** One tick, in order. */
  readonly systems: readonly System<W>[];
  createWorld(options: Seeded<Options>): W;
  encode(input: Input): number;
  /** A plain-data copy of the state. Tools show its `score`, if it has one. */
  describe(world: W): State;
  /**
   * Makes the game turn-based: it ticks only on an input that passes this test. The test may emit an event to say
   * why not, and must change nothing else. With `defineInput`, its `read` gives the input on offer.
   */
  accepts?(world: W, input: number): boolean;
  /** A lower limit on a replay's length, for a game whose ticks are costly. */
  maxReplayTicks?(options: Seeded<Options>): number;
}

type RulesWithLayout<W extends World, Options, Input, State> = Pick<
  Rules<W, Options, Input, State>,
  Exclude<keyof Rules, 'input' | 'encode' | 'inputLimit'>
> & { readonly input: InputLayout<Input> };

/** Checks that the rules say what their input is, and returns them with the types worked out. */
export function defineRules<W extends World, Input, State, Options = object>(
  rules: Rules<W, Options, Input, State> | RulesWithLayout<W, Options, Input, State>,
): Rules<W, Options, Input, State> {
  if (layoutOf(rules)) return { ...rules, inputLimit: 0, encode: () => refuseCodes(rules) };
  if ('encode' in rules || 'inputLimit' in rules) return rules as Rules<W, Options, Input, State>;
  throw new TypeError(`The rules of ${rules.id} need "input", from defineInput; or "encode" and "inputLimit".`);
}

/** Rules from before `defineInput` may have an `input` of their own, which is not a layout. */
export function layoutOf({ input }: Pick<Rules, 'input'>): InputLayout | undefined {
  return input?.kind === 'bulwark-input' ? input : undefined;
}

export function refuseCodes({ id }: Pick<Rules, 'id'>): never {
  throw new TypeError(`An input of ${id} is no single number, since it comes from defineInput. Give it to game.step.`);
}

/**
 * A schedule whose systems keep their names in a minified build, for the overlay: `inOrder({ aim, move, erode })`. A
 * system that is listed under another name is wrapped, so it keeps its own in other games.
 */
export function inOrder<W extends World>(systems: Record<string, System<W>>): System<W>[] {
  return Object.entries(systems).map(([name, system]) =>
    system.name === name ? system : Object.defineProperty(system.bind(undefined), 'name', { value: name }),
  );
}
