// The colours of painted matter, in a plane beside the pixels that the flow never reads. A pixel shows its colour here
// only while it has a painted code, so whatever removes or replaces a pixel leaves this plane alone.
import { CHUNK_PX, CHUNK_SHIFT, Changes } from '../../bitmap/changes.ts';

/** A paint is a word of red, green and blue bytes and a fourth, which is 255 less its depth of scorch. 0 is no paint. */
export const UNSCORCHED: number = 0xff << 24;

export function toPaint(color: number): number {
  return UNSCORCHED | ((color & 0xff) << 16) | (color & 0xff00) | (color >> 16);
}

/** As 0xRRGGBB. */
export function colorOfPaint(paint: number): number {
  return ((paint & 0xff) << 16) | (paint & 0xff00) | ((paint >> 16) & 0xff);
}

export class MatterPicture {
  /** A paint for each index of the grid's pixels, in whole chunks. There is none until something is painted. */
  paints: Int32Array | undefined;
  readonly changes: Changes;
  readonly stride: number;

  constructor(width: number, height: number, stride: number) {
    this.changes = new Changes(width, height, CHUNK_SHIFT, CHUNK_SHIFT);
    this.stride = stride;
  }

  /** The paints, to write to. Follow a write with `touch`. */
  open(): Int32Array {
    this.paints ??= new Int32Array(this.stride * CHUNK_PX * this.changes.rowEpochs.length);
    return this.paints;
  }

  /** Completes a write to a box that is inside, with its right and bottom excluded. */
  touch(left: number, top: number, right: number, bottom: number): void {
    const { changes } = this;
    for (let band = top >> CHUNK_SHIFT; band <= (bottom - 1) >> CHUNK_SHIFT; band++) {
      for (let column = left >> CHUNK_SHIFT; column <= (right - 1) >> CHUNK_SHIFT; column++) {
        changes.stamp(band * changes.cellsWide + column, band);
      }
    }
  }

  /** Writes one paint, which needs no `touch`. Returns whether it was another before. */
  set(at: number, paint: number): boolean {
    const paints = this.open();
    if (paints[at] === paint) return false;
    paints[at] = paint;
    const y = (at / this.stride) | 0;
    const band = y >> CHUNK_SHIFT;
    this.changes.stamp(band * this.changes.cellsWide + ((at - y * this.stride) >> CHUNK_SHIFT), band);
    return true;
  }

  clear(): void {
    if (this.paints?.fill(0)) this.changes.stampAll();
  }
}
