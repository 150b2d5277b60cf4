// What some of a terrain's matter spreads round itself: the haze of gases, or the light of what glows. It is a small,
// blurred picture with a pixel for each cell of the terrain, which the renderer enlarges smoothly.
import { Bounds, Rectangle } from 'pixi.js';
import type { RectVisitor, Watcher } from '../../bitmap/changes.ts';
import { CODES, type KnownMaterial } from '../../terrain/materials.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import { ArrayTexture } from '../backend/array-texture.ts';
import { mix, unpremultiply } from '../backend/pixels.ts';
import type { Look, Surface } from './look.ts';
import { COUNTS, FIRSTS } from './memory-map.ts';
import { heat } from './shading.ts';
import type { ShownCodes } from './shown-codes.ts';

export interface Spread {
  readonly from: (material: KnownMaterial) => boolean;
  /** A cell is `1 << cellShift` pixels square: 4 or 8. */
  readonly cellShift: number;
  /** Of the blur, along each axis. They add up to 256. */
  readonly weights: readonly number[];
  /** The alpha, from 0 to 1, of a cell of which this share is filled. */
  readonly alphaAt: (share: number) => number;
}

export const HAZE: Spread = {
  from: ({ flow }) => flow === 'gas',
  cellShift: 2,
  weights: [24, 60, 88, 60, 24],
  alphaAt: (share) => 0.95 * Math.sqrt(Math.min(1.6 * share, 1)) - 0.2 * share,
};

export const LIGHT: Spread = {
  from: ({ glows }) => glows,
  cellShift: 3,
  weights: [5, 10, 17, 27, 42, 54, 42, 27, 17, 10, 5],
  alphaAt: (share) => 0.6 * Math.sqrt(Math.min(4 * share, 1)) - 0.05 * share,
};

/** Round a flame, its colour is deeper than its own. */
const GLOW_COOLING = 0.6;
/** Empty cells round each plane, as far as a blur reaches and a vector may overrun. */
const BORDER = 12;
/** The chosen codes, and the weights. */
const TABLE_BYTES = 64;

/** In cells. */
function sizeOf({ width, height }: Terrain, { cellShift }: Spread) {
  const [wide, high] = [((width - 1) >> cellShift) + 1, ((height - 1) >> cellShift) + 1];
  const stride = ((wide + 3) & -4) + BORDER;
  return { width: wide, height: high, stride, plane: stride * (high + 2 * BORDER) };
}

/** What a `HazeLook` takes of the spare bytes of its `ShownCodes`. */
export function hazeBytesOf(terrain: Terrain, spread: Spread): number {
  return TABLE_BYTES + 3 * 4 * sizeOf(terrain, spread).plane;
}

export class HazeLook implements Look {
  readonly name = 'terrain-haze';
  readonly ground: Look['ground'];
  readonly reach = { sides: 0, up: 0, down: 0 };
  readonly isSmooth = true;
  readonly shader = `
uniform sampler2D uPicture;
vec4 colorOf(int code, ivec2 at) {
  vec4 color = texture(uPicture, vTexel / vec2(textureSize(uPicture, 0)));
  return vec4(color.rgb / max(color.a, 0.0001), color.a);
}`;
  readonly filled: Rectangle = new Rectangle();
  private readonly terrain: Terrain;
  private readonly codes: ShownCodes;
  private readonly watcher: Watcher;
  private readonly spread: Spread;
  /** As `countColumns` and `blurRow` read them. */
  private readonly chosen: Uint8Array;
  private readonly weights: Uint16Array;
  private readonly counts: Int32Array;
  private readonly firsts: Int32Array;
  /** By how many of a cell's pixels are filled: its alpha, in 256ths. */
  private readonly alphas: Int32Array;
  /** By code. */
  private readonly colors = new Int32Array(CODES);
  /** Premultiplied, for each cell: its own matter, that blurred across, and that blurred down. */
  private readonly own: Int32Array;
  private readonly across: Int32Array;
  private readonly blurred: Int32Array;
  /** How many cells of each row and of each column have any of their own. */
  private readonly inRows: Int32Array;
  private readonly inColumns: Int32Array;
  private readonly changed = new Bounds();
  private readonly repainted = new Bounds();
  private isFirst = true;

  constructor(terrain: Terrain, codes: ShownCodes, spread: Spread) {
    const { width, height, stride, plane } = sizeOf(terrain, spread);
    const { buffer } = codes;
    const area = 4 ** spread.cellShift;
    this.ground = {
      width,
      height,
      stride,
      pixels: new Uint8Array(stride * height).fill(1),
      watch: () => ({ take() {} }),
    };
    this.terrain = terrain;
    this.codes = codes;
    this.watcher = codes.watch();
    this.spread = spread;
    this.chosen = new Uint8Array(buffer, codes.take(TABLE_BYTES), 16);
    this.weights = new Uint16Array(buffer, this.chosen.byteOffset + 16, spread.weights.length);
    this.weights.set(spread.weights);
    this.counts = new Int32Array(buffer, COUNTS);
    this.firsts = new Int32Array(buffer, FIRSTS);
    this.alphas = new Int32Array(area + 1).map((_, count) => 256 * spread.alphaAt(count / area));
    const takePlane = (): Int32Array =>
      new Int32Array(buffer, codes.take(4 * plane) + 4 * BORDER * stride, stride * height);
    [this.own, this.across, this.blurred] = [takePlane(), takePlane(), takePlane()];
    this.inRows = new Int32Array(height);
    this.inColumns = new Int32Array(width);
  }

