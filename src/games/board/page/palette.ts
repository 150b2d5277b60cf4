/** By rank: 2, 4, 8 … 131072. Neighbours differ in lightness as well as in hue. */
const TILE_COLORS = [
  0xffe9a8, 0xffc857, 0xff9440, 0xcf2f1c, 0xff7fb0, 0xb5179e, 0xb79bff, 0x4f3fe0, 0x5cc2ff, 0x007f87, 0x3df08c,
  0x1d6b1f, 0xc9f227, 0x8a3b12, 0x9ff5ec, 0x14296e, 0x74062f,
];
const BEYOND_COLOR = 0x08080c;

const SHADE_COLOR = 0x808080;
const SHADE_OPACITY = 0.55;

export const BOARD_COLORS = {
  light: { board: 0xcfc5b0, cell: 0xe6dfce, ring: 0x1b1f33 },
  dark: { board: 0x2b3252, cell: 0x1a1f36, ring: 0xffffff },
};
/** Tiles glare on a dark page unless they are dimmed a little. */
const DARK_THEME_DIMMING = 0.08;

/** A tile's fill, with the grey shade over it if it is selected, and whichever ink stands out more from that. */
export function tileColors(rank: number, dark: boolean, selected: boolean): { fill: number; ink: number } {
  const plain = mix(TILE_COLORS[rank - 1] ?? BEYOND_COLOR, 0x000000, dark ? DARK_THEME_DIMMING : 0);
  const fill = selected ? mix(plain, SHADE_COLOR, SHADE_OPACITY) : plain;
  // Black and white do equally well, at 4.58:1, on a fill of this luminance.
  return { fill, ink: luminance(fill) > 0.179 ? 0x000000 : 0xffffff };
}

function channels(color: number): number[] {
  return [color >> 16, (color >> 8) & 0xff, color & 0xff];
}

function mix(under: number, over: number, opacity: number): number {
  const top = channels(over);
  return channels(under).reduce((sum, value, i) => (sum << 8) | Math.round(value + (top[i] - value) * opacity), 0);
}

function luminance(color: number): number {
  const [red, green, blue] = channels(color).map((byte) => {
    const value = byte / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
