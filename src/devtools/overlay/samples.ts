export const KEPT_SAMPLES = 300;

/** The latest samples of one figure. */
export class Samples {
  private readonly ring = new Float32Array(KEPT_SAMPLES);
  private total = 0;

  get count(): number {
    return Math.min(this.total, KEPT_SAMPLES);
  }

  add(value: number): void {
    this.ring[this.total++ % KEPT_SAMPLES] = value;
  }

  /** 0 is the latest. */
  ago(age: number): number {
    return this.ring[(this.total - 1 - age) % KEPT_SAMPLES];
  }

  /** In no particular order. */
  values(): Float32Array {
    return this.ring.subarray(0, this.count);
  }
}