  stepAt(): number {
    return 1;
  }

  createTextures(): Record<string, ArrayTexture> {
    const { buffer, byteOffset, byteLength } = this.blurred;
    const { width, stride } = this.ground;
    return {
      uPicture: new ArrayTexture(new Uint8Array(buffer, byteOffset, byteLength), width, 'rgba8unorm', true, stride),
    };
  }

  /** It reads no pixel while the terrain has none of its matter. */
  update(): boolean {
    const { grid } = this.terrain;
    const { changed, filled, colors } = this;
    const isAny = grid.materials.some((material, i) => grid.totals[i + 1] > 0 && this.spread.from(material));
    if (!isAny && filled.isEmpty()) {
      this.watcher.take(skip);
      return false;
    }
    const palette = new Int32Array(grid.palette.rgba.buffer);
    this.chosen.fill(0);
    for (let code = 1; code < CODES; code++) {
      const material = grid.materialOf(code);
      if (!(material && this.spread.from(material))) continue;
      this.chosen[code >> 4] |= 1 << ((code >> 2) & 3);
      colors[code] = heat(palette[code], material.glows ? -GLOW_COOLING : 0);
    }
    this.watcher.take(this.isFirst ? skip : this.sample);
    if (this.isFirst) this.sample(0, 0, this.codes.width, this.codes.height);
    this.isFirst = false;
    if (!changed.isEmpty()) this.blur();
    return false;
  }

  takeRepainted(visit: RectVisitor): void {
    const { repainted } = this;
    if (!repainted.isEmpty()) visit(repainted.x, repainted.y, repainted.width, repainted.height);
    repainted.clear();
  }

  paint(
    { pixels, across, down, stride }: Surface,
    _step: number,
    left: number,
    top: number,
    right: number,
    bottom: number,
  ): void {
    const { blurred, ground } = this;
    for (let y = top; y < bottom; y++) {
      const to = (y - down.start) * stride - across.start;
      for (let x = left; x < right; x++) pixels[to + x] = unpremultiply(blurred[y * ground.stride + x]);
    }
  }

  /** A cell takes the colour of its first such pixel, and the blur mixes them. */
  private readonly sample: RectVisitor = (x, y, width, height) => {
    const { colors, own, alphas, counts, firsts, inRows, inColumns } = this;
    const { kernels, pixels, stride } = this.codes;
    const { cellShift } = this.spread;
    const cellWords = 1 << (cellShift - 2);
    const [left, right] = [x >> cellShift, ((x + width - 1) >> cellShift) + 1];
    for (let row = y >> cellShift; row << cellShift < y + height; row++) {
      const codes = pixels.byteOffset + (row << cellShift) * stride + x;
      kernels.countColumns(codes, stride, (right - left) << cellShift, 1 << cellShift, this.chosen.byteOffset);
      const start = row * this.ground.stride;
      let first = right;
      let last = 0;
      for (let column = left, at = 0; column < right; column++) {
        let sums = 0;
        let found = 0;
        for (const end = at + cellWords; at < end; at++) {
          sums += counts[at];
          found ||= firsts[at];
        }
        const code = (found >>> ((31 - Math.clz32(found & -found)) & 24)) & 255;
        const color = mix(0, colors[code], alphas[Math.imul(sums, 0x01010101) >>> 24]);
        const before = own[start + column];
        if (color === before) continue;
        const gained = (color === 0 ? 0 : 1) - (before === 0 ? 0 : 1);
        inRows[row] += gained;
        inColumns[column] += gained;
        own[start + column] = color;
        if (column < first) first = column;
        last = column;
      }
      if (first < right) this.changed.addFrame(first, row, last + 1, row + 1);
    }
  };

  private blur(): void {
    const { changed, weights, inRows, inColumns } = this;
    const { width, height, stride } = this.ground;
    const radius = weights.length >> 1;
    const [left, right] = [Math.max(changed.minX - radius, 0), Math.min(changed.maxX + radius, width)];
    const [top, bottom] = [Math.max(changed.minY - radius, 0), Math.min(changed.maxY + radius, height)];
    const blurRows = (from: Int32Array, to: Int32Array, step: number, first: number, end: number): void => {
      for (let at = 4 * (first * stride + left); at < 4 * end * stride; at += 4 * stride) {
        const source = from.byteOffset + at - radius * step;
        this.codes.kernels.blurRow(
          source,
          to.byteOffset + at,
          4 * (right - left),
          step,
          weights.byteOffset,
          weights.length,
        );
      }
    };
    blurRows(this.own, this.across, 4, changed.minY, changed.maxY);
    blurRows(this.across, this.blurred, 4 * stride, top, bottom);
    this.repainted.addFrame(left, top, right, bottom);
    changed.clear();
    const [x, y] = [inColumns, inRows].map((counts) => counts.findIndex(Boolean) - radius - 1);
    const [endX, endY] = [inColumns, inRows].map((counts) => counts.findLastIndex(Boolean) + radius + 2);
    if (inRows.some(Boolean)) this.filled.set(x, y, endX - x, endY - y);
    else this.filled.set(0, 0, 0, 0);
  }
}

function skip(): void {}
