// Explosions and glints. The white ones are meant to be tinted.
import { CLEAR, ramps, WHITE } from './colors.mjs';
import { noise, Picture, pictures, times } from './picture.mjs';

const FLAME = [...ramps.fire.slice(1), WHITE];

/** A star of four points with hollow sides. */
function glint(picture, centerX, centerY, reach, color) {
  const inside = (x, y) => Math.abs(x + 0.5 - centerX) ** 0.6 + Math.abs(y + 0.5 - centerY) ** 0.6 <= reach ** 0.6;
  return picture.paint((x, y) => (inside(x, y) ? color : undefined));
}

function flash(side) {
  const middle = side / 2;
  const picture = new Picture(side, side).disc(middle, middle, side * 0.33, ramps.fire[3]);
  glint(picture, middle, middle, side * 0.62, ramps.fire[4]);
  return picture.disc(middle, middle, side * 0.21, WHITE);
}

/** Round billows in a ring, with more inside it, that spread and rise as `age` goes from 0 to 1. */
function billows(side, age) {
  const ring = (count, reach) =>
    times(count, (i) => {
      const angle = (2 * Math.PI * (i + 0.6 * noise(i, side + count))) / count;
      const distance = side * reach * (0.19 + 0.16 * Math.sqrt(age)) * (i % 2 ? 0.8 : 1);
      return {
        x: side / 2 + distance * Math.cos(angle),
        y: side / 2 + distance * Math.sin(angle) - side * 0.03 * age,
        radius: side * (0.7 + 0.5 * noise(i, 7)) * (0.13 + 0.14 * age - 0.15 * age * age),
      };
    });
  return [...ring(5 + side / 16, 1), ...ring(3, 0.4)];
}

/** Fire that shrinks to the middle of its smoke, which then hollows out from there. */
function fireball(side, age) {
  const puffs = billows(side, age);
  const picture = new Picture(side, side).paint((x, y) => {
    const depthIn = (puff, shift = 0) =>
      1 - Math.hypot(x + 0.5 - puff.x + shift * puff.radius, y + 0.5 - puff.y + shift * puff.radius) / puff.radius;
    const deepest = puffs.reduce((best, next) => (depthIn(next) > depthIn(best) ? next : best));
    const puff = depthIn(deepest) > 0 ? deepest : undefined;
    const fromMiddle = Math.hypot(x + 0.5 - side / 2, y + 0.5 - side / 2) / (side / 2);
    if (!puff && (age > 0.7 || fromMiddle > 0.4)) return undefined;
    const lit = puff ? depthIn(puff, 0.25) : 0.5;
    if (fromMiddle + 0.6 * lit < 2.1 * (age - 0.55)) return undefined;
    const heat = Math.floor(4.7 - 4.7 * age - 3.8 * fromMiddle + 2 * lit);
    if (heat >= 0) return FLAME[Math.min(heat, FLAME.length - 1)];
    return ramps.smoke[lit < 0 ? 0 : lit < 0.3 ? 1 : lit < 0.65 ? 2 : 3];
  });
  const emberCount = age < 1 ? 3 + side / 8 : 0;
  const emberPx = side > 32 && age < 0.7 ? 2 : 1;
  for (let i = 0; i < emberCount; i++) {
    const angle = (2 * Math.PI * (i + noise(i, side))) / emberCount;
    const distance = side * (0.4 + 0.11 * Math.sqrt(age)) * (0.85 + 0.12 * noise(i, 3));
    const [x, y] = [Math.cos(angle), Math.sin(angle)].map((share) => Math.floor(side / 2 + distance * share));
    picture.rect(x, y, emberPx, emberPx, ramps.fire[age < 0.5 ? 4 : 3]);
  }
  return picture;
}

function burst(side, frameCount, ms) {
  return {
    frames: [flash(side), ...times(frameCount - 1, (i) => fireball(side, i / (frameCount - 2)))],
    ms,
    once: true,
  };
}

function pop(frame) {
  const radius = [17, 21, 24, 26, 27][frame];
  const ring = new Picture(56, 56).disc(28, 28, radius, WHITE).disc(28, 28, radius - [5, 4, 2.5, 1.4, 1][frame], CLEAR);
  const inGap = (x, y) => Math.abs(Math.sin(4 * Math.atan2(y - 27.5, x - 27.5))) < [0, 0, 0, 0.5, 0.9][frame];
  ring.paint((x, y) => (inGap(x, y) ? CLEAR : undefined));
  const offset = [14.5, 18.5, 20.5, 22.5, 23.5][frame];
  for (const x of [-offset, offset])
    for (const y of [-offset, offset]) glint(ring, 28 + x, 28 + y, [4, 7, 6, 4, 2][frame], WHITE);
  return ring;
}

const SMOKE = pictures(`
  ........ ........ ..554... .44..4..
  ........ ..554... .555443. 4443.43.
  ...54... .555443. 55544443 .33.....
  ..5544.. .554443. 55444433 ......4.
  ..4443.. .444433. 44443443 .4...443
  ...33... .444333. 3443.433 443..33.
  ........ ..333... .333333. .3......
  ........ ........ ...33... ........`).map((puff) => puff.recolor(ramps.steel.slice(2), ramps.smoke.slice(1)));

const STAR = pictures(`
  ....... ...#... ...#...
  ....... ...#... .#...#.
  ...#... ..###.. .......
  ..###.. ####### #..#..#
  ...#... ..###.. .......
  ....... ...#... .#...#.
  ....... ...#... ...#...`);

export const effects = {
  'burst-small': burst(16, 5, 50),
  burst: burst(32, 6, 60),
  'burst-large': burst(64, 7, 75),
  pop: { frames: times(5, pop), ms: 55, once: true },
  smoke: { frames: SMOKE, ms: 140, once: true },
  dot: { frames: [new Picture(2, 2).rect(0, 0, 2, 2, WHITE)] },
  star: { frames: STAR },
};
