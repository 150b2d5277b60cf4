import { acrossAfter, downAfter, firstContactStep, firstOverlap, NO_CONTACT } from '../ecs/bitmap/sweep.ts';
import { OUT_OF_FIELD } from '../ecs/contacts.ts';
import { nextWith } from '../ecs/entities.ts';
import type { World } from '../ecs/world.ts';
import { NearMap } from './broad-phase.ts';
import { maskOf, Targets } from './targets.ts';

/** Below this, drawing the map costs more than testing every row. */
const MIN_MAPPED_ROWS = 256;

/** Working memory, kept to save allocations. Nothing in it outlasts a call, so it is not state. */
const scratches = new WeakMap<World, { targets: Targets; map?: NearMap }>();

/**
 * Run it after `move`. A projectile that touches a shield or a solid is put back where it first did so, and listed in
 * `world.contacts`; the lowest id wins a tie. One that is wholly outside the field is listed too, and left where it is.
 */
export function collidePixels(world: World): void {
  const { Projectile, Run, Position } = world;
  let entity = nextWith(Projectile);
  if (!entity) return;
  let scratch = scratches.get(world);
  if (!scratch) {
    scratch = { targets: new Targets(world.registry.capacity) };
    scratches.set(world, scratch);
  }
  const { targets } = scratch;
  targets.gather(world);

  for (; entity; entity = nextWith(Projectile, entity)) {
    const isRun = Run.has[entity] === 1;
    const first = isRun ? Run.first[entity] : entity;
    const end = first + (isRun ? Run.count[entity] : 1);
    if (end - first >= MIN_MAPPED_ROWS) scratch.map ??= new NearMap(world);
    if (end - first < MIN_MAPPED_ROWS || !scratch.map?.draw(world, entity, targets)) {
      for (let row = first; row < end; row++) collideRow(world, targets, entity, row);
      continue;
    }
    const count = scratch.map.select(Position.x, Position.y, first, end);
    const { rows } = scratch.map;
    for (let i = 0; i < count; i++) collideRow(world, targets, entity, rows[i]);
  }
}

function collideRow(world: World, targets: Targets, entity: number, row: number): void {
  const { Position, Velocity } = world;
  const speedX = Velocity.x[row];
  const speedY = Velocity.y[row];
  if (speedX === 0 && speedY === 0) return;
  const mask = maskOf(world.masks, world.Sprite.frame[row]);
  const toX = Math.floor(Position.x[row]) | 0;
  const toY = Math.floor(Position.y[row]) | 0;
  const swept = world.Projectile.unswept[entity] === 0;
  const fromX = swept ? Math.floor(Position.x[row] - speedX) | 0 : toX;
  const fromY = swept ? Math.floor(Position.y[row] - speedY) | 0 : toY;
  const dx = toX - fromX;
  const dy = toY - fromY;
  const left = Math.min(fromX, toX);
  const top = Math.min(fromY, toY);
  const right = Math.max(fromX, toX) + mask.width - 1;
  const bottom = Math.max(fromY, toY) + mask.height - 1;

  let nearest = -1;
  let lastStep = Math.abs(dx) + Math.abs(dy);
  for (let target = 0; target < targets.count && lastStep >= 0; target++) {
    const x = targets.x[target];
    const y = targets.y[target];
    const bitmap = targets.bitmap[target];
    if (right < x || bottom < y || left >= x + bitmap.width || top >= y + bitmap.height) continue;
    if (entity === targets.entity[target]) continue;
    const step = firstContactStep(bitmap, mask, fromX - x, fromY - y, dx, dy, lastStep);
    if (step === NO_CONTACT) continue;
    nearest = target;
    lastStep = step - 1;
  }

  if (nearest >= 0) {
    const x = fromX + acrossAfter(lastStep + 1, dx, dy);
    const y = fromY + downAfter(lastStep + 1, dx, dy);
    const bitmap = targets.bitmap[nearest];
    const pixel = firstOverlap(bitmap, mask, x - targets.x[nearest], y - targets.y[nearest]);
    const pixelX = targets.x[nearest] + (pixel % bitmap.stride);
    const pixelY = targets.y[nearest] + ((pixel / bitmap.stride) | 0);
    const target = targets.entity[nearest];
    Position.x[row] = x;
    Position.y[row] = y;
    world.contacts.add(entity, row, target, pixelX, pixelY, world.Shield.has[target] === 1);
  } else if (toX >= world.width || toY >= world.height || toX + mask.width <= 0 || toY + mask.height <= 0) {
    world.contacts.add(entity, row, OUT_OF_FIELD, toX, toY, false);
  }
}
