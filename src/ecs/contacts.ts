/** The `target` of a contact that reports a projectile wholly outside the field. */
export const OUT_OF_FIELD = 0;

const COLUMNS = ['entity', 'row', 'target', 'targetRow', 'pixelX', 'pixelY', 'carves'] as const;
const FIRST_CAPACITY = 64;

/** This tick's collisions, in entity order and then row order. They are emptied each tick and are not state. */
export class Contacts {
  count = 0;
  /** The projectile, and its row in the columns: the same number unless it is one of a run. */
  entity: Int32Array<ArrayBuffer>;
  row: Int32Array<ArrayBuffer>;
  /** The entity that it touched, or OUT_OF_FIELD; and likewise that entity's row. */
  target: Int32Array<ArrayBuffer>;
  targetRow: Int32Array<ArrayBuffer>;
  /** The pixel of the field that it touched. */
  pixelX: Int32Array<ArrayBuffer>;
  pixelY: Int32Array<ArrayBuffer>;
  /** 1 if `erode` is to make a crater. It starts as 1 for a shield; a system in between may change it. */
  carves: Int32Array<ArrayBuffer>;
  /** @internal Changes whenever the list starts afresh. Pools follow their rows within one round. */
  round = 1;

  constructor(capacity = FIRST_CAPACITY) {
    this.entity = new Int32Array(capacity);
    this.row = new Int32Array(capacity);
    this.target = new Int32Array(capacity);
    this.targetRow = new Int32Array(capacity);
    this.pixelX = new Int32Array(capacity);
    this.pixelY = new Int32Array(capacity);
    this.carves = new Int32Array(capacity);
  }

  add(
    entity: number,
    row: number,
    target: number,
    pixelX: number,
    pixelY: number,
    carves: boolean,
    targetRow = target,
  ): void {
    if (this.count === this.entity.length) this.grow(2 * this.count);
    const at = this.count++;
    this.entity[at] = entity;
    this.row[at] = row;
    this.target[at] = target;
    this.targetRow[at] = targetRow;
    this.pixelX[at] = pixelX;
    this.pixelY[at] = pixelY;
    this.carves[at] = carves ? 1 : 0;
  }

  /** A game does this before each tick. Call it yourself only if you run systems without one. */
  clear(): void {
    this.count = 0;
    this.round = (this.round + 1) | 0;
  }

  /** @internal */
  get bytes(): number {
    return COLUMNS.length * this.entity.byteLength;
  }

  /** @internal Becomes a copy of another list. */
  copy(from: Contacts): void {
    this.clear();
    if (from.count === 0) return;
    if (from.count > this.entity.length) this.grow(from.count + (from.count >> 2));
    for (const name of COLUMNS) this[name].set(from[name].subarray(0, from.count));
    this.count = from.count;
  }

  private grow(capacity: number): void {
    for (const name of COLUMNS) this[name] = lengthened(this[name], capacity);
  }
}

export function lengthened(column: Int32Array, length: number): Int32Array<ArrayBuffer> {
  const longer = new Int32Array(length);
  longer.set(column);
  return longer;
}
