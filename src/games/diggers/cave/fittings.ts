// The things that a cave is furnished with. Each is built so that it tells a story when it is shot, dug or burnt.
import { type Brush, noise, type Random, vectorLength } from 'bulwark-engine';
import type { Ground, MaterialName } from '../materials.ts';
import { between, type Lamp, type Room } from './cave.ts';
import { rampOf } from './colors.ts';

export interface Site {
  readonly ground: Ground;
  readonly random: Random;
  readonly seed: number;
  readonly lamps: Lamp[];
  readonly barrels: { x: number; y: number }[];
}

type Fill = Brush<MaterialName>;

const TIMBER = rampOf([0x3a2014, 0x7a4622, 0xb87838, 0xe8b468]);
const FAR_PX = 400;

export function floorBelow({ ground }: Site, x: number, y: number): number {
  return ground.raycast(x, y, 0, FAR_PX)?.pixelY ?? y;
}

export function roofAbove({ ground }: Site, x: number, y: number): number {
  return ground.raycast(x, y, 0, -FAR_PX)?.pixelY ?? y;
}

/** An ellipse with a rough edge, or its rows from `fromShare` of its height below the middle. */
export function blob(
  site: Site,
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  fill: Fill,
  fromShare = -1,
): void {
  for (let row = Math.ceil(fromShare * radiusY); row <= radiusY; row++) {
    const half = radiusX * Math.sqrt(Math.max(1 - (row * row) / (radiusY * radiusY), 0));
    const [left, right] = [-1, 1].map((side) =>
      Math.round(x + side * half * (1 + 0.12 * noise((y + row) / 9, side * 5 + x / 90, site.seed, 2))),
    );
    site.ground.fillRect(left, y + row, right - left, 1, fill);
  }
}

/** A closed hollow that is full of something. */
export function pocket(
  site: Site,
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  material: MaterialName,
): void {
  const lobes = [-0.5, 0, 0.5].map((across) => ({
    atX: x + across * radiusX,
    atY: Math.round(y + radiusY * between(site.random, -0.45, 0.45)),
    share: between(site.random, 0.6, 1),
  }));
  for (const { atX, atY, share } of lobes) blob(site, atX, atY, 0.55 * radiusX + 9, share * radiusY + 7, 'earth');
  for (const { atX, atY, share } of lobes) blob(site, atX, atY, 0.55 * radiusX, share * radiusY, material);
}

/** An open pool in a floor. */
export function basin(
  site: Site,
  x: number,
  floorY: number,
  radiusX: number,
  depth: number,
  liquid: MaterialName,
): void {
  const brimY = floorY + 4;
  blob(site, x, brimY, 1.1 * radiusX + 12, depth + 9, 'earth', 0);
  for (let up = 1; up < 14; up++) site.ground.fillRect(x - radiusX - 2 * up, brimY - up, 2 * radiusX + 4 * up, 1, null);
  blob(site, x, brimY, radiusX, depth, null, 0);
  blob(site, x, brimY, radiusX, depth, liquid, 2 / depth);
  if (liquid === 'lava') site.lamps.push({ x, y: floorY, color: 0xff5a18, reachPx: 90 + radiusX });
}

export function timber(site: Site, fromX: number, fromY: number, toX: number, toY: number, radius: number): void {
  const length = vectorLength(toX - fromX, toY - fromY) || 1;
  const [dx, dy] = [(toX - fromX) / length, (toY - fromY) / length];
  const color = (x: number, y: number): number => {
    const [along, across] = [(x - fromX) * dx + (y - fromY) * dy, (y - fromY) * dx - (x - fromX) * dy];
    if (along % 26 < 1) return TIMBER(0.08);
    if (Math.abs(across) < 0.6 && Math.abs((along % 26) - 3.5) < 0.6) return 0xd8dce4;
    return TIMBER(
      0.58 - (0.2 * across * (dx - dy > 0 ? 1 : -1)) / radius + 0.25 * noise(along / 14, across, site.seed),
    );
  };
  site.ground.fillLine(fromX, fromY, toX, toY, radius, { material: 'wood', color, only: [null, 'wood'] });
}

/** A timber that goes from a point until it meets the ground. */
export function strut(site: Site, x: number, y: number, dx: number, dy: number): void {
  const hit = site.ground.raycast(x + 6 * dx, y + 6 * dy, FAR_PX * dx, FAR_PX * dy);
  if (hit) timber(site, x, y, hit.pixelX, hit.pixelY, 2);
}

