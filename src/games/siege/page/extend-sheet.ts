// On the canvas each batch costs a pass over the screen, and tints and flips make one several times slower. So Siege has a
// single plain batch, and whatever would need those is a frame of its own.
import { Sheet } from 'bulwark-engine/sheets';
import { ramps, TURF, tileColors, WHITE } from '../../../../assets/siege/palette.ts';
import { CLAY, GROUND } from '../materials.ts';

export interface ExtendedSheet {
  readonly sprites: Sheet;
  /** Add one of these to the index of a frame as it was drawn. */
  readonly mirrored: number;
  readonly white: number;
  /** A stretch of a beam, `BEAM_STRETCH_PX` long. */
  readonly beam: number;
  /** The frame of a chip of debris, in the colour that is nearest to this one. */
  chip(color: number): number;
}

export const BEAM_STRETCH_PX = 12;
const BEAM_ROWS = [ramps.fire[1], ramps.fire[3], WHITE, WHITE, WHITE, ramps.fire[3], ramps.fire[1]];
const CHIP_PX = 2;
const CHIP_COLORS = [
  TURF,
  CLAY.color,
  ...Object.values(GROUND).map(({ color }) => color),
  ...tileColors,
  ...Object.values(ramps).flat(),
];
const CHANNEL_SHIFTS = [16, 8, 0];

/** The image is the drawn one, then its mirror, then its white shadow, and then a strip for the beam and the chips. */
export function extendSheet({ image, frames, name }: Sheet): ExtendedSheet {
  const { width, height } = image;
  const stripY = 3 * height;
  const data = new Uint8Array(4 * width * (stripY + BEAM_ROWS.length));
  const paint = (x: number, y: number, wide: number, high: number, color: number): void => {
    const pixel = [...CHANNEL_SHIFTS.map((shift) => (color >> shift) & 255), 255];
    for (let i = 0; i < wide * high; i++) data.set(pixel, 4 * ((y + Math.floor(i / wide)) * width + x + (i % wide)));
  };
  const [pixels, area] = [new Uint32Array(data.buffer), width * height];
  data.set(image.data);
  for (let at = 0; at < area; at++) {
    pixels[area + at + width - 1 - 2 * (at % width)] = pixels[at];
    pixels[2 * area + at] = image.data[4 * at + 3] ? 0xffffffff : 0;
  }
  for (const [row, color] of BEAM_ROWS.entries()) paint(0, stripY + row, BEAM_STRETCH_PX + 1, 1, color);
  const perRow = Math.floor((width - 2 * BEAM_STRETCH_PX) / CHIP_PX);
  const chips = CHIP_COLORS.map((color, i) => {
    const [x, y] = [2 * BEAM_STRETCH_PX + CHIP_PX * (i % perRow), stripY + CHIP_PX * Math.floor(i / perRow)];
    paint(x, y, CHIP_PX, CHIP_PX, color);
    return { x, y, width: CHIP_PX, height: CHIP_PX };
  });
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
    ...chips,
  ];
  const sprites = new Sheet({ width, height: stripY + BEAM_ROWS.length, data }, cuts, { name, anchor: [0.5, 0.5] });
  const beam = 3 * frames.length;
  const nearest = new Map<number, number>();
  const chip = (color: number): number => {
    if (!nearest.has(color)) nearest.set(color, nearestColor(color));
    return beam + 1 + (nearest.get(color) as number);
  };
  return { sprites, mirrored: frames.length, white: 2 * frames.length, beam, chip };
}

function nearestColor(color: number): number {
  const distances = CHIP_COLORS.map((other) =>
    Math.hypot(...CHANNEL_SHIFTS.map((shift) => ((color >> shift) & 255) - ((other >> shift) & 255))),
  );
  return distances.indexOf(Math.min(...distances));
}
