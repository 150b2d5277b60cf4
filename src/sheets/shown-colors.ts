// Colour profiles are left to the browser, which knows every kind of them. This is loaded only for a PNG with one.
import type { RgbaImage } from '../bitmap/bitmap.ts';
import { PROFILE_TYPES, withShown } from './color-profile.ts';
import { PNG_SIGNATURE, type PngChunk } from './png-chunks.ts';

/** The browser gets no others, since it would turn the picture as `eXIf` says, or show a frame of an animation. */
const SHOWN_TYPES = ['IHDR', ...PROFILE_TYPES, 'PLTE', 'tRNS', 'IDAT', 'IEND'];

/** Gives an image its `shown` pixels, if its profile changes any. */
export async function addShownColors(image: RgbaImage, chunks: PngChunk[]): Promise<RgbaImage> {
  const { width, height, data } = image;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) return image;
  const parts = chunks.flatMap(({ type, whole }) => (SHOWN_TYPES.includes(type) ? [whole.slice()] : []));
  const bitmap = await createImageBitmap(new Blob([Uint8Array.from(PNG_SIGNATURE), ...parts])).catch(() => undefined);
  if (!bitmap) return image;
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  const shown = context.getImageData(0, 0, width, height).data;
  let differs = false;
  for (let at = 0; at < data.length; at++) {
    const alpha = data[at | 3];
    // Only rounding changes an alpha, but a browser that guards against fingerprinting may give back anything.
    if (Math.abs(shown[at | 3] - alpha) > 1) return image;
    // The canvas has rounded each colour to what its alpha can hold.
    differs ||= Math.abs(shown[at] - data[at]) * alpha > 255;
  }
  return differs ? withShown(image, shown) : image;
}
