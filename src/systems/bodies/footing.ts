// The ground as every kind of body meets it: in the field's coordinates, wherever it has been put or has moved. Riding
// and pushing out are here, so that they are the same for all.

import { type Bitmap, POINT } from '../../bitmap/bitmap.ts';
import { defineArray } from '../../ecs/define.ts';
import { MEMBERS } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import type { PlacedMask } from './body-state.ts';
import { touchedNormal, type Vector } from './touched-normal.ts';
import { Wading } from './wading.ts';

/** A body while it is being moved. */
export interface Moving {
  x: number;
  y: number;
  speedX: number;
  speedY: number;
}

/** Up comes first, so that what is poured around a body lifts it. Each pair is a way across and a way down. */
export const WAYS_OUT: readonly number[] = [0, -1, -1, 0, 1, 0, -1, -1, 1, -1, 0, 1, -1, 1, 1, 1];
/** Ground that goes further than this in a tick was put there, and has no speed. */
const MAX_GROUND_SPEED_PX = 64;
/** A body this near the ground's box, as in a jump from it, is moved as the ground sees it. */
const NEAR_PX = 128;

export class Footing {
  /** The ground as projectiles meet it. */
  readonly bitmap: Bitmap;
  readonly terrain: Terrain | undefined;
  /** Only a terrain whose liquids have waves has it. */
  readonly wading: Wading | undefined;
  /** The ground's entity, or 0 for a bitmap that is not in the field. */
  entity = 0;
  /** The whole pixels that the ground moved between the last two calls of `follow`, and its exact speed. */
  movedX = 0;
  movedY = 0;
  speedX = 0;
  speedY = 0;
  /** It is false if the ground was put where it is, and did not go there. */
  isSteady = true;
  /** The rigid bodies near the body that is being moved. They stop it as fixed ground does. */
  readonly obstacles: PlacedMask[] = [];
  /** The pixel of its top left at the last call of `follow`. This is state. */
  readonly corner: Int32Array;
  /** The fractions past that pixel, and 1 once the ground has been seen. This is state. */
  private readonly fractions: Float32Array;
  private readonly world: World;
  private readonly ground: Bitmap | Terrain;
  /** What to take from a position before asking the ground. A terrain does that itself. */
  private offsetX = 0;
  private offsetY = 0;

  constructor(world: World, name: string, ground: Bitmap | Terrain) {
    if (typeof ground?.overlaps !== 'function') throw new TypeError('"ground" must be a Bitmap or a terrain.');
    this.world = world;
    this.ground = ground;
    this.terrain = 'materialAt' in ground ? ground : undefined;
    this.wading = this.terrain?.mover.waves && new Wading(this.terrain);
    this.bitmap = 'materialAt' in ground ? ground.solids : ground;
    this.corner = defineArray(world, `${name}.groundCorner`, Int32Array, 2);
    this.fractions = defineArray(world, `${name}.groundFractions`, Float32Array, 3);
  }

  /** Whether `follow` has ever been called. */
  get isKnown(): boolean {
    return this.fractions[2] === 1;
  }

  /** Call it once a tick, before the rest. */
  follow(): void {
    const { corner, fractions } = this;
    const { Position } = this.world;
    this.findCorner();
    const fractionX = this.entity ? Position.x[this.entity] - corner[0] : 0;
    const fractionY = this.entity ? Position.y[this.entity] - corner[1] : 0;
    if (!fractions[2]) this.movedX = this.movedY = 0;
    this.isSteady = fractions[2] === 1 && Math.max(Math.abs(this.movedX), Math.abs(this.movedY)) <= MAX_GROUND_SPEED_PX;
    this.speedX = this.isSteady ? this.movedX + fractionX - fractions[0] : 0;
    this.speedY = this.isSteady ? this.movedY + fractionY - fractions[1] : 0;
    fractions[0] = fractionX;
    fractions[1] = fractionY;
    fractions[2] = 1;
  }

  /** A bitmap that is not a shield lies at the field's top left. */
  protected findCorner(): void {
    const { Shield, Position, bitmaps } = this.world;
    const { corner } = this;
    let shield = Shield[MEMBERS].next(0);
    while (shield && bitmaps[Shield.bitmap[shield]] !== this.bitmap) shield = Shield[MEMBERS].next(shield);
    const x = shield ? Math.floor(Position.x[shield]) | 0 : 0;
    const y = shield ? Math.floor(Position.y[shield]) | 0 : 0;
    this.entity = shield;
    this.movedX = x - corner[0];
    this.movedY = y - corner[1];
    corner[0] = x;
    corner[1] = y;
    this.offsetX = this.terrain ? 0 : x;
    this.offsetY = this.terrain ? 0 : y;
  }

