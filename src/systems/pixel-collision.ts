import { OUT_OF_FIELD } from '../ecs/contacts.ts';
import { firstRow, rowCount } from '../ecs/entities.ts';
import { MEMBERS } from '../ecs/registry.ts';
import type { World } from '../ecs/world.ts';
import { acrossAfter, downAfter, firstContactStep, NO_CONTACT } from '../terrain/sweep.ts';
import { bodyHooks } from './body-hooks.ts';
import { BoxGrid } from './box-grid.ts';
import { NearMap } from './broad-phase.ts';
import { prefetchRows } from './prefetch.ts';
import { dropBrokenPromises } from './run-speeds.ts';
import { startPixel } from './start-pixel.ts';
import { maskOf, Targets } from './targets.ts';
import { UprightSweep } from './upright-sweep.ts';

/** Below this, drawing the map costs more than testing every row. */
const MIN_MAPPED_ROWS = 256;
/** With fewer targets or fewer rows than this, filling a grid costs more than testing every pair. */
const MIN_GRID_COUNT = 24;

/** Working memory, kept to save allocations. Nothing in it outlasts a call, so it is not state. */
const scratches = new WeakMap<World, { targets: Targets; map?: NearMap; sweep?: UprightSweep; grid?: BoxGrid }>();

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
  const { Projectile, Position, Velocity, Run } = world;
  const { behaviour, simd } = world.registry;
  const projectiles = Projectile[MEMBERS];
  let entity = projectiles.next(0);
  if (!entity) return;
  const bodies = bodyHooks.get(world);
  if (bodies) {
    bodies.collide();
    return;
  }
  let scratch = scratches.get(world);
  if (!scratch) {
    scratch = { targets: new Targets(world, [world.Shield, world.Solid]) };
    scratches.set(world, scratch);
  }
  const { targets } = scratch;
  let isGathered = false;
  let rowsSeen = 0;
  let grid: BoxGrid | undefined;

  for (; entity; entity = projectiles.next(entity)) {
    if (!Velocity.has[entity] && behaviour.noInheritedSpeed) continue;
    if (Run.has[entity]) dropBrokenPromises(world, entity);
    else if (Velocity.x[entity] === 0 && Velocity.y[entity] === 0) continue;
    if (!isGathered) targets.gather();
    isGathered = true;
    const first = firstRow(world, entity);
    const end = first + rowCount(world, entity);
    rowsSeen += end - first;
    if (!grid && Math.min(rowsSeen, targets.count) >= MIN_GRID_COUNT) {
      grid = scratch.grid ??= new BoxGrid();
      targets.fill(grid);
    }
    const isLong = end - first >= MIN_MAPPED_ROWS;
    if (isLong) scratch.map ??= new NearMap(world);
    const { map } = scratch;
    if (!isLong || !map?.draw(entity, targets)) {
      collideRows(world, targets, grid, entity, end - first, first);
      continue;
    }
    let sweep: UprightSweep | undefined;
    if (simd && isUpright(world, entity) && UprightSweep.suits(world, entity, targets)) {
      sweep = scratch.sweep ??= new UprightSweep(world, simd);
      sweep.follow(targets);
    }
    const { rows } = map;
    for (let from = first; from < end; from += rows.length) {
      const count = map.select(Position.x, Position.y, from, Math.min(from + rows.length, end));
      if (sweep) sweep.collide(entity, count, targets, collideRow);
      else {
        prefetchRows(Velocity.y, rows, count);
        prefetchRows(world.Sprite.frame, rows, count);
        collideRows(world, targets, grid, entity, count, from, rows);
      }
    }
  }
}

/** Such a run's column of sideways speeds need not be fetched from memory at all. */
function isUpright({ Run }: World, entity: number): boolean {
  return Run.has[entity] === 1 && Run.minSpeedX[entity] === 0 && Run.maxSpeedX[entity] === 0;
}

function collideRow(world: World, targets: Targets, entity: number, row: number): void {
  collideRows(world, targets, undefined, entity, 1, row);
}

/** Tests `count` rows of one entity: those in `picked` if it is given, or else those from `first` on. */
function collideRows(
  world: World,
  targets: Targets,
  grid: BoxGrid | undefined,
  entity: number,
  count: number,
  first: number,
  picked?: Int32Array,
): void {
  const { x: positionX, y: positionY } = world.Position;
  const { x: velocityX, y: velocityY } = world.Velocity;
  const { masks, width, height } = world;
  const { frame } = world.Sprite;
  const { count: targetCount, x: targetX, y: targetY, bitmap: targetBitmaps } = targets;
  const swept = world.Projectile.unswept[entity] === 0;
  const { exactSweepStart } = world.registry.behaviour;
  const upright = isUpright(world, entity);

  for (let i = 0; i < count; i++) {
    const row = picked === undefined ? first + i : picked[i];
    const speedX = upright ? 0 : velocityX[row];
    const speedY = velocityY[row];
    if (speedX === 0 && speedY === 0) continue;
    const mask = maskOf(masks, frame[row]);
    const toX = Math.floor(positionX[row]) | 0;
    const toY = Math.floor(positionY[row]) | 0;
    const fromX = swept && !upright ? startPixel(positionX[row], speedX, exactSweepStart) : toX;
    const fromY = swept ? startPixel(positionY[row], speedY, exactSweepStart) : toY;
    const dx = toX - fromX;
    const dy = toY - fromY;
    const left = Math.min(fromX, toX);
    const top = Math.min(fromY, toY);
    const right = Math.max(fromX, toX) + mask.width;
    const bottom = Math.max(fromY, toY) + mask.height;

    let nearest = -1;
    let lastStep = Math.abs(dx) + Math.abs(dy);
    const nearCount = grid === undefined ? targetCount : grid.find(left, top, right - 1, bottom - 1);
    for (let near = 0; near < nearCount && lastStep >= 0; near++) {
      const target = grid === undefined ? near : grid.found[near];
      const x = targetX[target];
      const y = targetY[target];
      const bitmap = targetBitmaps[target];
      if (right <= x || bottom <= y || left >= x + bitmap.width || top >= y + bitmap.height) continue;
      if (entity === targets.entity[target]) continue;
      const step = firstContactStep(bitmap, mask, fromX - x, fromY - y, dx, dy, lastStep);
      if (step === NO_CONTACT) continue;
      nearest = target;
      lastStep = step - 1;
    }

    if (nearest >= 0) {
      positionX[row] = fromX + acrossAfter(lastStep + 1, dx, dy);
      positionY[row] = fromY + downAfter(lastStep + 1, dx, dy);
      targets.addContact(nearest, entity, row, positionX[row] | 0, positionY[row] | 0);
    } else if (toX >= width || toY >= height || toX + mask.width <= 0 || toY + mask.height <= 0) {
      world.contacts.add(entity, row, OUT_OF_FIELD, toX, toY, false);
    }
  }
}
