// One step of everything that flows, flies or reacts. Only the chunks that are awake are read.

import { scatter } from '../scatter.ts';
import { ANY_AWAKE, CHANGED_BY_FLOW, CHANGED_FROM_OUTSIDE, FLOW_STEPS, UNDISTURBED } from '../storage/counters.ts';
import { AWAKE, LIFTING, type MatterGrid, STIRRED, WAITING } from '../storage/grid.ts';
import { ChunkPasses, DOWN, STILL, UP } from './chunk-passes.ts';
import { creepGas, creepLiquid } from './creep.ts';
import { Flight } from './flight.ts';
import type { FlowMemory } from './flow-memory.ts';
import { HELD_FROM, LIST_WORDS } from './memory-map.ts';
import { NO_RECORD } from './waves/records.ts';
import { Waves } from './waves/waves.ts';

/**
 * The backstop. After the first of these many steps on its own, a terrain stops splashing. After the second it has no
 * waves or flight, and every move that is left lowers something heavy, so it must come to rest.
 */
const LIVELY_STEPS = 2400;
const MOMENTUM_STEPS = 7200;
/** The search for what is in free fall reads many rows, so it is made only this often where it has just failed. */
const STEPS_PER_LIFT = 8;
/** The share of the spray that free fall may take. The rest is for jets and blasts. */
const LIFTED_SHARE = 0.75;
/** The liquid of a chunk is looked at when that goes to sleep, and meanwhile this often, in some of its columns. */
const STEPS_PER_LOOK = 32;
const COLUMNS_PER_LOOK = 8;
const LEAST_LOOKED_AT_PX = 6;
/** Liquid that stands this high at its end starts a wave at once. */
const FOOT_PX = 3;
/** A wave leaves liquid that is no deeper than this to creep. */
const FILM_PX = 1;
/** A chunk's flag, within a step. */
const HAS_RUN = 16;

/** What moves a terrain's liquids, powders and gases. */
export interface Mover {
  readonly isMoving: boolean;
  /** Only today's flow has them. */
  readonly waves?: Waves;
  step(): void;
}

/** Reactions, as the flow runs them. */
export interface Reactor {
  /** Calls `run` for each pass that could find anything, with that pass's tables in `reactants`. */
  eachPass(reactants: Uint8Array, run: (pass: number) => void): void;
  /** Writes the table of flames and fuels. */
  fillClings(table: Uint8Array): void;
  readonly pair: (x: number, y: number) => void;
  readonly decay: (x: number, y: number) => void;
}

export class Flow implements Mover {
  readonly waves: Waves | undefined;
  private readonly grid: MatterGrid;
  private readonly memory: FlowMemory;
  private readonly reactor: Reactor;
  private readonly passes: ChunkPasses;
  private readonly flight: Flight;
  /** The chunks of this step, from the bottom up: for each stretch of them its band, its first column and its end. */
  private readonly stretches: number[] = [];
  /** The indexes of the stuck liquid that has something lighter beside it. */
  private readonly ends: number[] = [];

  constructor(grid: MatterGrid, memory: FlowMemory, reactor: Reactor) {
    this.grid = grid;
    this.memory = memory;
    this.reactor = reactor;
    this.passes = new ChunkPasses(grid, memory, 2);
    this.flight = new Flight(grid, memory.pushes);
    this.waves = grid.liquidFrom < grid.solidFrom ? new Waves(grid, memory) : undefined;
    memory.bytes[HELD_FROM] = grid.liquidFrom;
  }

  get isMoving(): boolean {
    return this.grid.counters[ANY_AWAKE] !== 0;
  }

