// Where the camera starts, and how it shows the whole field.
import type { Camera } from 'bulwark-engine/render';
import { FIELD } from '../tuning.ts';

/** With room for a tall screen above, and for the tray below. */
export const BOUNDS = { y: -360, width: FIELD.width, height: FIELD.height + 360 + 24 };
/** About this much of the world is in view at first, unless a tile would then be too small to read and to grab. */
const FIRST_VIEW = { width: 900, height: 680 };
const LEAST_CSS_PER_PIXEL = 0.8;
const MOST_CSS_PER_PIXEL = 3;
/** A zoom this near to a whole number of the canvas's pixels becomes that, which is sharper and draws faster. */
const ROUNDING_SHARE = 0.15;
/** Of the world, under the plateau: a share of the view, within limits. */
const UNDERGROUND = { share: 0.3, leastPx: 95 };

/** The size of a view, in its own units. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  readonly canvasPxPerUnit: number;
  readonly cssPxPerUnit: number;
}

export function showBase(camera: Camera, { width, height, canvasPxPerUnit, cssPxPerUnit }: Frame): void {
  const fitting = Math.min(width / FIRST_VIEW.width, height / FIRST_VIEW.height);
  const canvasPx = canvasPxPerUnit * Math.max(fitting, LEAST_CSS_PER_PIXEL / cssPxPerUnit, width / FIELD.width);
  const whole = Math.max(Math.round(canvasPx), Math.ceil((canvasPxPerUnit * width) / FIELD.width));
  const mayRound =
    whole > canvasPx
      ? whole / canvasPx - 1 < ROUNDING_SHARE
      : whole / canvasPxPerUnit >= LEAST_CSS_PER_PIXEL / cssPxPerUnit && 1 - whole / canvasPx < ROUNDING_SHARE;
  camera.zoom = (mayRound ? whole : canvasPx) / canvasPxPerUnit;
  camera.settings.minZoom = width / FIELD.width;
  camera.settings.maxZoom = Math.max(MOST_CSS_PER_PIXEL / cssPxPerUnit, 2 * camera.zoom);
  const viewPx = height / camera.zoom;
  const undergroundPx =
    viewPx < FIRST_VIEW.height * (1 - UNDERGROUND.share) ? UNDERGROUND.leastPx : UNDERGROUND.share * viewPx;
  camera.jumpTo(FIELD.coreX, FIELD.plateauY + undergroundPx - viewPx / 2);
}

/** For a stage whose canvas has the screen's own pixels. */
export function frameOf({ width, height, scale }: { width: number; height: number; scale: number }): Frame {
  return { width, height, canvasPxPerUnit: scale, cssPxPerUnit: scale / devicePixelRatio };
}
