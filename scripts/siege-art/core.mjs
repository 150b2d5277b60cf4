// The core: a crystal that floats in a cradle of stone and brass.
import { CLEAR, INK, ramps, WHITE } from './colors.mjs';
import { noise, Picture, picture, times } from './picture.mjs';

const WIDTH_PX = 48;
const HEIGHT_PX = 56;
const CRADLE_TOP_PX = 15;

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
  // Its facets stand in three rows and three columns, and darken away from the top left.
  const gem = new Picture(22, 37).paint((x, y) => {
    const [across, down] = [Math.abs(x - 10.5), y + 0.5];
    const halfWidth = Math.min(down * 0.9, 10.4 - (down - 11) * 0.08, (36 - down) * 0.75);
    if (y < 1 || across > halfWidth) return undefined;
    const light = across + Math.abs(down - 19) / 1.7;
    if (light < pulse + 2) return light < pulse ? WHITE : ramp[3];
    const column = across < halfWidth / 2 ? 1 : x < 11 ? 0 : 2;
    const bend = Math.max(0, across - 5) * 0.4;
    const row = down < 13 - bend ? 0 : down < 26 - bend ? 1 : 2;
    return ramp[Math.max(1, 4 - row - column)];
  });
  return gem.rect(3, 13, 1, 7, ramp[4]).outline(ramp[0]);
}

const FRACTURE = picture(`
  ..A...........
  ..AA..........
  ...AA.........
  ...AA.........
  ..AAE.........
  ..AA..........
  .AAAA.........
  AAE.AA.......A
  .....A......AA
  ....AA.....AAE
  ....AE.....AA.
  .....A......AA
  ...........AAE
  ..........AAE.
  .........AAA..
  ........AE.A..
  ........A.....
  .......A......`);

function living(frame, ramp, damage = new Picture(0, 0)) {
  const sink = [1, 0, 0, 1][frame];
  const gem = crystal(ramp, [2, 3, 4, 3][frame]).stamp(damage, 5, 6);
  const core = new Picture(WIDTH_PX, HEIGHT_PX).stamp(gem, 13, sink);
  for (const [i, x] of [10, 37, 7, 40].entries()) core.rect(x, 12 - 3 * ((frame + i) % 4), 1, 2, ramp[3]);
  return core.stamp(cradle().recolor(ramps.cyan, ramp), 0, CRADLE_TOP_PX);
}

const STUMP = picture(`
  ........4.........
  .......43.........
  .......432........
  ......4g32........
  ......4g322.......
  4.....4g322.......
  43...4gg222.....3.
  433..4gk222....32.
  4g33.4gk2222..322.
  4gg3k3ggk222.3221.
  .4g33kgg2k22k2221.
  .4gg3k3gk222k221..
  ..4g33kg2222k221..
  ..3gg3kg222k2211..
  ...3g3kg222k211...`).outlined();

function dead() {
  const { smoke, brass, steel, cyan } = ramps;
  const isSnappedOff = (x, y) => y < (x < 24 ? 8 : 17) + 3 * noise(x, 0);
  const ruin = cradle()
    .paint((x, y) => (isSnappedOff(x, y) ? CLEAR : undefined))
    .recolor(brass, [smoke[0], brass[0], ...brass.slice(0, 3)])
    .recolor(steel, [INK, ...smoke])
    .recolor(
      cyan,
      times(cyan.length, () => INK),
    );
  return new Picture(WIDTH_PX, HEIGHT_PX).stamp(STUMP, 14, 23).stamp(ruin, 0, CRADLE_TOP_PX);
}

export const cores = {
  core: { frames: times(4, (frame) => living(frame, ramps.cyan)), ms: 160 },
  'core-hurt': { frames: times(4, (frame) => living(frame, ramps.fire, FRACTURE)), ms: 110 },
  'core-dead': { frames: [dead()] },
};
