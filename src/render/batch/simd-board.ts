// A pass's pixels in WebAssembly's memory, with copies of the stamps and the sheets that are drawn there. Only a pass that
// has much to draw gets one, since each takes a large piece of the address space.
import { startKernels } from '../../bitmap/start-kernels.ts';
import type { PaintBoard } from './frame-painter.ts';
import { KERNELS_HEX } from './kernels.ts';
import { END, PAIRS, type Stamps } from './stamps.ts';

type BlitKernels = PaintBoard['kernels'] & { stampAll(entry: number, end: number, additive: number): void };

/** In words. The first few stay 0. */
const QUEUE = 4;
export const QUEUE_END: number = QUEUE + 3 * 2048;
const COPIES_END = 8 << 20;
const MOST_SHEET_WORDS = 4 << 20;
const LANES = 4;

export class SimdBoard implements PaintBoard {
  readonly kernels: BlitKernels;
  readonly words: Int32Array;
  readonly pixels: Int32Array;
  /** Where the queue's next entry goes: the address of a place in `pixels`, that of a stamp, and a shade. */
  queued: number = QUEUE;
  private used = QUEUE_END;
  private copies = new WeakMap<Stamps | Int32Array, Int32Array>();
  private additive = 0;

  static start(pixels: number): SimdBoard | undefined {
    const started = startKernels<BlitKernels>(KERNELS_HEX, 4 * (COPIES_END + pixels + LANES));
    return started && new SimdBoard(started.kernels, started.buffer, pixels);
  }

  private constructor(kernels: BlitKernels, buffer: ArrayBuffer, pixels: number) {
    this.kernels = kernels;
    this.words = new Int32Array(buffer);
    this.pixels = this.words.subarray(COPIES_END, COPIES_END + pixels);
  }

  /** How the stamps that are queued from now on are blended. */
  begin(additive: boolean): void {
    this.additive = +additive;
  }

  /** For each of its slots, the address of the stamp's copy, or 0. */
  addressesOf(stamps: Stamps): Int32Array {
    return this.placesOf(stamps, stamps.slots.length);
  }

  /** `origin` is an index in `pixels`. */
  queue(stamps: Stamps, frame: number, step: number, flip: number, origin: number, shade: number): void {
    const slot = stamps.slotOf(frame, step, flip);
    const address = this.addressesOf(stamps)[slot] || this.copyStamp(stamps, slot, stamps.find(frame, step, flip));
    if (this.queued === QUEUE_END) this.flush();
    this.words[this.queued++] = this.pixels.byteOffset + 4 * origin;
    this.words[this.queued++] = address;
    this.words[this.queued++] = shade;
  }

  flush(): void {
    if (this.queued > QUEUE) this.kernels.stampAll(4 * QUEUE, 4 * this.queued, this.additive);
    this.queued = QUEUE;
  }

  /** The address of a copy of a sheet's pixels, or 0 if they are too many. */
  addressOf(sheet: Int32Array): number {
    if (sheet.length > MOST_SHEET_WORDS) return 0;
    const known = this.placesOf(sheet, 1)[0];
    if (known !== 0) return known;
    const start = this.reserve(sheet.length);
    this.words.set(sheet, start);
    return this.placesOf(sheet, 1).fill(4 * start)[0];
  }

  private placesOf(source: Stamps | Int32Array, length: number): Int32Array {
    let places = this.copies.get(source);
    if (places) return places;
    places = new Int32Array(length);
    this.copies.set(source, places);
    return places;
  }

  /** Gathers a stamp's pixels in fours. An empty one gets four of 0, so that the kernel need not ask. */
  private copyStamp(stamps: Stamps, slot: number, stamp: number): number {
    const pairs: [offset: number, pixel: number][] = [];
    for (let at = stamp + PAIRS; at < stamps.words[stamp + END]; at += 2)
      pairs.push([stamps.words[at], stamps.words[at + 1]]);
    pairs.sort(([a], [b]) => a - b);
    let first = pairs[0]?.[0] ?? 0;
    const copy = [0, 4 * first, 0, 0, 0, 0];
    for (const [offset, pixel] of pairs) {
      if (offset >= first + LANES) {
        first = offset;
        copy.push(4 * first, 0, 0, 0, 0);
      }
      copy[copy.length - LANES + offset - first] = pixel;
    }
    const start = this.reserve(copy.length);
    copy[0] = 4 * (start + copy.length - 1);
    this.words.set(copy, start);
    this.addressesOf(stamps)[slot] = 4 * start;
    return 4 * start;
  }

  private reserve(length: number): number {
    if (this.used + length > COPIES_END) {
      this.flush();
      this.copies = new WeakMap();
      this.used = QUEUE_END;
    }
    this.used += length;
    return this.used - length;
  }
}
