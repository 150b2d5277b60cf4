/**
 * The size of the picture that a game shows, and how it is fitted into its element. With a {@link Camera}, the world
 * may be larger than this.
 * @example
 * ```ts
 * const field: Field = { width: 480, height: 270, fill: true, background: 0x1b2550 };
 * ```
 */
export interface Field {
  /** `width` and `height` are in the units that the view draws in. */
  width: number;
  height: number;
  /**
   * Unless this is false, the canvas has a pixel for each unit, and is enlarged by a whole number where that leaves no
   * more than a seventh of the room unused. If it is false, the canvas has the screen's own resolution.
   */
  pixelArt?: boolean;
  /** Makes the view wider or taller than `width` and `height`, so that it fills its element at any aspect. */
  fill?: boolean;
  /** A colour as 0xRRGGBB. The canvas is transparent if it is left out. */
  background?: number;
  /**
   * Leaves Pixi's filters, sprite masks and pointer events out of the download, which saves about 12 kB in a game that
   * uses none of them.
   */
  lean?: boolean;
}

const MOST_WASTED_SHARE = 1 / 7;
/** An element that has collapsed to a sliver must not ask for an endless canvas. */
const MOST_GROWTH = 8;

/** Device pixels for each unit of the field, when it is fitted into a box of device pixels. */
export function fitScale(field: Field, boxWidth: number, boxHeight: number): number {
  // A box that is a rounding error short of a multiple should still get that multiple.
  const scale = Math.min(boxWidth / field.width, boxHeight / field.height) + 1e-6;
  const wholeServes = field.fill ? scale >= 1 : Math.floor(scale) >= scale * (1 - MOST_WASTED_SHARE);
  if (field.pixelArt !== false && wholeServes) return Math.floor(scale);
  return Math.max(1, Math.floor(field.width * scale)) / field.width;
}

/** How many units are shown along a side of `units`, in a box of `boxPx` device pixels. */
export function fitSide(field: Field, units: number, boxPx: number, scale: number): number {
  if (!field.fill) return units;
  const filling = field.pixelArt === false ? Math.floor(boxPx + 1e-6) / scale : Math.floor(boxPx / scale + 1e-6);
  return Math.max(units, Math.min(filling, units * MOST_GROWTH));
}

/** An element's box in CSS pixels as it is laid out, whatever transform it is shown with at the moment. */
export function layoutBox(element: HTMLElement): { left: number; top: number; width: number; height: number } {
  const shown = element.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = element;
  // These two are rounded, so the rectangle is the better where they agree.
  return Math.abs(shown.width - width) < 1 && Math.abs(shown.height - height) < 1
    ? shown
    : { left: 0, top: 0, width, height };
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
