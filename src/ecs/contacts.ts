/**
 * The `target` of a contact whose projectile is wholly outside the field. The engine leaves such a projectile where it
 * is and lists it again on every tick, so it is for your rules to remove it, or to let it fall back in.
 * @example
 * ```ts
 * const { contacts } = world;
 * for (let i = 0; i < contacts.count; i++) {
 *   if (contacts.target[i] === OUT_OF_FIELD) despawn(world, contacts.entity[i]);
 * }
 * ```
 */
export const OUT_OF_FIELD = 0;

const COLUMNS = ['entity', 'row', 'target', 'targetRow', 'pixelX', 'pixelY', 'carves'] as const;
const FIRST_CAPACITY = 64;

/**
 * The collisions that `collidePixels` has found in this tick, by rising entity id and then row. Contact number `i` is
 * described by index `i` of each array. The list is emptied before each tick, and is in no hash.
 */
export class Contacts {
  /** How many contacts there are. The arrays are longer than this. */
  count = 0;
  /**
   * `entity` is the projectile, and `row` is its index in the world's columns. They differ only for a pool or a run.
   */
  entity: Int32Array<ArrayBuffer>;
  row: Int32Array<ArrayBuffer>;
  /** `target` is the entity that it touched, or `OUT_OF_FIELD`, and `targetRow` is that entity's row. */
  target: Int32Array<ArrayBuffer>;
  targetRow: Int32Array<ArrayBuffer>;
  /** `pixelX` and `pixelY` are the pixel of the field that it touched. */
  pixelX: Int32Array<ArrayBuffer>;
  pixelY: Int32Array<ArrayBuffer>;
  /**
   * It is 1 if `erode` is to make a crater. It starts as 1 for a hit on ground, and a system that runs before `erode`
   * may change it.
   */
  carves: Int32Array<ArrayBuffer>;
  /** @internal Changes whenever the list starts afresh. Pools follow their rows within one round. */
  round = 1;

  /** @internal */
  constructor(capacity = FIRST_CAPACITY) {
    this.entity = new Int32Array(capacity);
    this.row = new Int32Array(capacity);
    this.target = new Int32Array(capacity);
    this.targetRow = new Int32Array(capacity);
    this.pixelX = new Int32Array(capacity);
    this.pixelY = new Int32Array(capacity);
    this.carves = new Int32Array(capacity);
  }

  /** Lists a contact of your own, which `erode` then treats like any other. */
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

  /** Empties the list. A game does this before each tick, so call it yourself only if you run systems without one. */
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
