// When to write a save. The tail keeps the moves safe meanwhile, so saves need only keep the tail short.
const RUNNING_GAP_MS = 5000;
const RESTING_GAP_MS = 250;
/** A level that is slow to pack is saved less often, so that saving takes at most this share of the time. */
const MOST_TIME_SHARE = 0.03;
/** Well inside what a tail can hold. */
const LONGEST_GAP_MS = 20_000;

export class Autosave {
  private readonly save: () => void;
  private readonly signal: AbortSignal;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private dueMs = Number.POSITIVE_INFINITY;

  constructor(save: () => void, signal: AbortSignal) {
    this.save = save;
    this.signal = signal;
    signal.addEventListener('abort', () => this.cancel());
  }

  get hasEnded(): boolean {
    return this.signal.aborted;
  }

  /** Has a change saved in good time. It never puts off a save that is due sooner. */
  plan({ canWait, isRunning, workMs }: { canWait: boolean; isRunning: boolean; workMs: number }): void {
    const runningGapMs = Math.min(Math.max(canWait ? RUNNING_GAP_MS : 0, workMs / MOST_TIME_SHARE), LONGEST_GAP_MS);
    const gapMs = isRunning ? runningGapMs : canWait ? RESTING_GAP_MS : 0;
    if (this.hasEnded || performance.now() + gapMs >= this.dueMs) return;
    this.cancel();
    this.dueMs = performance.now() + gapMs;
    this.timer = setTimeout(this.save, gapMs);
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.dueMs = Number.POSITIVE_INFINITY;
  }
}