/** Boulders that nothing holds up but a beam and its two props. */
export function proppedRoof(site: Site, { x, floorY }: Room, isOnFloor: boolean): void {
  const { ground, random } = site;
  const beamY = floorY - 52;
  blob(site, x, beamY - 14, 62, 34, null);
  for (const side of [-1, 1]) strut(site, x + 43 * side, beamY, isOnFloor ? 0 : 0.5 * side, isOnFloor ? 1 : -0.87);
  for (const across of [-29, 0, 29])
    blob(site, x + across, beamY - 14, 12, Math.round(between(random, 12, 15)), 'stone');
  ground.fillRect(x - 44, beamY - 2, 88, 5, null);
  timber(site, x - 44, beamY, x + 44, beamY, 2);
  site.lamps.push({ x: x + 14, y: beamY + 14, color: 0xffb050, reachPx: 130, hangs: true });
}

/** It hangs by a neck that two bullets cut. */
export function stalactite(site: Site, x: number, fromY: number, length: number, material: MaterialName): void {
  const top = roofAbove(site, x, fromY);
  if (site.ground.get(x, fromY) || floorBelow(site, x, fromY) - top < length + 45) return;
  for (let row = -3; row < length; row++) {
    const share = row / length;
    const half = Math.max(
      1,
      Math.round(0.19 * length * Math.min(0.4 + 3.4 * Math.abs(share - 0.06), 1.2 * (1 - share))),
    );
    site.ground.fillRect(x - half, top + row, 2 * half, 1, { material, onlyEmpty: true });
  }
}

/** A column with a thin waist and a heavy cap. */
export function pillar(site: Site, x: number, fromY: number, height: number): void {
  const foot = floorBelow(site, x, fromY);
  if (site.ground.get(x, fromY) || foot - roofAbove(site, x, fromY) < height + 24) return;
  for (let row = -6; row < height; row++) {
    const off = row / height - 0.3;
    const half = Math.round(4 + 18 * off * off + 1.5 * noise(row / 6, x, site.seed));
    site.ground.fillRect(x - half, foot - row, 2 * half, 1, 'stone');
  }
  blob(site, x, foot - height, 20, 9, 'stone');
}

/** Floating ground, which falls once its heart of crystal is gone. */
export function island(site: Site, x: number, y: number, radiusX: number, color: number): void {
  blob(site, x, y, radiusX, 8, 'earth');
  blob(site, x, y, 0.8 * radiusX, 0.5 * radiusX, 'earth', 0);
  crystals(site, x, Math.round(y + 0.5 * radiusX - 6), 1, color);
}

/** A cluster that points down for a `side` of 1, and up for -1. */
export function crystals(site: Site, x: number, y: number, side: number, color: number): void {
  const shade = rampOf([0x101030, color, 0xffffff]);
  for (const lean of [-0.7, 0.6, -0.05]) {
    const length = between(site.random, 12, 18) - 7 * Math.abs(lean);
    for (let row = -2; row < length; row++) {
      const [middle, half] = [Math.round(x + lean * (row + 4)), Math.min(2, Math.ceil((length - row) / 2) - 1)];
      const paint = (atX: number): number => shade(0.5 - 0.11 * (atX - middle) + (0.2 * row) / length);
      site.ground.fillRect(middle - half, y + side * row, 2 * half + 1, 1, { material: 'crystal', color: paint });
    }
  }
  site.lamps.push({ x, y: y + 8 * side, color, reachPx: 85 });
}

export function mushroom(site: Site, x: number, fromY: number, color: number): void {
  const { ground, random } = site;
  const [foot, height] = [floorBelow(site, x, fromY), 5 + random.below(7)];
  if (ground.materialAt(x, foot) !== 'earth' || ground.materialAt(x, foot - 1) !== null) return;
  const [shade, top] = [rampOf([0x201038, color, 0xffffff]), foot - height];
  ground.fillRect(x - 1, top, 2, height, { material: 'plant', color: () => 0xd8e4d0 });
  for (let row = 0; row < 4; row++) {
    const half = Math.round(0.3 * height + 3.5 * Math.sqrt(row / 3));
    const paint = (atX: number): number => shade((atX + 3 * row) % 5 === 0 ? 0.95 : 0.68 - 0.1 * row);
    ground.fillRect(x - half, top - 3 + row, 2 * half, 1, { material: 'plant', color: paint });
  }
  site.lamps.push({ x, y: top, color, reachPx: 36 });
}

/** A wandering band of another material in the earth. */
export function seam(site: Site, x: number, y: number, length: number, material: MaterialName): void {
  for (let along = 0; along < length; along += 2) {
    const share = along / length;
    const middleY = y + 26 * noise((x + along) / 90, y, site.seed, 2);
    site.ground.fillCircle(x + along, middleY, 1 + 20 * share * (1 - share), { material, only: 'earth' });
  }
}

export function barrel(site: Site, x: number, fromY: number): void {
  const { ground } = site;
  const y = Math.min(...[-6, 0, 6].map((across) => floorBelow(site, x + across, fromY))) - 7;
  const isDry = [-22, 0, 22].every(
    (across) => ground.materialAt(x + across, y) === null && ground.get(x + across, y + 16),
  );
  if (isDry && !ground.get(x, fromY)) site.barrels.push({ x, y });
}
