// First contact of a mask that moves in a straight line. The path takes one step at a time, across or down but
// never both, so not even a diagonal wall of single pixels can be slipped through. All arguments are whole pixels.
import { running } from '../behaviour/running.ts';
import type { Raster } from './raster.ts';

export const NO_CONTACT = -1;
/** A longer stretch is halved before its box is read, since the box of a long diagonal is mostly not on the path. */
const BOX_TEST_STEPS = 48;
const STEP_BY_STEP_STEPS = 8;

/** How far across the path (dx, dy) has gone after `step` of its |dx| + |dy| steps. */
export function acrossAfter(step: number, dx: number, dy: number): number {
  if (dx === 0) return 0;
  const steps = Math.abs(dx) + Math.abs(dy);
  const across = Math.floor((step * Math.abs(dx) + steps / 2) / steps);
  return dx < 0 ? 0 - across : across;
}

export function downAfter(step: number, dx: number, dy: number): number {
  const down = step - Math.abs(acrossAfter(step, dx, dy));
  return dy < 0 ? 0 - down : down;
}

/** Whether the true line goes exactly through a corner of pixels at this step, which the path then goes round. */
export function isAtCorner(step: number, dx: number, dy: number): boolean {
  const steps = Math.abs(dx) + Math.abs(dy);
  return (step * Math.abs(dx) + steps / 2) % steps === 0;
}

/** The index in `target.pixels` of the first solid pixel under the mask at (x, y), or NO_CONTACT. */
export function firstOverlap(target: Raster, mask: Raster, x: number, y: number): number {
  const { pixels, stride, width, height, solidFrom } = target;
  if (!(x < width && y < height && x + mask.width > 0 && y + mask.height > 0)) return NO_CONTACT;
  const spans = mask.spans;
  const left = x | 0;
  const top = y | 0;
  for (let i = 0; i < spans.length; i += 3) {
    const row = top + spans[i];
    if (row < 0 || row >= height) continue;
    const end = row * stride + Math.min(left + spans[i + 2], width);
    for (let at = row * stride + Math.max(left + spans[i + 1], 0); at < end; at++) {
      if (pixels[at] >= solidFrom) return at;
    }
  }
  return NO_CONTACT;
}

/** The first step up to `last` at which the mask overlaps the target, or NO_CONTACT. Step 0 is the start. */
export function firstContactStep(
  target: Raster,
  mask: Raster,
  x: number,
  y: number,
  dx: number,
  dy: number,
  last: number,
): number {
  if (dx === 0 && last <= BOX_TEST_STEPS) return searchColumns(target, mask, x, y, dy < 0, last);
  return searchSteps(target, mask, x, y, dx, dy, 0, last);
}

/**
 * A short move straight up or down, the commonest kind. Each upright run of the mask slides along one column, which is
 * read once, however many steps there are.
 */
function searchColumns(target: Raster, mask: Raster, x: number, y: number, rising: boolean, last: number): number {
  const { pixels, stride, width, height, solidFrom } = target;
  if (!(x < width && y - last < height && x + mask.width > 0 && y + last + mask.height > 0)) return NO_CONTACT;
  const left = x | 0;
  const top = y | 0;
  let reach = last | 0;
  // Most calls are near misses, and a look at the whole box settles them with fewer branches.
  const boxTop = Math.max(rising ? top - reach : top, 0);
  const boxBottom = Math.min((rising ? top : top + reach) + mask.height, height) - 1;
  if (target.arePixelsEmpty(Math.max(left, 0), boxTop, Math.min(left + mask.width, width) - 1, boxBottom))
    return NO_CONTACT;

  const spans = mask.columnSpans;
  let found = NO_CONTACT;
  for (let i = 0; i < spans.length; i += 3) {
    const column = left + spans[i];
    if (column < 0 || column >= width) continue;
    const from = top + spans[i + 1];
    const to = top + spans[i + 2] - 1;
    let step: number;
    if (rising) {
      const end = Math.max(from - reach, 0);
      let row = Math.min(to, height - 1);
      while (row >= end && pixels[row * stride + column] < solidFrom) row--;
      if (row < end) continue;
      step = from - row;
    } else {
      const end = Math.min(to + reach, height - 1);
      let row = Math.max(from, 0);
      while (row <= end && pixels[row * stride + column] < solidFrom) row++;
      if (row > end) continue;
      step = row - to;
    }
    if (step <= 0) return 0;
    found = step;
    reach = step - 1;
  }
  return found;
}

/** Halves the stretch from `first` to `last` until it is empty, outside, or short enough to try step by step. */
function searchSteps(
  target: Raster,
  mask: Raster,
  x: number,
  y: number,
  dx: number,
  dy: number,
  first: number,
  last: number,
): number {
  const x0 = x + acrossAfter(first, dx, dy);
  const y0 = y + downAfter(first, dx, dy);
  const x1 = x + acrossAfter(last, dx, dy);
  const y1 = y + downAfter(last, dx, dy);
  const left = Math.min(x0, x1);
  const top = Math.min(y0, y1);
  const right = Math.max(x0, x1) + mask.width - 1;
  const bottom = Math.max(y0, y1) + mask.height - 1;
  // Written so that a position that is not a number counts as outside.
  if (!(right >= 0 && bottom >= 0 && left < target.width && top < target.height)) return NO_CONTACT;
  if (last - first <= BOX_TEST_STEPS && target.isBoxEmpty(left, top, right, bottom)) return NO_CONTACT;

  if (last - first <= STEP_BY_STEP_STEPS) {
    for (let ahead = 0; ahead <= last - first; ahead++) {
      const step = first + ahead;
      const atX = x + acrossAfter(step, dx, dy);
      const atY = y + downAfter(step, dx, dy);
      if (firstOverlap(target, mask, atX, atY) === NO_CONTACT) continue;
      if (!(running.behaviour.isAtCorner ?? isAtCorner)(step, dx, dy)) return step;
      // Down first is as near to the line as across first, and is what the way back would take. Either will do.
      if (firstOverlap(target, mask, atX - Math.sign(dx), atY + Math.sign(dy)) !== NO_CONTACT) return step;
    }
    return NO_CONTACT;
  }
  const middle = Math.floor((first + last) / 2);
  if (middle <= first || middle >= last) return NO_CONTACT; // Past 2^53 steps, a double cannot tell them apart.
  const early = searchSteps(target, mask, x, y, dx, dy, first, middle);
  return early !== NO_CONTACT ? early : searchSteps(target, mask, x, y, dx, dy, middle + 1, last);
}
