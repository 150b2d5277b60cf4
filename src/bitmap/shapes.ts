// Rectangles, circles and lines, written a row at a time. Each returns how many pixels changed.
import { MAX_SIDE_PX } from './raster.ts';
import { acrossAfter, downAfter } from './sweep.ts';

/** More than doubles can be off by, over the longest path. */
const SLACK_PX = 1e-3;
/** On each side of the likeliest. That is all that can matter up to a radius of a million; past it, a pixel may be lost. */
const MOST_CIRCLES_TRIED = 2048;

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
    const half = Math.floor(halfWidth(radius, row - centreY));
    changed += to.writeSpan(row, centreX - half, centreX + half + 1, value);
  }
  return changed;
}

/**
 * What a circle at every step of a sweep's path would cover, so a line is watertight even at radius 0. Each pixel is
 * written once.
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
  const last = Math.min(Math.max(y, y + dy) + reach, to.height - 1);
  let changed = 0;
  for (let row = Math.max(Math.min(y, y + dy) - reach, 0); row <= last; row++) {
    const left = 0 - edgeOfLine(0 - x, 0 - dx, dy, radius, row - y);
    changed += to.writeSpan(row, left, edgeOfLine(x, dx, dy, radius, row - y) + 1, value);
  }
  return changed;
}

/**
 * The rightmost pixel of a line from `x`, `below` rows under its start. It begins with the circle whose edge there runs
 * along the path, and tries those to either side for as long as one could reach further but for rounding.
 */
function edgeOfLine(x: number, dx: number, dy: number, radius: number, below: number): number {
  const rows = Math.abs(dy);
  const along = dy < 0 ? 0 - below : below;
  const first = Math.max(along - Math.floor(radius + 0.5), 0);
  const last = Math.min(along + Math.floor(radius + 0.5), rows);
  const lean = dx && Math.round(((radius + 0.5) * dx) / Math.sqrt(dx * dx + dy * dy));
  const start = Math.min(Math.max(along + lean, first), last);
  let edge = Number.NEGATIVE_INFINITY;
  for (let way = -1; way <= 1; way += 2) {
    for (let tried = way < 0 ? 0 : 1; tried < MOST_CIRCLES_TRIED; tried++) {
      const down = start + way * tried;
      if (down < first || down > last) break;
      const half = halfWidth(radius, along - down);
      const most = x + (dx * (dx > 0 ? down + 0.5 : down - 0.5)) / rows + 0.5 + half + SLACK_PX;
      // An edge that is far outside any bitmap need not be exact.
      if (most < edge + 1 || (tried > 1 && Math.abs(edge) > 2 * MAX_SIDE_PX)) break;
      const step = dx > 0 ? firstStepDown(down + 1, dx, dy) - 1 : firstStepDown(down, dx, dy);
      edge = Math.max(edge, x + acrossAfter(step, dx, dy) + Math.floor(half));
    }
  }
  return edge;
}

/** How far a circle reaches to each side, `down` rows from its centre. */
function halfWidth(radius: number, down: number): number {
  return Math.sqrt((radius + 0.5) * (radius + 0.5) - down * down);
}

/** The first step at which the path (dx, dy) has gone `rows` up or down; one past its last if it never does. */
function firstStepDown(rows: number, dx: number, dy: number): number {
  const steps = Math.abs(dx) + Math.abs(dy);
  if (rows === 0 || rows > Math.abs(dy)) return rows && steps + 1;
  const step = Math.floor((steps * (rows - 0.5)) / Math.abs(dy)) + 1;
  // On a vast path the sums are rounded, so the step that agrees with a sweep is sought nearby.
  const doubt = steps < 2 ** 25 ? 0 : Math.ceil((steps * steps) / Math.abs(dy) / 2 ** 49);
  let low = step - doubt;
  let high = step + doubt;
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
