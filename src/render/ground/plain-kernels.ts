// The twin of kernels.wat, a pixel at a time. It shades solids and liquids by table look-ups, since falling matter
// would make any branch a guess.
import { MAX_SIDE_PX } from '../../bitmap/raster.ts';
import { over } from '../backend/pixels.ts';
import { COLORS, COUNTS, FIRSTS, PAINTS, SHADED, type ShadeKernels } from './memory-map.ts';
import { GAS_WEIGHTS, REACH_UP, TAPS, toneTable } from './tones.ts';

export class PlainKernels implements ShadeKernels {
  private readonly bytes: Uint8Array;
  private readonly words: Int32Array;
  private readonly colors: Int32Array;
  private readonly shaded: Int32Array;
  private readonly paints: Int32Array;
  private readonly kinds: Uint8Array;
  private readonly tones = toneTable();
  /** For each column of the last row, from the one to its left: the kinds from below it upwards, two bits each. */
  private readonly columns = new Int32Array(MAX_SIDE_PX + 2);
  /** The address of the row that `columns` can be moved down to. */
  private next = 0;

  constructor(buffer: ArrayBuffer, kinds: Uint8Array) {
    this.bytes = new Uint8Array(buffer);
    this.words = new Int32Array(buffer);
    this.colors = new Int32Array(buffer, COLORS);
    this.shaded = new Int32Array(buffer, SHADED);
    this.paints = new Int32Array(buffer, PAINTS);
    this.kinds = kinds;
  }

  forget(): void {
    this.next = 0;
  }

  shadeRow(
    codes: number,
    stride: number,
    count: number,
    grain: number,
    x: number,
    liquidFrom: number,
    _solidFrom: number,
    fixedFrom: number,
  ): number {
    if (codes !== this.next) for (let up = REACH_UP; up >= 0; up--) this.readRow(codes - up * stride, count);
    this.readRow(codes + stride, count);
    this.next = codes + stride;
    const { bytes, columns, tones, colors, shaded } = this;
    let before = columns[0];
    let here = columns[1];
    let isFixed = 0;
    for (let i = 0; i < count; i++) {
      const after = columns[(i + 2) | 0];
      const code = bytes[(codes + i) | 0];
      // The order of TAPS: from the pixel below to the second above, the fourth, the seventh, left and right.
      const above = (here & 0xff) | ((here >> 2) & 0x300) | ((here >> 6) & 0xc00);
      let tone = tones[above | ((before & 12) << 10) | ((after & 12) << 12)];
      if (((code - 1) & 255) < liquidFrom - 1) tone = this.gasTone(codes + i, stride);
      // SHADES, GRAINS and GRAIN_PX as literals, since an imported constant is loaded and checked at every use.
      shaded[i] = colors[(code << 7) | (tone << 3) | bytes[(grain + ((x + i) & 63)) | 0]];
      isFixed |= fixedFrom - 1 - code;
      before = here;
      here = after;
    }
    return isFixed >>> 31;
  }

  paintRow(codes: number, count: number, step: number, fixedFrom: number): void {
    const { bytes, shaded, paints } = this;
    for (let i = 0; i < count; i++) {
      if (bytes[codes + i] < fixedFrom) continue;
      const paint = paints[i * step] | (0xff << 24);
      shaded[i] = shaded[i] === 0 ? paint : over(shaded[i], paint);
    }
  }

  countColumns(codes: number, stride: number, count: number, rows: number, chosen: number): void {
    const { bytes } = this;
    bytes.fill(0, COUNTS, COUNTS + count).fill(0, FIRSTS, FIRSTS + count);
    for (let row = codes + (rows - 1) * stride; row >= codes; row -= stride) {
      for (let i = 0; i < count; i++) {
        const code = bytes[row + i];
        if (!((bytes[chosen + (code >> 4)] >> ((code >> 2) & 3)) & 1)) continue;
        bytes[COUNTS + i]++;
        bytes[FIRSTS + i] = code;
      }
    }
  }

  blurRow(from: number, to: number, count: number, step: number, weights: number, taps: number): void {
    const { bytes, words } = this;
    for (let i = 0; i < ((count + 15) & -16); i += 4) {
      let even = 0;
      let odd = 0;
      for (let tap = 0, at = from + i; tap < taps; tap++, at += step) {
        const weight = bytes[weights + 2 * tap];
        even = (even + Math.imul(words[at >> 2] & 0x00ff00ff, weight)) | 0;
        odd = (odd + Math.imul((words[at >> 2] >> 8) & 0x00ff00ff, weight)) | 0;
      }
      words[(to + i) >> 2] = ((even >> 8) & 0x00ff00ff) | (odd & 0xff00ff00);
    }
  }

  shrinkRow(from: number, to: number, count: number, step: number): void {
    const { bytes } = this;
    for (let i = 0, at = from | 0; i < count; i++, at = (at + step) | 0) bytes[(to + i) | 0] = bytes[at];
  }

  private readRow(codes: number, count: number): void {
    const { bytes, columns, kinds } = this;
    for (let i = 0, at = (codes - 1) | 0; i < count + 2; i++, at = (at + 1) | 0)
      columns[i] = (columns[i] << 2) | kinds[bytes[at]];
  }

  private gasTone(at: number, stride: number): number {
    let tone = 0;
    for (let tap = 0; tap < TAPS.length; tap++) {
      if (this.bytes[at + TAPS[tap][0] + TAPS[tap][1] * stride] !== 0) tone += GAS_WEIGHTS[tap];
    }
    return tone;
  }
}
