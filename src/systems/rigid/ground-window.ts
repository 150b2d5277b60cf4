// The ground round one body, and the way out of it from a point. Positions are measured from the ground's top left.
import { Probe } from './distance-field.ts';
import { type GroundBits, HAS_LIQUID } from './ground-bits.ts';

// V8 does not fold exported constants into the code, so the loops here have their own.
const SIGHT = 4;
const REACH = 3;
/** `findWayOut` sees the pixels whose middles are nearer than the first, and `measure` those nearer than the second. */
export const SIGHT_PX: number = SIGHT;
export const REACH_PX: number = REACH;
/** A pixel that stands this far out of the nearest one's surface belongs to another, as a wall does beside a floor. */
const OTHER_SURFACE_PX = 1.1;
/** Ground that is straight for this far each way is taken as it is. Any further, and it would be out of sight. */
const FLAT_PX = 3;

export class GroundWindow extends Probe {
  /** Whether the last `load` met a solid pixel, and a liquid one. */
  hasSolid = false;
  hasLiquid = false;
  /** The code of the pixel that the last `findWayOut` went by. */
  code = 0;
  /** No row of the box above this one has a solid pixel. */
  highest = 0;
  readonly ground: GroundBits;
  /** Entry k of a row has the 32 pixels from 16k on, so that any eight are in one entry. */
  private bits = new Int32Array(256);
  private left = 0;
  private top = 0;
  private columns = 0;
  private rows = 0;
  /** The ways from the pixels in sight to the point. */
  private readonly seenX = new Float64Array(64);
  private readonly seenY = new Float64Array(64);

  constructor(ground: GroundBits) {
    super();
    this.ground = ground;
  }

  /** Reads a box of whole pixels, with the ends included. */
  load(left: number, top: number, right: number, bottom: number): void {
    const kinds = this.ground.kindsIn(left, top, right, bottom);
    this.hasLiquid = (kinds & HAS_LIQUID) !== 0;
    const { highest } = this.ground;
    this.hasSolid = highest <= bottom && this.copy(left, Math.max(top, highest - 2 * SIGHT), right, bottom);
  }

  /** Returns whether the box has a solid pixel. */
  private copy(left: number, top: number, right: number, bottom: number): boolean {
    const { ground } = this;
    const columns = (right >> 4) - (left >> 4) + 1;
    const rows = bottom - top + 1;
    if (columns * rows > this.bits.length) this.bits = new Int32Array(2 * columns * rows);
    const { bits } = this;
    const tiles = ground.rows;
    this.left = left & -16;
    this.top = top;
    this.columns = columns;
    this.rows = rows;
    let highest = bottom + 1;
    for (let column = columns - 1; column >= 0; column--) {
      const isLast = column === columns - 1;
      // Powder with nothing under it is on its way down, and stops nothing. So the rows are read from the bottom.
      let below = 0xffff;
      const inBox = (column === 0 ? 0xffff << (left & 15) : -1) & (isLast ? 0xffff >> (~right & 15) : 0xffff);
      for (let y = bottom, at = (rows - 1) * columns + column; y >= top; ) {
        const tile = 16 * ground.tileAt((left >> 4) + column, y >> 4);
        for (const first = Math.max(y & -16, top); y >= first; y--, at -= columns) {
          const row = tiles[tile + (y & 15)];
          below = row & ((row >>> 16) | below) & inBox;
          bits[at] = isLast ? below : below | (bits[at + 1] << 16);
          if (below !== 0 && y < highest) highest = y;
        }
      }
    }
    this.highest = highest;
    return highest <= bottom;
  }

  /** Whether a whole pixel of the loaded box stops bodies. */
  isSolid(x: number, y: number): boolean {
    const across = x - this.left;
    return y >= this.top && ((this.bits[(y - this.top) * this.columns + (across >> 4)] >>> (across & 15)) & 1) === 1;
  }

