// One tick of the pieces of a terrain: all searches first, while no pixel changes, and then all moves.
import { CHUNK_SHIFT } from '../../bitmap/changes.ts';
import { requireWithin } from '../../bitmap/ranges.ts';
import { ANY_CUT, NEXT_CUT, SEARCHED } from '../storage/counters.ts';
import type { MatterGrid } from '../storage/grid.ts';
import { RUN_LENGTH } from './labels.ts';
import { MAX_PIECES, type PieceRecord, PieceTable } from './piece-table.ts';
import { type Reach, Search } from './search.ts';
import { Shape } from './shape.ts';

export interface FallSettings {
  /** What a loose piece's speed gains on each tick. It is 0.2 if left out. */
  readonly gravity?: number;
  /** A loose piece's greatest speed, in pixels a tick. It is 6 if left out. */
  readonly fallSpeed?: number;
  /** A loose piece of at most this many pixels becomes debris. It is 8 if left out. */
  readonly crumb?: number;
}

/** What happened in one tick, in the terrain's own positions. */
export interface Falls {
  readonly moved: { record: PieceRecord; shape: Shape; distance: number }[];
  readonly landed: PieceRecord[];
  readonly crumbs: [x: number, y: number, code: number, paint: number][];
}

/** How many clumps the searches of one tick may reach, beyond those that an unfinished one has reached before. */
const CLUMPS_PER_TICK = 64;
const SINKING_SPEED = 1;

/** For each loose piece that was found in this tick, what it was before, if it was a piece already. */
type Found = Map<Reach, PieceRecord | undefined>;

export class LoosePieces {
  readonly table: PieceTable = new PieceTable();
  private readonly grid: MatterGrid;
  private readonly search: Search;
  private readonly settings: Required<FallSettings>;

  constructor(grid: MatterGrid, { gravity = 0.2, fallSpeed = 6, crumb = 8 }: FallSettings) {
    for (const [name, value] of Object.entries({ gravity, fallSpeed })) {
      if (!(value > 0 && value <= 64))
        throw new RangeError(`A terrain's ${name} must be above 0 and at most 64, not ${value}.`);
    }
    this.grid = grid;
    this.search = new Search(grid);
    this.settings = { gravity, fallSpeed, crumb: requireWithin("A terrain's crumb", crumb, 0) };
  }

  /** Whether a cut is yet to be searched, or a piece has room to fall. */
  get isBusy(): boolean {
    return this.grid.counters[ANY_CUT] !== 0 || this.table.isAnyFalling(this.isSolid);
  }

  step(): Falls {
    const { grid, search } = this;
    const falls: Falls = { moved: [], landed: [], crumbs: [] };
    const found: Found = new Map();
    const before = this.table.read();
    const isLying = ({ support }: PieceRecord): boolean => support !== 0 && this.isSolid(support);
    const falling = before.filter((record) => !isLying(record));
    search.beginRound();
    for (const record of falling) this.findAgain(record, found, falls);
    if (grid.counters[ANY_CUT]) this.searchCuts(found);

    const pieces = [...found].map(([reach, record]) => ({
      reach,
      record,
      shape: new Shape(grid, search.labels, reach),
    }));
    const lying = before.filter((record) => isLying(record) && !pieces.some((piece) => this.isIn(record, piece)));
    const records: PieceRecord[] = [];
    // The lowest goes first, to make room for those above.
    for (const { reach, record, shape } of pieces.sort((a, b) => b.shape.bottom - a.shape.bottom)) {
      if (shape.pixels <= this.settings.crumb) shape.remove((...crumb) => falls.crumbs.push(crumb));
      else if (records.length === MAX_PIECES) grid.cut(shape.seedX, shape.top, shape.seedX, shape.top);
      else records.push(this.move(shape, reach, record ?? falling.find((whole) => contains(whole, shape)), falls));
    }
    // With no room left, the oldest that lies on powder is forgotten, and stays there until it is next cut.
    this.table.write([...lying, ...records.filter(({ top }) => top < grid.height)].slice(-MAX_PIECES));
    return falls;
  }

  private readonly isSolid = (index: number): boolean => this.grid.pixels[index] >= this.grid.solidFrom;

