// What is remembered of each loose piece. It can be found again from one of its pixels.

export const MAX_PIECES = 4096;
const FIELDS = ['left', 'top', 'right', 'bottom', 'seedX', 'pixels', 'clumps', 'speed', 'support'] as const;

/**
 * The box and the seed are those of its `Shape`. `clumps` is how many its search reached, and `speed` is in pixels a
 * tick. `support` is 0 while it falls, and then the index of a pixel of the powder on which it lies.
 */
export type PieceRecord = Record<(typeof FIELDS)[number], number>;

export class PieceTable {
  /** State: the count, and then each piece's fields. The rest is 0. */
  readonly numbers: Float64Array = new Float64Array(1 + MAX_PIECES * FIELDS.length);

  get length(): number {
    return 1 + this.numbers[0] * FIELDS.length;
  }

  /** Whether any piece falls, or has lost the support that `isSolid` tests. */
  isAnyFalling(isSolid: (index: number) => boolean): boolean {
    const { numbers, length } = this;
    for (let at = FIELDS.length; at < length; at += FIELDS.length)
      if (!numbers[at] || !isSolid(numbers[at])) return true;
    return false;
  }

  read(): PieceRecord[] {
    return Array.from({ length: this.numbers[0] }, (_, piece) => {
      const [left, top, right, bottom, seedX, pixels, clumps, speed, support] = this.numbers.subarray(
        1 + piece * FIELDS.length,
      );
      return { left, top, right, bottom, seedX, pixels, clumps, speed, support };
    });
  }

  write(records: readonly PieceRecord[]): void {
    this.numbers.fill(0, 0, this.length);
    this.numbers.set([records.length, ...records.flatMap((record) => FIELDS.map((field) => record[field]))]);
  }
}
