// Rectangles, circles and lines, written a row at a time. Each returns how many pixels changed.
import type { Raster } from './raster.ts';
import { acrossAfter, downAfter } from './sweep.ts';

export function writeRect(to: Raster, x: number, y: number, width: number, height: number, value: number): number {
  const left = Math.floor(x);
  const right = left + Math.floor(width);
  const end = Math.min(Math.floor(y) + Math.floor(height), to.height);
  let changed = 0;
  for (let row = Math.max(Math.floor(y), 0); row < end; row++) changed += to.writeSpan(row, left, right, value);
  return changed;
}

/** The pixels within `radius` + 1/2 of the centre's pixel: the half rounds off the four spikes. */
export function writeCircle(to: Raster, x: number, y: number, radius: number, value: number): number {
  requireRadius(radius);
  const centreX = Math.floor(x);
  const centreY = Math.floor(y);
  const reach = radius + 0.5;
  const last = Math.min(centreY + Math.floor(reach), to.height - 1);
  let changed = 0;
  for (let row = Math.max(centreY - Math.floor(reach), 0); row <= last; row++) {
    const half = Math.floor(Math.sqrt(reach * reach - (row - centreY) * (row - centreY)));
    changed += to.writeSpan(row, centreX - half, centreX + half + 1, value);
  }
  return changed;
}

/** A circle at every step of the path that a sweep would take, so a line is watertight even at radius 0. */
export function writeLine(
  to: Raster,
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
  radius: number,
  value: number,
): number {
  const [x, y] = [Math.floor(fromX), Math.floor(fromY)];
  const [dx, dy] = [Math.floor(toX) - x, Math.floor(toY) - y];
  requireLength(dx, dy);
  const writeSteps = (first: number, last: number): number => {
    const [x0, y0] = [x + acrossAfter(first, dx, dy), y + downAfter(first, dx, dy)];
    if (first === last) return writeCircle(to, x0, y0, radius, value);
    const [x1, y1] = [x + acrossAfter(last, dx, dy), y + downAfter(last, dx, dy)];
    const margin = radius + 1;
    if (Math.max(x0, x1) < -margin || Math.min(x0, x1) > to.width + margin) return 0;
    if (Math.max(y0, y1) < -margin || Math.min(y0, y1) > to.height + margin) return 0;
    const middle = Math.floor((first + last) / 2);
    return writeSteps(first, middle) + writeSteps(middle + 1, last);
  };
  return writeSteps(0, Math.abs(dx) + Math.abs(dy));
}

export function requireRadius(radius: number): void {
  if (!(radius >= 0)) throw new RangeError(`A radius must be 0 or more, not ${radius}.`);
}

const MAX_PATH_PX = 1e12;

export function requireLength(dx: number, dy: number): void {
  if (Math.abs(dx) + Math.abs(dy) <= MAX_PATH_PX) return;
  throw new RangeError(`A path needs finite ends at most ${MAX_PATH_PX} pixels apart; this one goes (${dx}, ${dy}).`);
}
