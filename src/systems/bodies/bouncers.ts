import { observe, onAdd } from 'bitecs';
import { footingFor } from '../../behaviour/bodies/footing.ts';
import type { Bitmap } from '../../bitmap/bitmap.ts';
import { requireWithin } from '../../bitmap/ranges.ts';
import { registerComponent } from '../../ecs/define.ts';
import type { Component } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';
import { entityColumn, moveBodies, rowColumn, useBodies } from './add-bodies.ts';
import { Motion, type MotionSettings, type RiderFields } from './motion.ts';

/** What {@link addBouncers} takes. */
export interface BouncerSettings extends MotionSettings {
  /** The share of its speed into a surface that it comes back with, from 0 to 1. It is 0.5 if left out. */
  restitution?: number;
  /**
   * How much it is slowed along a surface. This is also the steepest slope that holds it, as rise over run. It is 0.2
   * if left out.
   */
  friction?: number;
}

/**
 * The component that {@link addBouncers} returns. In a pool, `restitution` and `friction` are at `pool.entity` and hold
 * for every row, and the other fields are at `pool.first + index`.
 */
export type BouncerComponent = Component<
  RiderFields & {
    /** `restitution` and `friction` start as `addBouncers` was told, and may be changed for each entity. */
    restitution: Float32ArrayConstructor;
    friction: Float32ArrayConstructor;
    /**
     * It is 1 while the bouncer lies still, or is buried. It wakes when it is given a speed, or loses the ground under
     * it.
     */
    resting: Uint8ArrayConstructor;
    /** The speed into the surface of its hardest bounce in this tick, or 0. Rolling is no bounce. */
    impact: Float32ArrayConstructor;
  }
>;

/** What comes slower than this, and than two ticks of falling, rolls instead of bouncing. */
const MIN_BOUNCE_SPEED_PX = 0.25;
/** After this many in one tick it is caught in a crack, and the rest of the tick is dropped. */
const MAX_TURNS = 6;
/** A speed into the surface below this is what rounding left of none. */
const GRAZING_SPEED_PX = 1e-6;
/** A ledge under a surface that is steeper than this, as the normal's upward part, is a floor in its own right. */
const MIN_FLOOR_NORMAL = 0.2;
/** The share of what it lacks of a current's speed that it gains in a tick. */
const CURRENT_GRIP = 0.2;
const NEVER = Number.POSITIVE_INFINITY;

/**
 * Returns the component for things that bounce, roll and come to rest, such as grenades. They also need Position,
 * Velocity and Sprite. Call it once, in the rules' `createWorld`, and run {@link moveBouncers} on each tick. A bouncer
 * meets only its one `ground` and the rigid bodies, and does not spin.
 * @example
 * ```ts
 * const Bouncer = addBouncers(world, { ground: terrain, restitution: 0.6 });
 * const grenades = definePool(world, 'grenades', { capacity: 50 }, Bouncer);
 * grenades.emit(x, y, 4, -3);
 * ```
 */
export function addBouncers(world: World, settings: BouncerSettings): BouncerComponent {
  const { movers } = useBodies(world, 'addBouncers');
  const restitution = requireWithin('"restitution"', settings.restitution ?? 0.5, 0, 1);
  const friction = requireWithin('"friction"', settings.friction ?? 0.2, 0, 100);
  const Bouncer = registerComponent(world, 'bulwark.Bouncer', {
    restitution: entityColumn(world, Float32Array),
    friction: entityColumn(world, Float32Array),
    resting: rowColumn(world, Uint8Array),
    impact: rowColumn(world, Float32Array),
    restsOn: rowColumn(world, Uint16Array),
    movedX: rowColumn(world, Int16Array),
    movedY: rowColumn(world, Int16Array),
  });
  observe(world, onAdd(Bouncer), (entity: number) => {
    Bouncer.restitution[entity] = restitution;
    Bouncer.friction[entity] = friction;
  });
  movers.push(new BouncerMotion(world, 'Bouncer', Bouncer, footingFor(world, 'Bouncer', settings.ground), settings));
  return Bouncer;
}

/**
 * The system that moves the bouncers of {@link addBouncers}, at any speed up to 4096 pixels a tick. Run it after
 * whatever changes the ground, and before `collidePixels`.
 * @example
 * ```ts
 * const systems = [flowTerrain, move, moveBouncers, collidePixels, erode];
 * ```
 */
export function moveBouncers(world: World): void {
  moveBodies(world, 'Bouncers');
}

class BouncerMotion extends Motion<BouncerComponent> {
  private readonly normal = { x: 0, y: 0 };
  /** The share of the tick that is still to go. */
  private timeLeft = 0;

  protected moveRow(entity: number, row: number, mask: Bitmap): void {
    const { component: Bouncer, footing } = this;
    Bouncer.impact[row] = 0;
    if (footing.overlaps(mask, this.x, this.y)) {
      Bouncer.resting[row] = this.escape(mask) ? 0 : 1;
      if (Bouncer.resting[row]) return;
    }
    const current = this.currentOn(mask);
    if ((current - this.speedX) * current > 0) this.speedX += CURRENT_GRIP * (current - this.speedX);
    if (Bouncer.resting[row] && this.liesStill(mask)) return;
    this.accelerate(entity);
    this.hang(entity, mask);
    this.requireSpeed(entity);
    this.timeLeft = 1;
    for (let turn = 0; turn < MAX_TURNS && this.fly(mask); turn++) this.rebound(entity, row);
    Bouncer.resting[row] = this.liesStill(mask) ? 1 : 0;
    if (Bouncer.resting[row]) this.fractionY = 0;
  }