  step(): void {
    const { grid, waves } = this;
    const { counters } = grid;
    if (!this.isMoving) return;
    counters[UNDISTURBED] = counters[ANY_AWAKE] === CHANGED_FROM_OUTSIDE ? 0 : counters[UNDISTURBED] + 1;
    counters[ANY_AWAKE] = 0;
    counters[FLOW_STEPS]++;
    const isLively = counters[UNDISTURBED] < LIVELY_STEPS;
    const hasMomentum = counters[UNDISTURBED] < MOMENTUM_STEPS;

    const isFlying = grid.spray.count > 0 && this.flight.step(isLively);
    this.fall(hasMomentum);
    const isStirred = waves !== undefined && this.moveLiquids(waves, isLively, hasMomentum);
    if (this.hasAny(1, grid.liquidFrom)) this.rise();
    this.reactor.eachPass(this.memory.reactants, this.react);
    if (counters[ANY_AWAKE] || isFlying || isStirred) counters[ANY_AWAKE] = CHANGED_BY_FLOW;
  }

  /** Whether the terrain has a pixel of a material whose codes are from `from` up to `to`. */
  private hasAny(from: number, to: number): boolean {
    const { totals, bankShift } = this.grid;
    for (let bank = from >> bankShift; bank << bankShift < to; bank++) if (totals[bank] > 0) return true;
    return false;
  }

  private fall(hasMomentum: boolean): void {
    const { grid, passes, stretches, memory } = this;
    const { flags, chunksWide } = grid;
    const stirred = this.waves ? STIRRED : 0;
    const looksEverywhere = grid.counters[FLOW_STEPS] % STEPS_PER_LIFT === 1;
    const canFall = this.hasAny(grid.liquidFrom, grid.fixedFrom);
    stretches.length = this.ends.length = 0;
    for (let band = grid.chunksHigh - 1; band >= 0; band--) {
      const start = band * chunksWide;
      let any = 0;
      for (let column = 0; column < chunksWide; column++) any |= flags[start + column];
      // What is waiting looks again whenever something at its height is awake.
      if (!(any & AWAKE)) continue;
      const firstStretch = stretches.length;
      for (let end = 0; end < chunksWide; end++) {
        const first = end;
        for (; end < chunksWide && flags[start + end] & (AWAKE | WAITING); end++)
          flags[start + end] = flags[start + end] & (AWAKE | STIRRED) ? stirred : 0;
        if (end > first) stretches.push(band, first, end);
      }
      for (let i = firstStretch; i < stretches.length && canFall; i += 3) {
        passes.select(band, stretches[i + 1], stretches[i + 2]);
        if (grid.open.sides || grid.open.bottom) passes.drain();
        if (hasMomentum && (looksEverywhere || any & LIFTING)) this.lift();
        const listed = passes.run(memory.kernels.fallRows, passes.seedOf(0));
        passes.wakeMarked(DOWN);
        passes.eachListed(listed, this.addEnd);
      }
    }
  }

  private readonly addEnd = (x: number, y: number): void => void this.ends.push(y * this.grid.stride + x);

  /** Each pixel gets a speed of its own, so that what falls loosens. */
  private lift(): void {
    const { grid, passes, memory } = this;
    const { spray } = grid;
    const roomLeft = (): number => Math.min(Math.floor(LIFTED_SHARE * spray.code.length) - spray.count, LIST_WORDS);
    for (let most = roomLeft(); most > 0; most = roomLeft()) {
      const listed = passes.run(memory.kernels.liftRows, most);
      for (let i = 0; i < listed; i++) {
        const entry = memory.list[i];
        const x = passes.left + (entry & 0xffff);
        const y = passes.top + ((entry >> 16) & 255);
        const bits = scatter(x, y, grid.counters[FLOW_STEPS]);
        const across = ((bits & 255) - ((bits >> 8) & 255)) / 2048;
        spray.add(x + 0.5, y + 0.5, across, 0.8 + (bits >>> 24) / 512, entry >>> 24);
        grid.touch(x, y, x + 1, y + 1, false);
        grid.flagAt(x, y, LIFTING);
      }
      if (listed < most) return;
    }
  }

