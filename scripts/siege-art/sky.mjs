// The dusk behind the field. It is dark and calm where the enemy flies, and brightest just above the hills.
import { mix, ramps, WHITE } from './colors.mjs';
import { banded, noise, Picture, times } from './picture.mjs';

const WIDTH_PX = 1024;
const HEIGHT_PX = 384;
const HORIZON_Y = 211;
const SUN_X = 400;
const PLANET = { x: 668, y: 70, radius: 36 };

/** The palette's sky with two more steps between each pair of its colours. */
const TONES = times(3 * ramps.sky.length - 2, (i) =>
  mix(ramps.sky[Math.floor(i / 3)], ramps.sky[Math.ceil(i / 3)], (i % 3) / 3),
);

/** The index in `TONES` of the clear sky. Below the horizon it darkens again, since caves show it. */
function glowAt(x, y) {
  const nearSun = Math.exp(-(((x - SUN_X) / 330) ** 2));
  const height = y < HORIZON_Y ? y / HORIZON_Y : Math.max(0, 1 - Math.max(0, y - HORIZON_Y - 24) / 170);
  return 7 * height + (13.5 + 4.5 * nearSun) * height ** 3.4;
}

/** A faint band of the galaxy that slants across the upper left, in steps of `TONES`. */
function galaxyAt(x, y) {
  const across = y - (112 - x * 0.24) + 7 * Math.sin(x / 37) + 3 * Math.sin(x / 13 + y / 9);
  const dustLane = Math.exp(-(((across - 4 * Math.sin(x / 23)) / 5) ** 2));
  return (3 * Math.exp(-((across / 24) ** 2)) - 1.7 * dustLane) * Math.max(0, Math.min(1, (125 - y) / 60));
}

function drawStars(sky) {
  for (let i = 0; i < 340; i++) {
    const x = Math.floor(noise(i, 1) * WIDTH_PX);
    const y = Math.floor(noise(i, 2) ** 1.5 * 135);
    const behind = TONES[Math.round(glowAt(x, y) / 3) * 3];
    const dim = mix(behind, ramps.steel[4], 0.3);
    if (i % 22 === 0)
      sky
        .rect(x - 1, y, 3, 1, dim)
        .rect(x, y - 1, 1, 3, dim)
        .set(x, y, ramps.steel[4]);
    else sky.set(x, y, i % 4 ? dim : mix(behind, WHITE, 0.55));
  }
}

function drawPlanet(sky) {
  const { radius } = PLANET;
  const surface = [0x1f1c54, 0x2c2768, 0x3d357e, 0x544894, 0x7560a8, 0xa07cb4, 0xd6a0b8];
  const [cos, sin] = [Math.cos(0.3), Math.sin(0.3)];
  sky.paint((x, y) => {
    const [right, down] = [(x + 0.5 - PLANET.x) / radius, (y + 0.5 - PLANET.y) / radius];
    const [along, across] = [right * cos - down * sin, right * sin + down * cos];
    const depthSquared = 1 - right * right - down * down;
    const orbit = Math.hypot(along, across / 0.22);
    const onRing = orbit > 1.35 && orbit < 2.15 && Math.abs(orbit - 1.84) > 0.05;
    if (onRing && (across > 0 || depthSquared < 0)) {
      return banded(surface, (orbit < 1.6 ? 4 : 3.2) - 0.55 * along, x, y, 0.5);
    }
    if (depthSquared < 0) return undefined;
    const depth = Math.sqrt(depthSquared);
    const light = Math.max(0, -0.78 * right + 0.5 * down + 0.3 * depth + 0.12);
    const belt = noise(Math.floor(7 * (across - 0.22 * depth) + 20), 5) - 0.5;
    return banded(surface, 0.5 + light * (5 + 1.8 * belt), x, y, 0.6);
  });
}

/** Each is its middle, its flat underside and its length. */
const CLOUDS = [
  [110, 128, 190],
  [250, 158, 230],
  [470, 139, 150],
  [560, 171, 210],
  [742, 108, 150],
  [800, 150, 240],
  [960, 172, 170],
  [50, 178, 160],
  [370, 186, 150],
  [700, 190, 130],
  [330, 92, 120],
  [960, 120, 110],
];

/** A cloud is a pile of flat streaks, shadowed on top and lit from below by the sun that has set. */
function drawCloud(sky, [middle, base, length], seed) {
  for (let streak = 0; streak < 5; streak++) {
    const half = Math.round((length / 2) * (streak === 4 ? 1 : 0.25 + 0.35 * noise(seed, streak)));
    const center = Math.round(middle + (streak === 4 ? 0 : (noise(streak, seed) - 0.5) * length * 0.8));
    const bottom = base + [-6, -3, 5, -2, 0][streak];
    for (let x = center - half; x <= center + half; x++) {
      const swell = (1 - ((x - center) / half) ** 2) * (streak === 2 ? 2 : 3.6 + Math.sin(x / 9 + seed) * 0.8);
      for (let up = 0; up < swell; up++) {
        const lift = up === 0 ? 4 : up === 1 ? 2 : base > 135 ? -2 : 1;
        sky.set(x, bottom - up, TONES[Math.min(TONES.length - 1, Math.round(glowAt(middle, base)) + lift)]);
      }
    }
  }
}

export function drawSky() {
  const sky = new Picture(WIDTH_PX, HEIGHT_PX).paint((x, y) => banded(TONES, glowAt(x, y) + galaxyAt(x, y), x, y, 0.4));
  drawStars(sky);
  drawPlanet(sky);
  for (const [seed, cloud] of CLOUDS.entries()) drawCloud(sky, cloud, seed);
  return sky;
}
