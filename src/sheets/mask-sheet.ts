import type { Bitmap } from '../bitmap/bitmap.ts';
import { packRows } from './pack-rows.ts';
import { Sheet, type SheetSettings } from './sheet.ts';

/** One frame of a {@link maskSheet}. */
export interface MaskFrame {
  /** Its shape. */
  mask: Bitmap;
  /** Its colour, as 0xRRGGBB. */
  color: number;
  /** Its name, which is its index if left out. */
  name?: string;
}

/**
 * Makes a sheet of one-colour frames, painted from masks as they are now. It gives a game without artwork what only a
 * sheet has, such as anchors and animations.
 * @example
 * ```ts
 * const balls = maskSheet([{ mask: Bitmap.circle(4), color: 0xffc857 }], { anchor: [0.5, 0.5] });
 * ```
 */
export function maskSheet(frames: readonly MaskFrame[], settings: SheetSettings = {}): Sheet {
  const { width, height, places } = packRows(frames.map(({ mask }) => mask));
  const cuts = frames.map(({ mask, name }, i) => ({ name, ...places[i], width: mask.width, height: mask.height }));
  const data = new Uint8Array(width * height * 4);
  const pixels = new DataView(data.buffer);
  frames.forEach(({ mask: { spans }, color }, index) => {
    for (let i = 0; i < spans.length; i += 3) {
      const row = (cuts[index].y + spans[i]) * width + cuts[index].x;
      for (let at = row + spans[i + 1]; at < row + spans[i + 2]; at++) pixels.setInt32(4 * at, (color << 8) | 0xff);
    }
  });
  return new Sheet({ width, height, data }, cuts, { name: 'masks', ...settings });
}
