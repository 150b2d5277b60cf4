// The places at which bodies touch in one tick, or are about to. Each is a point of one body against the ground or another.

/** Each touch has this many `numbers`: the normal, which pushes its owner, the place, and the gap, below 0 for an overlap. */
export const TOUCH_LENGTH = 5;
export const NORMAL_X = 0;
export const NORMAL_Y = 1;
export const AT_X = 2;
export const AT_Y = 3;
export const GAP = 4;
/** Two things that touch in more places than this keep only those that bear them. */
const MOST_KEPT = 8;
/** Touches whose normals agree this well are on one surface. */
const SAME_SURFACE = 0.9;
/** Of a surface, the touches are kept that would close first if the body leant by each of these slopes. */
const LEANS = [0, 0.004, -0.004, 0.04, -0.04, 0.5, -0.5];

export class Touches {
  count = 0;
  owner = new Int32Array(256);
  /** The other body, or 0 for the ground. */
  other = new Int32Array(256);
  /** Which of the owner's points it is. That is how the next tick knows it again. */
  point = new Int32Array(256);
  numbers = new Float64Array(TOUCH_LENGTH * 256);
  private isKept = new Uint8Array(256);

  add(owner: number, other: number, point: number, normalX: number, normalY: number, x: number, y: number, gap: number): void {
    if (this.count === this.owner.length) this.grow();
    const { numbers } = this;
    const at = TOUCH_LENGTH * this.count;
    this.owner[this.count] = owner;
    this.other[this.count] = other;
    this.point[this.count++] = point;
    numbers[at + NORMAL_X] = normalX;
    numbers[at + NORMAL_Y] = normalY;
    numbers[at + AT_X] = x;
    numbers[at + AT_Y] = y;
    numbers[at + GAP] = gap;
  }

  /** Thins out the touches from `first` on, which are all between the same two things. */
  reduce(first: number): void {
    const { count, isKept } = this;
    if (count - first <= MOST_KEPT) return;
    let left = Array.from({ length: count - first }, (_, i) => first + i);
    isKept.fill(0, first, count);
    while (left.length > 0) {
      const [lead] = left;
      const surface = left.filter((touch) => this.agreement(lead, touch) > SAME_SURFACE);
      left = left.filter((touch) => touch !== lead && !(this.agreement(lead, touch) > SAME_SURFACE));
      for (const lean of LEANS) isKept[this.firstToClose(lead, surface, lean)] = 1;
    }
    this.keep(first, (touch) => isKept[touch] === 1);
  }

  /** How alike two touches of one pair push, from -1 to 1. */
  agreement(a: number, b: number): number {
    const { numbers, owner } = this;
    const [atA, atB] = [TOUCH_LENGTH * a, TOUCH_LENGTH * b];
    const dot = numbers[atA + NORMAL_X] * numbers[atB + NORMAL_X] + numbers[atA + NORMAL_Y] * numbers[atB + NORMAL_Y];
    return owner[a] === owner[b] ? dot : -dot;
  }

  /** Drops the touches from `first` on that fail a test. */
  keep(first: number, test: (touch: number) => boolean): void {
    const { owner, other, point, numbers, isKept } = this;
    for (let touch = first; touch < this.count; touch++) isKept[touch] = test(touch) ? 1 : 0;
    let to = first;
    for (let from = first; from < this.count; from++) {
      if (!isKept[from]) continue;
      owner[to] = owner[from];
      other[to] = other[from];
      point[to] = point[from];
      for (let i = 0; i < TOUCH_LENGTH; i++) numbers[TOUCH_LENGTH * to + i] = numbers[TOUCH_LENGTH * from + i];
      to++;
    }
    this.count = to;
  }

  private firstToClose(lead: number, surface: number[], lean: number): number {
    const { numbers } = this;
    const alongX = -numbers[TOUCH_LENGTH * lead + NORMAL_Y];
    const alongY = numbers[TOUCH_LENGTH * lead + NORMAL_X];
    let [best, least] = [lead, Number.POSITIVE_INFINITY];
    for (const touch of surface) {
      const at = TOUCH_LENGTH * touch;
      const gap = numbers[at + GAP] + lean * (numbers[at + AT_X] * alongX + numbers[at + AT_Y] * alongY);
      if (gap >= least) continue;
      best = touch;
      least = gap;
    }
    return best;
  }

  private grow(): void {
    this.owner = doubled(this.owner);
    this.other = doubled(this.other);
    this.point = doubled(this.point);
    this.numbers = doubled(this.numbers);
    this.isKept = doubled(this.isKept);
  }
}

function doubled<List extends Uint8Array | Int32Array | Float64Array>(list: List): List {
  const longer = new (list.constructor as new (length: number) => List)(2 * list.length);
  longer.set(list);
  return longer;
}