  /** Finds how far (atX, atY) is from the middle of the nearest solid pixel, but gives no more than REACH_PX. */
  measure(): void {
    const { atX, atY, bits, columns } = this;
    const firstX = Math.floor(atX - 2.5) | 0;
    const firstY = Math.floor(atY - 2.5) | 0;
    const across = firstX - this.left;
    const down = firstY - this.top;
    let least = REACH * REACH;
    if (across > 0 && down > 0 && across >> 4 < columns && down + 7 <= this.rows) {
      // The point lies between the third and the fourth of six pixels, on each axis.
      const past = atX - 2.5 - firstX;
      for (let row = 0, at = down * columns + (across >> 4); row < 6; row++, at += columns) {
        const six = (bits[at] >>> (across & 15)) & 63;
        if (six === 0) continue;
        const before = past + Math.clz32(six & 7) - 29;
        const after = 32 - past - Math.clz32(((six >> 3) | 8) & -((six >> 3) | 8));
        const awayX = 0.5 * (before + after - Math.abs(before - after));
        const awayY = atY - 0.5 - firstY - row;
        const square = awayX * awayX + awayY * awayY;
        if (square < least) least = square;
      }
    }
    this.distance = Math.sqrt(least);
  }

  /** After `measure` has found a pixel. The way out is a mean over that pixel's surface, which makes a slope of a stair. */
  findWayOut(): void {
    const { atX: x, atY: y, bits, columns, seenX, seenY } = this;
    const firstX = Math.floor(x - (SIGHT - 0.5)) | 0;
    const firstY = Math.floor(y - (SIGHT - 0.5)) | 0;
    const across = firstX - this.left;
    let seen = 0;
    let nearest = 0;
    let least = SIGHT * SIGHT;
    for (let row = 0, at = (firstY - this.top) * columns + (across >> 4); row < 8; row++, at += columns) {
      const awayY = y - 0.5 - firstY - row;
      for (let eight = (bits[at] >>> (across & 15)) & 255; eight !== 0; eight &= eight - 1) {
        const awayX = x - 0.5 - firstX - (31 - Math.clz32(eight & -eight));
        const square = awayX * awayX + awayY * awayY;
        if (square >= SIGHT * SIGHT) continue;
        if (square < least) {
          least = square;
          nearest = seen;
        }
        seenX[seen] = awayX;
        seenY[seen++] = awayY;
      }
    }
    const pixelX = Math.floor(x - seenX[nearest]) | 0;
    const pixelY = Math.floor(y - seenY[nearest]) | 0;
    this.code = this.ground.codeAt(pixelX, pixelY);
    const isAbove = Math.abs(seenY[nearest]) > Math.abs(seenX[nearest]);
    const away = isAbove ? seenY[nearest] : seenX[nearest];
    const outX = isAbove ? 0 : away < 0 ? -1 : 1;
    const outY = !isAbove ? 0 : away < 0 ? -1 : 1;
    if (Math.abs(isAbove ? seenX[nearest] : seenY[nearest]) <= 0.5 && this.isFlat(pixelX, pixelY, outX, outY)) {
      this.distance = Math.abs(away);
      this.x = outX;
      this.y = outY;
    } else this.smooth(seen);
  }

  /** Whether a pixel is in a straight floor or wall that faces along an axis. */
  private isFlat(x: number, y: number, outX: number, outY: number): boolean {
    for (let along = -FLAT_PX; along <= FLAT_PX; along++) {
      const atX = x + along * outY;
      const atY = y + along * outX;
      if (!this.isSolid(atX, atY) || this.isSolid(atX + outX, atY + outY)) return false;
    }
    return true;
  }

  /** The nearest few of the pixels in sight say which surface it is, and all that belong to it give its slope. */
  private smooth(seen: number): void {
    const { seenX, seenY } = this;
    let roughX = 0;
    let roughY = 0;
    for (let i = 0; i < seen; i++) {
      const square = seenX[i] * seenX[i] + seenY[i] * seenY[i] + 0.01;
      const weight = 1 / (square * square * square);
      roughX += weight * seenX[i];
      roughY += weight * seenY[i];
    }
    const limit = (this.distance - OTHER_SURFACE_PX) * Math.sqrt(roughX * roughX + roughY * roughY);
    let outX = 0;
    let outY = 0;
    for (let i = 0; i < seen; i++) {
      if (seenX[i] * roughX + seenY[i] * roughY < limit) continue;
      const weight = SIGHT * SIGHT - seenX[i] * seenX[i] - seenY[i] * seenY[i];
      outX += weight * weight * seenX[i];
      outY += weight * weight * seenY[i];
    }
    const length = Math.sqrt(outX * outX + outY * outY);
    this.x = length > 0 ? outX / length : 0;
    this.y = length > 0 ? outY / length : -1;
  }
}
