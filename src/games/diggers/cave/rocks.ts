import { cosDegrees, type Random, sinDegrees } from 'bulwark-engine';
import { FIELD } from '../tuning.ts';
import { between } from './cave.ts';
import { blend, type Ramp, speckle } from './colors.ts';

const FACETS = 6;
/** Rocks lie flatter than they are wide, and have a flat face out to this share of their size. */
const SQUASH = 1.3;
const FACE_SHARE = 0.58;
/** A pixel of a picture that has been drawn on. */
export const DRAWN = 1 << 24;

/** Draws a faceted rock, lit from the top left and with a shadow under it, on a picture of the field's size. */
export function drawRock(picture: Int32Array, random: Random, x: number, y: number, radius: number, ramp: Ramp): void {
  const [turn, tone] = [360 * random.fraction(), between(random, 0.36, 0.6)];
  const [outX, outY, lights]: number[][] = [[], [], []];
  for (let i = 0; i < FACETS; i++) {
    const [degrees, reach] = [
      turn + (360 / FACETS) * (i + between(random, -0.25, 0.25)),
      radius * between(random, 0.75, 1),
    ];
    [outX[i], outY[i]] = [cosDegrees(degrees) / reach, (SQUASH * sinDegrees(degrees)) / reach];
    lights[i] = -reach * (0.12 * outX[i] + 0.22 * outY[i]);
  }
  const [reach, rim] = [Math.ceil(1.25 * radius) + 1, 1 + 1.3 / radius];
  for (let atY = Math.max(y - reach, 0); atY < Math.min(y + reach, FIELD.height); atY++) {
    for (let atX = Math.max(x - reach, 0); atX < Math.min(x + reach, FIELD.width); atX++) {
      let out = 0;
      let facet = 0;
      for (let i = 0; i < FACETS; i++) {
        const along = (atX - x) * outX[i] + (atY - y) * outY[i];
        if (along <= out) continue;
        out = along;
        facet = i;
      }
      const at = atY * FIELD.width + atX;
      if (out < 1)
        picture[at] = DRAWN | ramp(tone + (out > FACE_SHARE ? lights[facet] : 0.04) + 0.09 * speckle(atX, atY));
      else if (out < rim + (atY > y ? 1.5 / radius : 0) && picture[at] !== 0)
        picture[at] = DRAWN | blend(picture[at], ramp(0), 0.6);
    }
  }
}
