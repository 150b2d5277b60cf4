import type { Samples } from '../protocol.ts';

/** A contender that is set up in its page. */
export interface Trial {
  /** Comes before each step, untimed. */
  prepare?(): void;
  step(): void;
  /** Waits for what the step left to the GPU. */
  finish?(): void;
  /** How its work differs from the reference. Call it last: it may slow the contender down. */
  verify(): string[];
}

/** Times steps for about this long, or one step if that takes longer. */
export function takeTurn(trial: Trial, budgetMs: number): Samples {
  const samples: Samples = { mainThread: [], wholeFrame: [] };
  const deadlineMs = performance.now() + budgetMs;
  do {
    trial.prepare?.();
    const startMs = performance.now();
    trial.step();
    samples.mainThread.push(performance.now() - startMs);
    trial.finish?.();
    samples.wholeFrame.push(performance.now() - startMs);
  } while (performance.now() < deadlineMs);
  return samples;
}
