// The twin of kernels.wat, a pixel at a time. Within a pass each pixel has one partner, so the order does not matter.
import { CHUNK_PX } from '../../bitmap/changes.ts';
import { WALL } from '../materials.ts';
import { AGENTS, DECAY_CHANCES, DECAYS, FLAME, FUEL, PAIR_CHANCES, PARTNERS } from '../storage/reactants.ts';
import {
  BANK_SHIFT,
  CHANCES,
  CLINGS,
  FIXED_FROM,
  type FlowKernels,
  HELD_FROM,
  IN_BOTTOM_ROW,
  IN_TOP_ROW,
  LIFT_PX,
  LIFT_SIDE_PX,
  LIQUID_FROM,
  LIST,
  MARKS,
  MOVED,
  NOISE,
  NOISE_STARTS,
  PUSHES,
  REACTANTS,
  RISES_BELOW,
  SOLID_FROM,
  STUCK,
  SWAYS_BELOW,
} from './memory-map.ts';

const VECTOR_PX = 16;

const nextSeed = (seed: number): number => (Math.imul(seed, 1_664_525) + 1_013_904_223) | 0;
const markOf = (row: number): number =>
  MOVED | (row === 0 ? IN_TOP_ROW : 0) | (row === CHUNK_PX - 1 ? IN_BOTTOM_ROW : 0);

