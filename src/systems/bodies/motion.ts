// What walkers and bouncers have in common: one row in motion, kept as a whole pixel and a fraction past it.

import type { Bitmap } from '../../bitmap/bitmap.ts';
import { requireWithin } from '../../bitmap/ranges.ts';
import { MAX_SIDE_PX } from '../../bitmap/raster.ts';
import { firstRow, rowCount } from '../../ecs/entities.ts';
import { type Component, MEMBERS } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import { maskOf } from '../collision/targets.ts';
import { bodiesOf, type MovedFields, type Mover, type Tethers, type Turning } from './body-state.ts';
import type { Footing, Moving } from './footing.ts';
import { dropToGround } from './walk.ts';

export interface MotionSettings {
  /**
   * The one terrain or bitmap that stops them. A bitmap lies where `spawnTerrain` put it, or else at the field's top
   * left. If the ground moves, it carries what rests on it, and what jumps from it keeps its speed.
   */
  ground: Bitmap | Terrain;
  /** What the downward speed gains on each tick, besides any `Acceleration`. It is 0.25 if left out. */
  gravity?: number;
  /** The speed beyond which gravity makes a fall no faster. It is 16 if left out. */
  fallSpeed?: number;
  /**
   * How many pixels one is shifted at most, upwards by choice, when ground arrives where it is. It is 6 if left out.
   */
  pushOut?: number;
  /** The share of a current's speed with which it carries one along, from 0 to 1. It is 1 if left out. */
  drift?: number;
}

export type RiderFields = MovedFields & {
  /** The rigid body that it rests on, or 0. */
  restsOn: Uint16ArrayConstructor;
};

const STILL: readonly number[] = [0, 0];
/** How far past its path a row may look at rigid bodies, as it takes a step or reads a slope. */
const OBSTACLE_REACH_PX = 12;
/** A row stays on a rigid body whose top moves away from it by this much more than its speed says. */
const CLING_PX = 2;
/** A rigid body that is slower than this carries nothing along. */
const TREMBLE_PX = 0.02;
/** The share of a shove that a rigid body feels in a tick. */
const SHOVE_SHARE = 0.25;
/** A fraction that 32 bits still hold beside any pixel of a field. */
const LAST_FRACTION = 255 / 256;

/** Past this, a pixel's number no longer fits 32 bits. */
const FURTHEST_PX = 2 ** 31;

/** Throws a `RangeError` for a row that is nowhere, or so far off that its pixels cannot be counted. */
export function requirePlace({ Position }: World, entity: number, row: number, kind: string): void {
  const x = Position.x[row];
  const y = Position.y[row];
  if (Math.abs(x) < FURTHEST_PX && Math.abs(y) < FURTHEST_PX) return;
  throw new RangeError(
    `${kind} must be within ${FURTHEST_PX} pixels of the field, but the Position of entity ${entity} is (${x}, ${y}).`,
  );
}

/** A system's working memory. Its fields describe the row that is being moved, and are not state. */
export abstract class Motion<Kind extends Component<RiderFields>> implements Mover, Moving {
  readonly kind: string;
  readonly component: Kind;
  readonly ground: Bitmap;
  protected readonly footing: Footing;
  protected readonly world: World;
  x = 0;
  y = 0;
  protected fractionX = 0;
  protected fractionY = 0;
  speedX = 0;
  speedY = 0;
  /** What gravity and `Acceleration` have added to the speed in this tick. */
  protected gainX = 0;
  protected gainY = 0;
  /** The rigid body that the row could not be pushed out of, or 0. */
  protected crusher = 0;
  protected turning: Turning | undefined;
  private tethers: Tethers | undefined;
  private readonly gravity: number;
  private readonly fallSpeed: number;
  private readonly pushOut: number;
  private readonly drift: number;

  constructor(world: World, name: string, component: Kind, footing: Footing, settings: MotionSettings) {
    const { gravity = 0.25, fallSpeed = 16, pushOut = 6, drift = 1 } = settings;
    this.kind = `${name}s`;
    this.world = world;
    this.component = component;
    this.footing = footing;
    this.ground = this.footing.bitmap;
    this.gravity = requireWithin('"gravity"', gravity, 0, 64);
    this.fallSpeed = requireWithin('"fallSpeed"', fallSpeed, 0, 1024);
    this.pushOut = requireWithin('"pushOut"', pushOut, 0, 255);
    this.drift = requireWithin('"drift"', drift, 0, 1);
  }

