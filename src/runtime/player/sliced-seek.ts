import type { Game } from '../../timeline/game.ts';

const SLICE_MS = 10;
const TICKS_BETWEEN_CLOCK_READS = 8;

/** A seek that is spread over frames, and the actions that wait for it to arrive. */
export class SlicedSeek {
  private goal: { game: Game; tick: number; from?: number } | null = null;
  private readonly waiting: (() => void)[] = [];

  get isPending(): boolean {
    return this.goal !== null;
  }

  aim(game: Game, tick: number): void {
    this.goal = { game, tick: Math.max(game.firstTick, Math.min(tick, game.lastTick)) };
  }

  /** Seeks for one slice. Returns how much of the way is done, which is 1 only on arrival. */
  work(): number {
    const { goal } = this;
    if (!goal) return 1;
    const { game, tick } = goal;
    const deadlineMs = performance.now() + SLICE_MS;
    // So that a system that throws ends the seek.
    this.goal = null;
    // A replay that turns out to be wrong ends sooner than it said.
    while (!game.seek(Math.min(tick, game.lastTick), TICKS_BETWEEN_CLOCK_READS)) {
      goal.from ??= game.tick;
      if (performance.now() < deadlineMs) continue;
      this.goal = goal;
      return (game.tick - goal.from) / (tick - goal.from);
    }
    return 1;
  }

  whenArrived(action: () => void): void {
    if (this.goal) this.waiting.push(action);
    else action();
  }

  /** An action may start another long seek. The rest then wait for that one. */
  runWaiting(): void {
    while (!this.goal && this.waiting.length > 0) this.waiting.shift()?.();
  }

  /** Drops the waiting actions, which were meant for the game that is being left. */
  abandon({ arrive }: { arrive: boolean }): void {
    const { goal } = this;
    this.goal = null;
    this.waiting.length = 0;
    if (arrive) goal?.game.seek(goal.tick);
  }
}
