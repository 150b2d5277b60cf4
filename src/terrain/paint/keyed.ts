// An image on its way into a terrain.
import { type RgbaImage, requireRgba } from '../../bitmap/bitmap.ts';

/** The part of an image that lies inside the terrain, as words whose top left is at `first`. An opaque word is below 0. */
export interface Pixels {
  readonly words: Int32Array;
  readonly first: number;
  readonly stride: number;
  readonly width: number;
  readonly height: number;
}

/** A colour that stands for the material with a bank. */
export interface Key {
  readonly bank: number;
  readonly color: number;
}

/** `map` has an entry for each of some `Pixels`, row by row: NO_KEY, or one more than an index in `keys`. */
export interface Keyed {
  readonly keys: readonly Key[];
  readonly map: Uint16Array;
}

export const NO_KEY = 0;

export function crop(image: RgbaImage, left: number, top: number, width: number, height: number): Pixels {
  requireRgba(image);
  const bytes =
    ArrayBuffer.isView(image.data) && image.data.byteOffset % 4 === 0 ? image.data : Uint8Array.from(image.data);
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  return { words, first: top * image.width + left, stride: image.width, width, height };
}
