import type { RgbaImage } from '../bitmap/bitmap.ts';
import { type FrameCut, Sheet, type SheetSettings } from './sheet.ts';

/** What {@link gridSheet} takes. */
export interface GridSheetSettings extends SheetSettings {
  /** The size of a frame in pixels. The whole image is one frame if it is left out. */
  grid?: readonly [width: number, height: number];
  /** `margin` is how many pixels lie round the edge of the image, and `spacing` how many between frames. */
  margin?: number;
  spacing?: number;
}

/**
 * Cuts an image into equal frames, numbered from 0 in reading order. It throws a `RangeError` if not even one fits.
 * @example
 * ```ts
 * const worm = gridSheet(image, { grid: [16, 16], animations: { walk: { frames: [0, 1, 2, 3], ms: 80 } } });
 * ```
 */
export function gridSheet(image: RgbaImage, settings: GridSheetSettings = {}): Sheet {
  const { margin = 0, spacing = 0, name = 'sheet' } = settings;
  const [width, height] = settings.grid ?? [image.width - 2 * margin, image.height - 2 * margin];
  const fits = width + margin <= image.width && height + margin <= image.height;
  if (!(width >= 1 && height >= 1 && spacing >= 0 && fits)) {
    throw new RangeError(
      `Sheet "${name}": a grid of ${width}x${height} does not fit its ${image.width}x${image.height} image.`,
    );
  }
  const cuts: FrameCut[] = [];
  for (let y = margin; y + height <= image.height; y += height + spacing) {
    for (let x = margin; x + width <= image.width; x += width + spacing) cuts.push({ x, y, width, height });
  }
  return new Sheet(image, cuts, settings);
}
