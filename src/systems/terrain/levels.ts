// The states that a terrain can be reset to. They are made of all the parts that are registered under the terrain's name,
// so a feature that keeps its state there is reset with no code of its own.
import { requireWhole } from '../../bitmap/ranges.ts';
import type { SharedChunks } from '../../bitmap/shared-chunks.ts';
import { addPart, type Part, wordsInUse } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';
import type { Levels } from '../../terrain/still-terrain.ts';

const MAX_LEVELS = 255;

/** For each part: a table of its chunks, or its words up to the last that is in use. */
type Level = Map<Part, Int32Array>;

export class TerrainLevels implements Levels {
  private readonly world: World;
  private readonly prefix: string;
  private readonly planes: readonly [codes: SharedChunks, paints: SharedChunks];
  /** The first is the terrain as it was made, until the game begins. */
  private readonly levels: Level[] = [new Map()];
  private readonly laid = new Int32Array(1);
  private hasBegun = false;

  /** Make it once the terrain's own parts are registered. */
  constructor(world: World, name: string, planes: TerrainLevels['planes']) {
    this.world = world;
    this.prefix = `${name}.`;
    this.planes = planes;
    addPart(world, `${name}.level`, this.laid, {
      onStart: () => {
        this.levels[0] = this.take();
        this.laid[0] = 0;
        this.hasBegun = true;
      },
    });
    this.levels[0] = this.take();
  }

  get current(): number {
    return this.laid[0];
  }

  keep(): number {
    if (this.hasBegun)
      throw new Error('A level was kept after the game began. Call keepLevel in the rules’ createWorld.');
    if (this.levels.length > MAX_LEVELS) throw new RangeError(`A terrain keeps at most ${MAX_LEVELS} levels.`);
    return this.levels.push(this.take()) - 1;
  }

  reset(number: number): void {
    requireWhole("A terrain's level", number, 0, this.levels.length - 1);
    const level = this.levels[number];
    const parts = this.parts();
    // Which rows are in use depends on other parts, so it is settled before any of them changes.
    for (const part of parts) wordsInUse(part);
    for (const part of parts) {
      const { chunks, words, wordRanges } = part;
      const kept = level.get(part);
      if (chunks) {
        if (kept) chunks.restore(kept);
        continue;
      }
      for (let i = 0; i < wordRanges.length; i += 2) words.fill(0, wordRanges[i], wordRanges[i + 1]);
      if (kept) words.set(kept);
      part.afterWrite?.();
    }
    this.laid[0] = number;
  }

  eachChunk(visit: (chunk: number, codes: Uint8Array, paints: Int32Array) => void): void {
    // A world that no game runs has no start but the present.
    const level = [...(this.hasBegun ? (this.levels[this.current] ?? this.levels[0]) : this.take())];
    const tables = this.planes.map((plane) => level.find(([{ chunks }]) => chunks === plane)?.[1] as Int32Array);
    for (let chunk = 0; chunk < tables[0].length; chunk++) {
      const [codes, paints] = this.planes.map((plane, i) => plane.chunkOf(tables[i], chunk));
      visit(chunk, new Uint8Array(codes.buffer), paints);
    }
  }

  private parts(): Part[] {
    return this.world.registry.parts.filter(({ name }) => name.startsWith(this.prefix));
  }

  private take(): Level {
    return new Map(
      this.parts().map((part) => {
        if (part.chunks) return [part, part.chunks.keep()];
        part.beforeRead?.();
        return [part, part.words.slice(0, wordsInUse(part).at(-1))];
      }),
    );
  }
}
