import type { World } from '../world.ts';
import { wordsInUse } from './registry.ts';

/** Hashes are rare, and one long loop would spend most of each in slow code. Many short calls get it compiled. */
const BLOCK_WORDS = 2048;

/**
 * 64 bits that follow the tick and every part of the state. It catches accidents and is no defence against forgery.
 * Words that are zero and the order of the parts do not count, so a new, unused component or a larger capacity
 * leaves the hashes of recorded games as they were.
 */
export function hashWorld(world: World): string {
  const mixer = new HashMixer(world.tick);
  for (const part of world.registry.parts) {
    part.beforeRead?.();
    mixer.begin(part.name);
    mixRanges(mixer.lanes, part.words, wordsInUse(part));
    mixer.end();
  }
  return mixer.text;
}

/** Sums up the parts of a world, each of whose words are mixed into two lanes between a `begin` and an `end`. */
export class HashMixer {
  private readonly sums: Int32Array;
  readonly lanes = new Int32Array(2);
  private start = 0;

  constructor(tick: number) {
    this.sums = Int32Array.of(avalanche(tick + 1), avalanche(~tick));
  }

  get text(): string {
    return hex(this.sums[0]) + hex(this.sums[1]);
  }

  begin(name: string): void {
    this.start = hashText(name);
    this.lanes[0] = this.start;
    this.lanes[1] = ~this.start;
  }

  end(): void {
    const { sums, lanes, start } = this;
    if (lanes[0] === start && lanes[1] === ~start) return;
    sums[0] += avalanche(lanes[0]);
    sums[1] += avalanche(lanes[1]);
  }
}

/** Mixes into two lanes the words in each of `ranges`, which are pairs of a start and an end. */
export function mixRanges(lanes: Int32Array, words: Int32Array, ranges: readonly number[]): void {
  for (let i = 0; i < ranges.length; i += 2) {
    for (let from = ranges[i], end = ranges[i + 1]; from < end; from += BLOCK_WORDS) {
      mixWords(lanes, words, from, Math.min(from + BLOCK_WORDS, end), from);
    }
  }
}

/** A word counts with its place in its part. `place` is that of the first. */
export function mixWords(lanes: Int32Array, words: Int32Array, from: number, to: number, place: number): void {
  let a = lanes[0];
  let b = lanes[1];
  for (let i = from, at = place | 0; i < to; i++, at = (at + 1) | 0) {
    const word = words[i];
    if (word === 0) continue;
    a = Math.imul(a ^ word, 0x85ebca6b);
    a = (((a << 13) | (a >>> 19)) + at) | 0;
    b = Math.imul((b + word) ^ at, 0x27d4eb2f);
    b ^= b >>> 15;
  }
  lanes[0] = a;
  lanes[1] = b;
}

/** 32 bits of FNV-1a. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash;
}

function avalanche(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

function hex(bits: number): string {
  return (bits >>> 0).toString(16).padStart(8, '0');
}
