import { CELL_PX, CELLS, type Lamp } from './cave.ts';

export type Ramp = (share: number) => number;

export function blend(from: number, to: number, share: number): number {
  const part = (share * 256) | 0;
  const outer = (Math.imul(from & 0xff00ff, 256 - part) + Math.imul(to & 0xff00ff, part)) >>> 8;
  return (outer & 0xff00ff) | ((((from & 0xff00) * (256 - part) + (to & 0xff00) * part) >> 8) & 0xff00);
}

/** Goes through the colours from 0 to 1, in few enough steps to look drawn. */
export function rampOf(colors: readonly number[], steps = 14): Ramp {
  const shades = Int32Array.from({ length: steps }, (_, i) => {
    const place = (i * (colors.length - 1)) / (steps - 0.99);
    return blend(colors[Math.floor(place)], colors[Math.floor(place) + 1], place % 1);
  });
  return (share) => shades[Math.max(0, Math.min(share * steps, steps - 1)) | 0];
}

/** From -0.5 to 0.5, with no pattern from one pixel to the next. */
export function speckle(x: number, y: number): number {
  const bits = Math.imul(Math.imul(x, 0x2c1b3c6d) ^ Math.imul(y, 0x297a2d39), 0x45d9f3b);
  return (Math.imul(bits ^ (bits >>> 15), 0x45d9f3b) >>> 24) / 256 - 0.5;
}

/** The light of a cave's lamps, which is painted into its ground and its back wall. */
export class Lighting {
  private readonly cells = new Float32Array(3 * CELLS.across * CELLS.down);

  constructor(lamps: readonly Lamp[]) {
    for (const { x, y, color, reachPx } of lamps) {
      const reach = reachPx / CELL_PX;
      const [column, row] = [x / CELL_PX, y / CELL_PX];
      for (let down = Math.max(Math.ceil(row - reach), 0); down < Math.min(row + reach, CELLS.down); down++) {
        for (let at = Math.max(Math.ceil(column - reach), 0); at < Math.min(column + reach, CELLS.across); at++) {
          const near = Math.max(1 - Math.sqrt((at - column) * (at - column) + (down - row) * (down - row)) / reach, 0);
          const cell = 3 * (down * CELLS.across + at);
          for (let i = 0; i < 3; i++) this.cells[cell + i] += (near * near * ((color >> (16 - 8 * i)) & 255)) / 255;
        }
      }
    }
  }

  /** A colour at a place, under `ambient` light and `share` of the lamps'. Cells are dithered into each other. */
  lit(color: number, x: number, y: number, ambient: number, share: number): number {
    const { cells } = this;
    const cell = 3 * (((y + 2 * (x & 1)) >> 2) * CELLS.across + ((x + 2 * (y & 1)) >> 2));
    const red = brighten((color >> 16) & 255, ambient, share * cells[cell]);
    const green = brighten((color >> 8) & 255, ambient, share * cells[cell + 1]);
    return (red << 16) | (green << 8) | brighten(color & 255, ambient, share * cells[cell + 2]);
  }
}

function brighten(channel: number, ambient: number, light: number): number {
  return Math.min(channel * (ambient + light) + 22 * light, 255) | 0;
}

/** A colour as a word of an opaque image. */
export function toWord(color: number): number {
  return 0xff00_0000 | ((color & 255) << 16) | (color & 0xff00) | ((color >> 16) & 255);
}
