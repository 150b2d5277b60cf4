// Rigid bodies as the rest of the engine meets them: shots, blasts, ropes, walkers and bouncers. Positions are in the field.
import type { Bitmap } from '../../bitmap/bitmap.ts';
import { vectorLength } from '../../bitmap/powers.ts';
import type { World } from '../../ecs/world.ts';
import type { PlacedMask, Turning } from '../bodies/body-state.ts';
import { nearestPixel } from '../bodies/nearest-pixel.ts';
import { BoxGrid } from '../collision/box-grid.ts';
import { maskOf } from '../collision/targets.ts';
import type { RigidState } from './component.ts';
import type { Outline } from './outline.ts';
import { RADIANS_PER_DEGREE } from './poses.ts';
import type { Stepper } from './stepper.ts';
import { DEPTH, FIRST_ARM, NORMAL_X, NORMAL_Y, SECOND_ARM, TOUCH_LENGTH } from './touches.ts';

/** A body of up to this many pixels, at a density of 1, gets all of a blast's speed. A larger one gets less, as its rim is. */
const LIGHT_BODY_PX = 200;
/** A blast throws from this share of its reach below its middle, so that what lies on the ground goes up. */
const BLAST_DEPTH = 0.25;

/** What the loose pieces add, since they erode and other bodies do not. */
export interface Eroding {
  has(entity: number): boolean;
  carve(mask: Bitmap, x: number, y: number, power: number): void;
}

export class Neighbours implements Turning {
  readonly has: Uint8Array;
  readonly angle: Float32Array;
  readonly spin: Float32Array;
  readonly asleep: Uint8Array;
  pieces: Eroding | undefined;
  private readonly world: World;
  private readonly Rigid: RigidState;
  private readonly stepper: Stepper;
  private readonly shotDensity: number;
  private readonly grid = new BoxGrid();
  private located: Int32Array = new Int32Array(0);

  constructor(world: World, stepper: Stepper, shotDensity: number) {
    this.world = world;
    this.Rigid = stepper.component;
    this.has = this.Rigid.has;
    this.angle = this.Rigid.angle;
    this.spin = this.Rigid.spin;
    this.asleep = this.Rigid.asleep;
    this.stepper = stepper;
    this.shotDensity = shotDensity;
  }

  outlineOf(entity: number): Outline {
    return this.stepper.poses.outlineOf(entity);
  }

  eachTouch(visit: (x: number, y: number, normalX: number, normalY: number) => void): void {
    const { count, owner, numbers } = this.stepper.touches;
    for (let touch = 0, at = 0; touch < count; touch++, at += TOUCH_LENGTH) {
      if (!this.has[owner[touch]] || this.asleep[owner[touch]]) continue;
      const [x, y] = this.middleOf(owner[touch]);
      const [normalX, normalY, depth] = [numbers[at + NORMAL_X], numbers[at + NORMAL_Y], numbers[at + DEPTH]];
      for (const arm of new Set([numbers[at + FIRST_ARM], numbers[at + SECOND_ARM]])) {
        visit(x + depth * normalX + arm * normalY, y + depth * normalY - arm * normalX, normalX, normalY);
      }
    }
  }

  maskOf(entity: number): PlacedMask {
    return this.stepper.maskOf(entity);
  }

  frameOf(entity: number): PlacedMask {
    return this.stepper.frameOf(entity);
  }

  fillFrame(entity: number): void {
    this.stepper.masks.fill(entity);
  }

  locate(): void {
    const { grid } = this;
    const { extents } = this.stepper.poses;
    this.located = this.stepper.members;
    grid.reset(this.located.length);
    this.located.forEach((entity, i) => {
      const [x, y] = this.middleOf(entity);
      const at = 4 * entity;
      grid.set(i, x + extents[at] - 1, y + extents[at + 1] - 1, x + extents[at + 2] + 1, y + extents[at + 3] + 1);
    });
    grid.sort();
  }

  findNear(left: number, top: number, right: number, bottom: number, found: PlacedMask[]): void {
    const { grid, located } = this;
    for (let i = 0, count = grid.find(left | 0, top | 0, right | 0, bottom | 0); i < count; i++) {
      if (this.has[located[grid.found[i]]]) found.push(this.maskOf(located[grid.found[i]]));
    }
  }

  pointOf(entity: number, maskX: number, maskY: number): [x: number, y: number] {
    const [x, y] = this.middleOf(entity);
    const { cos, sin, outlines } = this.stepper.poses;
    const [armX, armY] = [maskX - outlines[entity].centreX, maskY - outlines[entity].centreY];
    return [x + cos[entity] * armX - sin[entity] * armY, y + sin[entity] * armX + cos[entity] * armY];
  }

