const WARM_UP_DRAWS = 15;

/**
 * A seeded generator of random numbers (sfc32), which gives the same numbers in every JavaScript engine. Rules must use
 * `world.random`, which is part of the state. One of your own is not rewound, so it suits only views, bots and
 * `createWorld`.
 * @example
 * ```ts
 * const damage = 10 + world.random.below(6);
 * const sparkle = new Random(1).fraction();
 * ```
 */
export class Random {
  /** @internal */
  readonly state = new Int32Array(4);

  /** Takes any whole number as its seed. */
  constructor(seed: number) {
    this.state.set([0x9e3779b9, seed, Math.floor(seed / 2 ** 32), 1]);
    for (let i = 0; i < WARM_UP_DRAWS; i++) this.bits();
  }

  /** Returns a number from 0 up to, but not including, 1. */
  fraction(): number {
    return (this.bits() >>> 0) / 2 ** 32;
  }

  /** Returns a whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  private bits(): number {
    const s = this.state;
    const result = (s[0] + s[1] + s[3]) | 0;
    s[3]++;
    s[0] = s[1] ^ (s[1] >>> 9);
    s[1] = s[2] + (s[2] << 3);
    s[2] = ((s[2] << 21) | (s[2] >>> 11)) + result;
    return result;
  }
}
