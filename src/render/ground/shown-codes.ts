// A terrain's codes as they are drawn: its pixels, with those in flight put among them. So spray needs no layer of its
// own, and a few drops cost their few chunks. They lie in the memory of the kernels that shade them.
import { CHUNK_SHIFT, ChangeReader, Changes, type RectVisitor, type Watcher } from '../../bitmap/changes.ts';
import { startKernels } from '../../bitmap/start-kernels.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import { KERNELS_HEX } from './kernels.ts';
import { CODES_FROM, type ShadeKernels, VECTOR_PX } from './memory-map.ts';
import { PlainKernels } from './plain-kernels.ts';
import { kindsOf, REACH_UP } from './tones.ts';

/** Empty rows above and below, for the taps at the edges. */
const BORDER_ROWS = REACH_UP + 1;

export class ShownCodes {
  readonly width: number;
  readonly height: number;
  /** What lies past the width is empty. */
  readonly stride: number;
  readonly pixels: Uint8Array;
  /** Room for every second code of every second row, or fewer, at the same stride and with the same borders. */
  readonly shrunk: Uint8Array;
  readonly buffer: ArrayBuffer;
  readonly kernels: ShadeKernels;
  private readonly terrain: Terrain;
  private readonly source: Watcher;
  private readonly changes: Changes;
  /** The column and the row of each pixel in flight that is shown. */
  private readonly drops: number[] = [];
  private dropCount = 0;
  private spare: number;

  constructor(terrain: Terrain, spareBytes = 0, wantsSimd: boolean = isWorthSimd(terrain)) {
    const { width, height } = terrain;
    const stride = ((width + VECTOR_PX - 1) & -VECTOR_PX) + VECTOR_PX;
    const first = CODES_FROM + stride * BORDER_ROWS;
    const firstShrunk = first + stride * (height + BORDER_ROWS);
    const shrunkBytes = stride * Math.ceil(height / 2);
    this.spare = firstShrunk + shrunkBytes + stride * BORDER_ROWS;
    const size = this.spare + spareBytes;
    const simd = wantsSimd ? startKernels<ShadeKernels>(KERNELS_HEX, size) : undefined;
    this.width = width;
    this.height = height;
    this.stride = stride;
    this.buffer = simd?.buffer ?? new ArrayBuffer(size);
    this.pixels = new Uint8Array(this.buffer, first, stride * height);
    this.shrunk = new Uint8Array(this.buffer, firstShrunk, shrunkBytes);
    this.kernels = simd?.kernels ?? new PlainKernels(this.buffer, kindsOf(terrain));
    this.terrain = terrain;
    this.source = new ChangeReader(terrain.grid.changes);
    this.changes = new Changes(width, height, CHUNK_SHIFT, CHUNK_SHIFT);
  }

  /** Returns the address of some of the spare bytes. */
  take(bytes: number): number {
    this.spare += bytes;
    return this.spare - bytes;
  }

  watch(): Watcher {
    return new ChangeReader(this.changes).skip();
  }

  update(): void {
    const { terrain, pixels, stride, drops } = this;
    for (let i = 0; i < this.dropCount; i += 2) {
      pixels[drops[i + 1] * stride + drops[i]] = terrain.pixels[drops[i + 1] * terrain.stride + drops[i]];
      this.stamp(drops[i], drops[i + 1]);
    }
    this.source.take(this.copy);
    this.addSpray();
  }

  private addSpray(): void {
    const { pixels, stride, width, height, drops } = this;
    const { solidFrom, spray } = this.terrain;
    let count = 0;
    for (let i = 0; i < spray.count; i++) {
      const x = Math.floor(spray.x[i]) | 0;
      const y = Math.floor(spray.y[i]) | 0;
      if (spray.code[i] === 0 || x < 0 || y < 0 || x >= width || y >= height || pixels[y * stride + x] >= solidFrom)
        continue;
      pixels[y * stride + x] = spray.code[i];
      this.stamp(x, y);
      drops[count++] = x;
      drops[count++] = y;
    }
    this.dropCount = count;
  }

  private stamp(x: number, y: number): void {
    const { changes } = this;
    changes.stamp((y >> CHUNK_SHIFT) * changes.cellsWide + (x >> CHUNK_SHIFT), y >> CHUNK_SHIFT);
  }

  private readonly copy: RectVisitor = (left, top, width, height) => {
    const { terrain, pixels, stride } = this;
    for (let y = top, from = top * terrain.stride + left; y < top + height; y++, from += terrain.stride) {
      pixels.set(terrain.pixels.subarray(from, from + width), y * stride + left);
    }
    for (let x = left; x < left + width; x += 1 << CHUNK_SHIFT) this.stamp(x, top);
  };
}

/** Plain ground in which nothing flows starts no WebAssembly, which a page's policy might report. */
function isWorthSimd({ usesSimd, allowsSimd, grid }: Terrain): boolean {
  return usesSimd || (allowsSimd && grid.picture.paints !== undefined);
}
