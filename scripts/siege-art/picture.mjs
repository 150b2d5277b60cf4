// A small bitmap and the few ways in which the art is drawn on it. Shapes cover the pixels whose centres they hold.
import { CLEAR, INK, legend } from './colors.mjs';

export class Picture {
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.pixels = new Int32Array(width * height).fill(CLEAR);
  }

  holds(x, y) {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  get(x, y) {
    return this.holds(x, y) ? this.pixels[y * this.width + x] : CLEAR;
  }

  set(x, y, color) {
    if (this.holds(x, y)) this.pixels[y * this.width + x] = color;
    return this;
  }

  /** Gives each pixel the colour that `colorAt(x, y, old)` returns, or leaves it if that is undefined. */
  paint(colorAt) {
    const old = this.pixels;
    this.pixels = old.map((color, i) => colorAt(i % this.width, Math.floor(i / this.width), color) ?? color);
    return this;
  }

  rect(left, top, width, height, color) {
    for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) this.set(x, y, color);
    return this;
  }

  disc(centerX, centerY, radius, color) {
    return this.paint((x, y) => (Math.hypot(x + 0.5 - centerX, y + 0.5 - centerY) <= radius ? color : undefined));
  }

  /** Draws another picture on this one, in its own colours or all in `color`. */
  stamp(picture, left = 0, top = 0, color = undefined) {
    picture.pixels.forEach((own, i) => {
      if (own !== CLEAR) this.set(left + (i % picture.width), top + Math.floor(i / picture.width), color ?? own);
    });
    return this;
  }

  /** Colours the clear pixels that lie beside, above or below a drawn one. */
  outline(color = INK) {
    const touches = (x, y) =>
      [-1, 1].some((step) => this.get(x + step, y) !== CLEAR || this.get(x, y + step) !== CLEAR);
    return this.paint((x, y, old) => (old === CLEAR && touches(x, y) ? color : undefined));
  }

  /** Replaces each colour of one ramp with the colour at the same place in another. */
  recolor(from, to) {
    return this.paint((_x, _y, old) => to[from.indexOf(old)]);
  }

  /** A new picture, twice as wide, of which this is the left half. */
  mirrored() {
    const width = 2 * this.width;
    return new Picture(width, this.height).paint((x, y) => this.get(Math.min(x, width - 1 - x), y));
  }

  /** A new picture, a pixel larger on every side, with a dark line round what is drawn. */
  outlined() {
    return new Picture(this.width + 2, this.height + 2).stamp(this, 1, 1).outline();
  }
}

/** Reads text pictures that stand side by side with spaces between them. Their letters are those of `legend`. */
export function pictures(text) {
  const rows = text
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/));
  return rows[0].map(({ length: width }, column) =>
    new Picture(width, rows.length).paint((x, y) => {
      const row = rows[y][column];
      if (row?.length !== width || !(row[x] in legend)) throw new Error(`Row ${y} of this picture is wrong:${text}`);
      return legend[row[x]];
    }),
  );
}

export const picture = (text) => pictures(text)[0];

export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** A number from 0 to 1 that looks random, and is always the same for the same two whole numbers. */
export function noise(a, b) {
  let bits = Math.imul(a + 1, 0x9e3779b1) ^ Math.imul(b + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

const DITHER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** The ramp's colour at a fractional index. Flat bands meet in a dithered seam that takes `seam` of each. */
export function banded(ramp, level, x, y, seam) {
  const threshold = (DITHER[(y & 3) * 4 + (x & 3)] + 0.5) / 16 - 0.5;
  return ramp[Math.max(0, Math.min(ramp.length - 1, Math.round(level + threshold * seam)))];
}