  moveAll(): void {
    const { world, component } = this;
    const { Position, Velocity, Sprite, masks } = world;
    this.footing.follow();
    this.turning = bodiesOf(world)?.turning;
    this.tethers = bodiesOf(world)?.tethers;
    this.tethers?.follow();
    if (component[MEMBERS].next(0)) this.turning?.locate();
    for (let entity = component[MEMBERS].next(0); entity; entity = component[MEMBERS].next(entity)) {
      if (!(Position.has[entity] && Velocity.has[entity] && Sprite.has[entity])) {
        throw new Error(
          `Entity ${entity} walks or bounces, so it needs Position, Velocity and Sprite. Spawn it with them.`,
        );
      }
      for (let row = firstRow(world, entity), end = row + rowCount(world, entity); row < end; row++) {
        requirePlace(world, entity, row, this.kind);
        if (this.isLifted(row)) {
          component.movedX[row] = component.movedY[row] = component.restsOn[row] = 0;
          continue;
        }
        const x = Math.floor(Position.x[row]) | 0;
        const y = Math.floor(Position.y[row]) | 0;
        this.x = x;
        this.y = y;
        this.fractionX = Position.x[row] - x;
        this.fractionY = Position.y[row] - y;
        this.speedX = Velocity.x[row];
        this.speedY = Velocity.y[row];
        this.requireSpeed(entity);
        this.crusher = 0;
        this.moveAboard(entity, row, maskOf(masks, Sprite.frame[row]));
        Position.x[row] = joined(this.x, this.fractionX);
        Position.y[row] = joined(this.y, this.fractionY);
        Velocity.x[row] = this.speedX;
        Velocity.y[row] = this.speedY;
        component.movedX[row] = this.x - x;
        component.movedY[row] = this.y - y;
      }
    }
  }

  protected abstract moveRow(entity: number, row: number, mask: Bitmap): void;

  /** Whether a row rests on something, which then takes it along. */
  protected abstract isRider(row: number): boolean;

  /** Whether the rules move a row themselves. */
  protected isLifted(_row: number): boolean {
    return false;
  }

  private moveAboard(entity: number, row: number, mask: Bitmap): void {
    const { footing, component, turning } = this;
    const isRider = this.isRider(row);
    const hasBoarded = footing.board(this, isRider);
    const carrier = isRider && turning?.has[component.restsOn[row]] ? component.restsOn[row] : 0;
    const [carriedX, carriedY] = turning && carrier ? this.speedOf(turning, carrier, mask) : STILL;
    if (turning) {
      const speed = Math.abs(this.speedX) + Math.abs(this.speedY) + Math.abs(carriedX) + Math.abs(carriedY);
      const reach = Math.ceil(speed) + this.pushOut + OBSTACLE_REACH_PX;
      const { x, y } = this;
      footing.obstacles.length = 0;
      turning.findNear(x - reach, y - reach, x + mask.width + reach, y + mask.height + reach, footing.obstacles);
      if (carrier) this.carry(mask, carriedX, carriedY);
    }
    const { speedY } = this;
    this.moveRow(entity, row, mask);
    // One that has just landed in a puddle has lost the speed that makes the splash.
    const fall = Math.abs(speedY) > Math.abs(this.speedY) ? speedY : this.speedY;
    footing.wading?.stir(this.x, this.y, mask.width, mask.height, this.speedX, fall);
    const ridesOn = this.isRider(row);
    if (hasBoarded && !ridesOn) footing.alight(this);
    if (!turning) return;
    if (carrier && !ridesOn) {
      this.speedX += carriedX;
      this.speedY += carriedY;
    }
    const isOnBody = ridesOn && !footing.overlapsGround(mask, this.x, this.y + 1);
    const under = isOnBody ? footing.obstacleAt(mask, this.x, this.y + 1) : 0;
    component.restsOn[row] = under;
    if (!under) return;
    if (!isRider) this.speedX -= this.speedOf(turning, under, mask)[0];
    turning.lean(under, this.x + mask.width / 2, this.y + mask.height, 0, this.gravity * mask.count());
  }

