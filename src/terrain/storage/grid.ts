// The storage under a terrain: its pixels, palette and picture, and the records of what was written, is awake, and was cut.
// Positions here are whole pixels from the terrain's own top left.
import { CHUNK_PX, CHUNK_SHIFT, Changes } from '../../bitmap/changes.ts';
import { bankShiftOf, CODES, firstCodeWhere, isSolidMaterial, type KnownMaterial, WALL } from '../materials.ts';
import { ANY_AWAKE, ANY_CUT, CHANGED_FROM_OUTSIDE, COUNTERS } from './counters.ts';
import type { Palette } from './palette.ts';
import { colorOfPaint, MatterPicture } from './picture.ts';
import { SprayRows } from './spray.ts';

/** The edges of a terrain that are not walls. The top stops only gases. */
export interface OpenEdges {
  /** `sides`, `bottom` and `top` are true where things may leave. */
  readonly sides: boolean;
  readonly bottom: boolean;
  readonly top: boolean;
}

/** A chunk's flags. One that is WAITING has liquid or gas that could run off, if a way opened at its height. */
export const AWAKE = 1;
export const WAITING = 2;
/** It has been awake since its liquid was last looked at for waves. */
export const STIRRED = 4;
/** Something in it took flight when it was last looked at. */
export const LIFTING = 8;

/** Walls after each row, so that a vector may be read a pixel past either end of one. */
const MARGIN_PX = 16;

export function strideOf(width: number): number {
  return ((width + CHUNK_PX - 1) & -CHUNK_PX) + MARGIN_PX;
}

/** The memory that a terrain's pixels take: whole chunks, and a row of walls above and below. */
export function bytesOf(width: number, height: number): number {
  return strideOf(width) * (((height + CHUNK_PX - 1) & -CHUNK_PX) + 2);
}

export class MatterGrid {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  readonly open: OpenEdges;
  /** The rows of the terrain. */
  readonly pixels: Uint8Array;
  /** From the same start, with the walls that fill up the last chunks and lie below them. */
  readonly walled: Uint8Array;
  readonly words: Int32Array;
  readonly materials: readonly KnownMaterial[];
  readonly palette: Palette;
  readonly picture: MatterPicture;
  /** A code shifted right by this is its bank. */
  readonly bankShift: number;
  /** The first code that is not a gas, the first that is not a liquid either, and the first that does not flow. */
  readonly liquidFrom: number;
  readonly solidFrom: number;
  readonly fixedFrom: number;
  readonly chunksWide: number;
  readonly chunksHigh: number;
  readonly changes: Changes;
  /** 1 for a chunk whose fixed matter may have changed since it was last labelled. */
  readonly reshaped: Uint8Array;
  /** 1 for one whose fixed matter was written since the loose pieces last moved. This is their state. */
  readonly edited: Uint8Array;

  /** How many pixels each material has, by its bank. This and the arrays below are state. */
  readonly totals: Int32Array;
  readonly counters: Int32Array = new Int32Array(COUNTERS);
  readonly flags: Uint8Array;
  /** Four bytes a chunk: the left, top, right and bottom of a box round its unsearched cuts. Right is 0 for none. */
  readonly cuts: Uint8Array;
  /** For each chunk, how many ticks its cuts wait before they are searched. */
  readonly cutWaits: Uint8Array;
  readonly spray: SprayRows;
  /** Whether anything in it can flow or react, so that a write must wake it. */
  private readonly wakes: boolean;
  /** Only a gas can move into what has changed above it. */
  private readonly wakesBelowPx: number;

  /** `memory` has `bytesOf` the size, and starts on a multiple of 16. */
  constructor(
    width: number,
    height: number,
    materials: readonly KnownMaterial[],
    open: OpenEdges,
    memory: Uint8Array,
    palette: Palette,
    { wakes, maxSpray }: { wakes: boolean; maxSpray: number },
  ) {
    this.width = width;
    this.height = height;
    this.stride = strideOf(width);
    this.open = open;
    this.walled = memory.fill(WALL).subarray(this.stride);
    this.pixels = this.walled.subarray(0, this.stride * height);
    this.words = new Int32Array(memory.buffer, this.walled.byteOffset, this.walled.length >> 2);
    for (let y = 0; y < height; y++) this.pixels.fill(0, y * this.stride, y * this.stride + width);
    this.materials = materials;
    this.palette = palette;
    this.picture = new MatterPicture(width, height, this.stride);
    this.bankShift = bankShiftOf(materials);
    this.totals = new Int32Array(CODES >> this.bankShift);
    this.liquidFrom = firstCodeWhere(materials, ({ flow }) => flow !== 'gas');
    this.solidFrom = firstCodeWhere(materials, isSolidMaterial);
    this.fixedFrom = firstCodeWhere(materials, ({ flow }) => !flow);
    this.chunksWide = Math.ceil(width / CHUNK_PX);
    this.chunksHigh = Math.ceil(height / CHUNK_PX);
    const chunks = this.chunksWide * this.chunksHigh;
    this.changes = new Changes(width, height, CHUNK_SHIFT, CHUNK_SHIFT);
    this.reshaped = new Uint8Array(chunks).fill(1);
    this.edited = new Uint8Array((chunks + 3) & -4);
    this.flags = new Uint8Array((chunks + 3) & -4);
    this.cuts = new Uint8Array(4 * chunks);
    this.cutWaits = new Uint8Array((chunks + 3) & -4);
    this.spray = new SprayRows(maxSpray, height, this.counters);
    this.wakes = wakes;
    this.wakesBelowPx = materials[0].flow === 'gas' ? 1 : 0;
  }

