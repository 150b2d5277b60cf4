// One tick of the pieces of a terrain: all searches first, while no pixel changes, and then all moves.
import { CHUNK_SHIFT } from '../../bitmap/changes.ts';
import { requireWithin } from '../../bitmap/ranges.ts';
import { ANY_CUT, NEXT_CUT, SEARCHED } from '../storage/counters.ts';
import type { MatterGrid } from '../storage/grid.ts';
import { KeptShapes } from './kept-shapes.ts';
import { RUN_LENGTH } from './labels.ts';
import type { Box } from './lower-block.ts';
import { MAX_PIECES, type PieceRecord, PieceTable } from './piece-table.ts';
import { type Reach, Search } from './search.ts';
import { Shape } from './shape.ts';
import type { Tumbler } from './tumbler.ts';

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
type Falling = { record: PieceRecord | undefined; shape: Shape; clumps: number };

export class LoosePieces {
  readonly table: PieceTable = new PieceTable();
  /** It is set if the pieces are to become rigid bodies. */
  tumbler: Tumbler | undefined;
  private readonly kept = new KeptShapes();
  /** Those that have moved in this tick, and touch nothing. */
  private free: Shape[] = [];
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

  get crumb(): number {
    return this.settings.crumb;
  }

  /** Its state, by name. The numbers from `length` on are 0. */
  get parts(): Record<string, { numbers: Float64Array | Uint16Array | Uint8Array; length: number }> {
    const { edited, cutWaits } = this.grid;
    const whole = (numbers: Uint8Array) => ({ numbers, length: numbers.length });
    return { pieces: this.table, shapes: this.kept, edited: whole(edited), cutWaits: whole(cutWaits) };
  }

  step(): Falls {
    const { grid, search } = this;
    const falls: Falls = { moved: [], landed: [], crumbs: [] };
    const found: Found = new Map();
    const before = this.table.read();
    const isLying = ({ support }: PieceRecord): boolean => support !== 0 && this.isSolid(support);
    const falling = before.filter((record) => !isLying(record));
    const stripsOf = this.kept.read();
    const known: [PieceRecord, number[]][] = [];
    search.beginRound();
    for (const record of falling) {
      const strips = stripsOf(record);
      if (strips && !this.isEdited(record)) known.push([record, strips]);
      else this.findAgain(record, found, falls);
    }
    if (grid.counters[ANY_CUT]) this.searchCuts(found);

    const pieces: Falling[] = [];
    for (const [record, strips] of known) {
      if (search.hasSearched && search.settled(...this.seedOf(record))) this.findAgain(record, found, falls);
      else pieces.push({ record, shape: new Shape(grid).recall(record, strips), clumps: record.clumps });
    }
    const traced = [...found].map(([reach, record]) => ({
      reach,
      record,
      shape: new Shape(grid).trace(search.labels, reach),
      clumps: reach.chunks.length,
    }));
    const lying = before.filter((record) => isLying(record) && !traced.some((piece) => this.isIn(record, piece)));
    const records: PieceRecord[] = [];
    this.free = [];
    // The lowest goes first, to make room for those above.
    for (const { record, shape, clumps } of [...pieces, ...traced].sort((a, b) => b.shape.bottom - a.shape.bottom)) {
      if (shape.pixels <= this.settings.crumb) {
        shape.remove((...crumb) => falls.crumbs.push(crumb));
        continue;
      }
      const last = record ?? falling.find((whole) => contains(whole, shape));
      if (this.tumbler && shape.clearance(1)[0] > 0 && this.tumbler.take(shape, last?.speed ?? 0)) continue;
      if (records.length === this.mostFalling) grid.cut(shape.seedX, shape.top, shape.seedX, shape.top);
      else records.push(this.move(shape, clumps, last, falls));
    }
    this.remember([...lying, ...records.filter(({ top }) => top < grid.height)]);
    return falls;
  }

