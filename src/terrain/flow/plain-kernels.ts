// The twin of kernels.wat, a pixel at a time. Within a pass each pixel has one partner, so the order does not matter.
import { CHUNK_PX } from '../../bitmap/changes.ts';
import {
  BANK_SHIFT,
  type FlowKernels,
  IN_BOTTOM_ROW,
  IN_TOP_ROW,
  LIST,
  MARKS,
  MOVED,
  NOISE,
  NOISE_STARTS,
  PUSHES,
  STUCK,
} from './memory-map.ts';

export function plainKernels(buffer: ArrayBuffer): FlowKernels {
  const bytes = new Uint8Array(buffer);
  const list = new Int32Array(buffer, LIST);
  /** Here the stuck pixels are a list of columns. */
  const stuck = new Uint16Array(buffer, STUCK);

  let bankShift = 0;

  /** This and `slide` return how many are stuck. */
  function fall(top: number, stride: number, width: number, noise: number, mark: number): number {
    let count = 0;
    for (let x = 0; x < width; x++) {
      const code = bytes[top + x];
      const push = bytes[PUSHES + (code >> bankShift)];
      if (push === 0) continue;
      const below = bytes[top + x + stride];
      if (below >= push) {
        stuck[count++] = x;
        continue;
      }
      bytes[MARKS + x] |= mark;
      if (below !== 0 && bytes[noise + x] !== 0) continue;
      bytes[top + x] = below;
      bytes[top + x + stride] = code;
    }
    return count;
  }

  function slide(top: number, stride: number, count: number, step: number, fixedFrom: number, mark: number): number {
    let left = 0;
    for (let i = 0; i < count; i++) {
      const at = top + stuck[i];
      const code = bytes[at];
      const below = bytes[at + stride + step];
      if (below >= bytes[PUSHES + (code >> bankShift)] || bytes[at + step] >= fixedFrom) {
        stuck[left++] = stuck[i];
        continue;
      }
      bytes[MARKS + stuck[i]] |= mark;
      bytes[at] = below;
      bytes[at + stride + step] = code;
    }
    return left;
  }

  const moveRows: FlowKernels['moveRows'] = (corner, stride, width, rows, solidFrom, fixedFrom, firstSeed) => {
    let listed = 0;
    bankShift = bytes[BANK_SHIFT];
    for (let row = rows - 1, seed = firstSeed; row >= 0; row--) {
      seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) | 0;
      const top = corner + row * stride;
      const mark = MOVED | (row === 0 ? IN_TOP_ROW : 0) | (row === CHUNK_PX - 1 ? IN_BOTTOM_ROW : 0);
      const step = seed < 0 ? -1 : 1;
      let count = fall(top, stride, width, NOISE + ((seed >>> 22) % NOISE_STARTS), mark);
      count = slide(top, stride, count, step, fixedFrom, mark);
      count = slide(top, stride, count, -step, fixedFrom, mark);
      for (let i = 0; i < count; i++) {
        const x = stuck[i];
        const code = bytes[top + x];
        if (code >= solidFrom) continue;
        if (Math.min(bytes[top + x - 1], bytes[top + x + 1]) >= bytes[PUSHES + (code >> bankShift)]) continue;
        const vector = (row << 8) | (x >> 4);
        if (listed === 0 || list[listed - 1] >> 16 !== vector) list[listed++] = vector << 16;
        list[listed - 1] |= 1 << (x & 15);
      }
    }
    return listed;
  };

  function copyChunk(from: number, fromStride: number, to: number, toStride: number): void {
    for (let y = 0; y < CHUNK_PX; y++)
      bytes.copyWithin(to + y * toStride, from + y * fromStride, from + y * fromStride + CHUNK_PX);
  }

  return { moveRows, copyChunk };
}
