// Two ranges of hills for the backdrop. Each repeats sideways without a seam.
import { mix, palette, ramps } from './colors.mjs';
import { banded, noise, Picture, pictures, times } from './picture.mjs';

const WIDTH_PX = 512;
const HEIGHT_PX = 128;

/** Straight lines between random heights from -0.5 to 0.5, `step` apart. It repeats with the picture. */
function jag(at, step, seed) {
  const count = WIDTH_PX / step;
  const cell = Math.floor(at / step);
  const share = at / step - cell;
  return noise((cell + count) % count, seed) * (1 - share) + noise((cell + 1 + count) % count, seed) * share - 0.5;
}

/** How far `x` lies to the right of `from`, by the shorter way round. */
const offset = (x, from) => ((x - from + 1.5 * WIDTH_PX) % WIDTH_PX) - WIDTH_PX / 2;

/** The summits, from the back to the front. */
const PEAKS = [
  [70, 8],
  [205, 24],
  [330, 4],
  [455, 20],
  [118, 26],
  [285, 28],
  [385, 26],
  [18, 34],
  [165, 42],
  [240, 46],
  [420, 44],
  [88, 48],
  [345, 50],
  [490, 48],
];

export function drawFarRidge() {
  const { RIDGE_FAR } = palette;
  const [lit, shaded] = [0xa8709e, 0x57468a].map((top) => times(6, (i) => mix(top, RIDGE_FAR, i / 5)));
  const ridge = new Picture(WIDTH_PX, HEIGHT_PX);
  for (const [seed, [peakX, peakY]] of PEAKS.entries()) {
    ridge.paint((x, y) => {
      const right = offset(x, peakX);
      const rough = Math.min(1, Math.abs(right) / 14) * (9 * jag(x, 16, seed) + 3 * jag(x, 4, seed));
      const depth = y - (peakY + Math.abs(right) * (0.55 + 0.2 * noise(seed, 9)) + rough);
      if (depth < 0) return undefined;
      const spine = Math.min(1, (y - peakY) / 12) * (16 * jag(y, 8, seed) + 4 * jag(y, 2, seed)) + (y - peakY) * 0.15;
      const isLit = right < spine;
      if (isLit && depth < 1.2 && y < 44) return 0xd890a0;
      return banded(isLit ? lit : shaded, (y - 24) / 11, x, y, 0.5);
    });
  }
  return ridge;
}

const [KEEP, SPIRE, ARCHES] = pictures(`
  32.22........ ....3.... ..........................
  32.22.2...... ....3.... ..........................
  3222222...... ...322... ..........................
  32222222..... ...322... ..........................
  .32222222.... ..32222.. ..........................
  .322D2222.2.. ..32222.. ..........................
  .322C222222.. .3222222. ..........................
  .3222222222.. 322222222 ..........................
  .3222222222.. .3222222. ..........................
  .3222221222.. .322D222. ..........................
  .3222221222.. .322C222. ..........................
  .3222222222.. .3222222. 3.33.3....................
  .3222222222.. .3222222. 32222233.33...........3...
  .32D22222222. .3222222. 3222222222223.......3322..
  .32C222D2222. .3222122. 32222222222222.....322222.
  .322222C2222. .3222122. 322...2222...22....2..222.
  .32222222222. .3222222. 32.....22..............22.
  322222222222. .3222222. 32.....22..............22.
  3222222222222 .32D2222. 32.....22......2.......22.
  3222211222222 322C22222 32.....22.....32.......22.
  3222111122222 322222222 32.....22.....322.....3222
  3222111122222 322222222 322...3222...3222.....3222`);

/** Each is a picture and its left edge. */
const RUINS = [
  [KEEP, 96],
  [ARCHES, 109],
  [SPIRE, 292],
  [KEEP, 420],
  [SPIRE, 436],
];

/** How far `x` is from the nearest ruin's middle. */
const distanceToRuin = (x) => Math.min(...RUINS.map(([ruin, left]) => Math.abs(offset(x, left + ruin.width / 2))));

/** The hills swell under the ruins, so that these stand clear of the woods. */
const hillTop = (x) =>
  Math.round(
    52 + 20 * jag(x, 64, 12) + 4 * jag(x, 16, 3) - 18 * Math.exp(-((Math.max(0, distanceToRuin(x) - 9) / 24) ** 2)),
  );

const footTop = (x) => Math.round(84 + 22 * jag(x, 64, 31) + 6 * jag(x, 16, 8));

export function drawNearRidge() {
  const { RIDGE_NEAR } = palette;
  const [body, rim] = [0x382f6a, 0x8a5c94];
  const mist = times(5, (i) => mix(body, 0x53438a, i / 4));
  const ridge = new Picture(WIDTH_PX, HEIGHT_PX);
  for (const [ruin, left] of RUINS) {
    const ground = Math.max(...times(ruin.width, (x) => hillTop(left + x)));
    ridge.stamp(ruin, left, ground - ruin.height);
  }
  ridge.recolor(ramps.steel, [ramps.sky[1], body, rim]);
  ridge.paint((x, y) => (y >= hillTop(x) ? banded(mist, (y - 54) / 7, x, y, 0.5) : undefined));
  drawWoods(ridge, hillTop, body, 1);
  ridge.paint((x, y) => (y >= footTop(x) ? RIDGE_NEAR : undefined));
  return drawWoods(ridge, footTop, RIDGE_NEAR, 1.6);
}

/** Stands of firs along a skyline, where no ruin is. */
function drawWoods(ridge, groundAt, color, scale) {
  for (let x = 0; x < WIDTH_PX; x += 2) {
    if (jag(x, 32, color) < -0.1 || noise(x, color) < 0.5 || distanceToRuin(x) < 22) continue;
    const height = Math.round(scale * (5 + 5 * noise(x, 2)));
    for (let down = 0; down < height + 2; down++) {
      const half = Math.floor(down / 3) - (down > 3 && down % 3 === 0 ? 1 : 0);
      for (let across = -half; across <= half; across++) {
        ridge.set((x + across + WIDTH_PX) % WIDTH_PX, groundAt(x) - height + down, color);
      }
    }
  }
  return ridge;
}
