// The besiegers: magenta flesh, bone armour and acid eyes, with a dark line round each.
import { ramps } from './colors.mjs';
import { Picture, picture, pictures, times } from './picture.mjs';

/** The left half of a horned skull on a bat's wings. */
const RAIDER = pictures(`
  q.......... .....z.....
  pq...z..... .....zy....
  ppq..zy.... ......yyzzz
  oppq..yy... ....q.yzzzz
  ooppq.yzzzz ..qqppykzzz
  onoppqyzzzz .qpppoykkkz
  onooppykzzz qppoonytukz
  n.noooykkkz ppoononttky
  ..nnonytukz poonnnxyyyk
  ..n.nnxttky oonn.n.xyyy
  .....nxyyyk on.n...ykyk
  .......xyyy on.....z.n.
  .......ykyk n..........
  .......z.n. ...........`);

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
  ...z..z......z
  ..qyqqyp....zy
  .qppnpppo..zy.
  qppoonpoonyzy.
  pooonnoonnykuk
  onnnmnnnmxyktz
  .yyxyyxyx.xyy.`);

const CRAWLER_LEGS = pictures(`
  ..n..n..n...xz ..n..n..n...xz ..n..n..n....z ..n..n..n...xz
  .p...o...p.... ..p..o..p..... ...p.o.p....z. ..p.o...p.....
  y....y....y... ..y...y.y..... ...yy..y...... .y..y....y....`);

const MOLE = picture(`
  ...z..z...........
  ..qyqqypzy........
  .qpnppnpzy........
  qponponkkky.......
  poonoonkuty.......
  ooonoonkttx.......
  onnmnnmnkyx.......
  .nnmnnmnyx........
  ..mmmmmmxx........
  ..................`);

const MOLE_CLAWS = pictures(`
  ..yy...yy .yy...yy. yy...yy.. .yy...yy.
  ...zy...z .z....z.. z...zy... ..z....z.`);

function mole(frame) {
  const { bone } = ramps;
  const drill = new Picture(18, 10).paint((x, y) => {
    if (x < 11 || Math.abs(y - 4) > (18 - x) * 0.56) return undefined;
    const inGroove = (x + Math.floor(y / 2) + frame) % 4 === 0;
    return inGroove ? bone[0] : bone[y < 4 ? 3 : y < 6 ? 2 : 1];
  });
  return drill.stamp(MOLE).stamp(MOLE_CLAWS[frame], 1, 8).outlined();
}

const GNAT = pictures(`
  zz.z... .......
  .zyz... .......
  .oppput qpppput
  poooott .zyzott
  ..n.n.. zz.z...`);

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
  const side = [18, 22, 20, 18][frame];
  const source = (at) => Math.floor(((at + 0.5) * HEART.width) / side);
  const swollen = new Picture(side, side).paint((x, y) => HEART.get(source(x), source(y)));
  if (frame === 1) swollen.recolor(ramps.magenta, ramps.magenta.slice(1));
  return new Picture(24, 24).stamp(swollen, 12 - side / 2, 12 - side / 2).outline(ramps.magenta[frame === 2 ? 2 : 0]);
}

const crawler = (legs) => new Picture(14, 10).stamp(CRAWLER).stamp(legs, 0, 7).outlined();

export const enemies = {
  raider: { frames: RAIDER.map((half) => half.mirrored().outlined()), ms: 280 },
  bomber: { frames: BOMBER.map((half) => half.mirrored().outlined()), ms: 360 },
  crawler: { frames: CRAWLER_LEGS.map(crawler), ms: 110 },
  mole: { frames: times(4, mole), ms: 70 },
  gnat: { frames: GNAT.map((gnat) => gnat.outlined()), ms: 70 },
  heart: { frames: times(4, heart), ms: 170 },
};
