// Finds whether fixed matter is held up, by walking from clump to clump across the edges of chunks, downwards first.
import { CHUNK_PX } from '../../bitmap/changes.ts';
import type { MatterGrid } from '../storage/grid.ts';
import { BOTTOM_EDGE, Labels, LEFT_EDGE, RIGHT_EDGE, TOP_EDGE } from './labels.ts';

/** What one search reached. */
export interface Reach {
  /** 'unknown' if its allowance ran out. */
  verdict: 'held' | 'loose' | 'unknown';
  /** The clumps that it reached have this number in their chunk's `searches`. */
  readonly number: number;
  /** The chunk of each of those clumps. */
  readonly chunks: number[];
}

const LAST = CHUNK_PX - 1;
/** The way to each neighbour, where the two meet in their `edges`, and for how many pixels. The last is tried first. */
const NEIGHBOURS = [
  { dx: -1, dy: -1, own: TOP_EDGE, other: BOTTOM_EDGE + LAST, length: 1 },
  { dx: 1, dy: -1, own: TOP_EDGE + LAST, other: BOTTOM_EDGE, length: 1 },
  { dx: 0, dy: -1, own: TOP_EDGE, other: BOTTOM_EDGE, length: CHUNK_PX },
  { dx: -1, dy: 1, own: BOTTOM_EDGE, other: TOP_EDGE + LAST, length: 1 },
  { dx: 1, dy: 1, own: BOTTOM_EDGE + LAST, other: TOP_EDGE, length: 1 },
  { dx: -1, dy: 0, own: LEFT_EDGE, other: RIGHT_EDGE, length: CHUNK_PX },
  { dx: 1, dy: 0, own: RIGHT_EDGE, other: LEFT_EDGE, length: CHUNK_PX },
  { dx: 0, dy: 1, own: BOTTOM_EDGE, other: TOP_EDGE, length: CHUNK_PX },
];

export class Search {
  readonly labels: Labels;
  private readonly grid: MatterGrid;
  /** The searches of this round, the first of which has the number `firstNumber`. */
  private round: Reach[] = [];
  private firstNumber = 1;

  constructor(grid: MatterGrid) {
    this.grid = grid;
    this.labels = new Labels(grid);
  }

  get hasSearched(): boolean {
    return this.round.length > 0;
  }

  /** Within a round, searches build on each other's verdicts. So no pixel may change until its last search. */
  beginRound(): void {
    this.firstNumber += this.round.length;
    this.round = [];
  }

  /** The search of this round that has settled a clump, if there is one. */
  settled(chunk: number, label: number): Reach | undefined {
    const index = this.labels.of(chunk).searches[label] - this.firstNumber;
    return index >= 0 && this.round[index].verdict !== 'unknown' ? this.round[index] : undefined;
  }

  /** Searches from a clump, through at most `allowance` of them. */
  from(firstChunk: number, firstLabel: number, allowance: number): Reach {
    const { labels } = this;
    const { chunksWide, chunksHigh } = this.grid;
    const reach: Reach = { verdict: 'unknown', number: this.firstNumber + this.round.length, chunks: [] };
    this.round.push(reach);
    // A chunk, a label and how many of its neighbours are yet to be tried. A neighbour is labelled only when it is.
    const stack: number[] = [];
    const isHeld = (chunk: number, label: number): boolean => {
      const { searches, held } = labels.of(chunk);
      if (searches[label] === reach.number) return false;
      if (held[label] || this.settled(chunk, label)) return true;
      searches[label] = reach.number;
      reach.chunks.push(chunk);
      stack.push(chunk, label, NEIGHBOURS.length);
      return false;
    };
    const end = (verdict: Reach['verdict']): Reach => Object.assign(reach, { verdict });

    if (isHeld(firstChunk, firstLabel)) return end('held');
    while (stack.length > 0) {
      if (reach.chunks.length > allowance) return reach;
      const top = stack.length - 3;
      const chunk = stack[top];
      const label = stack[top + 1];
      const { dx, dy, own, other, length } = NEIGHBOURS[--stack[top + 2]];
      if (stack[top + 2] === 0) stack.length = top;
      const column = (chunk % chunksWide) + dx;
      const band = Math.floor(chunk / chunksWide) + dy;
      if (column < 0 || column >= chunksWide || band < 0 || band >= chunksHigh) continue;
      const next = band * chunksWide + column;
      const { edges } = labels.of(chunk);
      let theirEdges: Uint16Array | undefined;
      for (let along = 0, tried = 0; along < length; along++) {
        if (edges[own + along] !== label) continue;
        theirEdges ??= labels.of(next).edges;
        for (let at = Math.max(along - 1, 0); at <= along + 1 && at < length; at++) {
          const theirs = theirEdges[other + at];
          if (theirs === 0 || theirs === tried) continue;
          if (isHeld(next, theirs)) return end('held');
          tried = theirs;
        }
      }
    }
    return end('loose');
  }
}
