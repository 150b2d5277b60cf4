import { observe, onAdd } from 'bitecs';
import { footingFor } from '../../behaviour/bodies/footing.ts';
import type { Bitmap } from '../../bitmap/bitmap.ts';
import { requireWithin } from '../../bitmap/ranges.ts';
import { registerComponent } from '../../ecs/define.ts';
import type { Component } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';
import { entityColumn, moveBodies, rowColumn, useBodies } from './add-bodies.ts';
import type { Footing } from './footing.ts';
import { Motion, type MotionSettings, type RiderFields } from './motion.ts';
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
   * How much a pace slows one in the air that already goes faster that way. It is `airControl` if left out. With 0, a
   * walker that lets go of a rope keeps its speed.
   */
  airBrake?: number;
  /** How hard it pushes a rigid body that is in its way, as the speed that it would give its own mass in a tick. It is 0.6 if left out. */
  strength?: number;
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
  RiderFields & {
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
    /** Write it: while it is 1 the walker neither falls nor walks, and your rules move it, as on a ladder. */
    lifted: Uint8ArrayConstructor;
    /** It is 1 if the walker stands on the ground. */
    grounded: Uint8ArrayConstructor;
    /** The side on which a wall stopped it in this tick: -1, 1, or 0 for neither. */
    blocked: Int8ArrayConstructor;
    /**
     * It is 1 while the walker is in ground that it could not be pushed out of. It then stays still until it is dug
     * out.
     */
    buried: Uint8ArrayConstructor;
    /** The rigid body that has left it no way out in this tick, or 0. It can walk out of that body. */
    crushedBy: Uint16ArrayConstructor;
    /** The speed at which it landed in this tick, or 0. */
    impact: Float32ArrayConstructor;
  }
>;

/** A jump that would catch a rim by no more than this goes round it. */
const RIM_PX = 2;
/** It pushes this far down its mask, so that a box slides sooner than it tips. */
const SHOVE_HEIGHT = 0.75;

/**
 * Returns the component for things that walk, jump and fall. They also need Position, Velocity and Sprite. Call it
 * once, in the rules' `createWorld`, and run {@link moveWalkers} on each tick. A walker meets only its one `ground` and the rigid bodies,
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
    lifted: rowColumn(world, Uint8Array),
    crushedBy: rowColumn(world, Uint16Array),
    restsOn: rowColumn(world, Uint16Array),
    movedX: rowColumn(world, Int16Array),
    movedY: rowColumn(world, Int16Array),
  });
  observe(world, onAdd(Walker), (entity: number) => {
    Walker.stepUp[entity] = stepUp;
    Walker.stepDown[entity] = stepDown;
  });
  movers.push(new WalkerMotion(world, Walker, footingFor(world, 'Walker', settings.ground), settings));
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
  private readonly airBrake: number;
  private readonly strength: number;
  private isGrounded = false;

  constructor(world: World, Walker: WalkerComponent, footing: Footing, settings: WalkerSettings) {
    super(world, 'Walker', Walker, footing, settings);
    const { grip = 1, airControl = 0.1, airBrake = airControl, strength = 0.6, speck = 3 } = settings;
    this.obstacle = new SpecklessGround(this.footing, Math.floor(requireWithin('"speck"', speck, 0, 64)));
    this.grip = requireWithin('"grip"', grip, 0);
    this.airControl = requireWithin('"airControl"', airControl, 0);
    this.airBrake = requireWithin('"airBrake"', airBrake, 0);
    this.strength = requireWithin('"strength"', strength, 0, 64);
  }

  protected isRider(row: number): boolean {
    return this.component.grounded[row] === 1 || this.component.buried[row] === 1;
  }

  protected override isLifted(row: number): boolean {
    const { component: Walker } = this;
    if (!Walker.lifted[row]) return false;
    Walker.jump[row] = Walker.impact[row] = Walker.blocked[row] = Walker.grounded[row] = 0;
    Walker.buried[row] = Walker.crushedBy[row] = 0;
    return true;
  }

  protected moveRow(entity: number, row: number, mask: Bitmap): void {
    const { component: Walker, obstacle } = this;
    const jump = Walker.jump[row];
    const wasBlocked = Walker.blocked[row];
    const wasGrounded = Walker.grounded[row] === 1;
    Walker.jump[row] = Walker.impact[row] = Walker.blocked[row] = Walker.grounded[row] = 0;
    Walker.buried[row] = obstacle.overlaps(mask, this.x, this.y) && !this.escape(mask) ? 1 : 0;
    Walker.crushedBy[row] = this.crusher;
    if (Walker.buried[row]) return;

    const arrivalSpeed = this.speedY;
    this.accelerate(entity);
    this.isGrounded = false;
    this.landIfSupported(row, mask, wasGrounded ? 0 : arrivalSpeed);
    this.steer(withCurrent(Walker.pace[row], this.currentOn(mask)), this.isTied(entity));
    if (this.isGrounded && jump > 0) {
      this.speedY = -jump;
      this.isGrounded = false;
    }
    if (this.hang(entity, mask) && this.speedY < 0) this.isGrounded = false;
    else if (this.isGrounded) this.speedY = 0;
    this.requireSpeed(entity);
    this.travel(entity, row, mask, wasBlocked);
    if (!this.isGrounded) this.landIfSupported(row, mask, this.speedY);
    Walker.grounded[row] = this.isGrounded ? 1 : 0;
    if (Walker.blocked[row]) this.shove(mask, Walker.blocked[row], Walker.pace[row]);
  }

  /** Pushes the rigid body that has stopped it, until that goes at its pace. */
  private shove(mask: Bitmap, side: number, pace: number): void {
    const { turning } = this;
    const body = this.footing.obstacleAt(mask, this.x + side, this.y);
    if (!turning || !body) return;
    const [x, y] = [this.x + (side > 0 ? mask.width : 0), this.y + mask.height * SHOVE_HEIGHT];
    const lacking = side * (pace - turning.speedAt(body, x, y)[0]);
    const force = Math.min(lacking * turning.massOf(body), this.strength * mask.count());
    if (force > 0) turning.lean(body, x, y, side * force, 0);
  }

  private landIfSupported(row: number, mask: Bitmap, speed: number): void {
    if (this.speedY < 0 || !this.obstacle.overlaps(mask, this.x, this.y + 1)) return;
    this.component.impact[row] = Math.max(this.component.impact[row], speed);
    this.isGrounded = true;
    this.speedY = this.fractionY = 0;
  }

  /** With no pace, one in the air keeps its speed, so a blast can throw it. On a rope, its pace never slows a swing. */
  private steer(pace: number, isTied: boolean): void {
    const isAhead = (this.speedX - pace) * pace > 0;
    const inAir = pace === 0 ? 0 : !isAhead ? this.airControl : isTied ? 0 : this.airBrake;
    const most = this.isGrounded ? this.grip : inAir;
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

/** A current slows a walker that goes against it. It speeds up only one that is slower, or a walker would ride its own wake. */
function withCurrent(pace: number, current: number): number {
  if (current === 0) return pace;
  return pace * current > 0 ? Math.sign(pace) * Math.max(Math.abs(pace), Math.abs(current)) : pace + current;
}