  protected isRider(row: number): boolean {
    return this.component.resting[row] === 1;
  }

  private liesStill(mask: Bitmap): boolean {
    return this.speedX === 0 && this.speedY === 0 && this.footing.overlaps(mask, this.x, this.y + 1);
  }

  /**
   * Goes on from pixel to pixel. It returns false at the end of the tick, and true on running into the surface whose
   * normal is then in `normal`. A smooth slope is a stair of pixels: where a stair is in the way of a motion along the
   * slope, that axis waits for the other one, and the speed is kept.
   */
  private fly(mask: Bitmap): boolean {
    const { footing, speedX, speedY } = this;
    const sideX = speedX < 0 ? -1 : 1;
    const sideY = speedY < 0 ? -1 : 1;
    let waitsX = speedX === 0;
    let waitsY = speedY === 0;
    while (!waitsX || !waitsY) {
      // A floor is met on reaching the pixel above it, which is where a body comes to rest.
      const isOnFloor = !waitsY && sideY > 0 && footing.overlaps(mask, this.x, this.y + 1);
      const timeX: number = waitsX ? NEVER : (Math.max(sideX, 0) - this.fractionX) / speedX;
      const timeY: number = waitsY ? NEVER : isOnFloor ? 0 : (Math.max(sideY, 0) - this.fractionY) / speedY;
      const time = Math.min(timeX, timeY, this.timeLeft);
      if (!waitsX) this.fractionX = Math.max(this.fractionX + speedX * time, 0);
      if (!waitsY) this.fractionY = Math.max(this.fractionY + speedY * time, 0);
      this.timeLeft -= time;
      if (time < timeX && time < timeY) {
        // A stair that it is too slow to get over is a wall. Otherwise it could push at one for ever.
        if (waitsX && Math.abs(speedY) < MIN_BOUNCE_SPEED_PX) this.speedX = 0;
        return false;
      }

      const isAcross = timeX < timeY;
      const stepX = isAcross ? sideX : 0;
      const stepY = isAcross ? 0 : sideY;
      if (!(isOnFloor && !isAcross) && !footing.overlaps(mask, this.x + stepX, this.y + stepY)) {
        this.x += stepX;
        this.y += stepY;
        if (isAcross) this.fractionX = sideX > 0 ? 0 : 1;
        else this.fractionY = sideY > 0 ? 0 : 1;
        waitsX = speedX === 0;
        waitsY = speedY === 0;
        continue;
      }
      if (this.runsIntoSurface(mask, stepX, stepY, isAcross ? waitsY : waitsX)) return true;
      if (isAcross) waitsX = true;
      else waitsY = true;
    }
    return false;
  }

  /** For a step that is blocked. `isCornered` says that there is no way on along the other axis either. */
  private runsIntoSurface(mask: Bitmap, stepX: number, stepY: number, isCornered: boolean): boolean {
    const { speedX, speedY } = this;
    const normal = this.footing.normal(mask, this.x, this.y, stepX, stepY, this.normal);
    const isLedge = stepY > 0 && normal.y > -MIN_FLOOR_NORMAL;
    if (!isLedge && speedX * normal.x + speedY * normal.y < -GRAZING_SPEED_PX) return true;
    if (!isLedge && !isCornered) return false;
    const speed = Math.sqrt(speedX * speedX + speedY * speedY);
    normal.x = isCornered ? -speedX / speed : 0;
    normal.y = isCornered ? -speedY / speed : -1;
    return true;
  }

  private rebound(entity: number, row: number): void {
    const { component: Bouncer, normal } = this;
    const into = -(this.speedX * normal.x + this.speedY * normal.y);
    const gainInto = -(this.gainX * normal.x + this.gainY * normal.y);
    let out = 0;
    if (into > MIN_BOUNCE_SPEED_PX + 2 * Math.abs(gainInto)) {
      // The speed is the mean of the tick. Reflecting that, and not the speed of this moment, could feed a bounce for ever.
      const lead = gainInto * (0.5 - this.timeLeft);
      out = Math.max(Bouncer.restitution[entity] * (into + lead) + lead, 0);
      Bouncer.impact[row] = Math.max(Bouncer.impact[row], into);
    }
    const alongX = this.speedX + into * normal.x;
    const alongY = this.speedY + into * normal.y;
    const along = Math.sqrt(alongX * alongX + alongY * alongY);
    const left = along - Bouncer.friction[entity] * (into + out);
    const kept = left > GRAZING_SPEED_PX ? left / along : 0;
    // Adding 0 turns -0 into 0.
    this.speedX = alongX * kept + out * normal.x + 0;
    this.speedY = alongY * kept + out * normal.y + 0;
  }
}