  pointIn(entity: number, x: number, y: number): [x: number, y: number] {
    const [armX, armY] = this.armTo(entity, x, y);
    const { cos, sin, outlines } = this.stepper.poses;
    const { centreX, centreY } = outlines[entity];
    return [centreX + cos[entity] * armX + sin[entity] * armY, centreY - sin[entity] * armX + cos[entity] * armY];
  }

  middleOf(entity: number): [x: number, y: number] {
    const { poses, footing } = this.stepper;
    this.stepper.place(entity);
    return [poses.x[entity] + footing.corner[0], poses.y[entity] + footing.corner[1]];
  }

  speedAt(entity: number, x: number, y: number): [x: number, y: number] {
    const { Velocity } = this.world;
    const [armX, armY] = this.armTo(entity, x, y);
    const spin = this.Rigid.spin[entity] * RADIANS_PER_DEGREE;
    return [Velocity.x[entity] - spin * armY, Velocity.y[entity] + spin * armX];
  }

  massOf(entity: number): number {
    return this.Rigid.density[entity] * this.stepper.poses.outlineOf(entity).area;
  }

  wake(entity: number): void {
    this.stepper.sleep.wake(entity);
  }

  lean(entity: number, x: number, y: number, forceX: number, forceY: number): void {
    const { Rigid } = this;
    const [armX, armY] = this.armTo(entity, x, y);
    Rigid.loadX[entity] += forceX;
    Rigid.loadY[entity] += forceY;
    // Whole pixels, so that a steady load stays the same as the body settles under it.
    Rigid.loadSpin[entity] += Math.round(armX) * forceY - Math.round(armY) * forceX;
  }

  push(entity: number, x: number, y: number, impulseX: number, impulseY: number): void {
    const { Velocity } = this.world;
    const [armX, armY] = this.armTo(entity, x, y);
    const mass = this.massOf(entity);
    const { gyration } = this.stepper.poses.outlines[entity];
    Velocity.x[entity] += impulseX / mass;
    Velocity.y[entity] += impulseY / mass;
    this.Rigid.spin[entity] += (armX * impulseY - armY * impulseX) / (mass * gyration * RADIANS_PER_DEGREE);
  }

  /** The shot is taken to stick, so it never gives the point that it hits more than its own speed. */
  strike(entity: number, row: number, x: number, y: number): boolean {
    const { Velocity, Sprite, masks } = this.world;
    const [ownX, ownY] = this.speedAt(entity, x + 0.5, y + 0.5);
    const [dx, dy] = [Velocity.x[row] - ownX, Velocity.y[row] - ownY];
    const [speed, shotMass] = [vectorLength(dx, dy), this.shotDensity * maskOf(masks, Sprite.frame[row]).count()];
    if (speed > 0 && shotMass > 0) {
      const [armX, armY] = this.armTo(entity, x + 0.5, y + 0.5);
      const arm = (armX * dy - armY * dx) / speed;
      const give = (1 + (arm * arm) / this.stepper.poses.outlines[entity].gyration) / this.massOf(entity);
      const mass = 1 / (1 / shotMass + give);
      this.push(entity, x + 0.5, y + 0.5, mass * dx, mass * dy);
    }
    return this.pieces?.has(entity) ?? false;
  }

  carve(mask: Bitmap, x: number, y: number, power: number): void {
    this.pieces?.carve(mask, x, y, power);
  }

  /** Throws the bodies that have a pixel within `reach` of a point. */
  throwFrom(x: number, y: number, reach: number, speed: number): void {
    for (const entity of this.stepper.members) {
      const [middleX, middleY] = this.middleOf(entity);
      const { area, radius } = this.stepper.poses.outlines[entity];
      if (!(vectorLength(middleX - x, middleY - y) < reach + radius)) continue;
      const { bitmap, x: left, y: top } = this.maskOf(entity);
      const pixel = nearestPixel(bitmap, Math.floor(x) - left, Math.floor(y) - top, reach * reach);
      if (!pixel) continue;
      // Halfway to the middle, or it would do little but spin.
      const [atX, atY] = [(left + pixel.x + 0.5 + middleX) / 2, (top + pixel.y + 0.5 + middleY) / 2];
      const [dx, dy] = [atX - x, atY - y - BLAST_DEPTH * reach];
      const strength = speed * (1 - Math.sqrt(pixel.distanceSquared) / reach);
      const mass = Math.min(this.massOf(entity), Math.sqrt(LIGHT_BODY_PX * area));
      const scale = (strength * mass) / (vectorLength(dx, dy) || 1);
      this.push(entity, atX, atY, scale * dx, scale * dy);
    }
  }

  private armTo(entity: number, x: number, y: number): [x: number, y: number] {
    const [middleX, middleY] = this.middleOf(entity);
    return [x - middleX, y - middleY];
  }
}
