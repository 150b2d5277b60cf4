// Eight darts of 12x12 in full colour, each with an opaque body, a translucent rim and empty corners.
export const SIDE_PX = 12;
export const FRAME_COUNT = 8;
/** Room between the frames makes the atlas a power of two, as Phaser advises. */
export const CELL_PX = 16;

/** Red, green, blue and alpha. */
export function pixelOf(frame: number, x: number, y: number): number[] {
  const halfHeight = 6.4 - Math.max(0, x - 3) * 0.62;
  const depth = halfHeight - Math.abs(y + 0.5 - SIDE_PX / 2);
  const wave = (phase: number): number => Math.round(128 + 120 * Math.sin(frame * 0.785 + phase + x * 0.3 + y * 0.12));
  return [wave(0), wave(2.1), wave(4.2), depth < 0 ? 0 : depth < 1 ? 128 : 255];
}

export function paintAtlas(): ImageData {
  const image = new ImageData(FRAME_COUNT * CELL_PX, CELL_PX);
  for (let frame = 0; frame < FRAME_COUNT; frame++) {
    for (let y = 0; y < SIDE_PX; y++) {
      for (let x = 0; x < SIDE_PX; x++)
        image.data.set(pixelOf(frame, x, y), 4 * (y * image.width + frame * CELL_PX + x));
    }
  }
  return image;
}

export function atlasCanvas(): HTMLCanvasElement {
  const image = paintAtlas();
  const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}
