// A soft or smoothed edge between two colours passes through others, which may be nearest to a third material. Such a
// band is found where a row or a column crosses it, and is given to the nearer of the two.
import { colorDistance } from '../storage/palette.ts';
import { colorOfPaint } from '../storage/picture.ts';
import { type Keyed, NO_KEY, type Pixels } from './keyed.ts';

const MAX_BAND_PX = 128;
/** How far a blend may lie from the line between its two colours, as a share of that line's length, both squared. */
const MOST_STRAY = 1 / 24;
/** The same for a dab too faint to reach its own colour: a channel's rounding, and no more. */
const ROUNDING_DISTANCE = 20;

export function resolveBlends(pixels: Pixels, keyed: Keyed): void {
  const { width, height } = pixels;
  if (new Set(keyed.keys.map(({ bank }) => bank)).size < 3) return;
  const bands = new Bands(pixels, keyed);
  for (let y = 0; y < height; y++) bands.crossRow(y * width);
}

class Bands {
  private readonly pixels: Pixels;
  private readonly map: Uint16Array;
  /** By an entry of the map. */
  private readonly banks: Int32Array;
  private readonly colors: Int32Array;
  /** Where the present run of each column began. */
  private readonly starts: Int32Array;

  constructor(pixels: Pixels, { keys, map }: Keyed) {
    this.pixels = pixels;
    this.map = map;
    this.banks = Int32Array.from([0, ...keys.map(({ bank }) => bank)]);
    this.colors = Int32Array.from([0, ...keys.map(({ color }) => color)]);
    this.starts = new Int32Array(pixels.width).map((_, x) => x);
  }

  /** Looks at each run that ends in the row that begins at this index: along it, or down a column. */
  crossRow(row: number): void {
    const { map, starts } = this;
    const width = starts.length;
    const above = row > 0 ? row - width : 0;
    for (let x = 0, start = row, before = map[row]; x < width; x++) {
      const at = (row + x) | 0;
      const key = map[at];
      if (key === before && key === map[(above + x) | 0]) continue;
      if (x > 0 && key !== map[at - 1]) start = start > row ? this.cross(start, at, 1) : at;
      if (map[at] !== map[above + x]) starts[x] = starts[x] > x ? this.cross(starts[x], at, width) : at;
      before = map[at];
    }
  }

  /** Looks at the run from `start` up to `end`, and returns where the run that holds `end` now begins. */
  private cross(start: number, end: number, step: number): number {
    const { map, banks } = this;
    const key = map[start];
    const from = map[start - step];
    const to = map[end];
    if (key === NO_KEY || from === NO_KEY || to === NO_KEY || end - start > MAX_BAND_PX * step) return end;
    if (banks[key] === banks[from] || banks[key] === banks[to] || map[end - step] !== key) return end;
    const other = from === to ? this.findDab(start, end, step) : this.isBlend(start, end, step) ? to : NO_KEY;
    if (other === NO_KEY) return end;
    this.settle(start, end, step, from, other);
    let begins = end;
    while (begins > start && map[begins - step] === to) begins -= step;
    return begins;
  }

  /** Whether a run leads from the key before it to the one after it. A real lining has its own colour, or no slope. */
  private isBlend(start: number, end: number, step: number): boolean {
    const { map, colors } = this;
    const own = colors[map[start]];
    const a = colors[map[start - step]];
    const b = colors[map[end]];
    const length = colorDistance(a, b);
    if (colorDistance(own, a) + colorDistance(own, b) >= length) return false;
    const count = (end - start) / step;
    let exact = 0;
    let stray = 0;
    for (let at = start; at < end; at += step) {
      if (this.colorAt(at) === own) exact++;
      stray += distanceToLine(this.colorAt(at), a, b);
    }
    if (2 * exact > count || stray > MOST_STRAY * length * count) return false;
    const along = (at: number): number => colorDistance(this.colorAt(at), a) - colorDistance(this.colorAt(at), b);
    return count < 3 || 4 * (along(end - step) - along(start)) > along(end) - along(start - step);
  }

  /** For a run with one key on both sides: the key of another material that was dabbed on there, or NO_KEY. */
  private findDab(start: number, end: number, step: number): number {
    const { map, colors, banks } = this;
    if (end - start < 3 * step) return NO_KEY;
    if (this.colorAt(start) === this.colorAt(start + step * (((end - start) / step) >> 1))) return NO_KEY;
    const own = colors[map[start]];
    const ground = colors[map[end]];
    for (let key = 1; key < colors.length; key++) {
      if (banks[key] === banks[map[start]] || key === map[end]) continue;
      let at = start;
      for (; at < end; at += step) {
        const color = this.colorAt(at);
        const distance = distanceToLine(color, ground, colors[key]);
        if (distance > ROUNDING_DISTANCE || distance >= distanceToLine(color, ground, own)) break;
      }
      if (at === end) return key;
    }
    return NO_KEY;
  }

  /** Gives a run to the keys `a` and `b`, and with it all of its key that touches it and is more like their blend. */
  private settle(start: number, end: number, step: number, a: number, b: number): void {
    const { map, colors } = this;
    const { width } = this.pixels;
    const key = map[start];
    const reached: number[] = [];
    const give = (at: number, color: number): void => {
      map[at] = colorDistance(color, colors[b]) < colorDistance(color, colors[a]) ? b : a;
      reached.push(at);
    };
    const spread = (at: number): void => {
      if (map[at] !== key) return;
      const color = this.colorAt(at);
      if (2 * distanceToLine(color, colors[a], colors[b]) < colorDistance(color, colors[key])) give(at, color);
    };
    for (let at = start; at < end; at += step) give(at, this.colorAt(at));
    for (let at = reached.pop(); at !== undefined; at = reached.pop()) {
      if (at % width > 0) spread(at - 1);
      if (at % width < width - 1) spread(at + 1);
      if (at >= width) spread(at - width);
      if (at + width < map.length) spread(at + width);
    }
  }

  private colorAt(at: number): number {
    const { words, first, stride, width } = this.pixels;
    return colorOfPaint(words[first + at + ((at / width) | 0) * (stride - width)]);
  }
}

/** From a colour to the nearest blend of two others, in the units of `colorDistance`. */
function distanceToLine(color: number, a: number, b: number): number {
  const toA = colorDistance(color, a);
  const toB = colorDistance(color, b);
  const length = colorDistance(a, b);
  if (Math.abs(toA - toB) >= length) return Math.min(toA, toB);
  const along = toA - toB + length;
  return toA - (along * along) / (4 * length);
}
