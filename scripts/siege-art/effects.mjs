// Explosions and glints. The white ones are meant to be tinted.
import { CLEAR, ramps, WHITE } from './colors.mjs';
import { noise, Picture, pictures, times } from './picture.mjs';

/** From cold smoke to the white of the flash. */
const HEAT = [...ramps.smoke.slice(0, 3), ...ramps.fire.slice(1), WHITE];

/** A star of four points with hollow sides. */
function glint(picture, centerX, centerY, reach, color) {
  const inside = (x, y) => Math.abs(x + 0.5 - centerX) ** 0.6 + Math.abs(y + 0.5 - centerY) ** 0.6 <= reach ** 0.6;
  return picture.paint((x, y) => (inside(x, y) ? color : undefined));
}

function flash(side) {
  const middle = side / 2;
  const picture = new Picture(side, side).disc(middle, middle, side * 0.27, ramps.fire[3]);
  glint(picture, middle, middle, side * 0.62, ramps.fire[4]);
  return picture.disc(middle, middle, side * 0.21, WHITE);
}

/** Billows that spread, rise, cool and shrink as `age` goes from 0 to 1. */
function fireball(side, age) {
  const picture = new Picture(side, side);
  const middle = side / 2;
  const outerCount = 5 + Math.floor(side / 16);
  const billows = [
    ...times(outerCount, (i) => ({ turn: (i + 0.6 * noise(i, side)) / outerCount, reach: 1, warmth: 0 })),
    ...times(side > 16 ? 4 : 0, (i) => ({ turn: (i + noise(side, i)) / 4, reach: 0.5, warmth: 1 })),
    ...(age < 0.6 ? [{ turn: 0, reach: 0, warmth: 2 }] : []),
  ];
  for (const [i, { turn, reach, warmth }] of billows.entries()) {
    const distance = side * reach * (0.17 + 0.17 * Math.sqrt(age));
    const x = middle + distance * Math.cos(2 * Math.PI * turn);
    const y = middle + distance * Math.sin(2 * Math.PI * turn) - side * 0.05 * age * age;
    const radius = side * (0.8 + 0.35 * noise(i, 7)) * (0.15 + 0.2 * age - 0.28 * age * age);
    const heat = Math.max(0, Math.min(HEAT.length - 3, Math.round(4.4 - 5.6 * age + warmth * 0.8)));
    picture
      .disc(x, y, radius, HEAT[heat])
      .disc(x - radius * 0.12, y - radius * 0.16, radius * 0.8, HEAT[heat + 1])
      .disc(x - radius * 0.25, y - radius * 0.32, radius * 0.46, HEAT[heat + 2]);
  }
  const emberPx = side > 32 ? 2 : 1;
  for (let i = 0; i < side / 4 && age < 0.9; i++) {
    const angle = 2 * Math.PI * noise(i, side + 1);
    const distance = side * (0.36 + 0.12 * age) * (0.85 + 0.15 * noise(i, 3));
    const [x, y] = [Math.cos(angle), Math.sin(angle)].map((share) => Math.floor(middle + distance * share));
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
