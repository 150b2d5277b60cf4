// Arithmetic on pixels, each the little-endian word that holds its R, G, B and A bytes.

/** Every other byte, so that two channels can be multiplied at once. */
const EVEN_BYTES = 0x00ff00ff;

export const WHITE = 0xffffff;

/** A 0xRRGGBB and an alpha from 0 to 255. */
export function packColor(color: number, alpha = 0xff): number {
  return (alpha << 24) | ((color & 0xff) << 16) | (color & 0xff00) | ((color >> 16) & 0xff);
}

/** Multiplies each channel by that of `by`, in which 255 stands for 1. */
export function multiply(pixel: number, by: number): number {
  return (
    (((pixel & 0xff) * ((by & 0xff) + 1)) >> 8) |
    ((((pixel >> 8) & 0xff) * (((by >> 8) & 0xff) + 1)) & 0xff00) |
    (((((pixel >> 16) & 0xff) * (((by >> 16) & 0xff) + 1)) & 0xff00) << 8) |
    ((((pixel >>> 24) * ((by >>> 24) + 1)) & 0xff00) << 16)
  );
}

/** Multiplies all four channels by a number of 256ths. */
function fade(pixel: number, share: number): number {
  return (
    ((Math.imul(pixel & EVEN_BYTES, share) >>> 8) & EVEN_BYTES) |
    (Math.imul((pixel >>> 8) & EVEN_BYTES, share) & ~EVEN_BYTES)
  );
}

/** The pixel that lies a number of 256ths of the way from one to another. */
export function mix(from: number, to: number, share: number): number {
  const even = Math.imul(from & EVEN_BYTES, 256 - share) + Math.imul(to & EVEN_BYTES, share);
  const odd = Math.imul((from >>> 8) & EVEN_BYTES, 256 - share) + Math.imul((to >>> 8) & EVEN_BYTES, share);
  return ((even >>> 8) & EVEN_BYTES) | (odd & ~EVEN_BYTES);
}

export function premultiply(pixel: number): number {
  return fade(pixel | (0xff << 24), (pixel >>> 24) + 1);
}

export function unpremultiply(pixel: number): number {
  const alpha = pixel >>> 24;
  if (alpha === 0 || alpha === 0xff) return pixel;
  const gain = (0xff0000 / alpha) | 0;
  return (
    (alpha << 24) |
    ((((pixel >> 16) & 0xff) * gain) & 0xff0000) |
    (((((pixel >> 8) & 0xff) * gain) >> 8) & 0xff00) |
    (((pixel & 0xff) * gain) >> 16)
  );
}

/** Lays one premultiplied pixel over another. */
export function over(top: number, under: number): number {
  return (top + fade(under, 256 - (top >>> 24))) | 0;
}

/** Adds two pixels. A channel stops at 255. */
export function add(a: number, b: number): number {
  const even = (a & EVEN_BYTES) + (b & EVEN_BYTES);
  const odd = ((a >>> 8) & EVEN_BYTES) + ((b >>> 8) & EVEN_BYTES);
  return saturate(even) | (saturate(odd) << 8);
}

function saturate(pair: number): number {
  const carries = pair & ~EVEN_BYTES;
  return (pair | (carries - (carries >> 8))) & EVEN_BYTES;
}

/** A copy of RGBA bytes as pixels. */
export function copyPixels(data: ArrayLike<number>): Int32Array {
  return new Int32Array(new Uint8Array(data).buffer);
}
