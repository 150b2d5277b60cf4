// The ground round one body, as a bit for each pixel. It is read afresh on each tick, so digging and flowing cost the
// solver nothing. Positions are measured from the ground's top left.
import type { Footing } from '../bodies/footing.ts';
import { Nearest } from './distance-field.ts';

/** `measure` sees the pixels whose middles are nearer than this. */
export const SIGHT_PX = 4;
/** A pixel that stands this far out of the nearest one's surface belongs to another, as a wall does beside a floor. */
const OTHER_SURFACE_PX = 1.1;
/** Ground that is straight for this far each way is taken as it is. Any further, and it would be out of sight. */
const FLAT_PX = 3;
const WALL = 255;

export class GroundWindow extends Nearest {
  /** Whether the last `load` met a solid pixel, and a liquid one. */
  hasSolid = false;
  hasLiquid = false;
  /** The code of the pixel that the last `measure` found. */
  code = 0;
  readonly liquidFrom: number;
  readonly solidFrom: number;
  readonly fixedFrom: number;
  private readonly pixels: Uint8Array;
  private readonly words: Int32Array;
  private readonly stride: number;
  private readonly width: number;
  private readonly height: number;
  private readonly hasSides: boolean;
  private readonly hasBottom: boolean;
  /** Entry k of a row has the 32 pixels from 16k on, so that any eight are in one entry. */
  private bits = new Int32Array(256);
  private left = 0;
  private top = 0;
  private columns = 0;
  private rows = 0;
  private readonly seenX = new Float64Array(64);
  private readonly seenY = new Float64Array(64);

  constructor({ bitmap, terrain }: Footing) {
    super();
    this.pixels = bitmap.pixels;
    this.words = new Int32Array(bitmap.pixels.buffer, bitmap.pixels.byteOffset, bitmap.pixels.length >> 2);
    this.stride = bitmap.stride;
    this.width = bitmap.width;
    this.height = bitmap.height;
    this.solidFrom = bitmap.solidFrom;
    this.liquidFrom = terrain?.grid.liquidFrom ?? this.solidFrom;
    this.fixedFrom = terrain?.fixedFrom ?? this.solidFrom;
    this.hasSides = terrain?.open.sides === false;
    this.hasBottom = terrain?.open.bottom === false;
  }

  /** The code of a whole pixel, with the walls. */
  codeAt(x: number, y: number): number {
    if (x < 0 || x >= this.width) return this.hasSides || (this.hasBottom && y >= this.height) ? WALL : 0;
    if (y < 0 || y >= this.height) return this.hasBottom && y > 0 ? WALL : 0;
    return this.pixels[y * this.stride + x];
  }

  /** Reads a box of whole pixels, with the ends included. */
  load(boxLeft: number, top: number, right: number, bottom: number): void {
    const left = boxLeft & -4;
    const isInside = left >= 0 && top >= 0 && (right | 3) < this.width && bottom < this.height;
    this.hasSolid = this.hasLiquid = false;
    if (isInside && this.isEmpty(left, top, right, bottom)) return;
    const { words, solidFrom, fixedFrom, liquidFrom } = this;
    const columns = ((right - left) >> 4) + 1;
    const rows = bottom - top + 1;
    if (columns * (rows + 1) > this.bits.length) this.bits = new Int32Array(2 * columns * (rows + 1));
    const { bits } = this;
    this.left = left;
    this.top = top;
    this.columns = columns;
    this.rows = rows;
    // Powder with nothing under it is on its way down, and stops nothing. So the rows are read from the bottom.
    bits.fill(-1, columns * rows, columns * (rows + 1));
    let solids = 0;
    let liquids = 0;
    for (let y = bottom, at = columns * rows - 1; y >= top; y--) {
      const row = (y * this.stride) >> 2;
      for (let x = left + 16 * (columns - 1), after = 0; x >= left; x -= 16, at--) {
        let solid = 0;
        let fixed = 0;
        for (let i = 0; i < 16 && x + i <= right; i += 4) {
          const word = isInside ? words[row + ((x + i) >> 2)] : this.wordAt(x + i, y);
          if (word === 0) continue;
          const fixedFour = fourFrom(word, fixedFrom);
          const solidFour = fixedFour === 15 ? 15 : fourFrom(word, solidFrom);
          if (solidFour !== 15) liquids |= fourFrom(word, liquidFrom) ^ solidFour;
          fixed |= fixedFour << i;
          solid |= solidFour << i;
        }
        solid &= fixed | bits[at + columns];
        bits[at] = solid | (after << 16);
        after = solid;
        solids |= solid;
      }
    }
    this.hasSolid = solids !== 0;
    this.hasLiquid = liquids !== 0;
  }