  /**
   * Takes a body along with the ground and gives it its speed as the ground sees it, so that it can be moved as if the
   * ground stood still. A rider's speed is measured from the ground already. It returns false for one that is too far off.
   */
  board(body: Moving, isRider: boolean): boolean {
    if (!isRider && !(this.isSteady && this.isNear(body))) return false;
    body.x += this.movedX;
    body.y += this.movedY;
    if (isRider) return true;
    body.speedX -= this.speedX;
    body.speedY -= this.speedY;
    return true;
  }

  /** After the move, for a body that has boarded and does not ride on: it keeps the ground's speed. */
  alight(body: Moving): void {
    body.speedX += this.speedX;
    body.speedY += this.speedY;
  }

  /**
   * Shifts a body that is in the ground to the nearest free place within `most` pixels, and returns whether there is one.
   * The way there may lead through powder and out of what it is in, but into nothing else that is fixed.
   */
  pushOut(body: Moving, mask: Bitmap, most: number): boolean {
    let shut = 0;
    for (let distance = 1; distance <= most; distance++) {
      for (let way = 0; way < WAYS_OUT.length; way += 2) {
        if (shut & (1 << way)) continue;
        const [dx, dy] = [distance * WAYS_OUT[way], distance * WAYS_OUT[way + 1]];
        const isCornered =
          this.entersFixed(body, mask, dx - WAYS_OUT[way], dy) &&
          this.entersFixed(body, mask, dx, dy - WAYS_OUT[way + 1]);
        if (isCornered || this.entersFixed(body, mask, dx, dy)) shut |= 1 << way;
        else if (!this.overlaps(mask, body.x + dx, body.y + dy)) {
          body.x += dx;
          body.y += dy;
          return true;
        }
      }
    }
    return false;
  }

  /** The unit vector out of the surface that stops a mask from taking a step from (x, y). */
  normal(mask: Bitmap, x: number, y: number, stepX: number, stepY: number, normal: Vector): Vector {
    return touchedNormal((atX, atY) => this.overlaps(mask, atX, atY), x, y, stepX, stepY, normal);
  }

  overlaps(mask: Bitmap, x: number, y: number): boolean {
    return this.overlapsGround(mask, x, y) || (this.obstacles.length > 0 && this.obstacleAt(mask, x, y) !== 0);
  }

  overlapsGround(mask: Bitmap, x: number, y: number): boolean {
    return this.ground.overlaps(mask, x - this.offsetX, y - this.offsetY);
  }

  /** The first of the obstacles that a mask lies on, or 0. */
  obstacleAt(mask: Bitmap, x: number, y: number): number {
    for (const other of this.obstacles) if (other.bitmap.overlaps(mask, x - other.x, y - other.y)) return other.entity;
    return 0;
  }

  /** Whether a pixel of the ground is solid. */
  get(x: number, y: number): boolean {
    return this.ground.get(x - this.offsetX, y - this.offsetY);
  }

  /** Removes one pixel, and returns whether it could. A grain of powder stays, since it is on its way somewhere. */
  remove(x: number, y: number): boolean {
    return !this.flows(x, y) && this.ground.erase(POINT, x - this.offsetX, y - this.offsetY) > 0;
  }

  private flows(x: number, y: number): boolean {
    const material = this.terrain?.materialAt(x, y);
    return !!material && this.terrain?.materials[material].flow !== undefined;
  }

  /** Whether a mask that is shifted by (dx, dy) lies on something fixed that it did not lie on before. */
  private entersFixed({ x, y }: Moving, mask: Bitmap, dx: number, dy: number): boolean {
    const { spans } = mask;
    for (let i = 0; i < spans.length; i += 3) {
      for (let across = spans[i + 1] + dx, down = spans[i] + dy; across < spans[i + 2] + dx; across++) {
        if (mask.get(across, down)) continue;
        if (this.get(x + across, y + down) && !this.flows(x + across, y + down)) return true;
        if (this.obstacleAt(POINT, x + across, y + down)) return true;
      }
    }
    return false;
  }

  private isNear({ x, y, speedX, speedY }: Moving): boolean {
    const { corner, bitmap } = this;
    const reach = NEAR_PX + Math.abs(speedX) + Math.abs(speedY);
    const isBeside = x < corner[0] - reach || x > corner[0] + bitmap.width + reach;
    return !isBeside && y >= corner[1] - reach && y <= corner[1] + bitmap.height + reach;
  }
}
