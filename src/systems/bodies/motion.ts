// What walkers and bouncers have in common: one row in motion, kept as a whole pixel and a fraction past it.

import type { Bitmap } from '../../bitmap/bitmap.ts';
import { requireWithin } from '../../bitmap/ranges.ts';
import { MAX_SIDE_PX } from '../../bitmap/raster.ts';
import { firstRow, rowCount } from '../../ecs/entities.ts';
import { type Component, MEMBERS } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import { maskOf } from '../collision/targets.ts';
import type { MovedFields, Mover } from './body-state.ts';
import { Footing } from './footing.ts';

export interface MotionSettings {
  /**
   * The one terrain or bitmap that stops them. A bitmap lies where `spawnTerrain` put it, or else at the field's top
   * left. If the ground moves, it carries what rests on it.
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
}

/** Up comes first, so that what is poured around a body lifts it. Each pair is a way across and a way down. */
const WAYS_OUT = [0, -1, -1, 0, 1, 0, -1, -1, 1, -1, 0, 1, -1, 1, 1, 1];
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
export abstract class Motion<Kind extends Component<MovedFields>> implements Mover {
  readonly kind: string;
  readonly component: Kind;
  readonly ground: Bitmap;
  protected readonly footing: Footing;
  protected readonly world: World;
  protected x = 0;
  protected y = 0;
  protected fractionX = 0;
  protected fractionY = 0;
  protected speedX = 0;
  protected speedY = 0;
  /** What gravity and `Acceleration` have added to the speed in this tick. */
  protected gainX = 0;
  protected gainY = 0;
  private readonly gravity: number;
  private readonly fallSpeed: number;
  private readonly pushOut: number;

  constructor(world: World, name: string, component: Kind, settings: MotionSettings) {
    const { ground, gravity = 0.25, fallSpeed = 16, pushOut = 6 } = settings;
    this.kind = `${name}s`;
    this.world = world;
    this.component = component;
    this.footing = new Footing(world, `bulwark.${name}`, ground);
    this.ground = this.footing.bitmap;
    this.gravity = requireWithin('"gravity"', gravity, 0, 64);
    this.fallSpeed = requireWithin('"fallSpeed"', fallSpeed, 0, 1024);
    this.pushOut = requireWithin('"pushOut"', pushOut, 0, 255);
  }

  moveAll(): void {
    const { world, component } = this;
    const { Position, Velocity, Sprite, masks } = world;
    this.footing.follow();
    for (let entity = component[MEMBERS].next(0); entity; entity = component[MEMBERS].next(entity)) {
      if (!(Position.has[entity] && Velocity.has[entity] && Sprite.has[entity])) {
        throw new Error(
          `Entity ${entity} walks or bounces, so it needs Position, Velocity and Sprite. Spawn it with them.`,
        );
      }
      for (let row = firstRow(world, entity), end = row + rowCount(world, entity); row < end; row++) {
        requirePlace(world, entity, row, this.kind);
        const x = Math.floor(Position.x[row]) | 0;
        const y = Math.floor(Position.y[row]) | 0;
        this.x = x;
        this.y = y;
        this.fractionX = Position.x[row] - x;
        this.fractionY = Position.y[row] - y;
        this.speedX = Velocity.x[row];
        this.speedY = Velocity.y[row];
        this.requireSpeed(entity);
        this.moveRow(entity, row, maskOf(masks, Sprite.frame[row]));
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

  /** For a row that rests on the ground, which takes it along. */
  protected ride(): void {
    this.x += this.footing.movedX;
    this.y += this.footing.movedY;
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
    for (let distance = 1; distance <= this.pushOut; distance++) {
      for (let way = 0; way < WAYS_OUT.length; way += 2) {
        const x = this.x + distance * WAYS_OUT[way];
        const y = this.y + distance * WAYS_OUT[way + 1];
        if (this.footing.overlaps(mask, x, y)) continue;
        this.x = x;
        this.y = y;
        return true;
      }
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
