// Fills a terrain from an image. Fixed matter takes its colours into the picture, and what flows takes them as codes.
import type { RgbaImage } from '../../bitmap/bitmap.ts';
import { CODES } from '../materials.ts';
import { scatter } from '../scatter.ts';
import type { MatterGrid } from '../storage/grid.ts';
import { colorOfPaint, UNSCORCHED } from '../storage/picture.ts';
import { applyRule, type ColorRule } from './color-rule.ts';
import { crop, type Keyed, NO_KEY, type Pixels } from './keyed.ts';
import type { MatterWriter } from './writer.ts';

/** What a terrain's `fillImage` takes besides its rule. */
export interface ImageSettings {
  /**
   * An image of the same size whose colours the rule reads instead, so that the picture gives only the looks. Where it is
   * transparent the terrain stays as it is, and where only the picture is, a material has its own colour.
   */
  readonly key?: RgbaImage;
}

const MOST_SAMPLES = 65_536;
/** What flows gets a code for a colour that this share of it has. Its other pixels take the nearest. */
const LEAST_SHARE = 1 / 32;
/** A loop writes this many sooner than `fill` does. */
const SHORT_RUN_PX = 16;
const NEAREST_BITS = 12;

/** The image's top left is at whole pixel (x, y) of the terrain. Returns how many pixels changed. */
export function writeImage(
  grid: MatterGrid,
  writer: MatterWriter,
  image: RgbaImage,
  x: number,
  y: number,
  rule?: ColorRule,
  { key = image }: ImageSettings = {},
): number {
  if (key.width !== image.width || key.height !== image.height) {
    throw new RangeError(
      `A key must be as large as its picture, ${image.width}x${image.height}, not ${key.width}x${key.height}.`,
    );
  }
  const [left, top] = [Math.max(x, 0), Math.max(y, 0)];
  const width = Math.max(Math.min(x + image.width, grid.width) - left, 0) || 0;
  const height = Math.max(Math.min(y + image.height, grid.height) - top, 0) || 0;
  const [looks, keys] = [image, key].map((each) => crop(each, left - x, top - y, width, height));
  const keyed = applyRule(keys, rule, grid.materials, (name) => writer.bankOf(name));
  chooseFlowingColors(grid, looks, keyed);
  const rows = new RowWriter(grid, looks, keyed);
  let changed = 0;
  for (let row = 0; row < height; row++) changed += rows.write(row, left, top + row);
  return changed;
}

function chooseFlowingColors(grid: MatterGrid, { words, first, stride, width }: Pixels, { keys, map }: Keyed): void {
  const { materials, palette, totals } = grid;
  const uses = materials.map(({ flow }) => (flow ? new Map<number, number>() : null));
  const step = Math.ceil(map.length / MOST_SAMPLES) | 1;
  for (let at = 0; at < map.length; at += step) {
    const word = words[first + at + Math.floor(at / width) * (stride - width)];
    const counts = map[at] !== NO_KEY && word < 0 ? uses[keys[map[at] - 1].bank - 1] : null;
    counts?.set(colorOfPaint(word), (counts.get(colorOfPaint(word)) ?? 0) + 1);
  }
  uses.forEach((counts, index) => {
    if (!counts?.size) return;
    if (totals[index + 1] === 0) palette.resetBank(index + 1);
    const least = LEAST_SHARE * [...counts.values()].reduce((sum, count) => sum + count);
    const common = [...counts].filter(([, count]) => count >= least).sort((a, b) => b[1] - a[1]);
    for (const [color] of common) palette.codeFor(index + 1, color);
  });
}

/** Does for a row of an image what a brush does for a span, without a call for each pixel. */
class RowWriter {
  private readonly grid: MatterGrid;
  private readonly looks: Pixels;
  private readonly keyed: Keyed;
  /** By an entry of the map: its painted code, once a pixel has needed it. */
  private readonly painted: Uint8Array;
  /** By code: the bank of its material, and 1 if that holds things up. */
  private readonly banks = new Uint8Array(CODES);
  private readonly holds = new Uint8Array(CODES);
  /** Pairs of a colour with its bank, and its nearest code. */
  private readonly nearest = new Int32Array(2 << NEAREST_BITS);

  constructor(grid: MatterGrid, looks: Pixels, keyed: Keyed) {
    this.grid = grid;
    this.looks = looks;
    this.keyed = keyed;
    this.painted = new Uint8Array(keyed.keys.length + 1);
    for (let code = 0; code < CODES; code++) {
      this.banks[code] = grid.palette.owners[code >> grid.bankShift];
      this.holds[code] = grid.materialOf(code)?.holds ? 1 : 0;
    }
  }

