import type { RgbaImage } from '../bitmap/bitmap.ts';
import { withShown } from './color-profile.ts';
import { packRows } from './pack-rows.ts';

/** Few devices have larger textures. */
const MOST_SIDE_PX = 16_384;

/** Puts the pages of a sheet side by side in one image, so that a batch still draws all of them in one call. */
export function joinPages(
  pages: readonly RgbaImage[],
  name: string,
): { image: RgbaImage; places: { x: number; y: number }[] } {
  const { width, height, places } = packRows(pages);
  if (pages.length === 1) return { image: pages[0], places };
  if (Math.max(width, height) > MOST_SIDE_PX) {
    throw new RangeError(
      `Sheet "${name}": its ${pages.length} pages come to ${width}x${height}, and ${MOST_SIDE_PX} a side is the most.`,
    );
  }
  const join = (bytesOf: (page: RgbaImage) => RgbaImage['data']): Uint8ClampedArray => {
    const joined = new Uint8ClampedArray(4 * width * height);
    pages.forEach((page, index) => {
      const { x, y } = places[index];
      for (let row = 0, length = 4 * page.width; row < page.height; row++)
        joined.set(bytesOf(page).subarray(row * length, (row + 1) * length), 4 * ((y + row) * width + x));
    });
    return joined;
  };
  const image = { width, height, data: join(({ data }) => data) };
  const shown = pages.some(({ shown }) => shown) && join(({ shown, data }) => shown ?? data);
  return { image: shown ? withShown(image, shown) : image, places };
}
