import { observe, onAdd } from 'bitecs';
import type { Bitmap } from '../../bitmap/bitmap.ts';
import { requireWithin } from '../../bitmap/ranges.ts';
import { registerComponent } from '../../ecs/define.ts';
import type { Component } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';
import { entityColumn, moveBodies, rowColumn, useBodies } from './add-bodies.ts';
import type { MovedFields } from './body-state.ts';
import { Motion, type MotionSettings } from './motion.ts';
import { SpecklessGround } from './specks.ts';
import { DEFAULT_STEP_PX, dropToGround, riseToPass, type Steps, TOO_FAR } from './walk.ts';

/** What {@link addWalkers} takes. */
export interface WalkerSettings extends MotionSettings, Steps {
  /**
   * How much its speed across may change in a tick to meet the pace: `grip` on the ground, which is 1 if left out, and
   * `airControl` in the air, which is 0.1.
   */
  grip?: number;
  airControl?: number;
  /**
   * A walker knocks away any island of at most this many pixels that is in its way, unless that is powder or never
   * erodes. It is 3 if left out. With 0, walkers never change the ground.
   */
  speck?: number;
}

/**
 * The component that {@link addWalkers} returns. In a pool, `stepUp` and `stepDown` are at `pool.entity` and hold for
 * every row, and the other fields are at `pool.first + index`.
 */
export type WalkerComponent = Component<
  MovedFields & {
    /** `stepUp` and `stepDown` start as `addWalkers` was told, and may be changed for each entity. */
    stepUp: Uint8ArrayConstructor;
    stepDown: Uint8ArrayConstructor;
    /** Set this to the speed across that it wants, in pixels a tick. It holds until it is changed. */
    pace: Float32ArrayConstructor;
    /**
     * Set this to the upward speed of a jump. The jump is made on the next move if the walker stands, and is then
     * forgotten.
     */
    jump: Float32ArrayConstructor;
    /** It is 1 if the walker stands on the ground. */
    grounded: Uint8ArrayConstructor;
    /** The side on which a wall stopped it in this tick: -1, 1, or 0 for neither. */
    blocked: Int8ArrayConstructor;
    /**
     * It is 1 while the walker is in ground that it could not be pushed out of. It then stays still until it is dug
     * out.
     */
    buried: Uint8ArrayConstructor;
    /** The speed at which it landed in this tick, or 0. */
    impact: Float32ArrayConstructor;
  }
>;

/** A jump that would catch a rim by no more than this goes round it. */
const RIM_PX = 2;

/**
 * Returns the component for things that walk, jump and fall. They also need Position, Velocity and Sprite. Call it
 * once, in the rules' `createWorld`, and run {@link moveWalkers} on each tick. A walker meets only its one `ground`,
 * and passes through other walkers.
 * @example
 * ```ts
 * const Walker = addWalkers(world, { ground: terrain });
 * const worm = spawn(world, world.Position, world.Velocity, world.Sprite, Walker);
 * Walker.pace[worm] = 1.2;
 * Walker.jump[worm] = 4;
 * ```
 */
export function addWalkers(world: World, settings: WalkerSettings): WalkerComponent {
  const { movers } = useBodies(world, 'addWalkers');
  const stepUp = requireWithin('"stepUp"', settings.stepUp ?? DEFAULT_STEP_PX, 0, 255);
  const stepDown = requireWithin('"stepDown"', settings.stepDown ?? DEFAULT_STEP_PX, 0, 255);
  const Walker = registerComponent(world, 'bulwark.Walker', {
    stepUp: entityColumn(world, Uint8Array),
    stepDown: entityColumn(world, Uint8Array),
    pace: rowColumn(world, Float32Array),
    jump: rowColumn(world, Float32Array),
    grounded: rowColumn(world, Uint8Array),
    blocked: rowColumn(world, Int8Array),
    buried: rowColumn(world, Uint8Array),
    impact: rowColumn(world, Float32Array),
    movedX: rowColumn(world, Int16Array),
    movedY: rowColumn(world, Int16Array),
  });
  observe(world, onAdd(Walker), (entity: number) => {
    Walker.stepUp[entity] = stepUp;
    Walker.stepDown[entity] = stepDown;
  });
  movers.push(new WalkerMotion(world, Walker, settings));
  return Walker;
}

/**
 * The system that moves the walkers of {@link addWalkers}. It leaves none in the ground but a buried one. Run it after
 * whatever changes the ground, and before `collidePixels`.
 * @example
 * ```ts
 * const systems = [flowTerrain, move, moveWalkers, collidePixels, erode];
 * ```
 */
export function moveWalkers(world: World): void {
  moveBodies(world, 'Walkers');
}

class WalkerMotion extends Motion<WalkerComponent> {
  private readonly obstacle: SpecklessGround;
  private readonly grip: number;
  private readonly airControl: number;
  private isGrounded = false;