  write(row: number, corner: number, y: number): number {
    const { grid, painted, banks, holds } = this;
    const { pixels, totals, fixedFrom, picture } = grid;
    const { words, first, stride, width } = this.looks;
    const { map } = this.keyed;
    const start = y * grid.stride + corner;
    const [keyRow, wordRow] = [row * width, first + row * stride];
    let changed = 0;
    // The first column that changed, that was repainted and that was cut, and the column after the last.
    let [from, to, paintFrom, paintTo, cutFrom, cutTo] = [width, 0, width, 0, width, 0];
    for (let x = 0; x < width; ) {
      // A run is of pixels that have one code, and get one.
      const left = x;
      const key = map[keyRow + x];
      const word = words[wordRow + x];
      const old = pixels[start + x];
      if (key === NO_KEY) {
        x += countEmpty(map, keyRow + x, width - x);
        continue;
      }
      const code = (word < 0 && painted[key]) || this.codeFor(key, word, corner + x, y);
      const isPainted = code === painted[key];
      // Without a colour, each pixel of a powder has its own grain.
      x += word < 0 ? this.countAlike(keyRow + x, wordRow + x, start + x, width - x, isPainted ? 1 << 31 : -1) : 1;
      const repainted = isPainted
        ? copyPaints(words, wordRow + left, picture.open(), start + left, x - left, code === old)
        : 0;
      if (repainted > 0) {
        paintFrom = Math.min(paintFrom, left);
        paintTo = x;
      }
      if (code === old) {
        changed += repainted;
        continue;
      }
      if (x - left > SHORT_RUN_PX) pixels.fill(code, start + left, start + x);
      else for (let at = start + left; at < start + x; at++) pixels[at] = code;
      totals[banks[code]] += x - left;
      if (old !== 0) totals[banks[old]] -= x - left;
      changed += x - left;
      from = Math.min(from, left);
      to = x;
      // Fixed matter that gives way to other fixed matter is a cut only if it held something up.
      if (old < fixedFrom || (code >= fixedFrom && !holds[old])) continue;
      cutFrom = Math.min(cutFrom, left);
      cutTo = x;
    }
    if (from < width) grid.touch(corner + from, y, corner + to, y + 1, true);
    if (paintFrom < width) picture.touch(corner + paintFrom, y, corner + paintTo, y + 1);
    if (cutFrom < width) grid.cut(corner + cutFrom, y, corner + cutTo, y + 1);
    return changed;
  }

  /** How many pixels have the first one's key and code, and its word as far as `bits` go. */
  private countAlike(keyAt: number, wordAt: number, at: number, most: number, bits: number): number {
    const { map } = this.keyed;
    const { words } = this.looks;
    const { pixels } = this.grid;
    const key = map[keyAt];
    const word = words[wordAt];
    const code = pixels[at];
    let count = 1;
    while (
      count < most &&
      ((map[keyAt + count] ^ key) | ((words[wordAt + count] ^ word) & bits) | (pixels[at + count] ^ code)) === 0
    )
      count++;
    return count;
  }

  private codeFor(key: number, word: number, x: number, y: number): number {
    const { nearest, grid } = this;
    const { palette } = grid;
    const { bank } = this.keyed.keys[key - 1];
    if (word >= 0) {
      const isPowder = grid.materials[bank - 1].flow === 'powder';
      return (bank << grid.bankShift) + (isPowder ? scatter(x, y) % palette.grainsOf(bank) : 0);
    }
    this.painted[key] = palette.paintedCodeOf(bank);
    if (this.painted[key] !== 0) return this.painted[key];
    const wanted = (bank << 24) | colorOfPaint(word);
    const slot = (Math.imul(wanted, 0x9e3779b1) >>> (32 - NEAREST_BITS)) << 1;
    if (nearest[slot] !== wanted) {
      nearest[slot] = wanted;
      nearest[slot + 1] = palette.nearest(bank, wanted & 0xffffff);
    }
    return nearest[slot + 1];
  }
}

function countEmpty(map: Uint16Array, at: number, most: number): number {
  let count = 1;
  while (count < most && map[at + count] === 0) count++;
  return count;
}

/** Returns how many changed. Unless they `mayMatch` none is read, since reading a fresh page first costs a second fault. */
function copyPaints(
  words: Int32Array,
  from: number,
  paints: Int32Array,
  to: number,
  count: number,
  mayMatch: boolean,
): number {
  const opaque = UNSCORCHED;
  let matched = 0;
  for (let i = 0; i < count; i++) {
    const paint = words[from + i] | opaque;
    if (mayMatch && paints[to + i] === paint) matched++;
    paints[to + i] = paint;
  }
  return count - matched;
}
