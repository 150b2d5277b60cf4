import type { Rules } from '../rules.ts';
import { codeLayout } from './code-layout.ts';
import { Cuts } from './cuts.ts';
import type { Layout } from './layout.ts';

export const HASH_EVERY_TICKS = 256;
/** Bounds what a file of a few bytes can make a reader allocate. */
const MAX_STORED_BYTES = 256 * 1024 * 1024;

type Values = Uint8Array | Uint16Array | Uint32Array | Float64Array;

/** A game's inputs, one for each tick, and its hashes. Only the game may write to it. */
export class InputLog {
  /** How many ticks it has. */
  length = 0;
  /** @internal Those that are known. The latest of a large world may still be in the making. */
  readonly knownHashes: string[] = [];
  /** @internal Finishes that one. */
  finishHashes: (() => void) | null = null;
  /** @internal */
  readonly cuts = new Cuts();
  /** @internal */
  readonly layout: Layout;
  /** @internal How many channels a tick has. */
  readonly width: number;
  private readonly Values: { new (length: number): Values; BYTES_PER_ELEMENT: number };
  private values: Values;

  /** @internal */
  constructor(rules: Rules) {
    this.layout = rules.input ?? codeLayout(rules);
    if (!this.layout.sizes) throw new TypeError(`The "input" of ${rules.id} must come from defineInput.`);
    this.width = this.layout.sizes.length;
    const most = Math.max(...this.layout.sizes);
    this.Values =
      most <= 2 ** 8 ? Uint8Array : most <= 2 ** 16 ? Uint16Array : most <= 2 ** 32 ? Uint32Array : Float64Array;
    this.values = new this.Values(HASH_EVERY_TICKS * this.width);
  }

  /** The hashes at tick 0 and at every 256th. If the latest is being spread over ticks, reading this finishes it. */
  get hashes(): string[] {
    this.finishHashes?.();
    return this.knownHashes;
  }

  /** @internal The longest log of this width that may be read from a file. */
  get maxStoredTicks(): number {
    return Math.floor(MAX_STORED_BYTES / (this.width * this.Values.BYTES_PER_ELEMENT));
  }

  /** Returns the encoded input that took the game from `tick` to the next. With `defineInput`, use its `at` instead. */
  at(tick: number, channel = 0): number {
    return this.values[tick * this.width + channel];
  }

  /** @internal */
  pushChannels(channels: ArrayLike<number>): void {
    const at = this.extend(1);
    for (let i = 0; i < channels.length; i++) this.values[at + i] = channels[i];
  }

  /** @internal */
  set(tick: number, channel: number, value: number): void {
    this.values[tick * this.width + channel] = value;
  }

  /** @internal Copies a tick's input into `channels`. Before tick 0 they are all 0. */
  readChannels(tick: number, channels: Float64Array): void {
    for (let i = 0; i < channels.length; i++) channels[i] = tick < 0 ? 0 : this.at(tick, i);
  }

  /** @internal Adds `count` inputs of 0, and returns where they start. */
  extend(count: number): number {
    const start = this.length * this.width;
    const end = start + count * this.width;
    if (end > this.values.length) {
      const larger = new this.Values(Math.max(end, 2 * start));
      larger.set(this.values);
      this.values = larger;
    }
    for (let at = start; at < end; at++) this.values[at] = 0;
    this.length += count;
    return start;
  }

  /** @internal */
  cut(tick: number): void {
    this.length = tick;
    const hashes = this.knownHashes;
    hashes.length = Math.min(hashes.length, Math.floor(tick / HASH_EVERY_TICKS) + 1);
    this.cuts.push(tick);
  }

  /** @internal Takes the inputs and the hashes of a log of the same rules that goes on from this one. */
  copyFrom(other: InputLog): this {
    this.extend(other.length - this.length);
    this.values.set(other.values.subarray(0, other.length * other.width));
    Object.assign(this.knownHashes, other.hashes);
    return this;
  }

  /** @internal How many of its first ticks no cut has touched since it had `cutsSeen` cuts. */
  keptSince(cutsSeen: number): number {
    return Math.min(this.cuts.lowestSince(cutsSeen), this.length);
  }

  /** The inputs of ticks `from` to `to` as text, in the form that a replay holds. */
  toText(from: number, to: number): string {
    return this.layout.writeText(this, from, to);
  }

  /** @internal Appends the inputs in `text`, which must be `count` that the game has. */
  pushText(text: string, count: number): void {
    this.layout.readText(text, count, this);
  }
}
