// Smooth seeded noise from -1 to 1. It uses only arithmetic that every JavaScript engine rounds alike.
import { scatter } from '../scatter.ts';

/** The distance between the samples of a `NoiseRows`. */
export const SAMPLE_PX = 4;

/** From 0 up to 1. */
export function chance(x: number, y: number, seed: number): number {
  return scatter(x, y, seed) / 0x1_0000_0000;
}

/**
 * Returns smooth noise from -1 to 1, which is the same in every browser, for land or a pattern of your own. It has about
 * one bump in each unit. Each further octave adds bumps of half the size and height. The seed is a whole number.
 * @example
 * ```ts
 * const hillHeight = 100 + 40 * noise(x / 200, 0, 7, 3);
 * ```
 */
export function noise(x: number, y: number, seed: number, octaves = 1): number {
  let sum = 0;
  let total = 0;
  for (let octave = 0, scale = 1; octave < octaves; octave++, scale *= 2) {
    sum += bumps(x * scale + 0.37 * octave, y * scale + 0.61 * octave, seed + 7919 * octave) / scale;
    total += 1 / scale;
  }
  return sum / total;
}

function bumps(x: number, y: number, seed: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = ease(x - left);
  const above = mix(chance(left, top, seed), chance(left + 1, top, seed), across);
  const below = mix(chance(left, top + 1, seed), chance(left + 1, top + 1, seed), across);
  return 2 * mix(above, below, ease(y - top)) - 1;
}

function ease(share: number): number {
  return share * share * (3 - 2 * share);
}

function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** A smooth field that is read row by row from the top. It is sampled at every fourth pixel, and drawn straight between. */
export class NoiseRows {
  private readonly field: (x: number, y: number) => number;
  private above: Float64Array;
  private below: Float64Array;
  private readonly row: Float64Array;

  constructor(width: number, field: (x: number, y: number) => number) {
    this.field = field;
    this.row = new Float64Array(Math.ceil(width / SAMPLE_PX) + 1);
    this.above = this.below = this.sample(0);
  }

  /** Call it for each row in turn, from 0, or from a strip before the first row that is read. */
  moveTo(y: number): void {
    if (y % SAMPLE_PX === 0) [this.above, this.below] = [this.below, this.sample(y + SAMPLE_PX)];
    const { row, above, below } = this;
    for (let i = 0; i < row.length; i++) row[i] = mix(above[i], below[i], (y % SAMPLE_PX) / SAMPLE_PX);
  }

  at(x: number): number {
    const i = (x / SAMPLE_PX) | 0;
    return mix(this.row[i], this.row[i + 1], (x % SAMPLE_PX) / SAMPLE_PX);
  }

  private sample(y: number): Float64Array {
    return this.row.map((_, i) => this.field(i * SAMPLE_PX, y));
  }
}
