// One step of everything that flows. The rows of chunks are taken from the bottom up, and in each only what is awake.
import { CHUNK_PX, CHUNK_SHIFT } from '../../bitmap/changes.ts';
import { scatter } from '../scatter.ts';
import { ANY_AWAKE, ANY_STIRRED, AWAKE, FLOW_STEPS, type MatterGrid, STIRRED, WAITING } from '../storage/grid.ts';
import type { FlowMemory } from './flow-memory.ts';
import { IN_BOTTOM_ROW, IN_TOP_ROW, LIST, MARKS } from './memory-map.ts';
import { levelByPressure } from './pressure.ts';
import { spread } from './spread.ts';

const STEPS_PER_LEVELLING = 8;

export function isFlowing({ counters }: MatterGrid): boolean {
  return counters[ANY_AWAKE] !== 0 || counters[ANY_STIRRED] !== 0;
}

export function flow(grid: MatterGrid, memory: FlowMemory): void {
  const { counters, flags, chunksWide } = grid;
  if (!isFlowing(grid)) return;
  const stirs = grid.liquidFrom < grid.solidFrom ? 1 : 0;
  counters[ANY_AWAKE] = 0;
  counters[FLOW_STEPS]++;
  for (let band = grid.chunksHigh - 1; band >= 0; band--) {
    const start = band * chunksWide;
    let any = 0;
    for (let column = 0; column < chunksWide; column++) any |= flags[start + column];
    // What is waiting looks again whenever something at its height is awake.
    if (!(any & AWAKE)) continue;
    counters[ANY_STIRRED] = stirs;
    for (let end = 0; end < chunksWide; end++) {
      const first = end;
      for (; end < chunksWide && flags[start + end] & (AWAKE | WAITING); end++) {
        flags[start + end] = stirs && flags[start + end] & (AWAKE | STIRRED) ? STIRRED : 0;
      }
      if (end > first) flowChunks(grid, memory, band, first, end);
    }
  }
  if (counters[ANY_STIRRED] && (!counters[ANY_AWAKE] || counters[FLOW_STEPS] % STEPS_PER_LEVELLING === 0))
    levelByPressure(grid);
}

/** For the chunks of one band from column `first` up to `end`. */
function flowChunks(grid: MatterGrid, memory: FlowMemory, band: number, first: number, end: number): void {
  const { stride, solidFrom, pixels } = grid;
  const { bytes, words } = memory;
  const left = first << CHUNK_SHIFT;
  const top = band << CHUNK_SHIFT;
  const right = Math.min(end << CHUNK_SHIFT, grid.width);
  const bottom = Math.min(top + CHUNK_PX, grid.height);
  if (grid.open.sides || grid.open.bottom) drain(grid, memory, left, top, right, bottom);

  const seed = scatter(band, grid.counters[FLOW_STEPS]) | 0;
  const corner = pixels.byteOffset + top * stride + left;
  const listed = memory.kernels.moveRows(corner, stride, right - left, bottom - top, solidFrom, grid.fixedFrom, seed);

  for (let column = first, at = MARKS; column < end; column++, at += CHUNK_PX) {
    let marks = 0;
    for (let word = at >> 2; word < (at + CHUNK_PX) >> 2; word++) marks |= words[word];
    if (marks === 0) continue;
    wake(grid, column, band, marks | (marks >> 8) | (marks >> 16) | (marks >> 24));
    if (bytes[at] && column > 0) wake(grid, column - 1, band, bytes[at]);
    if (bytes[at + CHUNK_PX - 1] && column + 1 < grid.chunksWide)
      wake(grid, column + 1, band, bytes[at + CHUNK_PX - 1]);
  }
  bytes.fill(0, MARKS, MARKS + ((end - first) << CHUNK_SHIFT));

  for (let i = 0; i < listed; i++) {
    const entry = words[(LIST >> 2) + i];
    const y = top + (entry >> 24);
    for (let bits = entry & 0xffff; bits !== 0; bits &= bits - 1) {
      const x = left + ((entry >> 12) & 0xff0) + 31 - Math.clz32(bits & -bits);
      const code = pixels[y * stride + x];
      // It may have run off already, with the other end of its row.
      if (code >= grid.liquidFrom) spread(grid, x, y, memory.pushOf(code), seed << y < 0 ? -1 : 1);
    }
  }
}

/** The chunk above is woken in time for this step, so that a column falls as one. */
function wake(grid: MatterGrid, column: number, band: number, marks: number): void {
  const { flags, chunksWide, changes } = grid;
  const chunk = band * chunksWide + column;
  flags[chunk] |= AWAKE;
  changes.stamp(chunk, band);
  if (marks & IN_TOP_ROW && band > 0) flags[chunk - chunksWide] |= AWAKE;
  if (marks & IN_BOTTOM_ROW && band + 1 < grid.chunksHigh) {
    flags[chunk + chunksWide] |= AWAKE;
    changes.stamp(chunk + chunksWide, band + 1);
  }
  grid.counters[ANY_AWAKE] = 1;
}

/** Removes from a box what is about to leave: all that flows in an open bottom row, and what has landed by an open side. */
function drain(grid: MatterGrid, memory: FlowMemory, left: number, top: number, right: number, bottom: number): void {
  const { walled, stride, open } = grid;
  const remove = (x: number, y: number): void => {
    const push = memory.pushOf(walled[y * stride + x]);
    if (push === 0 || walled[(y + 1) * stride + x] < push) return;
    grid.replace(y * stride + x, 0);
    grid.touch(x, y, x + 1, y + 1, false);
  };
  if (open.bottom && bottom === grid.height) for (let x = left; x < right; x++) remove(x, bottom - 1);
  for (let y = top; open.sides && y < bottom; y++) {
    if (left === 0) remove(0, y);
    if (right === grid.width) remove(right - 1, y);
  }
}
