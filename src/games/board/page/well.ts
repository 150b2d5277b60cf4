import { Random } from 'bulwark-engine';
import type { Geometry } from './geometry.ts';

const COLORS = {
  light: { mouth: '#5d7fa3', depth: '#141c33', mortar: '#4a4238', stoneHue: 32, stoneLightness: 58 },
  dark: { mouth: '#27395c', depth: '#060913', mortar: '#262b40', stoneHue: 226, stoneLightness: 38 },
};
const COURSES = 16;

/** A shaft that is open at the top and darkens downwards, between two stone walls on a stone floor. */
export function paintWell(context: CanvasRenderingContext2D, geometry: Geometry, dark: boolean): void {
  const { boardPx, pitchPx, tilePx, size } = geometry;
  const { mouth, depth, mortar, stoneHue, stoneLightness } = COLORS[dark ? 'dark' : 'light'];
  const gapPx = pitchPx - tilePx;
  const wallPx = geometry.left(0) - gapPx;
  const floorY = geometry.top(size * size - 1) + tilePx;
  const coursePx = floorY / COURSES;
  const jointPx = Math.max(1, Math.round(boardPx / 300));

  const shaft = context.createLinearGradient(0, 0, 0, floorY);
  shaft.addColorStop(0, `${mouth}00`);
  shaft.addColorStop(0.09, mouth);
  shaft.addColorStop(1, depth);
  context.fillStyle = shaft;
  context.fillRect(wallPx, 0, boardPx - 2 * wallPx, floorY);

  // The far wall's courses, faint enough not to be taken for cells.
  context.fillStyle = '#0000001c';
  for (let course = 2; course < COURSES; course++) {
    const y = Math.round(course * coursePx);
    context.fillRect(wallPx, y, boardPx - 2 * wallPx, jointPx);
    for (let x = wallPx + (course % 2 ? 0.2 : 0.55) * pitchPx; x < boardPx - wallPx; x += 0.7 * pitchPx) {
      context.fillRect(Math.round(x), y + jointPx, jointPx, coursePx - jointPx);
    }
  }

  const grain = new Random(0);
  const layStone = (x: number, y: number, width: number, height: number): void => {
    context.fillStyle = mortar;
    context.fillRect(x, y, width, height);
    context.fillStyle = `hsl(${stoneHue} 16% ${stoneLightness + 12 * grain.fraction() - (14 * y) / boardPx}%)`;
    context.beginPath();
    context.roundRect(x + jointPx / 2, y + jointPx / 2, width - jointPx, height - jointPx, 2 * jointPx);
    context.fill();
  };
  for (let course = 0; course < COURSES; course++) {
    const [top, bottom] = [Math.round(course * coursePx), Math.round((course + 1) * coursePx)];
    for (const x of [0, boardPx - wallPx]) layStone(x, top, wallPx, bottom - top);
  }
  const slabs = 2 * size + 1;
  for (let slab = 0; slab < slabs; slab++) {
    const [left, right] = [Math.round((slab * boardPx) / slabs), Math.round(((slab + 1) * boardPx) / slabs)];
    layStone(left, floorY, right - left, boardPx - floorY);
  }
}
