import type { Random } from '../../ecs/random.ts';

/** The part of a log that a layout reads and writes as text. */
export interface Channels {
  readonly length: number;
  at(tick: number, channel: number): number;
  set(tick: number, channel: number, value: number): void;
  extend(count: number): void;
}

/** How a game's input becomes a few whole numbers a tick, called channels. `defineInput` makes one kind, and `encode` the other. */
export interface Layout<Input = unknown> {
  /** How many values each channel has. */
  readonly sizes: readonly number[];
  /** Throws for an input that the game does not have, and names what is wrong. */
  encode(input: Input, channels: Float64Array): void;
  /** Whether `encode` can give a channel this value, which is below its size. */
  allows?(channel: number, value: number): boolean;
  /** The channels of any input that the game has. */
  pick(random: Random): Iterable<number>;
  writeText(log: Channels, from: number, to: number): string;
  /** Appends the inputs in `text`, which must be `count` that the game has. Nothing is allocated for a wrong count. */
  readText(text: string, count: number, log: Channels): void;
}

export function requireCount(count: number, found: number): void {
  if (found !== count) throw new RangeError(`it should have ${count} inputs and has ${found}`);
}
