// A loose piece as upright strips, which is the form in which it falls. It stays in the terrain's pixels all the while.
import { CHUNK_PX } from '../../bitmap/changes.ts';
import type { Raster } from '../../bitmap/raster.ts';
import type { MatterGrid } from '../storage/grid.ts';
import { type Labels, RUN_LENGTH } from './labels.ts';
import { holdsOnly, lowerBlock } from './lower-block.ts';
import { lowerPaints } from './lower-paints.ts';
import { lowerStrips } from './lower-strips.ts';
import { Outlets } from './outlets.ts';
import type { PieceRecord } from './piece-table.ts';
import type { Reach } from './search.ts';

/** A piece of at least this many pixels, and this share of its box, may be moved as that box. */
const MIN_BLOCK_PIXELS = 4096;
const MIN_BLOCK_SHARE = 1 / 8;

export class Shape {
  /** The box round it, with the right and the bottom excluded. */
  left = Number.POSITIVE_INFINITY;
  top = Number.POSITIVE_INFINITY;
  right = 0;
  bottom = 0;
  /** A pixel of its top row. */
  seedX = 0;
  pixels = 0;
  /** Each is a column, a top and a bottom (excluded). What flows between two parts of the piece is carried in the strip. */
  strips: number[] = [];
  private readonly grid: MatterGrid;

  constructor(grid: MatterGrid) {
    this.grid = grid;
  }

  /** Becomes a piece as it was left in the last tick. */
  recall({ left, top, right, bottom, seedX, pixels }: PieceRecord, strips: number[]): this {
    return Object.assign(this, { left, top, right, bottom, seedX, pixels, strips });
  }

  /** Becomes what a search has reached. */
  trace(labels: Labels, { chunks, number }: Reach): this {
    const { grid } = this;
    const inOrder = [...new Set(chunks)].sort((a, b) => a - b);
    const firstX = inOrder.reduce((least, chunk) => Math.min(least, grid.chunkLeft(chunk)), grid.width);
    const lastX = inOrder.reduce((most, chunk) => Math.max(most, grid.chunkLeft(chunk)), 0) + CHUNK_PX;
    // The strip that each column has reached.
    const tops = new Int32Array(lastX - firstX);
    const bottoms = new Int32Array(lastX - firstX).fill(-1);
    for (const chunk of inOrder) {
      const { runs, searches } = labels.of(chunk);
      const [chunkLeft, chunkTop] = [grid.chunkLeft(chunk), grid.chunkTop(chunk)];
      for (let i = 0; i < runs.length; i += RUN_LENGTH) {
        if (searches[runs[i + 3]] !== number) continue;
        const y = chunkTop + runs[i];
        // Rows that are alike are taken as one, which is most of a large piece.
        while (isRepeated(runs, i)) i += RUN_LENGTH;
        const below = chunkTop + runs[i] + 1;
        this.cover(y, below, chunkLeft + runs[i + 1], chunkLeft + runs[i + 2]);
        for (
          let column = chunkLeft + runs[i + 1] - firstX, end = chunkLeft + runs[i + 2] - firstX;
          column < end;
          column++
        ) {
          if (bottoms[column] !== y && (bottoms[column] < 0 || this.hasFixed(firstX + column, bottoms[column], y))) {
            if (bottoms[column] >= 0) this.strips.push(firstX + column, tops[column], bottoms[column]);
            tops[column] = y;
          }
          bottoms[column] = below;
        }
      }
    }
    bottoms.forEach((bottom, column) => {
      if (bottom >= 0) this.strips.push(firstX + column, tops[column], bottom);
    });
    return this;
  }

  /**
   * How far it can fall, up to `wanted`; and if that is 0, the index of a pixel on which it lies. Powder stops it only
   * where that cannot be pushed down.
   */
  clearance(wanted: number): [distance: number, support: number] {
    const { strips } = this;
    const { pixels, stride, solidFrom, fixedFrom, open } = this.grid;
    let distance = wanted;
    for (let i = 0; i < strips.length; i += 3) {
      const below = strips[i + 2] * stride + strips[i];
      let [free, at] = [0, below];
      for (; free < distance && at < pixels.length && pixels[at] < fixedFrom; at += stride) {
        if (pixels[at] < solidFrom) free++;
      }
      if (at < pixels.length || !open.bottom) distance = free;
      if (distance === 0) return [0, below];
    }
    return [distance, 0];
  }

  /** Moves it down by no more than its clearance. Returns the share of what it displaced that is liquid. */
  fall(distance: number): number {
    const { grid, strips } = this;
    lowerPaints(grid, strips, distance);
    const { liquid, bottom } = lowerStrips(grid, strips, distance);
    grid.touch(this.left, this.top, this.right, Math.min(bottom, grid.height), true);
    this.top += distance;
    this.bottom += distance;
    // What is left above an open bottom may have come apart.
    if (this.bottom > grid.height) grid.cut(this.left, grid.height - 1, this.right, grid.height);
    return liquid / (distance * (strips.length / 3));
  }