  private seedOf({ seedX, top }: PieceRecord): [chunk: number, label: number] {
    const chunk = (top >> CHUNK_SHIFT) * this.grid.chunksWide + (seedX >> CHUNK_SHIFT);
    return [chunk, this.search.labels.at(chunk, seedX, top)];
  }

  private isIn(record: PieceRecord, { reach, shape }: { reach: Reach; shape: Shape }): boolean {
    const { seedX, top } = record;
    const seed = { left: seedX, top, right: seedX + 1, bottom: top + 1 };
    return contains(shape, seed) && this.search.settled(...this.seedOf(record)) === reach;
  }

  private findAgain(record: PieceRecord, found: Found, falls: Falls): void {
    const { seedX, top } = record;
    const [chunk, label] = this.seedOf(record);
    // Its seed was cut away, and the search of that cut finds the rest.
    if (label === 0) return;
    const reach =
      this.search.settled(chunk, label) ?? this.search.from(chunk, label, 2 * record.clumps + CLUMPS_PER_TICK);
    // It has joined something much larger, for which a slower search will answer.
    if (reach.verdict === 'unknown') this.grid.cut(seedX, top, seedX, top);
    if (reach.verdict === 'loose') found.set(reach, found.get(reach) ?? record);
    else if (record.speed > 0) falls.landed.push(record);
  }

  /**
   * Takes the chunks with cuts in turn. A search that runs out starts again on the next tick with a larger allowance,
   * and is soon back where it was, as the labels are kept. So nothing of it is state but one number.
   */
  private searchCuts(found: Found): void {
    const { cuts, counters, reshaped } = this.grid;
    let allowance = CLUMPS_PER_TICK + counters[SEARCHED];
    for (let turn = 0; turn < reshaped.length; turn++) {
      const chunk = (counters[NEXT_CUT] + turn) % reshaped.length;
      if (cuts[4 * chunk + 2] === 0) continue;
      const [spent, isDone] = allowance > 0 ? this.searchCut(chunk, allowance, found) : [0, false];
      if (!isDone) {
        counters[NEXT_CUT] = chunk;
        counters[SEARCHED] = spent;
        return;
      }
      cuts.fill(0, 4 * chunk, 4 * chunk + 4);
      allowance -= spent + 1;
    }
    counters[ANY_CUT] = counters[NEXT_CUT] = counters[SEARCHED] = 0;
  }

  private searchCut(chunk: number, allowance: number, found: Found): [spent: number, isDone: boolean] {
    const { search } = this;
    const [left, top, right, bottom] = this.grid.cuts.subarray(4 * chunk);
    const { runs, held } = search.labels.of(chunk);
    let spent = 0;
    for (let i = 0; i < runs.length && runs[i] < bottom; i += RUN_LENGTH) {
      const label = runs[i + 3];
      if (runs[i] < top || runs[i + 1] >= right || runs[i + 2] <= left) continue;
      if (held[label] || search.settled(chunk, label)) continue;
      const reach = search.from(chunk, label, allowance - spent);
      spent += reach.chunks.length;
      if (reach.verdict === 'unknown') return [spent, false];
      if (reach.verdict === 'loose') found.set(reach, undefined);
    }
    return [spent, true];
  }

  private move(shape: Shape, reach: Reach, before: PieceRecord | undefined, falls: Falls): PieceRecord {
    const { grid, settings } = this;
    let speed = Math.min((before?.speed ?? 0) + settings.gravity, settings.fallSpeed);
    const [distance, below] = shape.clearance(Math.max(Math.round(speed), 1));
    if (distance > 0 && shape.fall(distance) > 0.5) speed = Math.min(speed, SINKING_SPEED);
    const { left, top, right, bottom, seedX, pixels } = shape;
    const record = { left, top, right, bottom, seedX, pixels, clumps: reach.chunks.length, speed, support: 0 };
    if (distance > 0) falls.moved.push({ record, shape, distance });
    // On another piece that has just come its way, it is searched again instead.
    if (distance > 0 || grid.pixels[below] >= grid.fixedFrom) return record;
    if (before && before.speed > 0) falls.landed.push(before);
    return { ...record, speed: 0, support: below };
  }
}

type Box = Pick<Shape, 'left' | 'top' | 'right' | 'bottom'>;

function contains(outer: Box, inner: Box): boolean {
  return (
    outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom
  );
}
