// A run is one entity that stands for a dense stretch of rows in the Position, Velocity and Sprite columns.
import { spawn } from '../entities.ts';
import { select } from '../select.ts';
import type { Component } from '../state/registry.ts';
import type { World } from '../world.ts';

const ANY_SPEED = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY] as const;

/** What {@link spawnRun} takes. */
export interface RunSettings {
  /** How many rows the run has. They come out of the world's `rows`. */
  count: number;
  /**
   * `speedX` and `speedY` have no effect on a new game, since the engine measures the rows' speeds. They are part of the
   * state, so rules that have stored games with them must go on giving the same.
   */
  speedX?: readonly [min: number, max: number];
  speedY?: readonly [min: number, max: number];
}

/**
 * Makes one entity that stands for a fixed number of moving sprites, such as rain, and returns its id. Its rows of the
 * Position, Velocity and Sprite columns begin at `Run.first[entity]`, hold 0 at first, and are its own until it is
 * despawned. It throws a `RangeError` if the world's `rows` has no room. For things that come and go, use
 * {@link definePool}.
 * @example
 * ```ts
 * const rain = spawnRun(world, { count: 1000 });
 * const first = world.Run.first[rain];
 * world.Velocity.y.fill(3, first, first + 1000);
 * ```
 */
export function spawnRun(world: World, settings: RunSettings, ...components: Component[]): number {
  const { count, speedX = ANY_SPEED, speedY = ANY_SPEED } = settings;
  const { registry, Run } = world;
  const fresh = registry.capacity + 1 + registry.usedRows;
  const isFresh = Number.isInteger(count) && count >= 0 && count <= registry.spareRows - registry.usedRows;
  const first = isFresh ? fresh : reclaimRows(world, count);
  const entity = spawn(world, Run, world.Position, world.Velocity, world.Sprite, ...components);
  Run.first[entity] = first;
  Run.count[entity] = count;
  [Run.minSpeedX[entity], Run.maxSpeedX[entity]] = speedX;
  [Run.minSpeedY[entity], Run.maxSpeedY[entity]] = speedY;
  registry.usedRows += Math.max(first + count - fresh, 0);
  return entity;
}

/** Clears the first stretch of `count` rows that no run owns, and returns where it starts. */
function reclaimRows(world: World, count: number): number {
  const { rowColumns, behaviour } = world.registry;
  const gaps = (behaviour.findGaps ?? findGaps)(world);
  const gap = Number.isInteger(count) && count >= 0 ? gaps.find(({ rows }) => rows >= count) : undefined;
  if (!gap) {
    const longest = gaps.reduce((most, { rows }) => Math.max(most, rows), 0);
    throw new RangeError(
      `A run of ${count} does not fit the world's ${longest} free rows in one stretch. Raise "rows" in createWorld.`,
    );
  }
  for (const column of rowColumns) column.fill(0, gap.first, gap.first + count);
  return gap.first;
}

function findGaps(world: World): { first: number; rows: number }[] {
  const { Run } = world;
  const { capacity, spareRows, pools } = world.registry;
  const owned = select(world, [Run])
    .map((run) => [Run.first[run], pools.find(({ entity }) => entity === run)?.capacity ?? Run.count[run]])
    .filter(([, rows]) => rows > 0)
    .sort(([a], [b]) => a - b);
  let free = capacity + 1;
  return [...owned, [capacity + 1 + spareRows, 0]].map(([first, rows]) => {
    const gap = { first: free, rows: first - free };
    free = first + rows;
    return gap;
  });
}
