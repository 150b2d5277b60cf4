// A browser's own decoder applies colour profiles, premultiplies, and may add noise to what is read back. This one
// gives the file's very bytes everywhere, so that a mask or a level made from them replays anywhere.
import { type DecodedPng, decode, hasPngSignature } from 'fast-png';
import type { RgbaImage } from '../terrain/bitmap.ts';

const MOST_SIDE_PX = 8192;
/** Where the header, which is always the first chunk, keeps its fields. */
const OFFSETS = { sides: [16, 20], depth: 24, interlace: 28 };

/**
 * Decodes a PNG to 8-bit RGBA, with the same bytes in every browser and in Node, so that rules may make masks and
 * levels from it. It takes any colour type and depth, up to 8192 a side; an interlaced file needs 8 bits or more. An
 * error calls the file by `name`.
 * @example
 * ```ts
 * import { readFileSync } from 'node:fs';
 *
 * const ground = Bitmap.fromAlpha(decodePng(readFileSync('level.png'), 'level.png'));
 * ```
 */
export function decodePng(file: Uint8Array | ArrayBuffer, name = 'The file'): RgbaImage {
  const bytes = file instanceof Uint8Array ? file : new Uint8Array(file);
  if (!hasPngSignature(bytes)) throw new TypeError(`${name} is not a PNG.`);
  try {
    const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const sides = OFFSETS.sides.map((offset) => header.getUint32(offset));
    if (Math.max(...sides) > MOST_SIDE_PX)
      throw new Error(`it is ${sides.join('x')}, and ${MOST_SIDE_PX} a side is the most`);
    // The decoder would misread these.
    if (bytes[OFFSETS.interlace] && bytes[OFFSETS.depth] < 8)
      throw new Error('it has under 8 bits a pixel, so save it without interlacing');
    return toRgba(decode(bytes, { checkCrc: true }));
  } catch (cause) {
    const reason = cause instanceof RangeError ? 'it is cut short or damaged' : (cause as Error).message;
    throw new Error(`${name} cannot be read as a PNG: ${reason}.`, { cause });
  }
}

function toRgba({ width, height, depth, channels, data, palette, transparency }: DecodedPng): RgbaImage {
  if (depth === 8 && channels === 4) return { width, height, data: data as Uint8Array };
  const rgba = new Uint8Array(width * height * 4);
  const most = (1 << depth) - 1;
  const rowLength = depth < 8 ? Math.ceil((width * depth) / 8) : width * channels;
  const sample = (x: number, y: number, channel: number): number =>
    depth < 8
      ? (data[y * rowLength + ((x * depth) >> 3)] >> (8 - depth - ((x * depth) & 7))) & most
      : data[y * rowLength + x * channels + channel];
  const colorChannels = channels < 3 ? 1 : 3;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      // A colour image may carry a palette too, as a hint for displays.
      if (palette && channels === 1) {
        rgba[at + 3] = 255;
        rgba.set(palette[sample(x, y, 0)], at);
        continue;
      }
      let keyedOut = transparency !== undefined;
      for (let i = 0; i < 3; i++) {
        const value = sample(x, y, i % colorChannels);
        rgba[at + i] = Math.round((value * 255) / most);
        keyedOut &&= value === transparency?.[i % colorChannels];
      }
      const alpha = channels > colorChannels ? sample(x, y, colorChannels) : most;
      rgba[at + 3] = keyedOut ? 0 : Math.round((alpha * 255) / most);
    }
  }
  return { width, height, data: rgba };
}
