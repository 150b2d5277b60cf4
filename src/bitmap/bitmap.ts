// A picture of solid and empty pixels that things collide with and wear away. It is also the mask that does so.
// Positions may be fractions (a thing's pixel is the floor) and may lie outside: every method clips.
import { running } from '../behaviour/running.ts';
import { ChangeReader, type Watcher } from './changes.ts';
import { vectorLength } from './powers.ts';
import { Raster, SOLID } from './raster.ts';
import { requireLength, requireRadius, writeCircle, writeLine, writeRect } from './shapes.ts';
import { surfaceNormal } from './surface.ts';
import { acrossAfter, downAfter, firstContactStep, firstOverlap, NO_CONTACT } from './sweep.ts';

/**
 * A bitmap written as text: rows of `#` for solid and `.` for empty, all of one length, with the top row first.
 * @example
 * ```ts
 * const ARROW: Picture = ['.#.', '###', '.#.'];
 * const arrow = Bitmap.fromPicture(ARROW);
 * ```
 */
export type Picture = readonly string[];

/**
 * An image as plain bytes. A browser's `ImageData` is one.
 * @see {@link loadImage}
 */
export interface RgbaImage {
  /** `width` and `height` are its size in pixels. */
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha for each pixel, row by row from the top. */
  readonly data: Uint8ClampedArray | Uint8Array;
  /**
   * The same pixels as this browser shows them, if the file has a colour profile that changes them. Sheets and bitmap
   * sprites draw these. They differ between browsers, so rules must read `data`.
   */
  readonly shown?: Uint8ClampedArray;
}

/**
 * Where a sweep or a ray first touched the ground.
 * @example
 * ```ts
 * const hit = bitmap.sweep(mask, x, y, 0, 100);
 * const restY = hit ? hit.freeY : y + 100;
 * ```
 */
export interface Hit {
  /**
   * `x` and `y` are where the mask's top left stands when it first touches. It overlaps the ground there, by one step.
   */
  x: number;
  y: number;
  /**
   * `freeX` and `freeY` are where it stood a step before, clear of the ground, so put a body there. If `fraction` is 0
   * it began inside the ground, and this is its start.
   */
  freeX: number;
  freeY: number;
  /** `pixelX` and `pixelY` are the solid pixel that it touches. */
  pixelX: number;
  pixelY: number;
  /** How much of the path lies before the contact, from 0 to 1. */
  fraction: number;
  /**
   * `normalX` and `normalY` are the unit vector out of the surface. Where the surface has no outside, it points back
   * along the path.
   */
  normalX: number;
  normalY: number;
}

/**
 * What a {@link Bitmap} and a {@link Terrain} have in common, for code that works on either. A terrain's walls count as
 * solid, and its liquids do not.
 * @example
 * ```ts
 * const isOnFloor = (ground: Ground) => ground.overlaps(mask, x, y + 1);
 * ```
 */
export interface Ground {
  /** `width` and `height` are its size in pixels. */
  readonly width: number;
  readonly height: number;
  /** Whether a pixel is solid. */
  get(x: number, y: number): boolean;
  /** Whether any solid pixel of `mask`, with its top left at (x, y), lies on a solid pixel. */
  overlaps(mask: Bitmap, x: number, y: number): boolean;
  /** Returns the first contact of `mask` as it moves from (x, y) by (dx, dy), the start included, or null. */
  sweep(mask: Bitmap, x: number, y: number, dx: number, dy: number): Hit | null;
  /** Returns the first solid pixel on the way from (x, y) to (x + dx, y + dy), or null. */
  raycast(x: number, y: number, dx: number, dy: number): Hit | null;
  /** Returns the unit vector out of the surface near (x, y), or null if there is no surface. */
  normalAt(x: number, y: number): [x: number, y: number] | null;
  /** Empties the pixels under `mask`, and returns how many changed. */
  erase(mask: Bitmap, x: number, y: number): number;
}

const END_ROUNDING = Number.EPSILON;

/**
 * A grid of solid and empty pixels, up to 4096x4096. It serves as ground that wears away, and as a mask: the shape of a
 * sprite or a crater. It needs no world. If the rules change it, make it state with {@link spawnTerrain} or
 * {@link defineBitmap}.
 *
 * Positions may be fractions, which are rounded down, and may lie outside, since every method clips. Each method that
 * writes returns how many pixels changed.
 * @example
 * ```ts
 * const ground = new Bitmap(640, 360);
 * ground.fillRect(0, 240, 640, 120);
 * const hit = ground.raycast(100, 0, 0, 360);
 * if (hit) ground.eraseCircle(hit.pixelX, hit.pixelY, 20);
 * ```
 */