  /** Whether a whole pixel of the loaded box stops bodies. */
  isSolid(x: number, y: number): boolean {
    const across = x - this.left;
    return ((this.bits[(y - this.top) * this.columns + (across >> 4)] >>> (across & 15)) & 1) === 1;
  }

  /**
   * Finds how far a point is from the middle of the nearest solid pixel, and returns false if none is in sight. The way
   * out is a mean over that pixel's surface, which makes a slope of a stair.
   */
  measure(x: number, y: number): boolean {
    const { bits, columns, seenX, seenY } = this;
    const firstX = Math.floor(x - (SIGHT_PX - 0.5)) | 0;
    const firstY = Math.floor(y - (SIGHT_PX - 0.5)) | 0;
    const across = firstX - this.left;
    const down = firstY - this.top;
    if (across < 0 || down < 0 || across >> 4 >= columns || down + 8 > this.rows) return false;
    let seen = 0;
    let nearest = -1;
    let least = SIGHT_PX * SIGHT_PX;
    for (let row = 0, at = down * columns + (across >> 4); row < 8; row++, at += columns) {
      const awayY = y - 0.5 - firstY - row;
      for (let eight = (bits[at] >>> (across & 15)) & 255; eight !== 0; eight &= eight - 1) {
        const awayX = x - 0.5 - firstX - (31 - Math.clz32(eight & -eight));
        const square = awayX * awayX + awayY * awayY;
        if (square >= SIGHT_PX * SIGHT_PX) continue;
        if (square < least) {
          least = square;
          nearest = seen;
        }
        seenX[seen] = awayX;
        seenY[seen++] = awayY;
      }
    }
    if (nearest < 0) return false;
    const pixelX = Math.floor(x - seenX[nearest]) | 0;
    const pixelY = Math.floor(y - seenY[nearest]) | 0;
    this.code = this.codeAt(pixelX, pixelY);
    const isAbove = Math.abs(seenY[nearest]) > Math.abs(seenX[nearest]);
    const away = isAbove ? seenY[nearest] : seenX[nearest];
    const outX = isAbove ? 0 : away < 0 ? -1 : 1;
    const outY = !isAbove ? 0 : away < 0 ? -1 : 1;
    if (Math.abs(isAbove ? seenX[nearest] : seenY[nearest]) <= 0.5 && this.isFlat(pixelX, pixelY, outX, outY)) {
      this.distance = Math.abs(away);
      this.x = outX;
      this.y = outY;
    } else {
      this.distance = Math.sqrt(least);
      this.smooth(seen);
    }
    return true;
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
      const weight = SIGHT_PX * SIGHT_PX - seenX[i] * seenX[i] - seenY[i] * seenY[i];
      outX += weight * weight * seenX[i];
      outY += weight * weight * seenY[i];
    }
    const length = Math.sqrt(outX * outX + outY * outY);
    this.x = length > 0 ? outX / length : 0;
    this.y = length > 0 ? outY / length : -1;
  }

  /** A number that changes when a pixel of a box becomes empty, another liquid or solid. */
  digest(left: number, top: number, right: number, bottom: number): number {
    const { liquidFrom, solidFrom } = this;
    let digest = 1;
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const code = this.codeAt(x, y);
        digest = Math.imul(digest ^ (digest >>> 15), 0x2c1b3c6d) + (code < liquidFrom ? 0 : Math.min(code, solidFrom));
      }
    }
    return digest | 0;
  }

  private isEmpty(left: number, top: number, right: number, bottom: number): boolean {
    const { words, stride } = this;
    for (let y = bottom; y >= top; y--) {
      let seen = 0;
      for (let at = (y * stride + left) >> 2, last = (y * stride + right) >> 2; at <= last; at++) seen |= words[at];
      if (seen !== 0) return false;
    }
    return true;
  }

  private wordAt(x: number, y: number): number {
    if (x >= 0 && y >= 0 && x + 3 < this.width && y < this.height) return this.words[(y * this.stride + x) >> 2];
    return (
      this.codeAt(x, y) | (this.codeAt(x + 1, y) << 8) | (this.codeAt(x + 2, y) << 16) | (this.codeAt(x + 3, y) << 24)
    );
  }
}

/** A bit for each of a word's four bytes that is at least `from`. Each carries into the gap above it, if it is. */
function fourFrom(word: number, from: number): number {
  const lift = Math.imul(256 - from, 0x10001);
  const even = ((word & 0xff00ff) + lift) & 0x1000100;
  const odd = (((word >>> 8) & 0xff00ff) + lift) & 0x1000100;
  const both = (even >>> 8) | (odd >>> 7);
  return (both | (both >>> 14)) & 15;
}