  /** Returns whether there is more to do, though no chunk may be awake. */
  private moveLiquids(waves: Waves, isLively: boolean, hasMomentum: boolean): boolean {
    const { grid, ends } = this;
    const { walled, stride, flags, liquidFrom, solidFrom, counters } = grid;
    const isLiquid = (at: number): boolean => walled[at] >= liquidFrom && walled[at] < solidFrom;
    for (let i = 0; i < this.stretches.length; i += 3) {
      // A chunk that has just run may be woken yet, so it is looked at no sooner than the next step.
      const start = this.stretches[i] * grid.chunksWide;
      for (let chunk = start + this.stretches[i + 1]; chunk < start + this.stretches[i + 2]; chunk++)
        flags[chunk] |= HAS_RUN;
    }
    let isStirred = false;
    for (let chunk = 0; chunk < flags.length; chunk++) {
      const own = flags[chunk];
      flags[chunk] &= ~HAS_RUN;
      if (!(own & STIRRED)) continue;
      const turn = counters[FLOW_STEPS] + chunk;
      if (own & (AWAKE | HAS_RUN)) {
        isStirred = true;
        const column = (turn / STEPS_PER_LOOK) % COLUMNS_PER_LOOK;
        if (turn % STEPS_PER_LOOK === 0) waves.seedChunk(chunk, LEAST_LOOKED_AT_PX, column, COLUMNS_PER_LOOK);
      } else {
        flags[chunk] &= ~STIRRED;
        waves.seedChunk(chunk, 1, 0, 1);
      }
    }
    for (const at of ends) if (isLiquid(at) && (this.isFoot(at, -1) || this.isFoot(at, 1))) waves.seed(at);
    if (hasMomentum) waves.step(isLively);
    else waves.finish();
    for (const at of ends) {
      if (!isLiquid(at)) continue;
      const y = (at / stride) | 0;
      const record = waves.records.find(at - y * stride, y);
      if (record === NO_RECORD || waves.records.pixelsOf(record) <= FILM_PX)
        creepLiquid(grid, at - y * stride, y, this.memory.pushes[walled[at]], hasMomentum);
      // It must creep once the wave has died.
      else grid.flagAt(at - y * stride, y, AWAKE);
    }
    return isStirred || waves.records.count > 0;
  }

  /** Whether a pixel is at the foot of a block of its own material, which reaches one column to the side. */
  private isFoot(at: number, side: number): boolean {
    const { walled, stride, bankShift } = this.grid;
    if (at < (FOOT_PX - 1) * stride + 1) return false;
    for (let row = at; row > at - FOOT_PX * stride; row -= stride)
      if (((walled[row] ^ walled[at]) | (walled[row + side] ^ walled[at])) >> bankShift !== 0) return false;
    return true;
  }

  private rise(): void {
    const { grid, passes, stretches } = this;
    this.reactor.fillClings(this.memory.clings);
    for (let i = stretches.length - 3; i >= 0; i -= 3) {
      passes.select(stretches[i], stretches[i + 1], stretches[i + 2]);
      for (let x = passes.left; grid.open.top && passes.top === 0 && x < passes.right; x++) {
        if (grid.pixels[x] === 0 || grid.pixels[x] >= grid.liquidFrom) continue;
        grid.replace(x, 0);
        grid.touch(x, 0, x + 1, 1, false);
      }
      const listed = passes.run(this.memory.kernels.riseRows, passes.seedOf(1));
      passes.wakeMarked(UP);
      passes.eachListed(listed, this.creepGas);
    }
  }

  private readonly creepGas = (x: number, y: number): void => creepGas(this.grid, x, y);

  private readonly react = (pass: number): void => {
    const { passes, stretches, reactor } = this;
    const { kernels, list } = this.memory;
    for (let i = 0; i < stretches.length; i += 3) {
      passes.select(stretches[i], stretches[i + 1], stretches[i + 2]);
      const listed = passes.run(kernels.findReactions, passes.seedOf(2 + pass));
      passes.wakeMarked(STILL);
      for (let at = 0; at < listed; at += 2) {
        passes.eachOf(list[at], list[at], reactor.pair);
        passes.eachOf(list[at], list[at + 1], reactor.decay);
      }
    }
  };
}
