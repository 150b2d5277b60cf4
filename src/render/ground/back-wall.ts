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
/** A hollow repeats this much of the wall above it. */
const REPEAT_PX = 24;
const [WALL, AIR] = [255, 1];

/** What shows where ground was dug: the level that was last laid, in shadow. */
export class BackWallLook extends BitmapLook {
  private readonly terrain: Terrain;
  /** By bank: 1 if the material leaves a wall. */
  private readonly walled: Uint8Array;
  private level = -1;

  constructor(terrain: Terrain, names: readonly string[]) {
    super(new Bitmap(terrain.width, terrain.height), undefined);
    this.terrain = terrain;
    // Asking for each count refuses an unknown name.
    for (const name of names) terrain.count(name);
    this.walled = Uint8Array.from([0, ...terrain.grid.materials.map(({ name }) => +names.includes(name))]);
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
          // Generated land has paint behind its caves.
          if (codes[at] < fixedFrom ? paints[at] === 0 : !this.walled[grid.palette.owners[codes[at] >> grid.bankShift]])
            continue;
          const isPainted = codes[at] < fixedFrom || grid.palette.isPainted(codes[at]);
          const share = SHADOW_SHARE + (isPainted ? 0 : scatter(x >> 1, y >> 1) % GRAIN_SHARE);
          solid[y * stride + x] = WALL;
          colors[y * width + x] = mix(isPainted ? paints[at] : palette[codes[at]], SHADOW, share) | (0xff << 24);
        }
      }
    });
    fillHollows(solid, stride, this.picture);
    this.ground.load(solid);
    this.repainted.addFrame(0, 0, width, height);
    return false;
  }
}

/** Walls in whatever the air above cannot reach, so that no sky shows in a cave or behind a pocket. */
function fillHollows(solid: Uint8Array, stride: number, { width, height, colors }: BackWallLook['picture']): void {
  const seeds = Array.from({ length: width }, (_, x) => x);
  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (solid[seed] !== 0) continue;
    const row = seed - (seed % stride);
    let [from, to] = [seed, seed];
    while (from > row && solid[from - 1] === 0) from--;
    while (to < row + width && solid[to] === 0) to++;
    solid.fill(AIR, from, to);
    for (const step of [-stride, stride]) {
      if (row + step < 0 || row + step >= solid.length) continue;
      for (let at = from + step; at < to + step; at++) {
        if (solid[at] === 0 && (at === from + step || solid[at - 1] !== 0)) seeds.push(at);
      }
    }
  }
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = y * stride; x < width; x++, at++) {
      if (solid[at] === AIR) solid[at] = 0;
      else if (solid[at] === 0) {
        const up = y >= REPEAT_PX && solid[at - REPEAT_PX * stride] === WALL ? REPEAT_PX : 1;
        colors[y * width + x] = colors[(y - up) * width + x];
        solid[at] = WALL;
      }
    }
  }
}
