export interface Field {
  width: number;
  height: number;
  /**
   * True unless set: the canvas has a pixel for each unit, and is shown at a whole multiple of that unless more than
   * a seventh of the room would go unused. If false, the canvas has the screen's own resolution.
   */
  pixelArt?: boolean;
  /** 0xRRGGBB. Transparent if left out. */
  background?: number;
}

const MOST_WASTED_SHARE = 1 / 7;

/** Device pixels for each unit of the field, when it is fitted into a box of device pixels. */
export function fitScale(field: Field, boxWidth: number, boxHeight: number): number {
  // A box that is a rounding error short of a multiple should still get that multiple.
  const scale = Math.min(boxWidth / field.width, boxHeight / field.height) + 1e-6;
  if (field.pixelArt !== false && Math.floor(scale) >= scale * (1 - MOST_WASTED_SHARE)) return Math.floor(scale);
  return Math.max(1, Math.floor(field.width * scale)) / field.width;
}

const MOST_OFF_CENTRE_PX = 4;

/**
 * How far from `start` to put a box that has `slack` to spare, in CSS pixels, so that it is centred and on a whole device
 * pixel. A place that is a whole CSS pixel too is preferred, since some browsers round to those.
 */
export function centreInset(start: number, slack: number, ratio: number): number {
  const centre = start + slack / 2;
  const reach = Math.min(slack / 2, MOST_OFF_CENTRE_PX);
  for (let place = Math.ceil(centre - reach); place <= centre + reach; place++) {
    if (Number.isInteger(place * ratio) && !Number.isInteger(ratio)) return place - start;
  }
  return Math.round(centre * ratio) / ratio - start;
}
