// What some of a terrain's matter spreads round itself: the haze of gases, or the light of what glows. It is a small,
// blurred picture with a pixel for each cell of the terrain, which the renderer enlarges smoothly.
import { Bounds, Rectangle } from 'pixi.js';
import type { RectVisitor, Watcher } from '../../bitmap/changes.ts';
import { CODES, type KnownMaterial } from '../../terrain/materials.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import { ArrayTexture } from '../backend/array-texture.ts';
import { unpremultiply } from '../backend/pixels.ts';
import type { Look, Surface } from './look.ts';
import { heat } from './shading.ts';
import type { ShownCodes } from './shown-codes.ts';

export interface Spread {
  readonly from: (material: KnownMaterial) => boolean;
  /** A cell is `1 << cellShift` pixels square: 4, 8 or 16. */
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
const EVEN_BYTES = 0x00ff00ff;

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
  private readonly words: Int32Array;
  private readonly watcher: Watcher;
  private readonly spread: Spread;
  private readonly weights: Int32Array;
  /** By how many of a cell's samples are filled: what their sum is multiplied by, in 65,536ths. */
  private readonly gains: Int32Array;
  /** By code: its colour if it is one of those that spread, and otherwise 0. */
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
    const [width, height] = [codes.width, codes.height].map((size) => ((size - 1) >> spread.cellShift) + 1);
    const stride = (width + 3) & -4;
    const samples = 4 ** spread.cellShift / 2;
    this.ground = {
      width,
      height,
      stride,
      pixels: new Uint8Array(stride * height).fill(1),
      watch: () => ({ take() {} }),
    };
    this.terrain = terrain;
    this.codes = codes;
    this.words = new Int32Array(codes.buffer, codes.pixels.byteOffset);
    this.watcher = codes.watch();
    this.spread = spread;
    this.weights = Int32Array.from(spread.weights);
    this.gains = new Int32Array(samples + 1).map((_, count) => (65_536 * spread.alphaAt(count / samples)) / count);
    [this.own, this.across, this.blurred] = [0, 1, 2].map(() => new Int32Array(width * height));
    this.inRows = new Int32Array(height);
    this.inColumns = new Int32Array(width);
  }

  stepAt(): number {
    return 1;
  }

  createTextures(): Record<string, ArrayTexture> {
    return { uPicture: new ArrayTexture(new Uint8Array(this.blurred.buffer), this.ground.width, 'rgba8unorm', true) };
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
    for (let code = 1; code < CODES; code++) {
      const material = grid.materialOf(code);
      colors[code] =
        material && this.spread.from(material) ? heat(palette[code], material.glows ? -GLOW_COOLING : 0) : 0;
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
      for (let x = left; x < right; x++) pixels[to + x] = unpremultiply(blurred[y * ground.width + x]);
    }
  }

  /** Reads every second row of each cell. */
  private readonly sample: RectVisitor = (x, y, width, height) => {
    const { words, colors, own, gains, ground } = this;
    const { cellShift } = this.spread;
    const wordsWide = this.codes.stride >> 2;
    const cellWords = 1 << (cellShift - 2);
    for (let row = y >> cellShift; row << cellShift < y + height; row++) {
      const end = ((row + 1) << cellShift) * wordsWide;
      for (let column = x >> cellShift; column << cellShift < x + width; column++) {
        let even = 0;
        let odd = 0;
        for (let start = (row << cellShift) * wordsWide + column * cellWords; start < end; start += 2 * wordsWide) {
          for (let at = start; at < start + cellWords; at++) {
            const word = words[at];
            if (word === 0) continue;
            const a = colors[word & 255];
            const b = colors[(word >> 8) & 255];
            const c = colors[(word >> 16) & 255];
            const d = colors[word >>> 24];
            if ((a | b | c | d) === 0) continue;
            even += (a & EVEN_BYTES) + (b & EVEN_BYTES) + (c & EVEN_BYTES) + (d & EVEN_BYTES);
            odd +=
              ((a >> 8) & EVEN_BYTES) + ((b >> 8) & EVEN_BYTES) + ((c >> 8) & EVEN_BYTES) + ((d >> 8) & EVEN_BYTES);
          }
        }
        const cell = row * ground.width + column;
        const color = odd === 0 ? 0 : scale(even, odd, gains[(odd >> 16) / 255]);
        if (color === own[cell]) continue;
        const gained = (color === 0 ? 0 : 1) - (own[cell] === 0 ? 0 : 1);
        this.inRows[row] += gained;
        this.inColumns[column] += gained;
        own[cell] = color;
        this.changed.addFrame(column, row, column + 1, row + 1);
      }
    }
  };

  private blur(): void {
    const { changed, weights, inRows, inColumns } = this;
    const { width, height } = this.ground;
    const radius = weights.length >> 1;
    const [left, right] = [Math.max(changed.minX - radius, 0), Math.min(changed.maxX + radius, width)];
    const [top, bottom] = [Math.max(changed.minY - radius, 0), Math.min(changed.maxY + radius, height)];
    for (let y = changed.minY; y < changed.maxY; y++)
      blurLine(this.own, this.across, y * width, 1, width, left, right, weights);
    for (let x = left; x < right; x++) blurLine(this.across, this.blurred, x, width, height, top, bottom, weights);
    this.repainted.addFrame(left, top, right, bottom);
    changed.clear();
    const [x, y] = [inColumns, inRows].map((counts) => counts.findIndex(Boolean) - radius - 1);
    const [endX, endY] = [inColumns, inRows].map((counts) => counts.findLastIndex(Boolean) + radius + 2);
    if (inRows.some(Boolean)) this.filled.set(x, y, endX - x, endY - y);
    else this.filled.set(0, 0, 0, 0);
  }
}

/** The pixel whose channels are those sums, two to a word, times `gain` in 65,536ths. */
function scale(even: number, odd: number, gain: number): number {
  const channel = (sum: number): number => ((sum & 0xffff) * gain) >> 16;
  return channel(even) | (channel(odd) << 8) | (channel(even >> 16) << 16) | (channel(odd >> 16) << 24);
}

/** For places `from` up to `to` of a line of `length` pixels, which begins at `start` and whose pixels are `step` apart. */
function blurLine(
  source: Int32Array,
  target: Int32Array,
  start: number,
  step: number,
  length: number,
  from: number,
  to: number,
  weights: Int32Array,
): void {
  const radius = weights.length >> 1;
  // Most of a line is empty, and is passed over up to the last pixel that is not.
  let lastFilled = -length - radius;
  for (let i = Math.max(from - radius, 0); i < Math.min(from + radius, length); i++)
    if (source[start + i * step] !== 0) lastFilled = i;
  for (let i = from; i < to; i++) {
    if (i + radius < length && source[start + (i + radius) * step] !== 0) lastFilled = i + radius;
    let even = 0;
    let odd = 0;
    for (let near = Math.max(i - radius, 0); near <= lastFilled; near++) {
      const pixel = source[start + near * step];
      const weight = weights[near - i + radius];
      even = (even + Math.imul(pixel & EVEN_BYTES, weight)) | 0;
      odd = (odd + Math.imul((pixel >> 8) & EVEN_BYTES, weight)) | 0;
    }
    target[start + i * step] = ((even >> 8) & EVEN_BYTES) | (odd & ~EVEN_BYTES);
  }
}

function skip(): void {}
