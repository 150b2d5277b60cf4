/**
 * The same inputs led to another state, or could in another browser. {@link checkDeterminism} names the system and the
 * part. A seek throws it too, and knows neither.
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
  /** @internal */
  override readonly name = 'DeterminismError';
  /** The value of `world.tick` when the fault showed, or 0 for one that was found in the rules' text. */
  readonly tick: number;
  /** The system that had just run, or `createWorld`, `accepts`, `resumeGame` or `describe`. */
  readonly system: string | undefined;
  /** The piece of state that differed or is NaN, such as `Position.x`; or what was used, such as `Math.sin`. */
  readonly part: string | undefined;

  /** @internal */
  constructor(message: string, { tick, system, part }: { tick: number; system?: string; part?: string }) {
    super(message);
    this.tick = tick;
    this.system = system;
    this.part = part;
  }
}
