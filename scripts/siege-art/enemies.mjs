// The besiegers: magenta flesh, bone armour and acid eyes, with a dark line round each.
import { ramps } from './colors.mjs';
import { Picture, picture, pictures, times } from './picture.mjs';

/** The left half of a horned skull on a bat's wings. */
const RAIDER = pictures(`
  q....z..... .....z.....
  pq...zy.... .....zy....
  ppq...yyzzz ......yyzzz
  pppqq.yzzzz ...qq.yzzzz
  oppppqkkzzz .qqpppkkzzz
  opoppokukkz qpppppkukkz
  ooopooktukz ppppooktukz
  onooonkttky ppopookttky
  o.onooykkyy poopnoykkyy
  ..o.onxyzyk po.on.xyzyk
  .....n.yzzz po.o...yzzz
  .......zkzk o......zkzk
  .......z... o......z...
  ........... ...........`);

/** The left half of a plated bell with one eye, and a sac of bombs between its claws. */
const BOMBER = pictures(`
  .......z..z .......z..z
  ...z..qypqy ...z..qypqy
  ...yqqppppp ...yqqppppp
  ...qppoookk ...qppoookk
  z.qppoookut z.qppoookut
  yqpooonkutk yqpooonkttk
  .poooonkttk .poooonkttk
  .oonnnnnkst .oonnnnnkss
  zzzyzzyzykk zzzyzzyzykk
  xyxxyxxyxyy xyxxyxxyxyy
  .yn.on.rstt .ny.on.stuu
  .y..o..stuu ..y.no.stuu
  .zy.p...stt ..zy.p.rstt
  ..z........ ....p...rss`);

const CRAWLER = picture(`
  ...z..z.......
  ..qzqqzpp....z
  .qqpoqpppo...z
  qpppoppppkpozy
  ppponpppokutoy
  oooonooonktto.
  .yzyyzyyxnoozz`);

const ARMOURED = picture(`
  ...e..e..e....
  .dee#eedddc..5
  de#eddedddcc.5
  dddcdddcckdc54
  cbccbccbkutb4.
  bbabbabbkttb..
  .4544544323555`);

const CRAWLER_LEGS = pictures(`
  ..o..o..o..... ..o..o..o..... ..o..o..o..... ..o..o..o.....
  .pp..pp.pp.... ..p..p..p..... ..pppp.pp..... ..p.pp..pp....
  zy....z..zy... ..zy.zy.zy.... ...zz..z...... .zy.z....z....`);

const MOLE = picture(`
  ..z..z..z.........
  .qzqqzqqzo........
  qqpoqpokkok.......
  pppoppkutkk.......
  pppoppkttkk.......
  ooonoookkok.......
  ooonooonook.......
  .nnmnnnmnnk.......
  ..................
  ..................`);

const MOLE_CLAWS = pictures(`
  ..yy...yy .yy...yy. yy...yy.. .yy...yy.
  ...zy...z .z....z.. z...zy... ..z....z.`);

function mole(frame) {
  const { bone } = ramps;
  const drill = new Picture(18, 10).paint((x, y) => {
    if (x < 11 || Math.abs(y - 4) > (18 - x) * 0.56) return undefined;
    const inGroove = (x + y + frame) % 4 === 0;
    return bone[(inGroove ? 1 : 3) - (y > 4 ? 1 : 0)];
  });
  return drill.stamp(MOLE).stamp(MOLE_CLAWS[frame], 1, 8).outlined();
}

const GNAT = pictures(`
  qq...qq .......
  pqp.pqp ..utt..
  .puttp. pptu#pp
  ..tu#.. qptttpq
  ...t... q..t..q`);

const HEART = picture(`
  ....xy....yx......
  ....yz...yzx.xy...
  .....yx..yx.yzx...
  ..qqppn.nppppn....
  .qqpppponppqppoo..
  qqppppoonpppoooon.
  qpppoookkkkoooonn.
  pppookkuuttkkoonnm
  ppookuuukkttskonnm
  pookuuutkkttsskonm
  oookuuttkkttsskonm
  ooonktttkktssknnmm
  .oonokkttsskknnnm.
  .noonookkkknnonmm.
  ..noonooonnonnmm..
  ...nnoooonnnnmm...
  .....nnonnnmm.....
  .......nnmm.......`);

function heart(frame) {
  const side = [20, 22, 20, 18][frame];
  const source = (at) => Math.floor(((at + 0.5) * HEART.width) / side);
  const swollen = new Picture(side, side).paint((x, y) => HEART.get(source(x), source(y)));
  if (frame === 1) swollen.recolor(ramps.magenta, ramps.magenta.slice(1));
  return new Picture(24, 24).stamp(swollen, 12 - side / 2, 12 - side / 2).outline();
}

const walking = (body) => (legs) => new Picture(14, 10).stamp(body).stamp(legs, 0, 7).outlined();

export const enemies = {
  raider: { frames: RAIDER.map((half) => half.mirrored().outlined()), ms: 280 },
  bomber: { frames: BOMBER.map((half) => half.mirrored().outlined()), ms: 360 },
  crawler: { frames: CRAWLER_LEGS.map(walking(CRAWLER)), ms: 110 },
  armoured: { frames: CRAWLER_LEGS.map(walking(ARMOURED)), ms: 110 },
  mole: { frames: times(4, mole), ms: 70 },
  gnat: { frames: GNAT.map((gnat) => gnat.outlined()), ms: 70 },
  heart: { frames: times(4, heart), ms: 170 },
};
