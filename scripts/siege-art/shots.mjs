// What is fired: the player's shots are hot and gold, and the enemy's are acid and magenta.
import { pictures } from './picture.mjs';

export const shots = {
  bullet: {
    frames: pictures(`
    .ED.
    E##D
    D#ED
    .DC.`),
  },
  pellet: {
    frames: pictures(`
    .E.
    E#D
    .D.`),
  },
  spark: {
    frames: pictures(`
    ED
    DD`),
  },
  'flak-shell': {
    frames: pictures(`
    .BCB.
    BE#DB
    C##EC
    BDEDB
    .BCB.`),
  },
  'mortar-shell': {
    frames: pictures(`
    ..kkk..
    .k554k.
    k5#443k
    kDEEDCk
    k44332k
    .k322k.
    ..kkk..`),
  },
  bomb: {
    ms: 120,
    frames: pictures(`
    kk...kk kk...kk
    kzkkkzk kzkkkzk
    kzzozzk kzzpzzk
    .kyoyk. .kypyk.
    .kuttk. .k#uuk.
    ku#tttk k##uutk
    kuutttk k#uuutk
    ktttssk kuuuutk
    ktttssk kuuuttk
    .ktssk. .kuttk.
    ..kkk.. ..kkk..`),
  },
  plasma: {
    ms: 90,
    frames: pictures(`
    ....mmm.... .....p.....
    ..mmooomm.. ..mmopomm..
    .moopppoom. .mpopqpopm.
    .moptttpom. .moptutpom.
    moptu#utpom .optu#utpo.
    mopt###tpom ppqu###uqpp
    moptu#utpom .optu#utpo.
    .moptttpom. .moptutpom.
    .moopppoom. .mpopqpopm.
    ..mmooomm.. ..mmopomm..
    ....mmm.... .....p.....`),
  },
};