  constructor(world: World, Walker: WalkerComponent, settings: WalkerSettings) {
    super(world, 'Walker', Walker, settings);
    const { grip = 1, airControl = 0.1, speck = 3 } = settings;
    this.obstacle = new SpecklessGround(this.footing, Math.floor(requireWithin('"speck"', speck, 0, 64)));
    this.grip = requireWithin('"grip"', grip, 0);
    this.airControl = requireWithin('"airControl"', airControl, 0);
  }

  protected moveRow(entity: number, row: number, mask: Bitmap): void {
    const { component: Walker, obstacle } = this;
    const jump = Walker.jump[row];
    const wasBlocked = Walker.blocked[row];
    const wasGrounded = Walker.grounded[row] === 1;
    Walker.jump[row] = Walker.impact[row] = Walker.blocked[row] = Walker.grounded[row] = 0;
    if (wasGrounded || Walker.buried[row]) this.ride();
    Walker.buried[row] = obstacle.overlaps(mask, this.x, this.y) && !this.escape(mask) ? 1 : 0;
    if (Walker.buried[row]) return;

    const arrivalSpeed = this.speedY;
    this.accelerate(entity);
    this.isGrounded = false;
    this.landIfSupported(row, mask, wasGrounded ? 0 : arrivalSpeed);
    this.steer(Walker.pace[row]);
    if (this.isGrounded && jump > 0) {
      this.speedY = -jump;
      this.isGrounded = false;
    }
    this.requireSpeed(entity);
    this.travel(entity, row, mask, wasBlocked);
    if (!this.isGrounded) this.landIfSupported(row, mask, this.speedY);
    Walker.grounded[row] = this.isGrounded ? 1 : 0;
  }

  private landIfSupported(row: number, mask: Bitmap, speed: number): void {
    if (this.speedY < 0 || !this.obstacle.overlaps(mask, this.x, this.y + 1)) return;
    this.component.impact[row] = Math.max(this.component.impact[row], speed);
    this.isGrounded = true;
    this.speedY = this.fractionY = 0;
  }

  /** With no pace, one in the air keeps its speed, so a blast can throw it. */
  private steer(pace: number): void {
    const most = this.isGrounded ? this.grip : pace === 0 ? 0 : this.airControl;
    this.speedX += Math.max(-most, Math.min(pace - this.speedX, most));
  }

  /** Goes across and down by turns, so that a wall on one axis does not stop the other. */
  private travel(entity: number, row: number, mask: Bitmap, wasBlocked: number): void {
    const side = this.speedX < 0 ? -1 : 1;
    const isRising = this.speedY < 0;
    const wholeX = Math.floor(this.fractionX + this.speedX);
    const wholeY = Math.floor(this.fractionY + this.speedY);
    this.fractionX += this.speedX - wholeX;
    this.fractionY += this.speedY - wholeY;
    let across = Math.abs(wholeX) | 0;
    let down = Math.abs(wholeY) | 0;
    // One that leans on a wall tries it on every tick, and so does not miss the top of it during a jump.
    if (across === 0 && this.speedX !== 0 && wasBlocked === side) {
      across = 1;
      this.fractionX = 0;
    }
    for (let i = 0, j = 0; i < across || j < down; ) {
      if (i < across && (j === down || (2 * i + 1) * down <= (2 * j + 1) * across)) {
        if (this.stepAcross(entity, mask, side)) i++;
        else {
          across = i;
          this.speedX = this.fractionX = 0;
          this.component.blocked[row] = side;
        }
      } else if (isRising ? this.stepUpwards(mask) : this.stepDownwards(row, mask)) j++;
      else down = j;
    }
  }

  private stepAcross(entity: number, mask: Bitmap, side: number): boolean {
    const { obstacle, component: Walker } = this;
    const rise = riseToPass(obstacle, mask, this.x, this.y, side, Walker.stepUp[entity]);
    if (rise === TOO_FAR) return false;
    this.x += side;
    this.y -= rise;
    if (rise > 0 || !this.isGrounded) return true;
    const drop = dropToGround(obstacle, mask, this.x, this.y, Walker.stepDown[entity]);
    if (drop === TOO_FAR) this.isGrounded = false;
    else this.y += drop;
    return true;
  }

  private stepDownwards(row: number, mask: Bitmap): boolean {
    this.landIfSupported(row, mask, this.speedY);
    if (!this.isGrounded) this.y++;
    return !this.isGrounded;
  }

  private stepUpwards(mask: Bitmap): boolean {
    if (this.obstacle.overlaps(mask, this.x, this.y - 1) && !this.goRoundRim(mask, -1) && !this.goRoundRim(mask, 1)) {
      this.speedY = this.fractionY = 0;
      return false;
    }
    this.y--;
    return true;
  }

  private goRoundRim(mask: Bitmap, side: number): boolean {
    for (let x = this.x + side; Math.abs(x - this.x) <= RIM_PX && !this.footing.overlaps(mask, x, this.y); x += side) {
      if (this.footing.overlaps(mask, x, this.y - 1)) continue;
      this.x = x;
      return true;
    }
    return false;
  }
}
