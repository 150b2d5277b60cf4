// A browser's own decoder applies colour profiles, premultiplies, and may add noise to what is read back. This one
// gives the file's very bytes everywhere, so that a mask or a level made from them replays anywhere.
import { Unzlib } from 'fflate';
import type { RgbaImage } from '../bitmap/bitmap.ts';
import { DAMAGED, PNG_SIGNATURE, type PngChunk, readChunks } from './png-chunks.ts';

const MOST_SIDE_PX = 8192;
/** Deflate makes at most this many bytes from one. */
const MOST_GROWTH = 1032;
/** Unpacking goes by steps, so that it can stop at the image's size however much more the file holds. */
const STEP_BYTES = 4096;
const INDEXED = 3;
/** For each colour type, how many samples a pixel has, and how many bits each may have. */
const KINDS: Record<number, [channels: number, depths: number[]]> = {
  0: [1, [1, 2, 4, 8, 16]],
  2: [3, [8, 16]],
  [INDEXED]: [1, [1, 2, 4, 8]],
  4: [2, [8, 16]],
  6: [4, [8, 16]],
};
/** The passes of a plain image and of an interlaced one: the first pixel of each, and its steps across and down. */
const PASSES = [
  [[0, 0, 1, 1]],
  [
    [0, 0, 8, 8],
    [4, 0, 8, 8],
    [0, 4, 4, 8],
    [2, 0, 4, 4],
    [0, 2, 2, 4],
    [1, 0, 2, 2],
    [0, 1, 1, 2],
  ],
];

/**
 * Decodes a PNG to 8-bit RGBA, with the same bytes in every browser and in Node, so that rules may make masks and
 * levels from it. It takes any PNG of up to 8192 a side. It applies no colour profile, so use {@link loadImage} for a
 * picture that is to be drawn. An error calls the file by `name`.
 * @example
 * ```ts
 * import { readFileSync } from 'node:fs';
 *
 * const ground = Bitmap.fromAlpha(decodePng(readFileSync('level.png'), 'level.png'));
 * ```
 */
export function decodePng(file: Uint8Array | ArrayBuffer, name = 'The file'): RgbaImage {
  return readPng(file, name).image;
}

/** @internal */
export function readPng(bytes: Uint8Array | ArrayBuffer, name: string): { image: RgbaImage; chunks: PngChunk[] } {
  const file = bytes instanceof Uint8Array ? bytes : new Uint8Array(bytes);
  if (PNG_SIGNATURE.some((byte, at) => file[at] !== byte)) throw new TypeError(`${name} is not a PNG.`);
  try {
    const chunks = readChunks(file);
    return { image: decodeChunks(chunks), chunks };
  } catch (cause) {
    const reason = cause instanceof RangeError ? DAMAGED : (cause as Error).message;
    throw new Error(`${name} cannot be read as a PNG: ${reason}.`, { cause });
  }
}

function decodeChunks(chunks: PngChunk[]): RgbaImage {
  const dataOf = (type: string): Uint8Array => chunks.find((chunk) => chunk.type === type)?.data ?? new Uint8Array();
  const header = new DataView(Uint8Array.from(dataOf('IHDR')).buffer);
  const [width, height] = [header.getUint32(0), header.getUint32(4)];
  const [depth, type, compression, filtering, interlace] = dataOf('IHDR').subarray(8);
  const [channels, depths] = KINDS[type] ?? [0, []];
  if (Math.max(width, height) > MOST_SIDE_PX)
    throw new Error(`it is ${width}x${height}, and ${MOST_SIDE_PX} a side is the most`);
  const palette = type === INDEXED ? dataOf('PLTE') : undefined;
  const isKnown = depths.includes(depth) && !compression && !filtering && PASSES[interlace];
  if (!(isKnown && width && height) || palette?.length === 0) throw new Error(DAMAGED);

  const rows = PASSES[interlace].flatMap(([left, top, across, down]) => {
    const pixels = Math.ceil((width - left) / across);
    const bytes = Math.ceil((pixels * channels * depth) / 8);
    const length = pixels > 0 ? Math.ceil((height - top) / down) : 0;
    return Array.from({ length }, (_, i) => ({ first: (top + i * down) * width + left, across, pixels, bytes, i }));
  });
  const unpacked = unpack(
    chunks.flatMap(({ type, data }) => (type === 'IDAT' ? [data] : [])),
    rows.reduce((sum, { bytes }) => sum + 1 + bytes, 0),
  );
  const data = new Uint8Array(4 * width * height);
  const writePixel = pixelWriter(data, channels, depth, palette, dataOf('tRNS'));
  let start = 1;
  for (const { first, across, pixels, bytes, i } of rows) {
    const row = unpacked.subarray(start, start + bytes);
    const above = i > 0 ? unpacked.subarray(start - 1 - bytes, start - 1) : new Uint8Array(bytes);
    unfilter(unpacked[start - 1], row, above, Math.ceil((channels * depth) / 8));
    if (channels === 4 && depth === 8 && across === 1) data.set(row, 4 * first);
    else for (let x = 0; x < pixels; x++) writePixel(row, x, 4 * (first + x * across));
    start += 1 + bytes;
  }
  return { width, height, data };
}

