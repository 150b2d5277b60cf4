// The fixed matter of each chunk, sorted into the clumps that hang together inside it. Pixels that meet at a corner do.
// All of it is derived from the pixels, when first asked for, so none of it is state.
import { CHUNK_PX } from '../../bitmap/changes.ts';
import type { MatterGrid } from '../storage/grid.ts';

/** Where each edge of a chunk starts in `edges`. */
export const [TOP_EDGE, BOTTOM_EDGE, LEFT_EDGE, RIGHT_EDGE] = [0, CHUNK_PX, 2 * CHUNK_PX, 3 * CHUNK_PX];
/** Each of `runs` is a row, a start, an end and a label. */
export const RUN_LENGTH = 4;
const MAX_RUNS = (CHUNK_PX * CHUNK_PX) / 2;

/** Labels count from 1. */
export interface LabelledChunk {
  /** The stretches of fixed matter, from the top, measured from the chunk's corner. */
  readonly runs: Uint16Array;
  /** The label at each pixel of the four edges, or 0. */
  readonly edges: Uint16Array;
  /** By label: 1 if the clump has matter that holds, or lies on a closed bottom. */
  readonly held: Uint8Array;
  /** By label: the number of the last search that reached it. */
  readonly searches: Float64Array;
}

export class Labels {
  private readonly grid: MatterGrid;
  private readonly chunks: LabelledChunk[];
  /** Until a chunk is done, the fourth number of a run is 1 if it is held. */
  private readonly runs = new Uint16Array(RUN_LENGTH * MAX_RUNS);
  /** For each run, an earlier one of its clump, or itself. */
  private readonly parents = new Uint16Array(MAX_RUNS);

  constructor(grid: MatterGrid) {
    this.grid = grid;
    this.chunks = new Array(grid.reshaped.length);
  }

  of(chunk: number): LabelledChunk {
    const { reshaped } = this.grid;
    if (reshaped[chunk]) this.chunks[chunk] = this.label(this.findRuns(chunk));
    reshaped[chunk] = 0;
    return this.chunks[chunk];
  }

  /** The label at a pixel of the terrain that lies in `chunk`, or 0. */
  at(chunk: number, x: number, y: number): number {
    const { runs } = this.of(chunk);
    const [across, down] = [x % CHUNK_PX, y % CHUNK_PX];
    for (let i = 0; i < runs.length; i += RUN_LENGTH) {
      if (runs[i] === down && runs[i + 1] <= across && across < runs[i + 2]) return runs[i + 3];
    }
    return 0;
  }

  /** Returns how many there are. */
  private findRuns(chunk: number): number {
    const { grid, runs } = this;
    const { pixels, words, fixedFrom, bankShift } = grid;
    const [left, top] = [grid.chunkLeft(chunk), grid.chunkTop(chunk)];
    const wide = Math.min(CHUNK_PX, grid.width - left);
    const holding = grid.palette.owners.map((owner) => (owner > 0 && grid.materials[owner - 1].holds ? 1 : 0));
    let length = 0;
    for (let y = 0; y < Math.min(CHUNK_PX, grid.height - top); y++) {
      const row = (top + y) * grid.stride + left;
      const isOnBottom = top + y === grid.height - 1 && !grid.open.bottom;
      for (let x = 0; x < wide; x++) {
        if (words[(row + x) >> 2] === 0) x |= 3;
        if (x >= wide || pixels[row + x] < fixedFrom) continue;
        runs[length] = y;
        runs[length + 1] = x;
        let holds = 0;
        while (x < wide && pixels[row + x] >= fixedFrom) {
          holds |= holding[pixels[row + x] >> bankShift];
          const alike = Math.imul(pixels[row + x++], 0x01010101);
          while (x < wide && words[(row + x) >> 2] === alike) x = (x | 3) + 1;
        }
        runs[length + 2] = x;
        runs[length + 3] = isOnBottom ? 1 : holds;
        length += RUN_LENGTH;
      }
    }
    return length / RUN_LENGTH;
  }

  private label(count: number): LabelledChunk {
    const { parents } = this;
    const runs = this.runs.slice(0, RUN_LENGTH * count);
    for (let run = 0, above = 0; run < count; run++) {
      const y = runs[RUN_LENGTH * run];
      const from = runs[RUN_LENGTH * run + 1];
      const to = runs[RUN_LENGTH * run + 2];
      parents[run] = run;
      while (runs[above] < y - 1 || (runs[above] < y && runs[above + 2] < from)) above += RUN_LENGTH;
      for (let at = above; runs[at] < y && runs[at + 1] <= to; at += RUN_LENGTH) {
        const a = this.rootOf(run);
        const b = this.rootOf(at / RUN_LENGTH);
        parents[Math.max(a, b)] = Math.min(a, b);
      }
    }
    const edges = new Uint16Array(4 * CHUNK_PX);
    const held = [0];
    for (let run = 0, at = 0; run < count; run++, at += RUN_LENGTH) {
      const y = runs[at];
      const from = runs[at + 1];
      const to = runs[at + 2];
      const label = parents[run] === run ? held.push(0) - 1 : runs[RUN_LENGTH * parents[run] + 3];
      held[label] |= runs[at + 3];
      runs[at + 3] = label;
      if (y === 0) edges.fill(label, TOP_EDGE + from, TOP_EDGE + to);
      if (y === CHUNK_PX - 1) edges.fill(label, BOTTOM_EDGE + from, BOTTOM_EDGE + to);
      if (from === 0) edges[LEFT_EDGE + y] = label;
      if (to === CHUNK_PX) edges[RIGHT_EDGE + y] = label;
    }
    return { runs, edges, held: new Uint8Array(held), searches: new Float64Array(held.length) };
  }

  private rootOf(run: number): number {
    const { parents } = this;
    let root = run;
    for (; parents[root] !== root; root = parents[root]) parents[root] = parents[parents[root]];
    return root;
  }
}
