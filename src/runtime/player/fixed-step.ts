export const TICKS_PER_SECOND = 60;
/** Keeps full speed down to 10 frames a second. Below that the game slows rather than falling ever further behind. */
const MAX_CATCH_UP_MS = 100;
/** A longer gap is a stall, not a slow frame, and its time is dropped so that nothing leaps. */
const STALL_MS = 250;

/** Turns the time between frames into whole ticks. */
export class FixedStep {
  /** How far the clock is into the next tick. It starts halfway, where a 60 Hz screen's jitter cannot skip or double one. */
  phase = 0.5;

  /** The ticks that are due after `elapsedMs` more. */
  advance(elapsedMs: number, ticksPerSecond = TICKS_PER_SECOND): number {
    const counted = elapsedMs > STALL_MS ? 1000 / TICKS_PER_SECOND : Math.min(elapsedMs, MAX_CATCH_UP_MS);
    this.phase += (counted * ticksPerSecond) / 1000;
    const ticks = Math.floor(this.phase);
    this.phase -= ticks;
    return ticks;
  }
}
