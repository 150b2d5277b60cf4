function luminance(color) {
  const [red, green, blue] = [16, 8, 0]
    .map((shift) => ((color >> shift) & 255) / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's contrast ratio of two 0xRRGGBB colours, from 1 to 21. */
export function contrast(first, second) {
  const [darker, lighter] = [first, second].map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}