function unpack(parts: Uint8Array[], size: number): Uint8Array {
  if (size > MOST_GROWTH * parts.reduce((sum, { length }) => sum + length, 0)) throw new Error(DAMAGED);
  const unpacked = new Uint8Array(size);
  let filled = 0;
  const stream = new Unzlib((bytes) => {
    unpacked.set(bytes.subarray(0, size - filled), filled);
    filled += bytes.length;
  });
  for (const part of parts) {
    for (let at = 0; at < part.length && filled < size; at += STEP_BYTES)
      stream.push(part.subarray(at, at + STEP_BYTES));
  }
  if (filled < size) throw new Error(DAMAGED);
  return unpacked;
}

/** A row is stored as its differences from a guess, which `filter` makes from the pixels to the left and above. */
function unfilter(filter: number, row: Uint8Array, above: Uint8Array, pixelBytes: number): void {
  if (filter > 4) throw new Error(DAMAGED);
  if (filter === 0) return;
  for (let at = 0; at < row.length; at++) {
    const left = at < pixelBytes ? 0 : row[at - pixelBytes];
    const up = above[at];
    if (filter < 4) {
      row[at] += filter === 1 ? left : filter === 2 ? up : (left + up) >> 1;
      continue;
    }
    const corner = at < pixelBytes ? 0 : above[at - pixelBytes];
    const toLeft = Math.abs(up - corner);
    const toUp = Math.abs(left - corner);
    const toCorner = Math.abs(left + up - 2 * corner);
    row[at] += toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner;
  }
}

/** `clear` is an alpha for each of the first colours of a palette, or else the one colour that stands for nothing. */
function pixelWriter(
  rgba: Uint8Array,
  channels: number,
  depth: number,
  palette: Uint8Array | undefined,
  clear: Uint8Array,
): (row: Uint8Array, x: number, at: number) => void {
  const most = (1 << depth) - 1;
  const colors = channels < 3 ? 1 : 3;
  const isKeyed = channels === colors && clear.length >= 2 * colors;
  const sample = (row: Uint8Array, index: number, bits = depth): number =>
    bits === 16
      ? (row[2 * index] << 8) | row[2 * index + 1]
      : (row[(index * bits) >> 3] >> (8 - bits - ((index * bits) & 7))) & most;
  if (palette) {
    return (row, x, at) => {
      const index = sample(row, x);
      for (let i = 0; i < 3; i++) rgba[at + i] = palette[3 * index + i] ?? 0;
      rgba[at + 3] = clear[index] ?? 255;
    };
  }
  const byteOf = Uint8Array.from({ length: most + 1 }, (_, value) => Math.round((value * 255) / most));
  return (row, x, at) => {
    let isClear = isKeyed;
    for (let i = 0; i < 3; i++) {
      const value = sample(row, x * channels + (i % colors));
      rgba[at + i] = byteOf[value];
      isClear &&= value === (sample(clear, i % colors, 16) & most);
    }
    rgba[at + 3] = channels > colors ? byteOf[sample(row, x * channels + colors)] : isClear ? 0 : 255;
  };
}
