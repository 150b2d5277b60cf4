// The guns. Each turns about the middle of its mount, which is 5 pixels from the left and 6 from the top.
import { ramps } from './colors.mjs';
import { Picture, picture, pictures } from './picture.mjs';

const RECOIL_PX = 3;

const MOUNT = picture(`
  ..5554..
  .554443.
  55433332
  543dd332
  543cc332
  44333322
  .332222.
  ..2222..`);

const [SINGLE, TWIN, FLAK, MORTAR, BEAM, STORM] = pictures(`
  .......... .......... .......... ......dd.. .......... .dd....d..
  .......... ..55555de. ........DD .55555ee.. ..5.5.55.. 5ee5555e55
  .......... 4444444cd. ..55d..DEC 554444dd1. .5i5i5544. 3dd3333d33
  .555....dd 3332222bc. 5544d55DCC 444444dd1. 44h4h43... kcckkkkck.
  54445555ee kkkk...... 4444c44CCA 444444cc1. jjjjjjjjij 5dd5555d55
  43334444cc kkkk...... 3333c33CBA 333333cc1. hhihihhhhi 3cc3333c33
  .222....bb 5555555de. 3322b22BBB 333333cc1. 33g3g32... kbbkkkkbk.
  .......... 4444444cd. ..22b..BBB 222222bb1. .2g2g2233. 5cc5555c55
  .......... ..32222bc. ........BA .22222bb.. ..2.2.22.. 3bb3333b33
  .......... .......... .......... ......aa.. .......... .aa....a..`);

const FLASH = picture(`
  ..D.
  .DE.
  DE#D
  E###
  E###
  DE#D
  .DE.
  ..D.`);

/** `glow` is the ramp of the muzzle's flash. */
function gun(barrel, glow = ramps.fire) {
  const assembled = (recoil) =>
    new Picture(18, 12)
      .stamp(barrel, 7 - recoil, 1)
      .stamp(MOUNT, 1, 2)
      .outline();
  return {
    frames: [assembled(0), assembled(RECOIL_PX).stamp(FLASH, 14, 2).recolor(ramps.fire.slice(3), glow.slice(3))],
  };
}

export const guns = {
  'gun-single': gun(SINGLE),
  'gun-twin': gun(TWIN),
  'gun-flak': gun(FLAK),
  'gun-mortar': gun(MORTAR),
  'gun-beam': gun(BEAM, ramps.cyan),
  'gun-storm': gun(STORM),
};
