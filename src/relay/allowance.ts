/** Something that may be done so many times a second, and saved up for a while. */
export class Allowance {
  private readonly perMs: number;
  private readonly most: number;
  private left: number;
  private countedAt: number;

  constructor(perSecond: number, savedSeconds: number, now: number) {
    this.perMs = perSecond / 1000;
    this.left = this.most = perSecond * savedSeconds;
    this.countedAt = now;
  }

  has(now: number): boolean {
    return this.count(now) >= 1;
  }

  isUnspent(now: number): boolean {
    return this.count(now) === this.most;
  }

  /** Returns false if there was none left. */
  spend(now: number): boolean {
    if (!this.has(now)) return false;
    this.left--;
    return true;
  }

  private count(now: number): number {
    this.left = Math.min(this.left + (now - this.countedAt) * this.perMs, this.most);
    this.countedAt = now;
    return this.left;
  }
}
