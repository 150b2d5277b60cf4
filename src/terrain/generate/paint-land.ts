// Gives generated land its textures.
import type { RgbaImage } from '../../bitmap/bitmap.ts';
import { readPattern } from '../pattern.ts';
import type { MatterGrid } from '../storage/grid.ts';
import { toPaint } from '../storage/picture.ts';
import type { LandPattern } from './patterns.ts';

type Textures = Map<string | null | undefined, LandPattern>;

/** The depth of a cave's back wall, and of what lies under liquid or powder: more than any terrain has. */
const BURIED_PX = 4096;

export function readTextures(
  { materials }: MatterGrid,
  given: Record<string, RgbaImage | LandPattern | undefined>,
): Textures {
  const textures: Textures = new Map();
  for (const [name, pattern] of Object.entries(given)) {
    if (!materials.some((material) => material.name === name && !material.flow)) {
      throw new RangeError(`A texture is for a fixed material of the terrain, and "${name}" is none.`);
    }
    if (pattern) textures.set(name, readPattern(pattern));
  }
  return textures;
}

/** `behind` names what was hollowed out at a pixel. Its paint goes into the picture all the same, for a back wall to show. */
export function paintLand(grid: MatterGrid, textures: Textures, behind: (x: number, y: number) => string | null): void {
  const { pixels, picture, palette, stride, width, height, fixedFrom, bankShift } = grid;
  picture.clear();
  if (textures.size === 0) return;
  const paints = picture.open();
  const byBank = [undefined, ...grid.materials.map(({ name }) => textures.get(name))];
  const codes = byBank.map((pattern, bank) => (pattern ? palette.paintedCodeOf(bank) : 0));
  // First, since a pattern may throw.
  picture.touch(0, 0, width, height);
  grid.touch(0, 0, width, height, true);
  const depths = new Int32Array(width);
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = y * stride; x < width; x++, at++) {
      const isFixed = pixels[at] >= fixedFrom;
      const bank = pixels[at] >> bankShift;
      const pattern = isFixed ? byBank[bank] : textures.get(behind(x, y));
      if (pattern) paints[at] = toPaint(pattern(x, y, isFixed ? depths[x] : BURIED_PX));
      if (codes[bank] !== 0) pixels[at] = codes[bank];
      depths[x] = pixels[at] === 0 ? 0 : isFixed ? depths[x] + 1 : BURIED_PX;
    }
  }
}
