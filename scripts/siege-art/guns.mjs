// The guns. Each turns about the middle of its mount, which is 5 pixels from the left and 6 from the top.
import { ramps } from './colors.mjs';
import { Picture, picture, pictures } from './picture.mjs';

const RECOIL_PX = 3;

const MOUNT = picture(`
  ..eedd..
  .eeddcc.
  eed55ccb
  ed5#54cb
  dd5543cb
  dcc43cbb
  .ccccbb.
  ..bbbb..`);

const [SINGLE, TWIN, FLAK, MORTAR, BEAM, STORM] = pictures(`
  .......... .......... ........DD ......dd.. .......... .dd....d..
  .......... ..#####ee. .......DEC .55555ee.. ..#5#55... 5ee####e##
  .......... 5555555dd. ..##d.DECC 5#####dd2. .5i5i5544. 4dd4444d44
  .###....ee 3333333cc. ####e#DCCB 555555dd1. 44h4h43... kcckkkkck.
  #########e kkkk...... 5555d5DCCA 444444dd1. jjjjjjjjjj 5dd####d##
  44444444dd kkkk...... 4444c4CCBA 444444cc1. iiiiiiiiii 4cc4444c44
  .333....cc #######ee. 3333c3CBBB 333333cc1. 44h4h43... kbbkkkkbk.
  .......... 5555555dd. ..33b.BBBB 333333cc2. .4h4h4433. 5cc5555c55
  .......... ..33333cc. .......BBA .22222bb.. ..33333... 3bb3333b33
  .......... .......... ........BA ......bb.. .......... .bb....b..`);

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
