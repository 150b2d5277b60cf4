// Frames that are made from the drawn ones. No tint turns a sprite white, and on the canvas a batch that can flip is several
// times slower than a plain one.
import { Sheet } from 'bulwark-engine/sheets';
import { ramps, WHITE } from '../../../../assets/siege/palette.ts';

export interface ExtendedSheet {
  readonly sprites: Sheet;
  /** Add one of these to the index of a frame as it was drawn. */
  readonly mirrored: number;
  readonly white: number;
  /** A stretch of a beam, `BEAM_STRETCH_PX` long. */
  readonly beam: number;
}

export const BEAM_STRETCH_PX = 12;
const BEAM_ROWS = [ramps.fire[1], ramps.fire[3], WHITE, WHITE, WHITE, ramps.fire[3], ramps.fire[1]];

/** The image is the drawn one, then its mirror, then its white shadow, and then a strip for the beam. */
export function extendSheet({ image, frames, name }: Sheet): ExtendedSheet {
  const { width, height } = image;
  const stripY = 3 * height;
  const data = new Uint8Array(4 * width * (stripY + BEAM_ROWS.length));
  const [pixels, area] = [new Uint32Array(data.buffer), width * height];
  data.set(image.data);
  for (let at = 0; at < area; at++) {
    pixels[area + at + width - 1 - 2 * (at % width)] = pixels[at];
    pixels[2 * area + at] = image.data[4 * at + 3] ? 0xffffffff : 0;
  }
  for (const [row, color] of BEAM_ROWS.entries()) {
    const pixel = [color >> 16, (color >> 8) & 255, color & 255, 255];
    for (let x = 0; x <= BEAM_STRETCH_PX; x++) data.set(pixel, 4 * ((stripY + row) * width + x));
  }
  const cuts = [
    ...frames,
    ...frames.map((frame) => ({
      ...frame,
      name: `${frame.name} mirrored`,
      x: width - frame.x - frame.width,
      y: frame.y + height,
    })),
    ...frames.map((frame) => ({ ...frame, name: `${frame.name} white`, y: frame.y + 2 * height })),
    // A pixel longer than its stretch, so that a slanting beam has no gaps.
    { x: 0, y: stripY, width: BEAM_STRETCH_PX + 1, height: BEAM_ROWS.length },
  ];
  const sprites = new Sheet({ width, height: stripY + BEAM_ROWS.length, data }, cuts, { name, anchor: [0.5, 0.5] });
  return { sprites, mirrored: frames.length, white: 2 * frames.length, beam: 3 * frames.length };
}
