// Paints a cave once its materials are in place: strata, rocks and finds in the earth, a skin on its floors, and light.
import { noise, patterns, type Random } from 'bulwark-engine';
import { FIND_COLORS, FINDS } from '../../../../assets/diggers/finds.ts';
import type { Palette } from '../../../../assets/diggers/palettes.ts';
import type { Ground, MaterialName } from '../materials.ts';
import { FIELD } from '../tuning.ts';
import { between, type Lamp } from './cave.ts';
import { blend, Lighting, rampOf, speckle, toWord } from './colors.ts';
import { DRAWN, drawRock } from './rocks.ts';

const { width: WIDTH, height: HEIGHT } = FIELD;
/** Light reaches this far into the ground. Distances are kept in thirds of a pixel. */
const LIT_PX = 46;
const DEEPEST = 3 * LIT_PX;
const SKIN_PX = 14;

export function paintCave(
  ground: Ground,
  palette: Palette,
  lamps: readonly Lamp[],
  random: Random,
  seed: number,
): void {
  const depths = measureDepths(ground);
  const earth = drawEarth(palette, depths, random, seed);
  const lighting = new Lighting(lamps);
  const shade = (color: number, x: number, y: number): number => {
    const near = 1 - depths[y * WIDTH + x] / DEEPEST;
    return lighting.lit(blend(color, palette.shadow, 0.46 * (1 - near * near)), x, y, 1, 0.25 + 0.9 * near * near);
  };
  growSkin(ground, earth, palette, seed);
  const looks: Record<string, (x: number, y: number) => number> = {
    root: (x, y) => earth[y * WIDTH + x],
    wood: (x, y) => ground.colorAt(x, y) as number,
    rock: patterns.stones(palette.bedrock, { size: 16, seed }),
    stone: patterns.stones(palette.stone, { size: 15, seed }),
    coal: patterns.stones([0x08070c, 0x1c1a26, 0x34324a, 0x8088b0], { size: 6, seed }),
    ice: patterns.stones([0x3878c0, 0x78c0ec, 0xb8ecff, 0xffffff], { size: 17, seed }),
  };
  const paint = (x: number, y: number): number => shade(looks[ground.materialAt(x, y) as string](x, y), x, y);
  ground.fillRect(0, 0, WIDTH, HEIGHT, { paint, only: Object.keys(looks) as MaterialName[] });

  // Most of a cave is earth, and an image is laid several times as fast as a pattern.
  const { pixels, stride } = ground;
  const isEarth = Uint8Array.from({ length: 255 }, (_, code) => Number(ground.materialOf(code) === 'earth'));
  for (let y = 0, at = 0; y < HEIGHT; y++)
    for (let x = 0; x < WIDTH; x++, at++)
      earth[at] = isEarth[pixels[y * stride + x]] ? toWord(shade(earth[at], x, y)) : 0;
  ground.fillImage({ width: WIDTH, height: HEIGHT, data: new Uint8Array(earth.buffer) }, 0, 0, 'earth');
}

/** Moss or ash on all that lies under open air, with a shadow below it. */
function growSkin({ pixels, stride, fixedFrom }: Ground, earth: Int32Array, palette: Palette, seed: number): void {
  const skin = rampOf(palette.skin);
  for (let y = 1; y < HEIGHT - SKIN_PX; y++) {
    for (let x = 0; x < WIDTH; x++) {
      if (pixels[(y - 1) * stride + x] !== 0 || pixels[y * stride + x] < fixedFrom) continue;
      const thickness = 5 + 3 * noise(x / 13, y / 40, seed, 2) + 4 * speckle(x >> 1, 0);
      for (let down = 0, at = y * WIDTH + x; down < thickness + 3; down++, at += WIDTH) {
        const tone = 0.95 - (0.8 * down) / thickness + 0.25 * speckle(x, (y + down) >> 1);
        earth[at] = down < thickness ? skin(tone) : blend(earth[at], palette.shadow, 0.5);
      }
    }
  }
}

