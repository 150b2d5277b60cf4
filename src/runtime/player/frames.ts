/** Asks the browser for frames only while the callback wants more. */
export class Frames {
  private readonly onFrame: (nowMs: number, elapsedMs: number) => boolean;
  private request = 0;
  private lastMs = Number.NaN;
  private stopped = false;

  /** `elapsedMs` is 0 for the first frame after a rest. The callback returns whether it needs another frame. */
  constructor(onFrame: (nowMs: number, elapsedMs: number) => boolean) {
    this.onFrame = onFrame;
  }

  wake(): void {
    if (this.request === 0 && !this.stopped) this.request = requestAnimationFrame(this.run);
  }

  /** Leaves the time up to the next frame uncounted, as when the tab was hidden. */
  forgetTime(): void {
    this.lastMs = Number.NaN;
  }

  stop(): void {
    this.stopped = true;
    cancelAnimationFrame(this.request);
  }

  private readonly run = (nowMs: number): void => {
    const elapsedMs = nowMs - this.lastMs || 0;
    this.request = 0;
    this.forgetTime();
    if (!this.onFrame(nowMs, elapsedMs)) return;
    this.lastMs = nowMs;
    this.wake();
  };
}