/** The memory must have its grid's numbers already. */
export function plainKernels(buffer: ArrayBuffer): FlowKernels {
  const bytes = new Uint8Array(buffer);
  const words = new Int32Array(buffer);
  const list = new Int32Array(buffer, LIST);
  /** Here the stuck pixels are a list of columns. */
  const stuck = new Uint16Array(buffer, STUCK);
  const [bankShift, liquidFrom, solidFrom, fixedFrom] = [BANK_SHIFT, LIQUID_FROM, SOLID_FROM, FIXED_FROM].map(
    (at) => bytes[at],
  );
  const isGas = (code: number): boolean => code !== 0 && code < liquidFrom;
  const isLiquid = (code: number): boolean => code >= liquidFrom && code < solidFrom;
  const falls = (code: number): boolean => code >= liquidFrom && code < fixedFrom;
  const chanceOf = (seed: number, x: number): number =>
    (bytes[CHANCES + ((seed >>> 22) % NOISE_STARTS) + x] + (seed >>> 14)) & 255;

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

  function slide(top: number, stride: number, count: number, step: number, mark: number): number {
    let left = 0;
    for (let i = 0; i < count; i++) {
      const at = top + stuck[i];
      const code = bytes[at];
      const below = bytes[at + stride + step];
      const isDeep = isLiquid(bytes[at - stride]) || isLiquid(bytes[at + 2 * stride]);
      const isHeld = below < bytes[HELD_FROM] && code < solidFrom && isDeep;
      if (isHeld || below >= bytes[PUSHES + (code >> bankShift)] || bytes[at + step] >= fixedFrom) {
        stuck[left++] = stuck[i];
        continue;
      }
      bytes[MARKS + stuck[i]] |= mark;
      bytes[at] = below;
      bytes[at + stride + step] = code;
    }
    return left;
  }

  /** Returns the new length of the list. */
  function addToList(listed: number, row: number, x: number): number {
    const vector = (row << 8) | (x >> 4);
    const isNew = listed === 0 || list[listed - 1] >> 16 !== vector;
    if (isNew) list[listed] = vector << 16;
    list[isNew ? listed : listed - 1] |= 1 << (x & 15);
    return isNew ? listed + 1 : listed;
  }

  const fallRows: FlowKernels['fallRows'] = (corner, stride, width, rows, firstSeed) => {
    let listed = 0;
    for (let row = rows - 1, seed = firstSeed; row >= 0; row--) {
      seed = nextSeed(seed);
      const top = corner + row * stride;
      const step = seed < 0 ? -1 : 1;
      let count = fall(top, stride, width, NOISE + ((seed >>> 22) % NOISE_STARTS), markOf(row));
      count = slide(top, stride, count, step, markOf(row));
      count = slide(top, stride, count, -step, markOf(row));
      for (let i = 0; i < count; i++) {
        const at = top + stuck[i];
        if (bytes[at] < solidFrom && Math.min(bytes[at - 1], bytes[at + 1]) < bytes[PUSHES + (bytes[at] >> bankShift)])
          listed = addToList(listed, row, stuck[i]);
      }
    }
    return listed;
  };

  const riseRows: FlowKernels['riseRows'] = (corner, stride, width, rows, firstSeed) => {
    const markAt = (at: number): number => (bytes[at] === WALL ? 0 : bytes[CLINGS + (bytes[at] >> bankShift)]);
    const isLoose = (at: number): boolean =>
      isGas(bytes[at]) &&
      !(markAt(at) === FLAME && (markAt(at - 1) | markAt(at + 1) | markAt(at - stride) | markAt(at + stride)) & FUEL);
    const canRise = (at: number, step: number): boolean =>
      bytes[at - stride + step] === 0 && bytes[at + step] < fixedFrom;
    let listed = 0;
    for (let row = 0, seed = firstSeed; row < rows; row++) {
      seed = nextSeed(seed);
      const top = corner + row * stride;
      const rise = (from: number, to: number, step: number, below: number): void => {
        for (let x = from, at = top + from; x < to; x++, at++) {
          if (!isLoose(at) || !canRise(at, step) || chanceOf(seed, x) >= below) continue;
          bytes[at - stride + step] = bytes[at];
          bytes[at] = 0;
        }
      };
      for (let from = 0; from < width; from += VECTOR_PX) {
        const to = Math.min(from + VECTOR_PX, width);
        for (let x = from, at = top + from; x < to; x++, at++) {
          if (!isLoose(at)) continue;
          if (canRise(at, -1) || canRise(at, 0) || canRise(at, 1)) bytes[MARKS + x] |= markOf(row);
          else if (bytes[at - 1] === 0 || bytes[at + 1] === 0) listed = addToList(listed, row, x);
        }
        rise(from, to, seed < 0 ? -1 : 1, SWAYS_BELOW);
        rise(from, to, 0, RISES_BELOW);
      }
    }
    return listed;
  };

  const findReactions: FlowKernels['findReactions'] = (corner, stride, width, rows, firstSeed) => {
    const lookUp = (table: number, at: number): number =>
      bytes[at] === WALL ? 0 : bytes[REACTANTS + table + (bytes[at] >> bankShift)];
    let listed = 0;
    for (let row = 0, seed = firstSeed; row < rows; row++) {
      seed = nextSeed(seed);
      for (let x = 0, at = corner + row * stride; x < width; x++, at++) {
        const agent = lookUp(AGENTS, at);
        if (agent === 0) continue;
        const beside = lookUp(PARTNERS, at - 1) | lookUp(PARTNERS, at + 1);
        const hasPartner = (agent & (beside | lookUp(PARTNERS, at - stride) | lookUp(PARTNERS, at + stride))) !== 0;
        if (hasPartner || agent & DECAYS) bytes[MARKS + x] |= MOVED;
        const pairs = hasPartner && chanceOf(seed, x) <= lookUp(PAIR_CHANCES, at);
        const decays = (agent & DECAYS) !== 0 && 255 - chanceOf(seed, x) <= lookUp(DECAY_CHANCES, at);
        if (!pairs && !decays) continue;
        const vector = (row << 8) | (x >> 4);
        if (listed === 0 || list[listed - 2] >> 16 !== vector) {
          list[listed++] = vector << 16;
          list[listed++] = 0;
        }
        list[listed - 2] |= +pairs << (x & 15);
        list[listed - 1] |= +decays << (x & 15);
      }
    }
    return listed;
  };

  function isClear(at: number): boolean {
    for (let aside = 1; aside <= LIFT_SIDE_PX; aside++)
      if (bytes[at] >= liquidFrom || falls(bytes[at - aside]) || falls(bytes[at + aside])) return false;
    return true;
  }

  const liftRows: FlowKernels['liftRows'] = (corner, stride, width, rows, most) => {
    let listed = 0;
    for (let row = rows - 1; row >= 0; row--) {
      for (let x = 0, at = corner + row * stride; x < width; x++, at++) {
        if (!falls(bytes[at])) continue;
        let air = 0;
        while (air < LIFT_PX && isClear(at + (air + 1) * stride)) air++;
        if (air < LIFT_PX) continue;
        list[listed++] = (bytes[at] << 24) | (row << 16) | x;
        bytes[at] = 0;
        if (listed === most) return listed;
      }
    }
    return listed;
  };

  function findBorders(corner: number, stride: number, to: number): void {
    const kindAt = (at: number): number => (bytes[at] < liquidFrom ? 0 : Math.min(bytes[at], fixedFrom) >> bankShift);
    words.fill(0, to >> 2, (to >> 2) + 2 * CHUNK_PX);
    for (let y = 0; y < CHUNK_PX; y++) {
      for (let x = 0, at = corner + y * stride; x < CHUNK_PX; x++, at++) {
        if (kindAt(at) !== kindAt(at - stride)) words[(to >> 2) + (y >> 5) * CHUNK_PX + x] |= 1 << y;
      }
    }
  }

  function copyChunk(from: number, fromStride: number, to: number, toStride: number): void {
    for (let y = 0; y < CHUNK_PX; y++)
      bytes.copyWithin(to + y * toStride, from + y * fromStride, from + y * fromStride + CHUNK_PX);
  }

  return { fallRows, riseRows, findReactions, liftRows, findBorders, copyChunk };
}
