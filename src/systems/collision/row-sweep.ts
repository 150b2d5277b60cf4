// Tests projectiles a row at a time. Each is swept as its target sees it: along its own path less the target's.

import type { Bitmap } from '../../bitmap/bitmap.ts';
import { acrossAfter, downAfter, firstContactStep, NO_CONTACT } from '../../bitmap/sweep.ts';
import { OUT_OF_FIELD } from '../../ecs/contacts.ts';
import type { World } from '../../ecs/world.ts';
import { type BodyState, type Mover, moverOf } from '../bodies/body-state.ts';
import { startPixel } from '../motion/start-pixel.ts';
import { maskOf, type Targets } from './targets.ts';

/** The box round a longer path is mostly not on it. */
const SHORT_PATH_STEPS = 24;

/** Working memory. Its fields describe the entity that `begin` was last given. */
export class RowSweep {
  entity = 0;
  hasSpeed = false;
  isSwept = false;
  /** None of its rows goes sideways, so that column of speeds need not be fetched from memory at all. */
  isUpright = false;
  mover: Mover | undefined;
  /** The layers that it flies through, and the entity that each row does. */
  ignores = 0;
  shooters: Uint16Array | undefined;
  private bodies: BodyState | undefined;
  private readonly world: World;
  private readonly targets: Targets;

  constructor(world: World, targets: Targets) {
    this.world = world;
    this.targets = targets;
  }

  begin(entity: number, bodies: BodyState | undefined, hasSpeed: boolean, isUpright: boolean): void {
    const Shot = bodies?.Shot.has[entity] ? bodies.Shot : undefined;
    this.entity = entity;
    this.bodies = bodies;
    this.hasSpeed = hasSpeed;
    this.isSwept = this.world.Projectile.unswept[entity] === 0;
    this.isUpright = isUpright;
    this.mover = bodies && moverOf(bodies, entity);
    this.ignores = Shot ? Shot.ignores[entity] : 0;
    this.shooters = Shot?.shooter;
  }

  /** Tests the rows from `first` up to `end`, or those that `picked` has in these places. */
  collide(first: number, end: number, picked?: Int32Array): void {
    const { world, entity, mover, ignores } = this;
    // V8 does not know that a field holds a boolean, and would test it for every falsy value on each row.
    const hasSpeed = this.hasSpeed === true;
    const isSwept = this.isSwept === true;
    const isUpright = this.isUpright === true;
    const { x: positionX, y: positionY } = world.Position;
    const { x: velocityX, y: velocityY } = world.Velocity;
    const { masks, width, height } = world;
    const { frame } = world.Sprite;
    const { grid, layers } = this.targets;
    const { found } = grid;
    const startOf = world.registry.behaviour.startPixel ?? startPixel;

    for (let i = first; i < end; i++) {
      const row = picked === undefined ? i : picked[i];
      const speedX = hasSpeed && !isUpright ? velocityX[row] : 0;
      const speedY = hasSpeed ? velocityY[row] : 0;
      const hasMoved = speedX !== 0 || speedY !== 0;
      if (!hasMoved && this.bodies === undefined) continue;
      const mask = maskOf(masks, frame[row]);
      const toX = Math.floor(positionX[row]) | 0;
      const toY = Math.floor(positionY[row]) | 0;
      let dx = 0;
      let dy = 0;
      if (isSwept && mover !== undefined) {
        dx = mover.component.movedX[row];
        dy = mover.component.movedY[row];
      } else if (isSwept) {
        dx = isUpright ? 0 : toX - startOf(positionX[row], speedX);
        dy = toY - startOf(positionY[row], speedY);
      }
      const isMoving = hasMoved || dx !== 0 || dy !== 0;
      // These are min(d, 0) without a branch, which bullets that fly every way would make unpredictable.
      const backX = dx & (dx >> 31);
      const backY = dy & (dy >> 31);
      const met = grid.find(
        toX - dx + backX,
        toY - dy + backY,
        toX - backX + mask.width - 1,
        toY - backY + mask.height - 1,
      );
      let near = ignores === 0 ? met : 0;
      for (let at = near; at < met; at++) if ((layers[found[at]] & ignores) === 0) found[near++] = found[at];
      if (near > 0 && this.stop(row, mask, toX - dx, toY - dy, dx, dy, isMoving, near)) continue;
      if (isMoving && (toX >= width || toY >= height || toX + mask.width <= 0 || toY + mask.height <= 0))
        world.contacts.add(entity, row, OUT_OF_FIELD, toX, toY, false);
    }
  }

  /** Lists the contact with whichever of the `near` targets that the grid found is met earliest in the tick, if any is. */
  private stop(
    row: number,
    mask: Bitmap,
    fromX: number,
    fromY: number,
    dx: number,
    dy: number,
    isMoving: boolean,
    near: number,
  ): boolean {
    const { world, targets, entity, mover, shooters } = this;
    const isSwept = this.isSwept === true;
    const { found } = targets.grid;
    let first = -1;
    // Paths differ in length from target to target, so a moment is a fraction: `firstStep` of `firstSteps`.
    let firstStep = 2;
    let firstSteps = 1;
    let atX = 0;
    let atY = 0;
    for (let i = 0; i < near && firstStep > 0; i++) {
      const target = found[i];
      const other = targets.entity[target];
      if (other === entity || other === shooters?.[row]) continue;
      const bitmap = targets.pixelsOf(target);
      if (bitmap === mover?.ground || !(isMoving || this.bodies?.Body.has[other])) continue;
      const movedX = isSwept ? targets.movedX[target] : 0;
      const movedY = isSwept ? targets.movedY[target] : 0;
      const x = fromX - targets.x[target] + movedX;
      const y = fromY - targets.y[target] + movedY;
      const across = dx - movedX;
      const down = dy - movedY;
      const steps = Math.abs(across) + Math.abs(down);
      // Every shot is near a terrain, and nearly all are in its open air. An upright sweep sees that as quickly itself.
      if (across !== 0 && steps <= SHORT_PATH_STEPS) {
        const left = x + (across & (across >> 31));
        const top = y + (down & (down >> 31));
        const right = left + Math.abs(across) + mask.width - 1;
        if (bitmap.areCellsEmpty(left, top, right, top + Math.abs(down) + mask.height - 1)) continue;
      }
      const last = first < 0 || steps === 0 ? steps : Math.ceil((firstStep * steps) / firstSteps) - 1;
      const step = firstContactStep(bitmap, mask, x, y, across, down, last);
      if (step === NO_CONTACT) continue;
      first = target;
      firstStep = step;
      firstSteps = steps;
      atX = fromX + movedX + acrossAfter(step, across, down);
      atY = fromY + movedY + downAfter(step, across, down);
    }
    if (first < 0) return false;
    // A walker or a bouncer stays where its own system put it, which is out of the ground.
    if (!mover) {
      world.Position.x[row] = atX;
      world.Position.y[row] = atY;
    }
    targets.addContact(first, entity, row, atX, atY);
    return true;
  }
}
