export interface Art {
  readonly frameCount: number;
  readonly width: number;
  readonly height: number;
  /** Room round the frames makes the atlas a power of two, as Phaser advises. */
  readonly cell: { width: number; height: number };
  /** The share of its width and height at which a sprite is held. */
  readonly anchor: number;
  /** Red, green, blue and alpha. */
  pixelOf(frame: number, x: number, y: number): number[];
}

export const BULLET_FRAMES = [
  { color: 0x3fe0ff, picture: ['.#.', '###', '.#.', '.#.', '.#.', '...', '.#.'] },
  { color: 0xff5fa8, picture: ['.#.', '.#.', '.#.', '.#.', '.#.', '###', '.#.'] },
  { color: 0xffe27a, picture: ['.#.', '#..', '.#.', '..#', '.#.', '#..', '.#.'] },
  { color: 0x6fff6f, picture: ['.#.', '.#.', '##.', '.##', '.#.', '##.', '.##'] },
];

/** Each has one colour. */
export const BULLETS: Art = {
  frameCount: BULLET_FRAMES.length,
  width: 3,
  height: 7,
  cell: { width: 4, height: 8 },
  anchor: 0,
  pixelOf(frame, x, y) {
    const { color, picture } = BULLET_FRAMES[frame];
    return [color >> 16, (color >> 8) & 255, color & 255, picture[y][x] === '#' ? 255 : 0];
  },
};

/** In full colour, each with an opaque body, a translucent rim and empty corners. */
export const DARTS: Art = {
  frameCount: 8,
  width: 12,
  height: 12,
  cell: { width: 16, height: 16 },
  anchor: 0.5,
  pixelOf(frame, x, y) {
    const halfHeight = 6.4 - Math.max(0, x - 3) * 0.62;
    const depth = halfHeight - Math.abs(y + 0.5 - DARTS.height / 2);
    const wave = (phase: number): number =>
      Math.round(128 + 120 * Math.sin(frame * 0.785 + phase + x * 0.3 + y * 0.12));
    return [wave(0), wave(2.1), wave(4.2), depth < 0 ? 0 : depth < 1 ? 128 : 255];
  },
};

/** The frames side by side. */
export function paintAtlas({ frameCount, width, height, cell, pixelOf }: Art): ImageData {
  const image = new ImageData(frameCount * cell.width, cell.height);
  for (let frame = 0; frame < frameCount; frame++) {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++)
        image.data.set(pixelOf(frame, x, y), 4 * (y * image.width + frame * cell.width + x));
    }
  }
  return image;
}

/** Both peers' Canvas renderers draw from a canvas at least as fast as from an image. */
export function atlasCanvas(art: Art): HTMLCanvasElement {
  const image = paintAtlas(art);
  const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}
