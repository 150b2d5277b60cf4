// Liquid with momentum. Each body that moves is traced from the pixels again in every step, the heaviest liquid first.
import { CHUNK_PX } from '../../../bitmap/changes.ts';
import type { MatterGrid } from '../../storage/grid.ts';
import type { FlowMemory } from '../flow-memory.ts';
import { Columns } from './columns.ts';
import { Gates } from './gates.ts';
import { Pools } from './pools.ts';
import { Pourer } from './pourer.ts';
import { FLOOR_SLACK_PX, Records } from './records.ts';
import { Solver } from './solver.ts';
import { type Body, Spans } from './spans.ts';
import { Stirs } from './stirs.ts';
import { Tracer } from './tracer.ts';

/** A body sleeps after this many steps in which it has moved no pixel, or was as nearly level as this. */
const MAX_IDLE_STEPS = 40;
const IDLE_RANGE_PX = 2;

export class Waves {
  readonly records: Records;
  readonly stirs: Stirs = new Stirs();
  private readonly grid: MatterGrid;
  private readonly columns: Columns;
  private readonly tracer: Tracer;
  private readonly pourer: Pourer;
  /** These hold nothing between steps. */
  private readonly spans = new Spans();
  private readonly gates = new Gates(this.spans);
  private readonly solver = new Solver(this.spans, this.gates);
  private readonly pools = new Pools(this.spans, this.gates);
  /** For each bank, the indexes of pixels whose bodies are to be looked at in this step. */
  private readonly seeds: number[][];

  constructor(grid: MatterGrid, memory: FlowMemory) {
    const { spans, gates } = this;
    this.grid = grid;
    this.records = new Records(grid.width, grid.height);
    this.columns = new Columns(grid, memory);
    this.tracer = new Tracer(grid, memory.pushes, this.columns, this.records, spans);
    this.pourer = new Pourer(grid, spans, gates);
    this.seeds = Array.from({ length: grid.solidFrom >> grid.bankShift }, () => []).concat([[]]);
  }

  /** For a pixel of liquid. */
  seed(at: number): void {
    this.seeds[this.grid.pixels[at] >> this.grid.bankShift].push(at);
  }

  /** Seeds the liquid of a chunk that is at least `leastPx` deep, in every `everyPx`th column from `firstPx`. */
  seedChunk(chunk: number, leastPx: number, firstPx: number, everyPx: number): void {
    const { grid, columns } = this;
    const { pixels, stride, liquidFrom, solidFrom } = grid;
    const left = grid.chunkLeft(chunk);
    const top = grid.chunkTop(chunk);
    columns.catchUp();
    for (let y = top; y < Math.min(top + CHUNK_PX, grid.height); y += 32) {
      for (let x = left + firstPx; x < Math.min(left + CHUNK_PX, grid.width); x += everyPx) {
        const borders = columns.bordersOf(x, y >> 5);
        let starts = borders | 1;
        for (let depth = 1; depth < leastPx; depth++) starts &= ~(borders >>> depth);
        for (; starts !== 0; starts &= starts - 1) {
          const at = (y + 31 - Math.clz32(starts & -starts)) * stride + x;
          if (pixels[at] >= liquidFrom && pixels[at] < solidFrom) this.seed(at);
        }
      }
    }
  }

  /** With `isLively` false, nothing leaps, and every pool is eased. */
  step(isLively: boolean): void {
    const { grid, records, tracer, stirs } = this;
    const { stride, bankShift } = grid;
    for (let bank = (grid.solidFrom - 1) >> bankShift; bank << bankShift >= grid.liquidFrom; bank--) {
      const seeds = this.seeds[bank];
      if (grid.totals[bank] === 0 || (seeds.length === 0 && records.count === 0 && stirs.count === 0)) continue;
      tracer.begin(bank);
      records.eachWet(bank, this.traceAgain);
      for (const at of seeds)
        if (tracer.isOwn(at % stride, (at / stride) | 0)) tracer.traceFrom(at % stride, (at / stride) | 0);
      stirs.apply(grid, tracer, this.spans, this.pourer);
      for (const body of tracer.bodies) this.move(body, bank, isLively);
    }
    this.finish();
  }

  /** Ends a step. Without `step` before it, that stops every wave. */
  finish(): void {
    for (const seeds of this.seeds) seeds.length = 0;
    this.stirs.clear();
    this.records.commit();
  }

  private readonly traceAgain = (x: number, floor: number): void => {
    let y = floor;
    while (y > floor - FLOOR_SLACK_PX && !this.tracer.isOwn(x, y)) y--;
    if (this.tracer.isOwn(x, y)) this.tracer.traceFrom(x, y);
  };

  private move(body: Body, bank: number, isLively: boolean): void {
    const { spans, gates, solver, pools } = this;
    const { viscosity } = this.grid.materials[bank - 1];
    this.pourer.leak(body);
    gates.build(body);
    pools.survey(body);
    if (pools.isStill) return;
    pools.balance(body);
    solver.step(body, pools.range, viscosity);
    pools.ease(body, 1 - 0.8 * viscosity, !isLively);
    const moved = this.pourer.pour(body, isLively ? 1 - viscosity : 0);
    const idle = moved > 0 && pools.range > IDLE_RANGE_PX ? 0 : this.idleStepsOf(body) + 1;
    if (idle > MAX_IDLE_STEPS) return;
    for (let span = body.first; span < body.end; span++) this.records.keep(spans, span, idle);
  }

  private idleStepsOf({ first, end }: Body): number {
    const { idle } = this.spans;
    let least = MAX_IDLE_STEPS + 1;
    for (let span = first; span < end; span++) if (idle[span] >= 0) least = Math.min(least, idle[span]);
    return least > MAX_IDLE_STEPS ? 0 : least;
  }
}
