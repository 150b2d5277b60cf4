// The core: a crystal that floats in a cradle of stone and brass.
import { CLEAR, INK, ramps, WHITE } from './colors.mjs';
import { noise, Picture, picture, times } from './picture.mjs';

const WIDTH_PX = 48;
const HEIGHT_PX = 56;

const CRADLE = picture(`
  ........e..............
  .......ed..............
  ......edc..............
  .....edc...............
  ....edcb...............
  ....edb................
  ...edcb................
  ...edcb................
  ..edccb................
  ..edcb.................
  .eedddc................
  .edjihb................
  .edihgb................
  .dchggb................
  .cbbbba................
  ..dccba................
  ..edccb................
  ..edccb................
  ...dccbb...............
  ...edccb...............
  ....dcccb..............
  ....edcccbb............
  .....ddccccbb..........
  ...55.cddcccddeeeeeeeee
  ..5444kbccccccddddddddd
  ..44433kabbbbbccccccccc
  ..433332kkaaabbbbbbbbbb
  ..4333321555554kaabdddd
  ..3222221444433214kdjji
  .55555441433333214kdiih
  .44443321433332213kchhg
  .43333321222222112kcbbb
  .4333322111111111111kkk
  .3222222154444431544444
  eddddddd143hh3321433hh3
  dcbccbcb133333221333333
  55555555555444444444444
  43333321433333321433333
  32222221322222221322222`).mirrored();

/** Shades the right half, so that the mirrored cradle is lit from the left as the ground is. */
function cradle() {
  const dimmer = new Map([ramps.brass, ramps.steel].flatMap((ramp) => [3, 4].map((i) => [ramp[i], ramp[i - 1]])));
  return CRADLE.outlined().paint((x, _y, old) => (x >= 30 ? dimmer.get(old) : undefined));
}

/** The ramp runs from dark to light, and `pulse` is the radius of the light within. */
function crystal(ramp, pulse) {
  const [tip, foot] = [
    [11, 0],
    [11, 36],
  ];
  const [shoulders, hips] = [
    [
      [1, 11],
      [6, 13],
      [16, 13],
      [21, 11],
    ],
    [
      [2, 24],
      [7, 26],
      [15, 26],
      [20, 24],
    ],
  ];
  const gem = new Picture(22, 37);
  for (const side of [0, 1, 2]) {
    const [top, bottom] = [shoulders, hips].map((corners) => corners.slice(side, side + 2));
    gem
      .polygon([tip, ...top], ramp[[4, 3, 2][side]])
      .polygon([...top, ...bottom.toReversed()], ramp[[3, 2, 1][side]])
      .polygon([foot, ...bottom], ramp[[2, 1, 1][side]]);
  }
  const diamond = (radius) => [
    [11, 19 - 1.7 * radius],
    [11 + radius, 19],
    [11, 19 + 1.7 * radius],
    [11 - radius, 19],
  ];
  return gem
    .polygon(diamond(pulse + 2), ramp[3])
    .polygon(diamond(pulse), WHITE)
    .rect(3, 13, 1, 7, ramp[4])
    .outline(ramp[0]);
}

const FRACTURE = picture(`
  .........k....
  ........kk....
  ......kkE.....
  k....kE.......
  .kk..k........
  ..EkkE........
  ....kk........
  .....Ek.......
  ......kk......
  ......kEkk....
  .....kE..Ekkk.
  ....kk......Ek
  ...kE.........
  ...k..........`);

function living(frame, ramp) {
  const lift = [1, 0, 0, 1][frame];
  const core = new Picture(WIDTH_PX, HEIGHT_PX).stamp(crystal(ramp, [2, 3, 4, 3][frame]), 13, 1 + lift);
  core.rect(20 - lift, 38, 8 + 2 * lift, 1, ramp[3]);
  for (const [i, x] of [10, 37, 7, 40].entries()) core.rect(x, 12 - 3 * ((frame + i) % 4), 1, 2, ramp[3]);
  return core.stamp(cradle().recolor(ramps.cyan, ramp), 0, 15);
}

const hurt = (frame) =>
  living(frame, frame % 2 ? ramps.fire : [ramps.fire[0], ...ramps.fire.slice(0, 4)]).stamp(
    FRACTURE,
    17,
    11 + [1, 0, 0, 1][frame],
  );

function dead() {
  const { smoke, brass, steel, cyan } = ramps;
  const stump = new Picture(WIDTH_PX, HEIGHT_PX)
    .polygon(
      [
        [15, 40],
        [15, 28],
        [19, 32],
        [23, 22],
        [27, 31],
        [32, 27],
        [32, 40],
      ],
      steel[1],
    )
    .polygon(
      [
        [15, 40],
        [15, 28],
        [19, 32],
        [23, 22],
        [23, 40],
      ],
      steel[2],
    )
    .polygon(
      [
        [19, 40],
        [19, 32],
        [23, 22],
        [21, 40],
      ],
      cyan[1],
    );
  const snapped = (x, y) => y < (x < 24 ? 8 : 17) + 3 * noise(x, 0);
  const ruin = cradle()
    .paint((x, y, old) => (snapped(x, y) || (old === INK && y < 20) ? CLEAR : undefined))
    .recolor(
      [...brass, ...steel, ...cyan],
      [smoke[0], brass[0], ...brass.slice(0, 3), INK, ...smoke, ...times(5, () => INK)],
    );
  return stump.outline().stamp(ruin, 0, 15);
}

export const cores = {
  core: { frames: times(4, (frame) => living(frame, ramps.cyan)), ms: 160 },
  'core-hurt': { frames: times(4, hurt), ms: 200 },
  'core-dead': { frames: [dead()] },
};
