import type { Sheet } from '../../sheets/sheet.ts';
import { add, mix, multiply, over } from '../backend/pixels.ts';
import { artOf, FRAME_FIELDS, HEIGHT, LEFT, TOP, WIDTH, X, Y } from './sheet-art.ts';

/** Leaves a frame's colours as they are. */
export const PLAIN = -1;
/** Places in a frame are stepped through as whole numbers of this many bits' fractions of a pixel. */
const FRACTION_BITS = 16;
const ONE = 1 << FRACTION_BITS;
/** A sample on the edge between two pixels takes the first, whatever the rounding. */
const NUDGE = 8;

/** What the painter needs of a `SimdBoard`. */
export interface PaintBoard {
  /** kernels.wat names the numbers. */
  readonly kernels: { paint(...numbers: number[]): void };
  flush(): void;
  addressOf(sheet: Int32Array): number;
}

/** Pixels to paint on, of which those from `left`, `top` up to but not including `right`, `bottom` may be written. */
export interface PaintTarget {
  pixels: Int32Array;
  stride: number;
  left: number;
  top: number;
  right: number;
  bottom: number;
  /** If the pixels are this one's. */
  board?: PaintBoard;
}

/** Paints a frame at any place, size and angle, by looking up each pixel that it may cover. */
export class FramePainter {
  /** Set these before `paint`: as arguments, each would be a number on the heap. The place is the anchor's. */
  x = 0.5;
  y = 0.5;
  /** Pixels of the target for each of the frame. A negative one mirrors. */
  sizeX = 0.5;
  sizeY = 0.5;
  degrees = 0.5;
  /** A premultiplied pixel that the frame's are multiplied by. */
  color = PLAIN;
  private readonly sheet: Sheet;
  private readonly source: Int32Array;
  private readonly table: Float32Array;

  constructor(sheet: Sheet) {
    this.sheet = sheet;
    this.source = artOf(sheet).pixels;
    this.table = artOf(sheet).table;
  }

  paint(target: PaintTarget, frame: number, additive: boolean): void {
    const { x, y, sizeX, sizeY, degrees, color, table, source } = this;
    const { pixels, stride } = target;
    const { smooth, image } = this.sheet;
    const row = frame * FRAME_FIELDS;
    const rotated = table[row + WIDTH] < 0;
    const width = Math.abs(table[row + WIDTH]) | 0;
    const height = table[row + HEIGHT] | 0;
    const cos = degrees === 0 ? 1 : Math.cos((degrees * Math.PI) / 180);
    const sin = degrees === 0 ? 0 : Math.sin((degrees * Math.PI) / 180);

    const middleX = (table[row + LEFT] + width / 2) * sizeX;
    const middleY = (table[row + TOP] + height / 2) * sizeY;
    const centreX = x + cos * middleX - sin * middleY;
    const centreY = y + sin * middleX + cos * middleY;
    const halfWidth = (Math.abs(cos * width * sizeX) + Math.abs(sin * height * sizeY)) / 2;
    const halfHeight = (Math.abs(sin * width * sizeX) + Math.abs(cos * height * sizeY)) / 2;
    const left = Math.max(target.left, Math.ceil(centreX - halfWidth - 0.5)) | 0;
    const top = Math.max(target.top, Math.ceil(centreY - halfHeight - 0.5)) | 0;
    const right = Math.min(target.right, Math.floor(centreX + halfWidth + 0.5)) | 0;
    const bottom = Math.min(target.bottom, Math.floor(centreY + halfHeight + 0.5)) | 0;

    // From a pixel of the upright frame to its neighbours in the image.
    const acrossStride = rotated ? image.width : 1;
    const downStride = rotated ? -1 : image.width;
    const origin = (table[row + Y] * image.width + table[row + X] + (rotated ? height - 1 : 0)) | 0;
    const acrossStep = Math.round((cos / sizeX) * ONE) | 0;
    const downStep = Math.round((-sin / sizeY) * ONE) | 0;
    const acrossLineStep = Math.round((sin / sizeX) * ONE) | 0;
    const downLineStep = Math.round((cos / sizeY) * ONE) | 0;
    const fromX = left + 0.5 - centreX;
    const fromY = top + 0.5 - centreY;
    const firstAcross = (((cos * fromX + sin * fromY) / sizeX + width / 2) * ONE - NUDGE) | 0;
    const firstDown = (((cos * fromY - sin * fromX) / sizeY + height / 2) * ONE - NUDGE) | 0;
    const { board } = target;
    board?.flush();
    const address =
      board && !smooth && width * height > 0 && left < right && top < bottom ? board.addressOf(source) : 0;
    if (board && address !== 0) {
      // biome-ignore format: the place, the frame, the blend and the steps
      board.kernels.paint(
        pixels.byteOffset + 4 * (top * stride + left), 4 * stride, right - left, bottom - top,
        address + 4 * origin, acrossStride | (downStride << 16), width | (height << 16),
        color, +additive,
        firstAcross, firstDown, acrossStep, downStep, acrossLineStep, downLineStep,
      );
      return;
    }
    for (let line = top; line < bottom; line++) {
      let across = (firstAcross + Math.imul(line - top, acrossLineStep)) | 0;
      let down = (firstDown + Math.imul(line - top, downLineStep)) | 0;
      for (let at = line * stride + left, end = at + right - left; at < end; at++) {
        const column = across >> FRACTION_BITS;
        const frameRow = down >> FRACTION_BITS;
        if (column >= 0 && column < width && frameRow >= 0 && frameRow < height) {
          let pixel = smooth
            ? blendNeighbours(source, origin, acrossStride, downStride, across, down, width, height)
            : source[origin + column * acrossStride + frameRow * downStride];
          if (pixel !== 0) {
            if (color !== PLAIN) pixel = multiply(pixel, color);
            pixels[at] = additive ? add(pixel, pixels[at]) : pixel >>> 24 === 0xff ? pixel : over(pixel, pixels[at]);
          }
        }
        across = (across + acrossStep) | 0;
        down = (down + downStep) | 0;
      }
    }
  }
}

/** The four pixels round a place in a frame, each by how near it is. It reads nothing outside the frame. */
function blendNeighbours(
  source: Int32Array,
  origin: number,
  acrossStride: number,
  downStride: number,
  across: number,
  down: number,
  width: number,
  height: number,
): number {
  const x = Math.max(0, Math.min(across + NUDGE - ONE / 2, (width - 1) << FRACTION_BITS)) >> (FRACTION_BITS - 8);
  const y = Math.max(0, Math.min(down + NUDGE - ONE / 2, (height - 1) << FRACTION_BITS)) >> (FRACTION_BITS - 8);
  const at = origin + (x >> 8) * acrossStride + (y >> 8) * downStride;
  const next = x & 0xff ? acrossStride : 0;
  const below = at + (y & 0xff ? downStride : 0);
  return mix(
    mix(source[at], source[at + next], x & 0xff),
    mix(source[below], source[below + next], x & 0xff),
    y & 0xff,
  );
}
