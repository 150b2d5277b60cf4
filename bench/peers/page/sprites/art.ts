export const SPRITE_WIDTH_PX = 3;
export const SPRITE_HEIGHT_PX = 7;
/** A pixel of padding round each cell makes the atlas a power of two, as Phaser advises. */
export const ATLAS_CELL_PX = { width: 4, height: 8 };

export const SPRITE_FRAMES = [
  { color: 0x3fe0ff, picture: ['.#.', '###', '.#.', '.#.', '.#.', '...', '.#.'] },
  { color: 0xff5fa8, picture: ['.#.', '.#.', '.#.', '.#.', '.#.', '###', '.#.'] },
  { color: 0xffe27a, picture: ['.#.', '#..', '.#.', '..#', '.#.', '#..', '.#.'] },
  { color: 0x6fff6f, picture: ['.#.', '.#.', '##.', '.##', '.#.', '##.', '.##'] },
];

export function litPixels(picture: readonly string[]): { x: number; y: number }[] {
  return picture.flatMap((row, y) => [...row].flatMap((pixel, x) => (pixel === '#' ? [{ x, y }] : [])));
}

/** The frames side by side, on a canvas: both peers' Canvas renderers draw from one at least as fast as from an image. */
export function paintAtlas(): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = ATLAS_CELL_PX.width * SPRITE_FRAMES.length;
  canvas.height = ATLAS_CELL_PX.height;
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser has no 2D canvas.');
  SPRITE_FRAMES.forEach(({ color, picture }, frame) => {
    context.fillStyle = `#${color.toString(16).padStart(6, '0')}`;
    for (const { x, y } of litPixels(picture)) context.fillRect(frame * ATLAS_CELL_PX.width + x, y, 1, 1);
  });
  return canvas;
}
