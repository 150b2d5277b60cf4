import type { RgbaImage } from '../terrain/bitmap.ts';
import { type FrameCut, Sheet, type SheetSettings } from './sheet.ts';

export interface GridSheetSettings extends SheetSettings {
  /** The size of a frame in pixels. The whole image is one frame if it is left out. */
  grid?: readonly [width: number, height: number];
  /** Pixels round the edge of the image, and between frames. */
  margin?: number;
  spacing?: number;
}

/** Cuts an image into equal frames, numbered from 0 in reading order. */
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
