// What happens in one frame: the ticks that the clock says are due, and then the drawing.
import { FixedStep } from './fixed-step.ts';

/** What a loop runs. */
export interface Looped {
  /** It is asked before each tick, since a tick may end the game or pause it. */
  isRunning(): boolean;
  ticksPerSecond(): number;
  tick(): void;
  /** If it keeps its own time, this plays all that is due and returns the lag. */
  followOwnClock(): number | undefined;
  /** Returns whether it wants another frame. */
  draw(nowMs: number, lag: number): boolean;
}

/** Told about every frame while it is set. */
export interface FrameMonitor {
  beforeDraw(): void;
  /** `intervalMs` is 0 after a rest. */
  afterFrame(intervalMs: number, simulationMs: number, drawMs: number): void;
}

export class Loop {
  monitor: FrameMonitor | null = null;
  /** No tick runs until this much unpaused time has passed. */
  waitMs = 0;
  private readonly looped: Looped;
  private readonly clock = new FixedStep();
  private simulationMs = 0;

  constructor(looped: Looped) {
    this.looped = looped;
  }

  /** Runs a tick between frames, such as a turn, and counts its time with the next frame's. */
  runBetweenFrames<Result>(tick: () => Result): Result {
    const startMs = performance.now();
    const result = tick();
    this.simulationMs += performance.now() - startMs;
    return result;
  }

  /** Returns whether the drawing wants another frame. */
  runFrame(nowMs: number, elapsedMs: number, isPaused: boolean): boolean {
    const { looped, clock, monitor } = this;
    const startMs = performance.now();
    let lag = 1 - clock.phase;
    if (this.waitMs > 0) this.waitMs -= isPaused ? 0 : elapsedMs;
    else if (looped.isRunning()) lag = looped.followOwnClock() ?? this.runDueTicks(elapsedMs);
    const drawStartMs = performance.now();
    monitor?.beforeDraw();
    const isAnimating = looped.draw(nowMs, looped.isRunning() ? lag : 0);
    monitor?.afterFrame(elapsedMs, this.simulationMs + drawStartMs - startMs, performance.now() - drawStartMs);
    this.simulationMs = 0;
    return isAnimating;
  }

  /** Returns the lag. */
  private runDueTicks(elapsedMs: number): number {
    const { looped, clock } = this;
    for (let due = clock.advance(elapsedMs, looped.ticksPerSecond()); due > 0 && looped.isRunning(); due--)
      looped.tick();
    return 1 - clock.phase;
  }
}
