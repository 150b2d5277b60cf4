const KEPT_CUTS = 256;

/** The ticks at which a log was cut. Each rollback is a cut, so only the latest are kept one by one. */
export class Cuts {
  /** How many there have been. */
  length = 0;
  private readonly latest: number[] = [];
  private lowest = Number.POSITIVE_INFINITY;

  push(tick: number): void {
    this.latest[this.length++ % KEPT_CUTS] = tick;
    this.lowest = Math.min(this.lowest, tick);
  }

  /** No cut after the first `count` was at a lower tick than this. */
  lowestSince(count: number): number {
    if (this.length - count > KEPT_CUTS) return this.lowest;
    let lowest = Number.POSITIVE_INFINITY;
    for (let i = count; i < this.length; i++) lowest = Math.min(lowest, this.latest[i % KEPT_CUTS]);
    return lowest;
  }
}