  /** After a `fall`, which leaves the liquid that it displaced on its top: sends that out at its sides, unless it is under liquid. */
  spill(distance: number): void {
    const { grid, strips } = this;
    const { pixels, stride, liquidFrom } = grid;
    const columns: number[][] = Array.from({ length: this.right - this.left }, () => []);
    for (let i = 0; i < strips.length; i += 3) columns[strips[i] - this.left].push(i);
    const isOwn = (x: number, y: number): boolean =>
      grid.codeAt(x, y) >= grid.fixedFrom &&
      columns[x - this.left]?.some((i) => y >= strips[i + 1] && y < strips[i + 2]);
    const outlets = new Outlets(grid, this, isOwn);
    for (let i = 0; i < strips.length; i += 3) {
      const x = strips[i];
      for (let back = 1; back <= distance; back++) {
        const y = strips[i + 1] - back;
        const code = pixels[y * stride + x];
        if (!(code >= liquidFrom) || outlets.isSunk(y)) continue;
        const from = Math.min(Math.max(strips[i + 2] - back, strips[i + 1]), grid.height - 1);
        if (outlets.spillAside(x, from, code, distance)) pixels[y * stride + x] = 0;
      }
    }
  }

  /** Moves it down if it is large and has nothing but air round it, and returns whether it did. */
  fallAlone(distance: number): boolean {
    const { grid, strips, pixels } = this;
    const area = (this.right - this.left) * (this.bottom - this.top);
    if (pixels < Math.max(MIN_BLOCK_PIXELS, MIN_BLOCK_SHARE * area) || !holdsOnly(grid, this, distance + 1, pixels))
      return false;
    lowerBlock(grid, this, distance);
    grid.touch(this.left, this.top, this.right, this.bottom + distance, true);
    for (let i = 0; i < strips.length; i += 3) {
      strips[i + 1] += distance;
      strips[i + 2] += distance;
    }
    this.top += distance;
    this.bottom += distance;
    return true;
  }

  /** Whether it may touch other fixed matter, or the bottom, once it has fallen so far. Only its feet can come to. */
  mayTouchAfter(distance: number): boolean {
    const { strips, grid, left } = this;
    if (this.bottom + distance >= grid.height) return true;
    // One strip of each column. A pixel of another is taken for other matter, which only costs a search.
    const own = new Int32Array(this.right - left + 2).fill(-1);
    for (let i = 0; i < strips.length; i += 3) own[strips[i] - left + 1] = i;
    for (let i = 0; i < strips.length; i += 3) {
      for (let x = Math.max(strips[i] - 1, 0); x <= strips[i] + 1 && x < grid.width; x++) {
        const strip = own[x - left + 1];
        for (let y = strips[i + 2]; y <= strips[i + 2] + distance; y++) {
          if (grid.pixels[y * grid.stride + x] < grid.fixedFrom) continue;
          if (strip < 0 || y < strips[strip + 1] || y >= strips[strip + 2]) return true;
        }
      }
    }
    return false;
  }

  /** Takes its own pixels out of the terrain, and tells `visit` of each. */
  remove(visit: (x: number, y: number, code: number, paint: number) => void): void {
    const { grid, strips } = this;
    for (let i = 0; i < strips.length; i += 3) {
      for (let y = strips[i + 1]; y < strips[i + 2]; y++) {
        const at = y * grid.stride + strips[i];
        if (grid.pixels[at] < grid.fixedFrom) continue;
        visit(strips[i], y, grid.pixels[at], grid.paintAt(at));
        grid.replace(at, 0);
      }
    }
    grid.touch(this.left, this.top, this.right, this.bottom, true);
  }

  /** Whether it lies on a pixel of the mask, or has passed through one in the last `distance` pixels of its fall. */
  hasStruck(mask: Raster, x: number, y: number, distance: number): boolean {
    const { strips, grid } = this;
    if (x >= this.right || x + mask.width <= this.left || y >= this.bottom) return false;
    for (let i = 0; i < strips.length; i += 3) {
      if (strips[i] < x || strips[i] >= x + mask.width) continue;
      const last = Math.min(strips[i + 2], y + mask.height + distance);
      for (let row = Math.max(strips[i + 1], y); row < last; row++) {
        if (grid.codeAt(strips[i], row) < grid.fixedFrom) continue;
        for (let back = 0; back < distance; back++) if (mask.get(strips[i] - x, row - back - y)) return true;
      }
    }
    return false;
  }

  private cover(y: number, below: number, from: number, to: number): void {
    if (y < this.top) [this.top, this.seedX] = [y, from];
    this.left = Math.min(this.left, from);
    this.right = Math.max(this.right, to);
    this.bottom = Math.max(this.bottom, below);
    this.pixels += (to - from) * (below - y);
  }

  private hasFixed(x: number, top: number, bottom: number): boolean {
    const { pixels, stride, fixedFrom } = this.grid;
    for (let y = top; y < bottom; y++) if (pixels[y * stride + x] >= fixedFrom) return true;
    return false;
  }
}

/** Whether the next run lies just under the one at `at`, and is as long. */
function isRepeated(runs: Uint16Array, at: number): boolean {
  const next = at + RUN_LENGTH;
  return (
    next < runs.length &&
    runs[next] === runs[at] + 1 &&
    runs[next + 1] === runs[at + 1] &&
    runs[next + 2] === runs[at + 2]
  );
}
