// The strips of the pieces that fall freely, so that they need not be found again on each tick. They are state: a cache
// would be cold after every rollback, and finding a ragged piece costs far more than moving it.
import type { PieceRecord } from './piece-table.ts';
import type { Shape } from './shape.ts';

const CAPACITY = 1 << 16;
/** Before a shape's strips come its seed, its top, and how many numbers they are. */
const HEAD_LENGTH = 3;

export class KeptShapes {
  /** State: how many of them follow, and then each shape. The rest is 0. */
  readonly numbers: Uint16Array = new Uint16Array(CAPACITY);

  get length(): number {
    return 1 + this.numbers[0];
  }

  /** Returns a function that gives the strips of a piece, if they were kept. */
  read(): (record: PieceRecord) => number[] | undefined {
    const { numbers, length } = this;
    const starts = new Map<number, number>();
    for (let at = 1; at < length; at += HEAD_LENGTH + numbers[at + 2])
      starts.set((numbers[at] << 16) | numbers[at + 1], at);
    return ({ seedX, top }) => {
      const at = starts.get((seedX << 16) | top);
      if (at === undefined) return undefined;
      const strips: number[] = [];
      for (let i = at + HEAD_LENGTH, end = Math.min(i + numbers[at + 2], length); i < end; i++) strips.push(numbers[i]);
      return strips;
    };
  }

  /** One that there is no room for is found again. */
  write(shapes: readonly Shape[]): void {
    const { numbers } = this;
    numbers.fill(0, 0, this.length);
    for (const { seedX, top, strips } of shapes) {
      const at = this.length;
      if (at + HEAD_LENGTH + strips.length > CAPACITY) continue;
      numbers.set([seedX, top, strips.length], at);
      numbers.set(strips, at + HEAD_LENGTH);
      numbers[0] += HEAD_LENGTH + strips.length;
    }
  }
}
