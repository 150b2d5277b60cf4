// The mystery ship.
import type { Picture } from 'bulwark-engine';

/** 16 x 7: a cockpit slung between two ring engines. */
export const SAUCER: Picture = [
  '.###...##...###.',
  '##.##.####.##.##',
  '#...###..###...#',
  '#...########...#',
  '##.##.####.##.##',
  '.###..#..#..###.',
  '.....##..##.....',
];

/** 21 x 8: the rings fly apart. */
export const SAUCER_EXPLOSION: Picture = [
  '.##.....#...#.....##.',
  '#..#.....#.#.....#..#',
  '#.....#...#...#.....#',
  '.#..#...##.##...#..#.',
  '......###...###......',
  '..#.....##.##.....#..',
  '#....#....#....#....#',
  '...#....#...#....#...',
];