  /** The speed of a rigid body under the row, as the ground sees it. */
  private speedOf(turning: Turning, carrier: number, mask: Bitmap): readonly number[] {
    const [x, y] = turning.speedAt(carrier, this.x + mask.width / 2, this.y + mask.height);
    return Math.abs(x) + Math.abs(y) < TREMBLE_PX ? STILL : [x - this.footing.speedX, y - this.footing.speedY];
  }

  /** Takes the row along with the rigid body that it rests on, as far as the ground lets it. */
  private carry(mask: Bitmap, dx: number, dy: number): void {
    const { footing } = this;
    const across = Math.floor(this.fractionX + dx);
    this.fractionX += dx - across;
    for (let i = Math.abs(across); i > 0 && !footing.overlapsGround(mask, this.x + Math.sign(dx), this.y); i--) {
      this.x += Math.sign(dx);
    }
    // Its height is taken from the body's pixels, since those hop as it turns.
    const most = Math.ceil(Math.abs(dy)) + CLING_PX;
    for (let i = 0; i < most && footing.obstacleAt(mask, this.x, this.y); i++) {
      if (!footing.overlapsGround(mask, this.x, this.y - 1)) this.y--;
    }
    this.y += Math.max(dropToGround(footing, mask, this.x, this.y, most), 0);
  }

  /** The speed across with which liquid would take the row along. */
  protected currentOn(mask: Bitmap): number {
    return this.drift * (this.footing.wading?.currentOn(this.x, this.y, mask.width, mask.height) ?? 0);
  }

  protected isTied(entity: number): boolean {
    return this.tethers?.isTied(entity) ?? false;
  }

  /** Lets the row's ropes change its speed, and returns whether one of them is taut. */
  protected hang(entity: number, mask: Bitmap): boolean {
    const { tethers } = this;
    if (!tethers) return false;
    const [x, y] = [this.x + this.fractionX + mask.width / 2, this.y + this.fractionY + mask.height / 2];
    return tethers.hold(entity, x, y, mask.count(), this);
  }

  protected accelerate(entity: number): void {
    const { Acceleration } = this.world;
    const isPushed = Acceleration.has[entity] === 1;
    const pull = Math.max(Math.min(this.gravity, this.fallSpeed - this.speedY), 0);
    this.gainX = isPushed ? Acceleration.x[entity] : 0;
    this.gainY = pull + (isPushed ? Acceleration.y[entity] : 0);
    this.speedX += this.gainX;
    this.speedY += this.gainY;
  }

  /** For a row that is in the ground: shifts it to the nearest free place. If there is none, it stops it and returns false. */
  protected escape(mask: Bitmap): boolean {
    const { footing, turning, x, y } = this;
    const shover = footing.obstacleAt(mask, x, y);
    if (footing.pushOut(this, mask, this.pushOut)) {
      // What shoves it feels that, and slows down.
      const mass = shover && turning ? Math.min(mask.count(), turning.massOf(shover)) * SHOVE_SHARE : 0;
      if (mass)
        turning?.lean(shover, x + mask.width / 2, y + mask.height / 2, (x - this.x) * mass, (y - this.y) * mass);
      return true;
    }
    if (shover) {
      // A rigid body does not stop for it, and so must not hold it for ever.
      this.crusher = shover;
      footing.obstacles.splice(
        0,
        Number.POSITIVE_INFINITY,
        ...footing.obstacles.filter((other) => !other.bitmap.overlaps(mask, x - other.x, y - other.y)),
      );
      if (!footing.overlaps(mask, x, y)) return true;
    }
    this.speedX = this.speedY = 0;
    return false;
  }

  /** Movers go a pixel at a time, so a speed without limit would never be done with. */
  protected requireSpeed(entity: number): void {
    const { speedX, speedY } = this;
    if (Math.abs(speedX) + Math.abs(speedY) <= MAX_SIDE_PX) return;
    throw new RangeError(
      `${this.kind} go at most ${MAX_SIDE_PX} pixels a tick, but the Velocity of entity ${entity} is (${speedX}, ${speedY}).`,
    );
  }
}

/** Rounding to 32 bits must not reach the next pixel, which may be ground. */
function joined(pixel: number, fraction: number): number {
  const position = Math.fround(pixel + fraction);
  return position < pixel + 1 ? position : pixel + LAST_FRACTION;
}
