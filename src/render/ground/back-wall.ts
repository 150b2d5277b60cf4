import { Bitmap } from '../../bitmap/bitmap.ts';
import { CHUNK_PX } from '../../bitmap/changes.ts';
import { scatter } from '../../terrain/scatter.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import { mix } from '../backend/pixels.ts';
import { BitmapLook } from './bitmap-look.ts';
import { SHADOW } from './shading.ts';

/** In 256ths. What is not painted is given a faint grain. */
const SHADOW_SHARE = 172;
const GRAIN_SHARE = 8;

/** What shows where ground was dug: the level that was last laid, in shadow, wherever it has fixed matter or paint. */
export class BackWallLook extends BitmapLook {
  private readonly terrain: Terrain;
  private level = -1;

  constructor(terrain: Terrain) {
    super(new Bitmap(terrain.width, terrain.height), undefined);
    this.terrain = terrain;
    this.picture = {
      width: terrain.width,
      height: terrain.height,
      colors: new Int32Array(terrain.width * terrain.height),
    };
    this.update();
  }

  update(): boolean {
    const { grid, levels, width, height, fixedFrom } = this.terrain;
    if (this.level === levels.current) return false;
    this.level = levels.current;
    const { colors } = this.picture;
    const palette = new Int32Array(grid.palette.rgba.buffer);
    const solid = new Uint8Array(this.ground.pixels.length);
    const { stride } = this.ground;
    levels.eachChunk((chunk, codes, paints) => {
      const [left, top] = [grid.chunkLeft(chunk), grid.chunkTop(chunk)];
      const [right, bottom] = [Math.min(left + CHUNK_PX, width), Math.min(top + CHUNK_PX, height)];
      for (let y = top; y < bottom; y++) {
        for (let x = left, at = (y - top) * CHUNK_PX; x < right; x++, at++) {
          if (codes[at] < fixedFrom && paints[at] === 0) continue;
          const isPainted = codes[at] < fixedFrom || grid.palette.isPainted(codes[at]);
          const share = SHADOW_SHARE + (isPainted ? 0 : scatter(x >> 1, y >> 1) % GRAIN_SHARE);
          solid[y * stride + x] = 255;
          colors[y * width + x] = mix(isPainted ? paints[at] : palette[codes[at]], SHADOW, share) | (0xff << 24);
        }
      }
    });
    this.ground.load(solid);
    this.repainted.addFrame(0, 0, width, height);
    return false;
  }
}
