export interface Field {
  width: number;
  height: number;
  /**
   * True unless set: the canvas has a pixel for each unit, and is shown at a whole multiple of that. If false, the
   * canvas has the screen's own resolution.
   */
  pixelArt?: boolean;
  /** 0xRRGGBB. Transparent if left out. */
  background?: number;
}

/** Device pixels for each unit of the field, when it is fitted into a box of device pixels. */
export function fitScale(field: Field, boxWidth: number, boxHeight: number): number {
  // A box that is a rounding error short of a multiple should still get that multiple.
  const scale = Math.min(boxWidth / field.width, boxHeight / field.height) + 1e-6;
  if (field.pixelArt !== false && scale >= 1) return Math.floor(scale);
  return Math.max(1, Math.floor(field.width * scale)) / field.width;
}
