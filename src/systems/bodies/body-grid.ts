// Questions that a game asks of its bodies, solids and shields. All are answered by their pixels.

import type { Hit } from '../../bitmap/bitmap.ts';
import { requireLength, requireRadius } from '../../bitmap/shapes.ts';
import { acrossAfter, downAfter } from '../../bitmap/sweep.ts';
import { addFeature, type Feature, featureOf } from '../../ecs/state/features.ts';
import type { World } from '../../ecs/world.ts';
import { Targets } from '../collision/targets.ts';
import { bodiesOf } from './body-state.ts';
import { nearestPixel } from './nearest-pixel.ts';

/** Says what a question to a {@link BodyGrid} leaves out. A layer is a bit of `Body.layers`. */
export interface GridFilter {
  /** Only a body that is on one of these layers counts. If it is left out, solids and the ground count too. */
  only?: number;
  /** A body that is on one of these layers does not count. */
  ignores?: number;
  /** An entity that does not count, such as the one that asks. */
  except?: number;
}

/**
 * Something that a {@link BodyGrid} has found.
 * @see {@link buildBodyGrid}
 */
export interface GridHit {
  /** The body, solid or ground that was found. */
  entity: number;
  /** Its row in the world's columns. That is the same as `entity`, unless the entity is a pool or a run. */
  row: number;
  /** `pixelX` and `pixelY` are its nearest pixel, or the one at which the ray meets it, in the field. */
  pixelX: number;
  pixelY: number;
  /** How far that is from the pixel that was asked about. */
  distance: number;
}

const FIRST_SEARCH_RADIUS_PX = 32;
/** Further than this, the grid's 32-bit sums would overflow. */
const MAX_REACH_PX = 1 << 29;
/** A ray is looked up a stretch at a time, since the box around a long diagonal is mostly not on it. */
const RAY_STRETCH_STEPS = 64;
const MAX_RAY_STRETCHES = 256;

const GRID: Feature<BodyGrid> = 'bodyGrid';

/**
 * Notes where every body, solid and ground is now, so that you can ask what is near a point or along a ray. Its cost
 * follows their number. Call it once in each system that asks: the grid does not see later moves, and throws if it is
 * asked in another tick.
 * @example
 * ```ts
 * const WORMS = 1;
 * for (const { entity, distance } of buildBodyGrid(world).inCircle(x, y, 30, { only: WORMS })) {
 *   world.events.emit('hurt', entity, 30 - distance);
 * }
 * ```
 */
export function buildBodyGrid(world: World): BodyGrid {
  const grid = featureOf(world, GRID) ?? addFeature(world, GRID, new BodyGrid(world));
  grid.build();
  return grid;
}

/**
 * Answers questions about where things are, by their pixels. Of things that are equally near, the lowest id wins, and
 * then the lowest row.
 * @see {@link buildBodyGrid}
 */
export class BodyGrid {
  private readonly world: World;
  private readonly targets: Targets;
  private builtTick = 0;

  /** @internal Use `buildBodyGrid`. */
  constructor(world: World) {
    this.world = world;
    this.targets = new Targets(world);
  }

  /** @internal */
  build(): void {
    this.builtTick = this.world.tick;
    this.targets.gather();
    this.targets.grid.sort();
  }

  /** Returns all that has a pixel in the circle which `eraseCircle` would clear, by rising id and then row. */
  inCircle(x: number, y: number, radius: number, filter: GridFilter = {}): GridHit[] {
    this.requireQuestion(x, y);
    requireRadius(radius);
    const all: GridHit[] = [];
    for (let i = 0, count = this.findAround(x, y, radius); i < count; i++) {
      const found = this.measure(this.targets.grid.found[i], x, y, radius + 0.5, filter);
      if (found) all.push(found);
    }
    return all;
  }

  /** Returns the nearest of what `inCircle` would give, or null. Without a `radius`, it looks everywhere. */
  nearest(x: number, y: number, radius = Number.POSITIVE_INFINITY, filter: GridFilter = {}): GridHit | null {
    this.requireQuestion(x, y);
    requireRadius(radius);
    // The circle grows until it holds something, so the cost follows what is near and not the radius.
    for (let reach = FIRST_SEARCH_RADIUS_PX; ; reach *= 2) {
      const count = this.findAround(x, y, Math.min(reach, radius));
      const isLast = reach >= Math.min(radius, MAX_REACH_PX) || count === this.targets.count;
      const within = isLast ? radius : reach;
      let best: GridHit | null = null;
      for (let i = 0; i < count; i++) {
        const limit: number = Math.min(within, best?.distance ?? within) + 0.5;
        const found = this.measure(this.targets.grid.found[i], x, y, limit, filter);
        if (found && (!best || found.distance < best.distance)) best = found;
      }
      if (best || isLast) return best;
    }
  }

