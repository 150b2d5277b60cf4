import { Random, type RgbaImage } from 'bulwark-engine';
import { STRIP_PX } from '../islands.ts';
import type { StormWorld } from '../world.ts';

/** From an island's spine to its skin: the deeper the storm digs, the hotter the rock that it lays bare. */
const STRATA = [0xfff6d0, 0xffe27a, 0xffbb45, 0xff8a34, 0xf05a38, 0xc83f52, 0x97356b, 0x6a3a85];
const TURF = 0x52e892;
const TURF_PX = 5;

/** The picture that shows through the terrain. */
export function paintRock({ width, height, islands }: StormWorld): RgbaImage {
  const data = new Uint8Array(width * height * 4);
  const grain = new Random(0);
  for (let x = 0; x < width; x++) {
    const strip = Math.floor(x / STRIP_PX);
    for (const below of [0, 1]) {
      const reach = islands.reach[2 * strip + below];
      for (let depth = 0; depth < reach; depth++) {
        const layer = Math.min(Math.floor((depth / reach) * STRATA.length + 0.7 * grain.fraction()), STRATA.length - 1);
        const color = !below && depth >= reach - TURF_PX ? TURF : STRATA[layer];
        const at = ((islands.spine[strip] + (below ? depth : -1 - depth)) * width + x) * 4;
        data[at] = color >> 16;
        data[at + 1] = color >> 8;
        data[at + 2] = color;
        data[at + 3] = 0xff;
      }
    }
  }
  return { width, height, data };
}
