import type { Sheet } from '../../sheets/sheet.ts';
import { copyPixels, premultiply } from '../backend/pixels.ts';
import { remembered } from '../remembered.ts';

/** The fields of a frame in `SheetArt.table`. A shader reads them as two texels. */
export const [X, Y, WIDTH, HEIGHT, LEFT, TOP, ANCHOR_X, ANCHOR_Y, FRAME_FIELDS] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** A sheet in the form that both backends draw from. */
export interface SheetArt {
  /** Premultiplied. */
  readonly pixels: Int32Array;
  /**
   * For each frame, in the image's pixels: where it lies, its upright size, its top left as seen from its anchor, and
   * that anchor as seen from its untrimmed top left. The width of a rotated frame is negative.
   */
  readonly table: Float32Array;
  /** How far each frame reaches from its anchor. */
  readonly radii: Float32Array;
  /** Whether drawing it can give pixels that are neither empty nor opaque. */
  readonly translucent: boolean;
}

export const artOf = /* @__PURE__ */ remembered((sheet: Sheet): SheetArt => {
  const table = new Float32Array(sheet.frames.length * FRAME_FIELDS);
  const radii = Float32Array.from(sheet.frames, (frame, index) => {
    const { x, y, width, height } = frame;
    const [anchorX, anchorY] = [frame.anchorX * frame.fullWidth, frame.anchorY * frame.fullHeight];
    const [left, top] = [frame.offsetX - anchorX, frame.offsetY - anchorY];
    table.set([x, y, frame.rotated ? -width : width, height, left, top, anchorX, anchorY], index * FRAME_FIELDS);
    return Math.hypot(Math.max(-left, left + width), Math.max(-top, top + height));
  });
  const pixels = copyPixels(sheet.image.shown ?? sheet.image.data).map(premultiply);
  const translucent = sheet.smooth || pixels.some((pixel) => pixel && pixel >> 24 !== -1);
  return { pixels, table, radii, translucent };
});
