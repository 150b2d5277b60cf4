/** The `target` of a contact that reports a projectile wholly outside the field. */
export const OUT_OF_FIELD = 0;

const FIRST_CAPACITY = 64;

/** This tick's collisions, in entity order and then row order. They are emptied each tick and are not state. */
export class Contacts {
  count = 0;
  /** The projectile, and its row in the columns: the same number unless it is one of a run. */
  entity = new Int32Array(FIRST_CAPACITY);
  row = new Int32Array(FIRST_CAPACITY);
  /** The entity that it touched, or OUT_OF_FIELD. */
  target = new Int32Array(FIRST_CAPACITY);
  /** The pixel of the field that it touched. */
  pixelX = new Int32Array(FIRST_CAPACITY);
  pixelY = new Int32Array(FIRST_CAPACITY);
  /** 1 if `erode` is to make a crater. It starts as 1 for a shield; a system in between may change it. */
  carves = new Int32Array(FIRST_CAPACITY);

  add(entity: number, row: number, target: number, pixelX: number, pixelY: number, carves: boolean): void {
    if (this.count === this.entity.length) this.grow();
    const at = this.count++;
    this.entity[at] = entity;
    this.row[at] = row;
    this.target[at] = target;
    this.pixelX[at] = pixelX;
    this.pixelY[at] = pixelY;
    this.carves[at] = carves ? 1 : 0;
  }

  /** A game does this before each tick. Call it yourself only if you run systems without one. */
  clear(): void {
    this.count = 0;
  }

  private grow(): void {
    for (const name of ['entity', 'row', 'target', 'pixelX', 'pixelY', 'carves'] as const) {
      const larger = new Int32Array(this.count * 2);
      larger.set(this[name]);
      this[name] = larger;
    }
  }
}
