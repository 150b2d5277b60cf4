// `collidePixels` for a world with bodies. A projectile is swept as its target sees it: along its own path less the target's.
import { lengthened, OUT_OF_FIELD } from '../../ecs/contacts.ts';
import { firstRow, rowCount } from '../../ecs/entities.ts';
import { MEMBERS } from '../../ecs/registry.ts';
import type { World } from '../../ecs/world.ts';
import type { Bitmap } from '../../terrain/bitmap.ts';
import { CELL_PX } from '../../terrain/raster.ts';
import { acrossAfter, downAfter, firstContactStep, NO_CONTACT } from '../../terrain/sweep.ts';
import { BoxGrid } from '../box-grid.ts';
import { startPixel } from '../start-pixel.ts';
import { maskOf, Targets } from '../targets.ts';
import { type BodyState, type Mover, moverOf } from './body-state.ts';

/** The box round a longer path is mostly not on it. */
const SHORT_PATH_STEPS = 24;

/** Working memory. Nothing in it outlasts a call, so it is not state. */
export class BodyCollider {
  private readonly world: World;
  private readonly state: BodyState;
  private readonly targets: Targets;
  private readonly grid = new BoxGrid();
  /** How far each target has come this tick, in whole pixels. It is 0 for any but a body. */
  private movedX = new Int32Array(0);
  private movedY = new Int32Array(0);
  /** The layers of each target, or 0 if it is no body. */
  private layers = new Int32Array(0);

  constructor(world: World, state: BodyState) {
    this.world = world;
    this.state = state;
    this.targets = new Targets(world, [world.Shield, world.Solid, state.Body]);
  }

  collide(): void {
    this.targets.gather();
    this.placeTargets();
    const projectiles = this.world.Projectile[MEMBERS];
    for (let entity = projectiles.next(0); entity; entity = projectiles.next(entity)) this.collideRows(entity);
  }

  /** Enters each target in the grid with the box around its whole move. */
  private placeTargets(): void {
    const { targets, grid, state } = this;
    const { Position, Velocity, Shield } = this.world;
    if (this.movedX.length < targets.count) {
      this.movedX = lengthened(this.movedX, targets.row.length);
      this.movedY = lengthened(this.movedY, targets.row.length);
      this.layers = lengthened(this.layers, targets.row.length);
    }
    grid.reset(targets.count);
    for (let target = 0; target < targets.count; target++) {
      const entity = targets.entity[target];
      const row = targets.row[target];
      const x = targets.x[target];
      const y = targets.y[target];
      let fromX = x;
      let fromY = y;
      if (state.Body.has[entity]) {
        const mover = moverOf(state, entity);
        if (mover) {
          fromX -= mover.movedX[row];
          fromY -= mover.movedY[row];
        } else if (Velocity.has[entity]) {
          fromX = startPixel(Position.x[row], Velocity.x[row], true);
          fromY = startPixel(Position.y[row], Velocity.y[row], true);
        }
      }
      this.layers[target] = state.Body.has[entity] ? state.Body.layers[entity] : 0;
      this.movedX[target] = x - fromX;
      this.movedY[target] = y - fromY;
      const bitmap = targets.bitmap[target];
      const skyPx = Shield.has[entity] ? emptyTopPx(bitmap) : 0;
      const right = Math.max(x, fromX) + bitmap.width - 1;
      grid.set(target, Math.min(x, fromX), Math.min(y, fromY) + skyPx, right, Math.max(y, fromY) + bitmap.height - 1);
    }
    grid.sort();
  }

