// Rectangles, circles and lines, written a row at a time. Each returns how many pixels changed.
import { acrossAfter, downAfter } from './sweep.ts';

export interface SpanWriter {
  readonly height: number;
  writeSpan(y: number, from: number, to: number, value: number): number;
}

export function writeRect(to: SpanWriter, x: number, y: number, width: number, height: number, value: number): number {
  const left = Math.floor(x);
  const right = left + Math.floor(width);
  const end = Math.min(Math.floor(y) + Math.floor(height), to.height);
  let changed = 0;
  for (let row = Math.max(Math.floor(y), 0); row < end; row++) changed += to.writeSpan(row, left, right, value);
  return changed;
}

/** The pixels within `radius` + 1/2 of the centre's pixel: the half rounds off the four spikes. */
export function writeCircle(to: SpanWriter, x: number, y: number, radius: number, value: number): number {
  requireRadius(radius);
  const centreX = Math.floor(x);
  const centreY = Math.floor(y);
  const reach = radius + 0.5;
  const last = Math.min(centreY + Math.floor(reach), to.height - 1);
  let changed = 0;
  for (let row = Math.max(centreY - Math.floor(reach), 0); row <= last; row++) {
    const half = halfWidth(radius, row - centreY);
    changed += to.writeSpan(row, centreX - half, centreX + half + 1, value);
  }
  return changed;
}

/**
 * What a circle at every step of a sweep's path would cover, so a line is watertight even at radius 0. The circles'
 * share of each row is gathered first, and then each pixel is written once.
 */
export function writeLine(
  to: SpanWriter,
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
  requireRadius(radius);
  const reach = Math.floor(radius + 0.5);
  const [pathTop, pathBottom] = [Math.min(y, y + dy), Math.max(y, y + dy)];
  const [top, bottom] = [Math.max(pathTop - reach, 0), Math.min(pathBottom + reach, to.height - 1)];
  if (!(top <= bottom)) return 0;
  const lefts = new Array<number>(bottom - top + 1).fill(Number.POSITIVE_INFINITY);
  const rights = new Array<number>(bottom - top + 1).fill(Number.NEGATIVE_INFINITY);
  for (let pathY = Math.max(pathTop, -reach); pathY <= Math.min(pathBottom, bottom + reach); pathY++) {
    const down = Math.abs(pathY - y);
    const enters = x + acrossAfter(firstStepDown(down, dx, dy), dx, dy);
    const leaves = x + acrossAfter(firstStepDown(down + 1, dx, dy) - 1, dx, dy);
    const [left, right] = [Math.min(enters, leaves), Math.max(enters, leaves)];
    for (let row = Math.max(pathY - reach, top), last = Math.min(pathY + reach, bottom); row <= last; row++) {
      const half = halfWidth(radius, row - pathY);
      if (left - half < lefts[row - top]) lefts[row - top] = left - half;
      if (right + half > rights[row - top]) rights[row - top] = right + half;
    }
  }
  return lefts.reduce((changed, left, i) => changed + to.writeSpan(top + i, left, rights[i] + 1, value), 0);
}

/** How far a circle reaches to each side, `down` rows from its centre. */
function halfWidth(radius: number, down: number): number {
  return Math.floor(Math.sqrt((radius + 0.5) * (radius + 0.5) - down * down));
}

/** The first step at which the path (dx, dy) has gone `rows` up or down; one past its last if it never does. */
function firstStepDown(rows: number, dx: number, dy: number): number {
  let [low, high] = [0, Math.abs(dx) + Math.abs(dy) + 1];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (Math.abs(downAfter(middle, dx, dy)) >= rows) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function requireRadius(radius: number): void {
  if (!(radius >= 0)) throw new RangeError(`A radius must be 0 or more, not ${radius}.`);
}

const MAX_PATH_PX = 1e12;

export function requireLength(dx: number, dy: number): void {
  if (Math.abs(dx) + Math.abs(dy) <= MAX_PATH_PX) return;
  throw new RangeError(`A path needs finite ends at most ${MAX_PATH_PX} pixels apart; this one goes (${dx}, ${dy}).`);
}
