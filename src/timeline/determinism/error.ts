export interface Divergence {
  tick: number;
  system?: string;
  part?: string;
}

/**
 * The same inputs led to another state. {@link checkDeterminism} names the system and the part. A seek throws it too,
 * and knows neither.
 * @example
 * ```ts
 * try {
 *   checkDeterminism(rules);
 * } catch (error) {
 *   if (error instanceof DeterminismError) console.log(error.tick, error.system, error.part);
 * }
 * ```
 */
export class DeterminismError extends Error {
  /** @ignore */
  override readonly name = 'DeterminismError';
  /** The value of `world.tick` when the difference showed. */
  readonly tick: number;
  /** The system that had just run, or `createWorld`, `resumeGame` or `describe`. */
  readonly system: string | undefined;
  /** The piece of state that differed, such as `Position.x`. */
  readonly part: string | undefined;

  /** @ignore */
  constructor(message: string, { tick, system, part }: Divergence) {
    super(message);
    this.tick = tick;
    this.system = system;
    this.part = part;
  }
}