  protected get mostFalling(): number {
    return MAX_PIECES;
  }

  /** One that there is no room for is left as a cut, and so is found again on each tick until there is. */
  protected remember(records: PieceRecord[]): void {
    for (const { seedX, top } of records.slice(0, -MAX_PIECES)) this.grid.cut(seedX, top, seedX, top);
    this.table.write(records.slice(-MAX_PIECES));
    this.kept.write(this.free);
    this.grid.edited.fill(0);
  }

  /** A long search is given a quarter more each time, so that a ragged piece does not hang for seconds. */
  protected allowanceAfter(searched: number): number {
    return searched + (searched >> 2);
  }

  /** Returns the share of what it displaced that is liquid. */
  protected lower(shape: Shape, distance: number): number {
    const isAlone = shape.fallAlone(distance);
    if (isAlone || !shape.mayTouchAfter(distance)) this.free.push(shape);
    const liquid = isAlone ? 0 : shape.fall(distance);
    if (liquid > 0) shape.spill(distance);
    return liquid;
  }

  /** Whether anything fixed was written in or beside the chunks of a piece since it last moved. */
  private isEdited({ left, top, right, bottom }: PieceRecord): boolean {
    const { edited, chunksWide, chunksHigh } = this.grid;
    const last = Math.min(right >> CHUNK_SHIFT, chunksWide - 1);
    for (let band = Math.max(top - 1, 0) >> CHUNK_SHIFT; band <= bottom >> CHUNK_SHIFT && band < chunksHigh; band++) {
      for (let column = Math.max(left - 1, 0) >> CHUNK_SHIFT; column <= last; column++) {
        if (edited[band * chunksWide + column]) return true;
      }
    }
    return false;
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
    const { cuts, cutWaits, counters, reshaped } = this.grid;
    let isAnyWaiting = 0;
    for (let chunk = 0; chunk < reshaped.length; chunk++)
      if (cutWaits[chunk] > 0 && --cutWaits[chunk] > 0) isAnyWaiting = 1;
    let allowance = CLUMPS_PER_TICK + this.allowanceAfter(counters[SEARCHED]);
    for (let turn = 0; turn < reshaped.length; turn++) {
      const chunk = (counters[NEXT_CUT] + turn) % reshaped.length;
      if (cuts[4 * chunk + 2] === 0 || cutWaits[chunk] > 0) continue;
      const [spent, isDone] = allowance > 0 ? this.searchCut(chunk, allowance, found) : [0, false];
      if (!isDone) {
        counters[NEXT_CUT] = chunk;
        counters[SEARCHED] = spent;
        return;
      }
      cuts.fill(0, 4 * chunk, 4 * chunk + 4);
      allowance -= spent + 1;
    }
    counters[ANY_CUT] = isAnyWaiting;
    counters[NEXT_CUT] = counters[SEARCHED] = 0;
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

  private move(shape: Shape, clumps: number, before: PieceRecord | undefined, falls: Falls): PieceRecord {
    const { grid, settings } = this;
    let speed = Math.min((before?.speed ?? 0) + settings.gravity, settings.fallSpeed);
    const [distance, below] = shape.clearance(Math.max(Math.round(speed), 1));
    if (distance > 0 && this.lower(shape, distance) > 0.5) speed = Math.min(speed, SINKING_SPEED);
    const { left, top, right, bottom, seedX, pixels } = shape;
    const record = { left, top, right, bottom, seedX, pixels, clumps, speed, support: 0 };
    if (distance > 0) falls.moved.push({ record, shape, distance });
    // On another piece that has just come its way, it is searched again instead.
    if (distance > 0 || grid.pixels[below] >= grid.fixedFrom) return record;
    if (before && before.speed > 0) falls.landed.push(before);
    return { ...record, speed: 0, support: below };
  }
}

function contains(outer: Box, inner: Box): boolean {
  return (
    outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom
  );
}
