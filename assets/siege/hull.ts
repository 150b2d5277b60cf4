// The mothership's hull, which the rules enlarge into a bitmap that erodes. Its heart sits in the dark chamber at the
// centre. The wings and pods hang on struts one cell thick, so that a few shots cut a large piece off.
import { INK, ramps } from './palette.ts';

/** 64 by 22 cells, all joined side to side. A dot is empty, and any other character is a key of `hullColors`. */
export const hullRows: readonly string[] = [
  '....................y..........yy..........y....................',
  '....................yy........yyyy........yy....................',
  '...............y....xyy...ooooyyyyoooo...yyx....y...............',
  '..........yyyyyy.....xyyooonnnxyyxnnnoooyyx.....yyyyyy..........',
  '.......yyyyoooox.....oxyynnnnnnxxnnnnnnyyxo.....xooooyyyy.......',
  '.....yyyooonnnnx....oonxxnmnnnnnnnnnnmnxxnoo....xnnnnoooyyy.....',
  '...yyyoonnnnnnnxxxxonkkkmmmmmmmmmmmmmmmmkkknoxxxxnnnnnnnooyyy...',
  '..yyoonnntntntnm...onkttkkmmxyyyyyyxmmkkttkno...mntntntnnnooyy..',
  '.yyonnnmmmmmmmmm...onnktttkxykkkkkkyxktttknno...mmmmmmmmmnnnoyy.',
  '.yonnmmkkkmmmkmm..yonnnkkkkykkkkkkkkykkkknnnoy..mmkmmmkkkmmnnoy.',
  'yyonmk.....x..mxxxyonmnnnnnykkkkkkkkynnnnnmnoyxxxm..x.....kmnoyy',
  'yonm.x.....x......yonmnoonnykkkkkkkkynnoonmnoy......x.....x.mnoy',
  'yom..x.....x......xynmmnnnmxkkkkkkkkxmnnnmmnyx......x.....x..moy',
  'yn..ooo...ooo......yxnmmmmmxxkkkkkkxxmmmmmnxy......ooo...ooo..ny',
  'ym.onnnm.oonnm.....yymnnnnnmxxxxxxxxmnnnnnmyy.....mnnoo.mnnno.my',
  'y..ntttm.onnnm.....xyykmnonnmmmmmmmmnnonmkyyx.....mnnno.mtttn..y',
  'x..mntnm.ntttm......yyxkmnnonnonnonnonnmkxyy......mtttn.mntnm..x',
  'x...mmm..ntttm......xyy.kmmnmmnmmnmmnmmk.yyx......mtttn..mmm...x',
  '.....y...mnnmm.......yyx.kyktytyytytkyk.xyy.......mmnnm...y.....',
  '..........mmm.........yy.mymmymyymymmym.yy.........mmm..........',
  '..........y.y..........yy.y..y....y..y.yy..........y.y..........',
  '........................y..............y........................',
];

export const hullColors: Readonly<Record<string, number>> = {
  k: INK,
  m: ramps.magenta[0],
  n: ramps.magenta[1],
  o: ramps.magenta[2],
  t: ramps.acid[2],
  x: ramps.bone[1],
  y: ramps.bone[2],
};
