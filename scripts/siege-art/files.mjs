// Turns pictures into what the game loads: indexed PNGs, and an atlas in Aseprite's format.
import { encode } from 'fast-png';
import { CLEAR } from './colors.mjs';
import { Picture } from './picture.mjs';

const SHEET_WIDTH_PX = 512;
/** Keeps a sprite that is scaled or turned from picking up its neighbour's edge. */
const GAP_PX = 1;

export function indexedPng({ width, height, pixels }) {
  // Sorting puts the clear entry first, which is where the encoder needs it.
  const colors = [...new Set(pixels)].sort((a, b) => a - b);
  if (colors.length > 256) throw new RangeError(`An indexed PNG holds 256 colours, and this has ${colors.length}.`);
  const indexes = new Map(colors.map((color, i) => [color, i]));
  const palette = colors.map((color) =>
    color === CLEAR ? [0, 0, 0, 0] : [color >> 16, (color >> 8) & 255, color & 255, 255],
  );
  return encode(
    {
      width,
      height,
      channels: 1,
      data: Uint8Array.from(pixels, (color) => indexes.get(color)),
      palette: colors[0] === CLEAR ? palette : palette.map((entry) => entry.slice(0, 3)),
    },
    { zlib: { level: 9, mem: 12 } },
  );
}

/** Packs `{ name: { frames, ms, once } }` in rows, tallest first. The atlas keeps the frames in the order given. */
export function pack(animations, image) {
  const cuts = [];
  const frameTags = Object.entries(animations).map(([name, { frames, ms, once }]) => {
    const from = cuts.length;
    cuts.push(...frames.map((picture) => ({ picture, ms })));
    return { name, from, to: cuts.length - 1, repeat: once ? '1' : undefined };
  });
  let [left, top, bottom] = [0, 0, 0];
  for (const cut of cuts.toSorted((a, b) => b.picture.height - a.picture.height)) {
    const { width, height } = cut.picture;
    if (left + width > SHEET_WIDTH_PX) [left, top] = [0, bottom + GAP_PX];
    cut.frame = { x: left, y: top, w: width, h: height };
    left += width + GAP_PX;
    bottom = Math.max(bottom, top + height);
  }
  const sheet = new Picture(SHEET_WIDTH_PX, bottom);
  for (const { picture, frame } of cuts) sheet.stamp(picture, frame.x, frame.y);
  return {
    sheet,
    atlas: { frames: cuts.map(({ frame, ms }) => ({ frame, duration: ms })), meta: { image, frameTags } },
  };
}
