// Runs a kernel over neighbouring chunks of one band, and reads what it has marked and listed.
import { CHUNK_PX, CHUNK_SHIFT } from '../../bitmap/changes.ts';
import { scatter } from '../scatter.ts';
import { ANY_AWAKE, CHANGED_FROM_OUTSIDE, FLOW_STEPS } from '../storage/counters.ts';
import { AWAKE, type MatterGrid } from '../storage/grid.ts';
import type { FlowMemory } from './flow-memory.ts';
import { type FlowKernels, IN_BOTTOM_ROW, IN_TOP_ROW, MARKS } from './memory-map.ts';

export const [UP, STILL, DOWN] = [-1, 0, 1];

export class ChunkPasses {
  /** The box in hand, its right and bottom excluded. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  private readonly grid: MatterGrid;
  private readonly memory: FlowMemory;
  /** What moves within this many columns of a chunk's side wakes the chunk there. */
  private readonly sidePx: number;

  constructor(grid: MatterGrid, memory: FlowMemory, sidePx: number) {
    this.grid = grid;
    this.memory = memory;
    this.sidePx = sidePx;
  }

  /** Takes in hand the chunks of one band from column `first` up to `end`. */
  select(band: number, first: number, end: number): void {
    this.left = first << CHUNK_SHIFT;
    this.top = band << CHUNK_SHIFT;
    this.right = Math.min(end << CHUNK_SHIFT, this.grid.width);
    this.bottom = Math.min(this.top + CHUNK_PX, this.grid.height);
  }

  /** Passes with another `salt` get other chances. */
  seedOf(salt: number): number {
    return scatter(this.top >> CHUNK_SHIFT, this.grid.counters[FLOW_STEPS], salt) | 0;
  }

  /** Returns the length of the kernel's list. */
  run(kernel: FlowKernels['fallRows'], argument: number): number {
    const { pixels, stride } = this.grid;
    const { left, top } = this;
    return kernel(pixels.byteOffset + top * stride + left, stride, this.right - left, this.bottom - top, argument);
  }

  /** Wakes the chunks that were marked. `direction` is the way that their pixels went. */
  wakeMarked(direction: number): void {
    const { bytes, words } = this.memory;
    const { sidePx } = this;
    const first = this.left >> CHUNK_SHIFT;
    const end = (this.right + CHUNK_PX - 1) >> CHUNK_SHIFT;
    for (let column = first, at = MARKS; column < end; column++, at += CHUNK_PX) {
      let marks = 0;
      for (let word = at >> 2; word < (at + CHUNK_PX) >> 2; word++) marks |= words[word];
      if (marks === 0) continue;
      this.wake(column, marks | (marks >> 8) | (marks >> 16) | (marks >> 24), direction);
      if (direction === STILL) continue;
      const leftMarks = bytes[at] | bytes[at + sidePx - 1];
      const rightMarks = bytes[at + CHUNK_PX - 1] | bytes[at + CHUNK_PX - sidePx];
      if (leftMarks && column > 0) this.wake(column - 1, leftMarks, direction);
      if (rightMarks && column + 1 < this.grid.chunksWide) this.wake(column + 1, rightMarks, direction);
    }
    bytes.fill(0, MARKS, MARKS + ((end - first) << CHUNK_SHIFT));
  }

  /** Visits the pixels that have a bit in `bits`, in the vector that a word of the list names. */
  eachOf(entry: number, bits: number, visit: (x: number, y: number) => void): void {
    const y = this.top + (entry >> 24);
    const left = this.left + ((entry >> 12) & 0xff0);
    for (let rest = bits & 0xffff; rest !== 0; rest &= rest - 1) visit(left + 31 - Math.clz32(rest & -rest), y);
  }

  eachListed(listed: number, visit: (x: number, y: number) => void): void {
    const { list } = this.memory;
    for (let i = 0; i < listed; i++) this.eachOf(list[i], list[i], visit);
  }

  /** Removes what is about to leave: all that falls in an open bottom row, and what has landed by an open side. */
  drain(): void {
    const { open, width, height } = this.grid;
    const { left, top, right, bottom } = this;
    if (open.bottom && bottom === height) for (let x = left; x < right; x++) this.removeIfStuck(x, bottom - 1);
    for (let y = top; open.sides && y < bottom; y++) {
      if (left === 0) this.removeIfStuck(0, y);
      if (right === width) this.removeIfStuck(right - 1, y);
    }
  }

  private removeIfStuck(x: number, y: number): void {
    const { grid } = this;
    const at = y * grid.stride + x;
    const push = this.memory.pushes[grid.walled[at]];
    if (push === 0 || grid.walled[at + grid.stride] < push) return;
    grid.replace(at, 0);
    grid.touch(x, y, x + 1, y + 1, false);
  }

  /** The chunk above is woken in time for this step, so that a column falls as one. */
  private wake(column: number, marks: number, direction: number): void {
    const { flags, chunksWide, chunksHigh, changes, counters } = this.grid;
    const band = this.top >> CHUNK_SHIFT;
    const chunk = band * chunksWide + column;
    flags[chunk] |= AWAKE;
    counters[ANY_AWAKE] = CHANGED_FROM_OUTSIDE;
    if (direction !== STILL) changes.stamp(chunk, band);
    if (marks & IN_TOP_ROW && band > 0) {
      flags[chunk - chunksWide] |= AWAKE;
      if (direction === UP) changes.stamp(chunk - chunksWide, band - 1);
    }
    if (marks & IN_BOTTOM_ROW && band + 1 < chunksHigh) {
      flags[chunk + chunksWide] |= AWAKE;
      if (direction === DOWN) changes.stamp(chunk + chunksWide, band + 1);
    }
  }
}
