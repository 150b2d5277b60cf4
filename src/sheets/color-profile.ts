import type { RgbaImage } from '../bitmap/bitmap.ts';
import type { PngChunk } from './png-chunks.ts';

/** The chunks that say what a PNG's colours mean. Each overrules those after it. */
export const PROFILE_TYPES = ['cICP', 'iCCP', 'sRGB', 'gAMA', 'cHRM'];

/** Whether a browser may show other colours than the file's bytes. */
export function needsProfile(chunks: readonly PngChunk[]): boolean {
  return (PROFILE_TYPES.find((type) => chunks.some((chunk) => chunk.type === type)) ?? 'sRGB') !== 'sRGB';
}

/** It is not enumerable, so that `{ ...image, data }` shows its new data. */
export function withShown(image: RgbaImage, shown: Uint8ClampedArray): RgbaImage {
  return Object.defineProperty(image, 'shown', { value: shown });
}
