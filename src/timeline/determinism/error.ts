export interface Divergence {
  tick: number;
  system?: string;
  part?: string;
}

/** The same inputs led to another state. `checkDeterminism` names the system and the part; a seek knows neither. */
export class DeterminismError extends Error {
  override readonly name = 'DeterminismError';
  /** `world.tick` when the difference showed. */
  readonly tick: number;
  /** The system that had just run, or `createWorld`, `resumeGame` or `describe`. */
  readonly system: string | undefined;
  /** The piece of state that differed, such as `Position.x`. */
  readonly part: string | undefined;

  constructor(message: string, { tick, system, part }: Divergence) {
    super(message);
    this.tick = tick;
    this.system = system;
    this.part = part;
  }
}