/** How far each pixel lies from the nearest that is not fixed. */
function measureDepths({ pixels, stride, fixedFrom }: Ground): Uint8Array {
  const depths = new Uint8Array(WIDTH * HEIGHT);
  for (let y = 0; y < HEIGHT; y++)
    for (let x = 0; x < WIDTH; x++) depths[y * WIDTH + x] = pixels[y * stride + x] >= fixedFrom ? DEEPEST : 0;
  for (const step of [1, -1]) {
    const row = step * WIDTH;
    for (let i = WIDTH + 1, at = step > 0 ? i : depths.length - 1 - i; i < depths.length; i++, at += step) {
      const straight = Math.min(depths[at - step], depths[at - row]) + 3;
      depths[at] = Math.min(depths[at], straight, Math.min(depths[at - row - 1], depths[at - row + 1]) + 4);
    }
  }
  return depths;
}

function drawEarth(palette: Palette, depths: Uint8Array, random: Random, seed: number): Int32Array {
  const picture = new Int32Array(WIDTH * HEIGHT);
  const strata = palette.strata.map((colors) => rampOf(colors));
  const [lifts, sways] = [190, 70].map((size, i) =>
    Float32Array.from({ length: WIDTH }, (_, x) => noise(x / size, 7 * i, seed, 3)),
  );
  const wobbles = Float32Array.from({ length: HEIGHT }, (_, y) => noise(y / 60, 3, seed));
  for (let y = 0, at = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++, at++) {
      if (depths[at] === 0) continue;
      const grain = speckle(x >> 1, y);
      const level = (y + 99 + 46 * lifts[x] + 16 * sways[x] * wobbles[y] + 2 * grain) / 13;
      const band = level | 0;
      const ramp = strata[((speckle(band >> 1, seed & 255) + 0.5) * strata.length) | 0];
      picture[at] = DRAWN | ramp(0.62 + 0.4 * speckle(band, 1) - 0.3 * (level - band) + 0.14 * grain);
    }
  }
  const [rocks, ore] = [palette.rocks.map((colors) => rampOf(colors)), rampOf(palette.ore)];
  const scatter = (tries: number, draw: (x: number, y: number, depthPx: number) => void): void => {
    for (let i = 0; i < tries; i++) {
      const [x, y] = [random.below(WIDTH), random.below(HEIGHT)];
      if (depths[y * WIDTH + x] > 0) draw(x, y, depths[y * WIDTH + x] / 3);
    }
  };
  const rock = (x: number, y: number, least: number, most: number): void =>
    drawRock(picture, random, x, y, between(random, least, most), rocks[random.below(4) ? 0 : 1]);
  scatter(2200, (x, y) => rock(x, y, 1.5, 3.5));
  scatter(900, (x, y) => noise(x / 110, y / 80, seed + 1) > 0.1 && rock(x, y, 5, 14));
  scatter(2600, (x, y) => {
    if (Math.abs(noise(x / 120, y / 90, seed + 2)) < 0.05)
      drawRock(picture, random, x, y, between(random, 1.8, 4), ore);
  });
  scatter(70, (x, y, depthPx) => depthPx > 24 && stamp(picture, FINDS[random.below(FINDS.length)], x, y));
  // Walls and roofs are lined with rocks, and floors are left to their skin.
  scatter(15_000, (x, y, depthPx) => {
    const isFloor = y > 12 && depths[(y - 12) * WIDTH + x] === 0;
    if (depthPx < 11 && !(isFloor && random.below(3))) rock(x, y, 4, 9.5);
  });
  return picture;
}

function stamp(picture: Int32Array, rows: readonly string[], left: number, top: number): void {
  if (left + rows[0].length > WIDTH || top + rows.length > HEIGHT) return;
  for (const [y, row] of rows.entries())
    for (const [x, key] of [...row].entries())
      if (key !== '.') picture[(top + y) * WIDTH + left + x] = FIND_COLORS[key];
}
