import { firstRow, rowCount } from '../../ecs/entities.ts';
import { addFeature, type Feature, featureOf } from '../../ecs/state/features.ts';
import { MEMBERS } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';
import { bodiesOf } from '../bodies/body-state.ts';
import { findSpeeds, LONG_RUN_ROWS } from '../motion/run-speeds.ts';
import { NearMap } from './broad-phase.ts';
import { prefetchRows } from './prefetch.ts';
import { RowSweep } from './row-sweep.ts';
import { Targets } from './targets.ts';
import { UprightSweep } from './upright-sweep.ts';

/** With fewer rows than this, sorting the targets into cells costs more than testing every pair. */
const MIN_SORTED_ROWS = 16;

const COLLIDER: Feature<Collider> = 'collider';

/**
 * The system that stops projectiles. Run it after `move`. A `Projectile` whose path has touched ground or a `Solid` is
 * put back where it first did so, however fast it flew, and is listed in `world.contacts`. The lowest id wins a tie.
 * One that is wholly outside the field is listed too, and left where it is.
 *
 * It removes nothing and changes no speed: that is for your rules. The rows of one pool or run do not stop each other.
 * After {@link addBodies}, bodies stop projectiles too, even as they move.
 * @example
 * ```ts
 * function spendShots(world: World): void {
 *   for (let i = 0; i < world.contacts.count; i++) despawn(world, world.contacts.entity[i]);
 * }
 * const systems = [move, collidePixels, erode, spendShots];
 * ```
 */
export function collidePixels(world: World): void {
  (featureOf(world, COLLIDER) ?? addFeature(world, COLLIDER, new Collider(world))).collide();
}

/** Working memory, kept to save allocations. Nothing in it outlasts a call, so it is not state. */
class Collider {
  private readonly world: World;
  private readonly targets: Targets;
  private readonly sweep: RowSweep;
  private map: NearMap | undefined;
  private upright: UprightSweep | undefined;
  private readonly speedX = { min: 0, max: 0 };
  private readonly speedY = { min: 0, max: 0 };

  constructor(world: World) {
    this.world = world;
    this.targets = new Targets(world);
    this.sweep = new RowSweep(world, this.targets);
  }

  collide(): void {
    const { world, targets, sweep, speedX, speedY } = this;
    const { Velocity, Run } = world;
    const { behaviour } = world.registry;
    const measure = behaviour.findSpeeds ?? findSpeeds;
    const bodies = bodiesOf(world);
    const projectiles = world.Projectile[MEMBERS];
    let rowsSeen = 0;
    for (let entity = projectiles.next(0); entity; entity = projectiles.next(entity)) {
      const isRun = Run.has[entity] === 1;
      const isFlying = (behaviour.hasSpeed ?? hasSpeed)(world, entity);
      // What stands still can only be run into, and only a body does that.
      if (!bodies && !(isFlying && (isRun || Velocity.x[entity] !== 0 || Velocity.y[entity] !== 0))) continue;
      if (isRun) {
        measure(world, entity, 'x', speedX);
        measure(world, entity, 'y', speedY);
      }
      const first = firstRow(world, entity);
      const count = rowCount(world, entity);
      if (count === 0) continue;
      if (rowsSeen === 0) {
        targets.gather();
        if (bodies) targets.trace(bodies);
      }
      rowsSeen += count;
      if (rowsSeen >= MIN_SORTED_ROWS) {
        // Shots crowd round bodies, over the ground, so there it pays to know its open air even without a near map.
        if (bodies) targets.updateCells();
        targets.grid.sort();
      }
      sweep.begin(entity, bodies, isFlying, isRun && speedX.min === 0 && speedX.max === 0);
      // The speed of a walker or a bouncer does not tell how far it has gone.
      const canMap = count >= LONG_RUN_ROWS && !sweep.mover;
      if (!(canMap && this.collideNearRows(first, count))) sweep.collide(first, first + count);
    }
  }

  /** Tests only the rows that the near map picks. Returns false, having tested none, if that would gain nothing. */
  private collideNearRows(first: number, count: number): boolean {
    const { world, targets, sweep } = this;
    const { simd } = world.registry;
    this.map ??= new NearMap(world);
    const { map } = this;
    if (!map.draw(sweep.entity, this.speedX, this.speedY, targets, sweep.ignores)) return false;
    if (simd && sweep.isUpright) this.upright ??= new UprightSweep(world, simd, targets, sweep);
    const upright = this.upright?.follow(count) ? this.upright : undefined;
    const { rows } = map;
    for (let from = first, end = first + count; from < end; from += rows.length) {
      const picked = map.select(from, Math.min(from + rows.length, end));
      if (upright) upright.collide(picked);
      else {
        prefetchRows(world.Velocity.y, rows, picked);
        prefetchRows(world.Sprite.frame, rows, picked);
        sweep.collide(0, picked, rows);
      }
    }
    return true;
  }
}

function hasSpeed({ Velocity }: World, entity: number): boolean {
  return Velocity.has[entity] === 1;
}