export class Bitmap extends Raster implements Ground {
  /** Makes a bitmap from rows of `#` and `.`. */
  static fromPicture(picture: Picture): Bitmap {
    if (!Array.isArray(picture) || typeof picture[0] !== 'string') {
      throw new TypeError('A picture is an array of one or more strings of "#" and ".".');
    }
    const bitmap = new Bitmap(picture[0].length, picture.length);
    picture.forEach((row: string, y) => {
      if (row.length !== bitmap.width) {
        throw new RangeError(
          `Row ${y} of the picture is ${row.length} wide and row 0 is ${bitmap.width}. Pad the rows with "." to one width.`,
        );
      }
      for (let x = 0; x < row.length; x++) {
        if (row[x] === '#') bitmap.writeSpan(y, x, x + 1, SOLID);
        else if (row[x] !== '.') throw new RangeError(`Row ${y} of the picture has "${row[x]}". Use "#" and "." only.`);
      }
    });
    return bitmap;
  }

  /**
   * Makes a bitmap that is solid where the image's alpha is at least `threshold`, which is 128 if left out. For rules,
   * take the image from {@link loadImage}: some browsers add noise to a canvas's `getImageData`, and the game would
   * then not replay in others.
   */
  static fromAlpha(image: RgbaImage, threshold = 128): Bitmap {
    const { width, height, data } = image;
    const bitmap = new Bitmap(width, height);
    requireRgba(image);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (data[(y * width + x) * 4 + 3] >= threshold) bitmap.pixels[y * bitmap.stride + x] = SOLID;
      }
    }
    bitmap.load(bitmap.pixels);
    return bitmap;
  }

  /** Makes a round mask, which is `2 * radius + 1` pixels across. */
  static circle(radius: number): Bitmap {
    requireRadius(radius);
    const half = Math.round(radius);
    const bitmap = new Bitmap(2 * half + 1, 2 * half + 1);
    bitmap.fillCircle(half, half, radius);
    return bitmap;
  }

  /** Returns its pixels as rows of `#` and `.`, which suits a test. */
  toPicture(): string[] {
    return Array.from({ length: this.height }, (_, y) => {
      let row = '';
      for (let x = 0; x < this.width; x++) row += this.get(x, y) ? '#' : '.';
      return row;
    });
  }

  /** Starts following the changes to this bitmap. */
  watch(): Watcher {
    return new ChangeReader(this.changes).skip();
  }

  /** Whether any solid pixel of `mask`, with its top left at (x, y), lies on a solid pixel. */
  overlaps(mask: Bitmap, x: number, y: number): boolean {
    return firstOverlap(this, mask, Math.floor(x), Math.floor(y)) !== NO_CONTACT;
  }

  /**
   * Returns the first contact of `mask` as it moves from (x, y) by (dx, dy), the start included, or null. No wall is
   * thin enough to slip through, and the way back finds the same.
   */
  sweep(mask: Bitmap, x: number, y: number, dx: number, dy: number): Hit | null {
    const path = wholePath(x, y, dx, dy);
    const step = firstContactStep(this, mask, ...path, Math.abs(path[2]) + Math.abs(path[3]));
    if (step === NO_CONTACT) return null;
    const hit = hitAfter(this, mask, step, path);
    const pixel = firstOverlap(this, mask, hit.x, hit.y);
    [hit.pixelX, hit.pixelY] = [pixel % this.stride, Math.floor(pixel / this.stride)];
    [hit.normalX, hit.normalY] = this.normalAt(hit.pixelX, hit.pixelY) ?? unit(0 - dx, 0 - dy) ?? [0, -1];
    return hit;
  }

  /** Returns the first solid pixel on the way from (x, y) to (x + dx, y + dy), or null. */
  raycast(x: number, y: number, dx: number, dy: number): Hit | null {
    return this.sweep(POINT, x, y, dx, dy);
  }

  /** Returns the unit vector away from the solid pixels around (x, y), or null where they lie evenly on all sides. */
  normalAt(x: number, y: number): [x: number, y: number] | null {
    // The border is continued outwards: ground that runs off the bitmap has no cliff there.
    const overlaps = (_mask: Bitmap, atX: number, atY: number): boolean =>
      this.get(clamp(atX, this.width - 1), clamp(atY, this.height - 1));
    const normal = surfaceNormal({ overlaps }, POINT, x, y);
    return normal.x === 0 && normal.y === 0 ? null : [normal.x, normal.y];
  }

  /** Empties the pixels under `mask`, whose top left is at (x, y). */
  erase(mask: Bitmap, x: number, y: number): number {
    return this.writeMask(mask, Math.floor(x), Math.floor(y), 0);
  }

  /** Makes the pixels under `mask` solid. */
  stamp(mask: Bitmap, x: number, y: number): number {
    return this.writeMask(mask, Math.floor(x), Math.floor(y), SOLID);
  }

  /** `eraseRect` empties a rectangle whose top left is at (x, y), and `fillRect` makes it solid. */
  eraseRect(x: number, y: number, width: number, height: number): number {
    return writeRect(this, x, y, width, height, 0);
  }

  fillRect(x: number, y: number, width: number, height: number): number {
    return writeRect(this, x, y, width, height, SOLID);
  }

  /** `eraseCircle` empties a circle whose middle is at (x, y), and `fillCircle` makes it solid. */
  eraseCircle(x: number, y: number, radius: number): number {
    return writeCircle(this, x, y, radius, 0);
  }

  fillCircle(x: number, y: number, radius: number): number {
    return writeCircle(this, x, y, radius, SOLID);
  }

  /**
   * `eraseLine` empties a line with round ends, and `fillLine` makes it solid. Without a `radius` it is one pixel
   * thick.
   */
  eraseLine(fromX: number, fromY: number, toX: number, toY: number, radius = 0): number {
    return writeLine(this, fromX, fromY, toX, toY, radius, 0);
  }

  fillLine(fromX: number, fromY: number, toX: number, toY: number, radius = 0): number {
    return writeLine(this, fromX, fromY, toX, toY, radius, SOLID);
  }
}

