// The shape of a cave: a great hall, eight rooms round it, and tunnels between them, all in a frame of rock.
import { noise, type Random } from 'bulwark-engine';
import type { Ground } from '../materials.ts';
import { FIELD } from '../tuning.ts';
import { between, CELL_PX, CELLS, cellAt, type Room } from './cave.ts';

/** The hall, three rooms down each side, and two under the hall. */
// biome-ignore format: a table
const PLAN = [
  [640, 215, 275, 170],
  [165, 110, 120, 72], [160, 315, 115, 72], [165, 530, 115, 72],
  [1115, 110, 120, 72], [1120, 315, 115, 72], [1115, 530, 115, 72],
  [480, 530, 120, 78], [800, 530, 120, 78],
];
/** Pairs of rooms that a tunnel always joins, and pairs that one may. */
// biome-ignore format: a table
const TUNNELS = {
  sure: [[0, 1], [0, 2], [0, 4], [0, 5], [3, 7], [7, 8], [8, 6]],
  maybe: [[1, 2], [2, 3], [4, 5], [5, 6], [2, 7], [5, 8]],
};
const FLOOR_SHARE = 0.66;
const ROUGHNESS_PX = 24;
/** A tunnel leaves a room this far above its floor, so that a flood gets deep and does not run everywhere. */
const SILL_PX = 26;
const FRAME_PX = 9;
const ROOTS_PX = 36;
const ROOT_DEPTH_PX = 8;

type Tunnel = Record<'fromX' | 'fromY' | 'toX' | 'toY' | 'radius', number>;

export function planRooms(random: Random): Room[] {
  const stray = (most: number): number => Math.round(between(random, -most, most));
  return PLAN.map(([middleX, middleY, across, down]) => {
    const [y, radiusY] = [middleY + stray(12), down + stray(8)];
    const floorY = Math.round(y + FLOOR_SHARE * radiusY);
    return { x: middleX + stray(20), y, radiusX: across + stray(14), radiusY, floorY };
  });
}

function planTunnels(rooms: Room[], random: Random): Tunnel[] {
  const pairs = [...TUNNELS.sure, ...TUNNELS.maybe.filter(() => random.below(5) < 3)];
  return pairs.map(([from, to]) => {
    const [a, b, radius] = [rooms[from], rooms[to], between(random, 19, 27)];
    const toY = b.floorY - radius;
    if (from === 0) {
      const fromX = a.x + Math.sign(b.x - a.x) * 0.7 * a.radiusX;
      return { fromX, fromY: Math.min(toY + 20, a.floorY - radius), toX: b.x, toY, radius };
    }
    // A shaft leaves from the side of a room, so that the floor stays whole.
    const aside = Math.abs(a.x - b.x) < 100 ? (random.below(2) ? 0.7 : -0.7) : 0;
    const [fromX, toX] = [a.x + aside * a.radiusX, b.x + 0.6 * aside * b.radiusX];
    return { fromX, fromY: a.floorY - radius - (aside ? 0 : SILL_PX), toX, toY: toY - SILL_PX, radius };
  });
}

export function measureOpenness(rooms: Room[], random: Random, seed: number): Float32Array {
  const tunnels = planTunnels(rooms, random);
  const openness = new Float32Array(CELLS.across * CELLS.down);
  for (let cell = 0; cell < openness.length; cell++) {
    const [x, y] = [CELL_PX * (cell % CELLS.across), CELL_PX * Math.floor(cell / CELLS.across)];
    const rough = ROUGHNESS_PX * noise(x / 56, y / 44, seed, 3);
    let most = -99;
    for (const room of rooms) {
      const dx = (x - room.x) / room.radiusX;
      const dy = (y - room.y) / room.radiusY;
      const inside = (1 - Math.sqrt(dx * dx + dy * dy)) * room.radiusY + rough;
      most = Math.max(most, Math.min(inside, room.floorY - y + 0.35 * rough));
    }
    for (const tunnel of tunnels) most = Math.max(most, depthIn(tunnel, x, y) + 0.45 * rough);
    openness[cell] = Math.min(most, Math.min(x, y, FIELD.width - x, FIELD.height - y) - 2 * FRAME_PX);
  }
  return openness;
}

function depthIn({ fromX, fromY, toX, toY, radius }: Tunnel, x: number, y: number): number {
  const dx = toX - fromX;
  const dy = toY - fromY;
  const along = Math.max(0, Math.min(((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy), 1));
  const offX = x - fromX - along * dx;
  const offY = y - fromY - along * dy;
  return radius - Math.sqrt(offX * offX + offY * offY);
}

export function fillEarth(ground: Ground, openness: Float32Array): void {
  for (let y = 0; y < FIELD.height; y++) {
    const down = (y % CELL_PX) / CELL_PX;
    let [from, before] = [0, 0];
    for (let x = 0, cell = cellAt(0, y); x <= FIELD.width; x += CELL_PX, cell++) {
      const open = openness[cell] + (openness[cell + CELLS.across] - openness[cell]) * down;
      if (x > 0 && open < 0 !== before < 0) {
        const edge = Math.round(x - (CELL_PX * open) / (open - before));
        if (before < 0) ground.fillRect(from, y, edge - from, 1, 'earth');
        from = edge;
      }
      before = open;
    }
    ground.fillRect(from, y, FIELD.width - from, 1, 'earth');
  }
}

export function rootEarth(ground: Ground): void {
  const color = (x: number, y: number): number => ground.colorAt(x, y) as number;
  for (let row = 0, y = 0; y < FIELD.height; row++, y += ROOTS_PX) {
    for (let x = (row % 2) * (ROOTS_PX / 2); x < FIELD.width; x += ROOTS_PX)
      if (ground.get(x, y + ROOT_DEPTH_PX)) ground.fillRect(x, y, 1, 1, { material: 'root', color, only: 'earth' });
  }
}

/** Nothing digs through it, and it holds the rest up. */
export function frameWithRock(ground: Ground, seed: number): void {
  const { width, height } = FIELD;
  const thickness = (along: number, side: number): number =>
    Math.round(FRAME_PX + 4 * noise(along / 18, 9 * side, seed, 2));
  for (let x = 0; x < width; x++) {
    ground.fillRect(x, 0, 1, thickness(x, 0), 'rock');
    ground.fillRect(x, height - thickness(x, 1), 1, height, 'rock');
  }
  for (let y = 0; y < height; y++) {
    ground.fillRect(0, y, thickness(y, 2), 1, 'rock');
    ground.fillRect(width - thickness(y, 3), y, width, 1, 'rock');
  }
}