  /** Returns the first thing on the way from (x, y) to (x + dx, y + dy), the start included, or null. */
  raycast(x: number, y: number, dx: number, dy: number, filter: GridFilter = {}): (GridHit & Hit) | null {
    this.requireQuestion(x, y);
    requireLength(dx, dy);
    const { targets } = this;
    const [fromX, fromY] = [Math.floor(x), Math.floor(y)];
    const [across, down] = [Math.floor(x + dx) - fromX, Math.floor(y + dy) - fromY];
    const steps = Math.abs(across) + Math.abs(down);
    const stretch = Math.max(RAY_STRETCH_STEPS, Math.ceil(steps / MAX_RAY_STRETCHES));
    const tried = new Set<number>();
    let [best, bestTarget]: [Hit | null, number] = [null, 0];
    for (let first = 0; first <= steps && !(best && best.fraction < first / steps); first += stretch) {
      const last = Math.min(first + stretch, steps);
      const [x0, x1] = [fromX + acrossAfter(first, across, down), fromX + acrossAfter(last, across, down)];
      const [y0, y1] = [fromY + downAfter(first, across, down), fromY + downAfter(last, across, down)];
      const count = this.find(Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1));
      for (let i = 0; i < count; i++) {
        const target = targets.grid.found[i];
        if (tried.has(target) || !this.counts(target, filter)) continue;
        tried.add(target);
        const hit = targets
          .pixelsOf(target)
          .raycast(fromX - targets.x[target], fromY - targets.y[target], across, down);
        if (!hit || (best && (hit.fraction - best.fraction || target - bestTarget) > 0)) continue;
        [best, bestTarget] = [hit, target];
      }
    }
    if (!best) return null;
    const found = this.describe(bestTarget, best.pixelX, best.pixelY, fromX, fromY);
    const [freeX, freeY] = [targets.x[bestTarget] + best.freeX, targets.y[bestTarget] + best.freeY];
    return { ...best, ...found, x: found.pixelX, y: found.pixelY, freeX, freeY };
  }

  private requireQuestion(x: number, y: number): void {
    if (this.builtTick !== this.world.tick) {
      throw new Error(`This grid is of tick ${this.builtTick}. Call buildBodyGrid again in each system that asks it.`);
    }
    if (!Number.isFinite(x + y)) throw new RangeError(`The grid needs a finite position, not (${x}, ${y}).`);
  }

  private findAround(x: number, y: number, radius: number): number {
    const reach = Math.floor(radius + 0.5);
    return this.find(Math.floor(x) - reach, Math.floor(y) - reach, Math.floor(x) + reach, Math.floor(y) + reach);
  }

  private find(left: number, top: number, right: number, bottom: number): number {
    return this.targets.grid.find(withinReach(left), withinReach(top), withinReach(right), withinReach(bottom));
  }

  private counts(target: number, { only, ignores = 0, except }: GridFilter): boolean {
    const entity = this.targets.entity[target];
    const Body = bodiesOf(this.world)?.Body;
    const layers = Body?.has[entity] ? Body.layers[entity] : 0;
    return entity !== except && (layers & ignores) === 0 && (only === undefined || (layers & only) !== 0);
  }

  private measure(target: number, x: number, y: number, limit: number, filter: GridFilter): GridHit | null {
    if (!this.counts(target, filter)) return null;
    const { targets } = this;
    const [fromX, fromY] = [Math.floor(x), Math.floor(y)];
    const pixel = nearestPixel(
      targets.pixelsOf(target),
      fromX - targets.x[target],
      fromY - targets.y[target],
      limit * limit,
    );
    return pixel && this.describe(target, pixel.x, pixel.y, fromX, fromY);
  }

  /** For the pixel (x, y) of a target's own bitmap. */
  private describe(target: number, x: number, y: number, fromX: number, fromY: number): GridHit {
    const { targets } = this;
    const [pixelX, pixelY] = [targets.x[target] + x, targets.y[target] + y];
    const distance = Math.sqrt((pixelX - fromX) * (pixelX - fromX) + (pixelY - fromY) * (pixelY - fromY));
    return { entity: targets.entity[target], row: targets.row[target], pixelX, pixelY, distance };
  }
}

function withinReach(coordinate: number): number {
  return Math.max(-MAX_REACH_PX, Math.min(coordinate, MAX_REACH_PX)) | 0;
}
