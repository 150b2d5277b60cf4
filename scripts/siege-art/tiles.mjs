// The numbered turret blocks, and what is drawn on or round them.
import { brightened, CLEAR, INK, mix, palette, ramps, WHITE } from './colors.mjs';
import { lettering } from './digits.mjs';
import { Picture, picture, pictures, times } from './picture.mjs';

const SIDE_PX = 32;
const WINNING_VALUE = 2048;
const SHADOW = 0x2a1648;

const [TOP_CAP, FOOT_CAP] = pictures(`
  .55554k 454k....
  555443k 443kkkk.
  54243k. 4343333k
  5443k.. 3313222k
  543k... .222221k
  kkk.... ........`);

const GLINT = picture(`
  ..#..
  ..#..
  #####
  ..#..
  ..#..`);

const isLight = (color) => 0.3 * (color >> 16) + 0.59 * ((color >> 8) & 255) + 0.11 * (color & 255) > 130;

function block(face, metal) {
  const light = mix(brightened(face, 1.7), WHITE, 0.3);
  const gloss = mix(face, light, 0.35);
  const shade = mix(face, SHADOW, 0.3);
  const dark = mix(face, SHADOW, 0.58);
  const caps = new Picture(SIDE_PX / 2, SIDE_PX).stamp(TOP_CAP, 1, 1).stamp(FOOT_CAP, 1, 26);
  const tile = new Picture(SIDE_PX, SIDE_PX)
    .rect(1, 2, 30, 28, face)
    .rect(1, 2, 1, 24, light)
    .rect(30, 2, 1, 24, shade)
    .rect(2, 1, 28, 2, light)
    .rect(2, 3, 28, 2, gloss)
    .rect(1, 26, 30, 4, shade)
    .rect(2, 30, 28, 1, dark);
  for (const left of [11, 15, 19]) tile.rect(left, 28, 2, 2, dark);
  return tile.stamp(caps.recolor([INK, ...ramps.steel], [dark, ...metal]).mirrored()).outline();
}

function tile(face, rank) {
  const value = 2 ** (rank + 1);
  const tile = block(face, value < WINNING_VALUE ? ramps.steel : ramps.brass);
  if (value === WINNING_VALUE) {
    const inShine = (x, y) => (x + y) % 22 < 5 || (x + y) % 22 === 7;
    tile.paint((x, y, old) => (old === face && inShine(x, y) ? ramps.brass[4] : undefined)).stamp(GLINT, 22, 2);
  }
  const label = lettering(value > 8192 ? `${value / 1024}K` : `${value}`);
  const left = Math.floor((SIDE_PX - label.width) / 2);
  const top = 15 - label.height / 2;
  const pale = value > WINNING_VALUE ? ramps.brass[4] : WHITE;
  const [digits, relief] = isLight(face) ? [INK, mix(face, WHITE, 0.55)] : [pale, mix(face, INK, 0.6)];
  return tile.stamp(label, left, top + 1, relief).stamp(label, left, top, digits);
}

/** Each stage of damage adds to the last. They keep to the top and the foot, which the number leaves free. */
const TOP_CRACKS = pictures(`
  ................................ ................................ ................................
  ...................kkkk......... .......kkkk..................... ............kkkkk........kkkkk..
  ....................kk#......... ........kk#..................... .............kCk.........kBCkkk.
  .....................kk......... ......kkk#...................... ..............kkk.......kkkDBkk.
  ......................kkk....... .....kk#.kk..................... ................kk........kkCkk.
  ......................k#kk...... ....kk#......................... ...........................kkBk.
  .........................kk..... .kkkk#.......................... ............................kkk.
  ..........................k..... .kk#k........................... .............................kk.
  ..........................#..... .k#............................. ..............................k.`);

const FOOT_CRACKS = pictures(`
  ................................ ..............................k. .k..............................
  ....k........................... ............................kkk. .kk.............................
  ....kk.......................... ........................k.kkk#k. .kkk.............k..............
  .....kkk........................ ........................kkk#.... .kBkk...........kk..............
  ......#kk....................... ......................kkk#...... .kCBkk........kkkkk.............
  ........kk...................... .....................kkk#....... .kkDCkk......kkBCBkk............
  .......kkkk..................... ....................kkkk........ .kkCBkkk....kkBCDCkkk...........
  ......kkkkk..................... ...................kkkkkk....... ..kkkkkk...kkkkBCBkkkk..........`);

function crack(stage) {
  const overlay = new Picture(SIDE_PX, SIDE_PX);
  for (let i = 0; i <= stage; i++) overlay.stamp(TOP_CRACKS[i]).stamp(FOOT_CRACKS[i], 0, 23);
  return overlay;
}

/** A white square line with cut corners, drawn where `shows` accepts the distance along a side from its corner. */
function ring(side, inset, thickness, shows = () => true) {
  return new Picture(side, side).paint((x, y) => {
    const [across, down] = [x, y].map((at) => Math.min(at, side - 1 - at) - inset);
    const depth = Math.min(across, down, across + down - 2);
    return depth >= 0 && depth < thickness && shows(Math.max(across, down)) ? WHITE : CLEAR;
  });
}

const PARACHUTE = picture(`
  ............zzzhh
  ........iizzzzhii
  ......iiizzzzhiii
  ....iiiizzzzhhiii
  ...iiihzzzzzhhhhh
  ..iihhzzzzzhhhhhh
  .zhhhhzzzzzhhhhhh
  .yhhhyzzzzyhhhhhh
  yyhhgyyyyyyghhhhh
  yxgggyxxxxxgggggg
  x....x.....g.....`);

function parachute() {
  const half = new Picture(18, 22).stamp(PARACHUTE, 1, 1).outline();
  for (const [from, to] of [
    [1, 6],
    [6, 8],
    [12, 10],
  ]) {
    for (let y = 12; y < 22; y++) half.set(Math.round(from + ((to - from) * (y - 12)) / 9), y, ramps.bone[2]);
  }
  return half.mirrored();
}

/** What a lesson points with. */
function lessonRing(insetPx) {
  const middle = 34.5;
  const isOn = (x, y) => Math.abs(Math.hypot(x - middle, y - middle) - (33 - insetPx)) < 1.6;
  return new Picture(70, 70).paint((x, y) => (isOn(x, y) ? ramps.acid[3] : undefined)).outlined();
}

export const tiles = {
  tile: { frames: palette.tileColors.map(tile) },
  crack: { frames: times(3, crack) },
  'tile-glow': {
    frames: [
      ring(40, 0, 1)
        .recolor([WHITE], [INK])
        .stamp(ring(40, 1, 3), 0, 0, ramps.fire[3]),
    ],
  },
  ring: { frames: [2, 0].map(lessonRing), ms: 400 },
  'tile-ghost': { frames: [ring(SIDE_PX, 0, 2, (along) => along < 8 || along > 11)] },
  parachute: { frames: [parachute()] },
};