  private collideRows(entity: number): void {
    const { world, grid } = this;
    const { x: positionX, y: positionY } = world.Position;
    const { x: velocityX, y: velocityY } = world.Velocity;
    const { masks, width, height } = world;
    const { frame } = world.Sprite;
    const mover = moverOf(this.state, entity);
    const hasSpeed = world.Velocity.has[entity] === 1;
    const swept = world.Projectile.unswept[entity] === 0;
    const { Shot } = this.state;
    const ignores = Shot.has[entity] ? Shot.ignores[entity] : 0;
    const { layers } = this;
    const { found } = grid;

    for (let row = firstRow(world, entity), end = row + rowCount(world, entity); row < end; row++) {
      const mask = maskOf(masks, frame[row]);
      const toX = Math.floor(positionX[row]) | 0;
      const toY = Math.floor(positionY[row]) | 0;
      const speedX = velocityX[row];
      const speedY = velocityY[row];
      let fromX = toX;
      let fromY = toY;
      if (swept && mover) {
        fromX -= mover.movedX[row];
        fromY -= mover.movedY[row];
      } else if (swept && hasSpeed) {
        fromX = startPixel(positionX[row], speedX, true);
        fromY = startPixel(positionY[row], speedY, true);
      }
      const dx = toX - fromX;
      const dy = toY - fromY;
      const isMoving = (hasSpeed && (speedX !== 0 || speedY !== 0)) || dx !== 0 || dy !== 0;
      // These are min(d, 0) without a branch, which bullets that fly every way would make unpredictable.
      const backX = dx & (dx >> 31);
      const backY = dy & (dy >> 31);
      const met = grid.find(fromX + backX, fromY + backY, toX - backX + mask.width - 1, toY - backY + mask.height - 1);
      let near = 0;
      for (let i = 0; i < met; i++) if ((layers[found[i]] & ignores) === 0) found[near++] = found[i];
      if (near > 0 && this.stop(entity, row, mover, mask, fromX, fromY, dx, dy, isMoving, near)) continue;
      if (isMoving && (toX >= width || toY >= height || toX + mask.width <= 0 || toY + mask.height <= 0))
        world.contacts.add(entity, row, OUT_OF_FIELD, toX, toY, false);
    }
  }

  /** Lists the contact with whichever of the `near` targets that the grid found is met earliest in the tick, if any is. */
  private stop(
    entity: number,
    row: number,
    mover: Mover | undefined,
    mask: Bitmap,
    fromX: number,
    fromY: number,
    dx: number,
    dy: number,
    isMoving: boolean,
    near: number,
  ): boolean {
    const { world, targets } = this;
    const { Body, Shot } = this.state;
    const shooter = Shot.has[entity] ? Shot.shooter[row] : 0;
    const swept = world.Projectile.unswept[entity] === 0;
    let first = -1;
    // Paths differ in length from target to target, so a moment is a fraction: `firstStep` of `firstSteps`.
    let firstStep = 2;
    let firstSteps = 1;
    let offsetX = 0;
    let offsetY = 0;
    for (let i = 0; i < near && firstStep > 0; i++) {
      const target = this.grid.found[i];
      const other = targets.entity[target];
      const bitmap = targets.bitmap[target];
      if (other === entity || other === shooter || bitmap === mover?.ground) continue;
      if (!isMoving && !Body.has[other]) continue;
      const movedX = swept ? this.movedX[target] : 0;
      const movedY = swept ? this.movedY[target] : 0;
      const x = fromX - targets.x[target] + movedX;
      const y = fromY - targets.y[target] + movedY;
      const across = dx - movedX;
      const down = dy - movedY;
      const steps = Math.abs(across) + Math.abs(down);
      // Every shot is near a terrain, and nearly all are in its open air.
      const left = x + (across & (across >> 31));
      const top = y + (down & (down >> 31));
      const right = left + Math.abs(across) + mask.width - 1;
      if (steps <= SHORT_PATH_STEPS && bitmap.areCellsEmpty(left, top, right, top + Math.abs(down) + mask.height - 1))
        continue;
      const last = first < 0 || steps === 0 ? steps : Math.ceil((firstStep * steps) / firstSteps) - 1;
      const step = firstContactStep(bitmap, mask, x, y, across, down, last);
      if (step === NO_CONTACT) continue;
      first = target;
      firstStep = step;
      firstSteps = steps;
      offsetX = x + acrossAfter(step, across, down);
      offsetY = y + downAfter(step, across, down);
    }
    if (first < 0) return false;
    const atX = targets.x[first] + offsetX;
    const atY = targets.y[first] + offsetY;
    // A walker or a bouncer stays where its own system put it, which is out of the ground.
    if (!mover) {
      world.Position.x[row] = atX;
      world.Position.y[row] = atY;
    }
    targets.addContact(first, entity, row, atX, atY);
    return true;
  }
}

/** How many of a bitmap's top rows are sure to be empty. It also brings the bitmap's cells up to date. */
function emptyTopPx(bitmap: Bitmap): number {
  bitmap.updateCells();
  const { bands } = bitmap;
  let band = 0;
  while (band < bands.length - 1 && bands[band] === 0) band++;
  return band * CELL_PX;
}
