// Paint that a view gives to a terrain's fixed materials. The state knows nothing of it.
import { ChangeReader, type RectVisitor } from '../../bitmap/changes.ts';
import { CODES } from '../../terrain/materials.ts';
import { type Pattern, readPattern } from '../../terrain/pattern.ts';
import { SCORCHES } from '../../terrain/storage/palette.ts';
import { MatterPicture, toPaint } from '../../terrain/storage/picture.ts';
import type { Terrain } from '../../terrain/terrain.ts';

export class Dressing {
  /** The terrain's own paints, and the patterns'. One of those has its bank for a fourth byte, so it is asked for once. */
  readonly picture: MatterPicture;
  /** By code: its bank, if it takes a pattern. Those are a material's own colour and its scorches. */
  readonly dressed: Uint8Array = new Uint8Array(CODES);
  private readonly terrain: Terrain;
  private readonly patterns: ((x: number, y: number) => number)[] = [];
  private readonly readers: ChangeReader[];

  constructor(terrain: Terrain, textures: Readonly<Record<string, Pattern | undefined>>) {
    const { grid } = terrain;
    for (const [name, pattern] of Object.entries(textures)) {
      const bank = grid.materials.findIndex((material) => material.name === name && !material.flow) + 1;
      if (bank === 0) throw new RangeError(`A texture is for a fixed material of the terrain, and "${name}" is none.`);
      if (!pattern) continue;
      const first = bank << grid.bankShift;
      this.patterns[bank] = readPattern(pattern);
      this.dressed.fill(bank, first, first + 1 + (grid.palette.scorchOf(bank) ? SCORCHES.length : 0));
    }
    this.terrain = terrain;
    this.picture = new MatterPicture(grid.width, grid.height, grid.stride);
    this.picture.open();
    this.readers = [new ChangeReader(grid.changes), new ChangeReader(grid.picture.changes).skip()];
  }

  update(): void {
    for (const reader of this.readers) reader.take(this.dress);
  }

  private readonly dress: RectVisitor = (left, top, width, height) => {
    const { picture, dressed, patterns } = this;
    const { grid } = this.terrain;
    const { pixels, stride, fixedFrom } = grid;
    const paints = picture.open();
    for (let y = top; y < top + height; y++) {
      for (let x = left, at = y * stride + left; x < left + width; x++, at++) {
        if (pixels[at] < fixedFrom) continue;
        const bank = dressed[pixels[at]];
        if (bank === 0) picture.set(at, grid.paintAt(at));
        else if (paints[at] >>> 24 !== bank) picture.set(at, (toPaint(patterns[bank](x, y)) & 0xffffff) | (bank << 24));
      }
    }
  };
}