export function requireRgba({ width, height, data }: RgbaImage): void {
  if (data?.length === width * height * 4) return;
  throw new RangeError(
    `A ${width}x${height} image needs ${width * height * 4} bytes of RGBA data, not ${data?.length}.`,
  );
}

export const POINT: Bitmap = Bitmap.fromPicture(['#']);

/** A move as the pixel that it starts on, and the whole pixels across and down to the one that it ends on. */
export type Path = [x: number, y: number, dx: number, dy: number];

export function wholePath(x: number, y: number, dx: number, dy: number): Path {
  const [fromX, fromY] = [Math.floor(x), Math.floor(y)];
  const [across, down] = [endPixel(x, dx) - fromX, endPixel(y, dy) - fromY];
  requireLength(across, down);
  return [fromX, fromY, across, down];
}

/** The hit at a step of a whole path, still without its pixel and its normal. */
export function hitAfter(ground: Pick<Ground, 'overlaps'>, mask: Bitmap, step: number, [x, y, dx, dy]: Path): Hit {
  const before = Math.max(step - 1, 0);
  let [freeX, freeY] = [x + acrossAfter(before, dx, dy), y + downAfter(before, dx, dy)];
  // That step was at a corner, which the path went round the other way.
  if (step > 0 && ground.overlaps(mask, freeX, freeY)) [freeX, freeY] = [freeX - Math.sign(dx), freeY + Math.sign(dy)];
  const [atX, atY] = [x + acrossAfter(step, dx, dy), y + downAfter(step, dx, dy)];
  const fraction = step === 0 ? 0 : step / (Math.abs(dx) + Math.abs(dy));
  return { x: atX, y: atY, freeX, freeY, pixelX: 0, pixelY: 0, fraction, normalX: 0, normalY: 0 };
}

/** With `by` worked out as `to - from`, the sum can fall a last bit short of a whole `to`. */
function endPixel(from: number, by: number): number {
  const rounding = Math.abs(by) * (running.behaviour.endRounding ?? END_ROUNDING);
  const end = from + by;
  return Math.ceil(end) - end <= rounding ? Math.ceil(end) + 0 : Math.floor(end);
}

function clamp(value: number, most: number): number {
  return Math.max(0, Math.min(value, most));
}

function unit(x: number, y: number): [number, number] | null {
  const length = vectorLength(x, y);
  return length === 0 ? null : [x / length, y / length];
}
