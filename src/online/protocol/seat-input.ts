// One seat's input as a few whole numbers, called channels, and the rule by which inputs are given their ticks. The
// relay closes ticks by this rule, and a client guesses its own seat by it.
import { applyChange, changeBetween } from '../../timeline/input/change-text.ts';
import type { ByteReader, ByteWriter } from './bytes.ts';

/** All that a relay knows of a game's input. Each list has an entry for each channel of one seat. */
export interface Shape {
  readonly seats: number;
  /** How many values the channel has. */
  readonly sizes: readonly number[];
  /** Its bits that are a `'press'`, and those that are `'seated'`. */
  readonly presses: readonly number[];
  readonly seated: readonly number[];
}

export interface SeatInput {
  /** The earliest tick at which it may be played. */
  readonly tick: number;
  readonly values: readonly number[];
}

/** So inputs that are late catch up by two a tick. */
export const MAX_INPUTS_PER_TICK = 3;

/** Turns the channels of a tick into the likeliest for the next: all is still held, and nothing is pressed. */
export function releasePresses({ presses }: Shape, channels: number[]): void {
  for (let i = 0; i < channels.length; i++) channels[i] -= channels[i] & presses[i % presses.length];
}

export function withSeated({ seated }: Shape, values: readonly number[]): number[] {
  return values.map((value, i) => value - (value & seated[i]) + seated[i]);
}

/**
 * Plays the inputs from `waiting[first]` on that are due at `tick` into a seat's channels, and returns how many. A later
 * one replaces an earlier, unless that has a press: each press gets a tick of its own, with the aim that it had.
 */
export function playDueInputs(
  { presses }: Shape,
  waiting: readonly SeatInput[],
  first: number,
  tick: number,
  channels: number[],
  seat: number,
): number {
  let count = 0;
  for (let pressed = 0; !pressed && count < MAX_INPUTS_PER_TICK && first + count < waiting.length; count++) {
    const input = waiting[first + count];
    if (input.tick > tick) break;
    for (let i = 0; i < presses.length; i++) {
      channels[seat * presses.length + i] = input.values[i];
      pressed |= input.values[i] & presses[i];
    }
  }
  return count;
}

/** A bit for each of the seat's channels that differs, where those start at `at` in both lists. */
export function findChanges({ sizes }: Shape, before: readonly number[], after: readonly number[], at = 0): number {
  let changed = 0;
  for (let i = 0; i < sizes.length; i++) if (before[at + i] !== after[at + i]) changed |= 1 << i;
  return changed;
}

export function writeChanges(
  writer: ByteWriter,
  { sizes }: Shape,
  before: readonly number[],
  after: readonly number[],
  at = 0,
): void {
  for (let i = 0; i < sizes.length; i++) {
    if (before[at + i] !== after[at + i]) writer.number(changeBetween(before[at + i], after[at + i], sizes[i]));
  }
}

export function readChanges(reader: ByteReader, { sizes }: Shape, changed: number, values: number[], at = 0): void {
  for (let i = 0; i < sizes.length; i++) {
    if (changed & (1 << i)) values[at + i] = applyChange(values[at + i], reader.number(sizes[i]), sizes[i]);
  }
}
