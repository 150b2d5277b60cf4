// The twin of kernels.wat, a pixel at a time. It shades solids and liquids by table look-ups, since falling matter
// would make any branch a guess.
import { over } from '../backend/pixels.ts';
import { COLORS, COUNTS, FIRSTS, PAINTS, SHADED, type ShadeKernels } from './memory-map.ts';
import { GAS_WEIGHTS, TAPS, toneTable } from './tones.ts';

export function plainKernels(buffer: ArrayBuffer, kinds: Uint8Array): ShadeKernels {
  const bytes = new Uint8Array(buffer);
  const words = new Int32Array(buffer);
  const colors = new Int32Array(buffer, COLORS);
  const shaded = new Int32Array(buffer, SHADED);
  const paints = new Int32Array(buffer, PAINTS);
  const tones = toneTable();
  /** For each column of the last row: the kinds from the pixel below it upwards, two bits each from the lowest. */
  const columns = new Int32Array(SHADED >> 4);
  const next = { codes: 0, count: 0 };

  function gasTone(at: number, stride: number): number {
    let tone = 0;
    for (let tap = 0; tap < TAPS.length; tap++) {
      if (bytes[at + TAPS[tap][0] + TAPS[tap][1] * stride] !== 0) tone += GAS_WEIGHTS[tap];
    }
    return tone;
  }

  function readRow(codes: number, count: number): void {
    for (let i = 0; i < count + 2; i++) columns[i] = (columns[i] << 2) | kinds[bytes[(codes + i - 1) | 0]];
  }

  const shadeRow: ShadeKernels['shadeRow'] = (codes, stride, count, grain, x, liquidFrom, _solidFrom, fixedFrom) => {
    if (codes !== next.codes || count !== next.count)
      for (let up = 7; up >= 0; up--) readRow(codes - up * stride, count);
    readRow(codes + stride, count);
    next.codes = codes + stride;
    next.count = count;
    let before = columns[0];
    let here = columns[1];
    let isFixed = 0;
    for (let i = 0; i < count; i++) {
      const after = columns[(i + 2) | 0];
      const code = bytes[(codes + i) | 0];
      // The order of TAPS: from the pixel below to the second above, the fourth, the seventh, left and right.
      const above = (here & 0xff) | ((here >> 2) & 0x300) | ((here >> 6) & 0xc00);
      let tone = tones[above | ((before & 12) << 10) | ((after & 12) << 12)];
      if (((code - 1) & 255) < liquidFrom - 1) tone = gasTone(codes + i, stride);
      // SHADES, GRAINS and GRAIN_PX as literals, since an imported constant is loaded and checked at every use.
      shaded[i] = colors[(code << 7) | (tone << 3) | bytes[(grain + ((x + i) & 63)) | 0]];
      isFixed |= fixedFrom - 1 - code;
      before = here;
      here = after;
    }
    return isFixed >>> 31;
  };

  return {
    shadeRow,
    forget: () => {
      next.codes = 0;
    },
    paintRow(codes, count, step, fixedFrom) {
      for (let i = 0; i < count; i++) {
        if (bytes[codes + i] >= fixedFrom) shaded[i] = over(shaded[i], paints[i * step] | (0xff << 24));
      }
    },
    countColumns(codes, stride, count, rows, chosen) {
      bytes.fill(0, COUNTS, COUNTS + count).fill(0, FIRSTS, FIRSTS + count);
      for (let row = codes + (rows - 1) * stride; row >= codes; row -= stride) {
        for (let i = 0; i < count; i++) {
          const code = bytes[row + i];
          if (!((bytes[chosen + (code >> 4)] >> ((code >> 2) & 3)) & 1)) continue;
          bytes[COUNTS + i]++;
          bytes[FIRSTS + i] = code;
        }
      }
    },
    blurRow(from, to, count, step, weights, taps) {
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
    },
    shrinkRow(from, to, count, step) {
      for (let i = 0; i < count; i++) bytes[to + i] = bytes[from + i * step];
    },
  };
}
