import type { RgbaImage } from 'bulwark-engine';
import { ramps } from '../../../../assets/siege/palette.ts';
import { SHIELD_MASK } from '../tools.ts';

const RIM_PX = 2;
const PANE_PX = 6;

/** A bright rim round panes that darken downwards. It is seen through whatever is left of a shield. */
export function drawShieldPicture(): RgbaImage {
  const { width, height } = SHIELD_MASK;
  const data = new Uint8Array(4 * width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const isRim = [-RIM_PX, RIM_PX].some((by) => !SHIELD_MASK.get(x + by, y) || !SHIELD_MASK.get(x, y + by));
      const isSeam = (x + y) % PANE_PX === 0 || (x - y) % PANE_PX === 0;
      const color = ramps.cyan[isRim ? 4 : (y < height / 2 ? 2 : 1) + (isSeam ? 1 : 0)];
      data.set([color >> 16, (color >> 8) & 255, color & 255, 255], 4 * (y * width + x));
    }
  }
  return { width, height, data };
}