  /** The code at a position, and 0 outside. */
  codeAt(x: number, y: number): number {
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? this.pixels[(y | 0) * this.stride + (x | 0)] : 0;
  }

  materialOf(code: number): KnownMaterial | undefined {
    const bank = this.palette.owners[code >> this.bankShift];
    return bank === 0 ? undefined : this.materials[bank - 1];
  }

  /** A new pixel of the material with this bank, or of none for 0. `bits` pick a powder's grain. */
  codeOf(bank: number, bits: number): number {
    const isPowder = bank > 0 && this.materials[bank - 1].flow === 'powder';
    return (bank << this.bankShift) + (isPowder ? bits % this.palette.grainsOf(bank) : 0);
  }

  chunkLeft(chunk: number): number {
    return (chunk % this.chunksWide) << CHUNK_SHIFT;
  }

  chunkTop(chunk: number): number {
    return ((chunk / this.chunksWide) | 0) << CHUNK_SHIFT;
  }

  /** Sets a flag of the chunk that has a pixel. */
  flagAt(x: number, y: number, flag: number): void {
    this.flags[(y >> CHUNK_SHIFT) * this.chunksWide + (x >> CHUNK_SHIFT)] |= flag;
  }

  /** Replaces one pixel, and keeps the totals. Follow it with `touch`. */
  replace(at: number, code: number): void {
    const { owners } = this.palette;
    if (this.pixels[at] !== 0) this.totals[owners[this.pixels[at] >> this.bankShift]]--;
    if (code !== 0) this.totals[owners[code >> this.bankShift]]++;
    this.pixels[at] = code;
  }

  /** The paint of the pixel at an index, or 0 if its code is not a painted one. With the code, that is all of a pixel. */
  paintAt(at: number): number {
    return this.palette.isPainted(this.pixels[at]) ? this.picture.open()[at] : 0;
  }

  /** Like `replace`, for a pixel that brings what `paintAt` gave for it. */
  place(at: number, code: number, paint: number): void {
    this.replace(at, code);
    if (paint !== 0) this.picture.set(at, paint);
  }

  /** As 0xRRGGBB, for a code and what `paintAt` gave with it. */
  colorOf(code: number, paint: number): number {
    return paint === 0 ? this.palette.colorOf(code) : colorOfPaint(paint);
  }

  /** Completes a write to a box that is inside (its right and bottom excluded), and wakes what lies in or beside it. */
  touch(left: number, top: number, right: number, bottom: number, isReshaped: boolean): void {
    const { chunksWide, flags } = this;
    for (let band = top >> CHUNK_SHIFT; band <= (bottom - 1) >> CHUNK_SHIFT; band++) {
      for (let column = left >> CHUNK_SHIFT; column <= (right - 1) >> CHUNK_SHIFT; column++) {
        this.changes.stamp(band * chunksWide + column, band);
        if (isReshaped) this.reshaped[band * chunksWide + column] = this.edited[band * chunksWide + column] = 1;
      }
    }
    if (!this.wakes) return;
    const lastBand = (Math.min(bottom + this.wakesBelowPx, this.height) - 1) >> CHUNK_SHIFT;
    const last = Math.min(right >> CHUNK_SHIFT, chunksWide - 1);
    for (let band = Math.max(top - 1, 0) >> CHUNK_SHIFT; band <= lastBand; band++) {
      for (let column = Math.max(left - 1, 0) >> CHUNK_SHIFT; column <= last; column++) {
        flags[band * chunksWide + column] |= AWAKE;
      }
    }
    this.counters[ANY_AWAKE] = CHANGED_FROM_OUTSIDE;
  }

  /** Has the fixed matter in and beside a box searched for loose pieces, after at most `waitTicks`. The box is clipped. */
  cut(boxLeft: number, boxTop: number, boxRight: number, boxBottom: number, waitTicks = 0): void {
    const { cuts, cutWaits } = this;
    const left = Math.max(boxLeft - 1, 0);
    const top = Math.max(boxTop - 1, 0);
    const right = Math.min(boxRight + 1, this.width);
    const bottom = Math.min(boxBottom + 1, this.height);
    if (!(left < right && top < bottom)) return;
    for (let y = top & -CHUNK_PX; y < bottom; y += CHUNK_PX) {
      for (let x = left & -CHUNK_PX; x < right; x += CHUNK_PX) {
        const at = 4 * ((y >> CHUNK_SHIFT) * this.chunksWide + (x >> CHUNK_SHIFT));
        if (cuts[at + 2] === 0 || waitTicks < cutWaits[at >> 2]) cutWaits[at >> 2] = waitTicks;
        if (cuts[at + 2] === 0) cuts[at] = cuts[at + 1] = CHUNK_PX;
        cuts[at] = Math.min(cuts[at], Math.max(left - x, 0));
        cuts[at + 1] = Math.min(cuts[at + 1], Math.max(top - y, 0));
        cuts[at + 2] = Math.max(cuts[at + 2], Math.min(right - x, CHUNK_PX));
        cuts[at + 3] = Math.max(cuts[at + 3], Math.min(bottom - y, CHUNK_PX));
      }
    }
    this.counters[ANY_CUT] = 1;
  }
}
