import { BOMB_BURST } from '../../../assets/invaders/erosion.ts';
import { WORDMARK } from '../../../assets/site/wordmark.ts';
import { Bitmap } from '../../bitmap/bitmap.ts';
import { pathOf } from '../icons.ts';

const SVG = 'http://www.w3.org/2000/svg';
const BLOCK_PX = 3;
const FIRST_CRATERS = [
  [12, -4],
  [41, 13],
  [77, -3],
  [93, 21],
  [122, -4],
  [146, 8],
  [176, 19],
];

/** The name as a bitmap that a pointer can chip at. */
export function createWordmark(): SVGElement {
  const rows = WORDMARK.flatMap((row) => Array<string>(BLOCK_PX).fill(row.replace(/./g, '$&'.repeat(BLOCK_PX))));
  const wall = Bitmap.fromPicture(rows);
  const crater = Bitmap.fromPicture(BOMB_BURST);
  const svg = document.createElementNS(SVG, 'svg');
  const path = svg.appendChild(document.createElementNS(SVG, 'path'));
  const draw = (): void => path.setAttribute('d', pathOf(wall.toPicture()));
  svg.setAttribute('viewBox', `0 0 ${wall.width} ${wall.height}`);
  svg.setAttribute('aria-hidden', 'true');
  svg.addEventListener('pointerdown', ({ clientX, clientY }) => {
    const box = svg.getBoundingClientRect();
    const scale = wall.width / box.width;
    wall.erase(
      crater,
      (clientX - box.left) * scale - crater.width / 2,
      (clientY - box.top) * scale - crater.height / 2,
    );
    draw();
  });
  for (const [x, y] of FIRST_CRATERS) wall.erase(crater, x, y);
  draw();
  return svg;
}
