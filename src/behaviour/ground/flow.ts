// The flow of versions 1 and 2, in which nothing has a speed: all falls a pixel a tick, and liquid only creeps.
import { ChunkPasses, DOWN } from '../../terrain/flow/chunk-passes.ts';
import type { Mover } from '../../terrain/flow/flow.ts';
import type { FlowMemory } from '../../terrain/flow/flow-memory.ts';
import { ANY_AWAKE, FLOW_STEPS } from '../../terrain/storage/counters.ts';
import { AWAKE, type MatterGrid, STIRRED, WAITING } from '../../terrain/storage/grid.ts';
import { ANY_STIRRED, levelByPressure } from './pressure.ts';
import { spread } from './spread.ts';

const STEPS_PER_LEVELLING = 8;

export class FlowWithoutSpeed implements Mover {
  private readonly grid: MatterGrid;
  private readonly memory: FlowMemory;
  private readonly passes: ChunkPasses;

  constructor(grid: MatterGrid, memory: FlowMemory) {
    this.grid = grid;
    this.memory = memory;
    this.passes = new ChunkPasses(grid, memory, 1);
  }

  get isMoving(): boolean {
    return this.grid.counters[ANY_AWAKE] !== 0 || this.grid.counters[ANY_STIRRED] !== 0;
  }

  step(): void {
    const { grid } = this;
    const { counters, flags, chunksWide } = grid;
    if (!this.isMoving) return;
    const stirs = grid.liquidFrom < grid.solidFrom ? 1 : 0;
    counters[ANY_AWAKE] = 0;
    counters[FLOW_STEPS]++;
    for (let band = grid.chunksHigh - 1; band >= 0; band--) {
      const start = band * chunksWide;
      let any = 0;
      for (let column = 0; column < chunksWide; column++) any |= flags[start + column];
      if (!(any & AWAKE)) continue;
      counters[ANY_STIRRED] = stirs;
      for (let end = 0; end < chunksWide; end++) {
        const first = end;
        for (; end < chunksWide && flags[start + end] & (AWAKE | WAITING); end++) {
          flags[start + end] = stirs && flags[start + end] & (AWAKE | STIRRED) ? STIRRED : 0;
        }
        if (end > first) this.flowChunks(band, first, end);
      }
    }
    if (counters[ANY_STIRRED] && (!counters[ANY_AWAKE] || counters[FLOW_STEPS] % STEPS_PER_LEVELLING === 0))
      levelByPressure(grid);
  }

  private flowChunks(band: number, first: number, end: number): void {
    const { grid, memory, passes } = this;
    passes.select(band, first, end);
    if (grid.open.sides || grid.open.bottom) passes.drain();
    const seed = passes.seedOf(0);
    const listed = passes.run(memory.kernels.fallRows, seed);
    passes.wakeMarked(DOWN);
    passes.eachListed(listed, (x, y) => {
      const code = grid.pixels[y * grid.stride + x];
      if (code !== 0) spread(grid, x, y, memory.pushes[code], seed << y < 0 ? -1 : 1);
    });
  }
}
