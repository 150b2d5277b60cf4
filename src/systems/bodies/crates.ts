// Boxes that fall straight down and stack, on a terrain and on each other.

import { footingFor } from '../../behaviour/bodies/footing.ts';
import { type Bitmap, POINT } from '../../bitmap/bitmap.ts';
import { requireWithin } from '../../bitmap/ranges.ts';
import { registerComponent } from '../../ecs/define.ts';
import { type Component, MEMBERS } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import { maskOf } from '../collision/targets.ts';
import { entityColumn, moveBodies, useBodies } from './add-bodies.ts';
import type { Mover } from './body-state.ts';
import type { Footing, Moving } from './footing.ts';
import { requirePlace } from './motion.ts';

/** What `addCrates` takes. */
export interface CrateSettings {
  /** The terrain that stops crates. Liquids do not. If it moves, it carries them. */
  ground: Terrain;
  /** What a fall's speed gains each tick. It is 0.25 if left out. */
  gravity?: number;
  /** The greatest speed of a fall, in pixels a tick. It is 16 if left out. */
  fallSpeed?: number;
  /**
   * The share of a crate's width that the ground must bear, from 0 to 1. A crate crushes less than that, if it can erode,
   * and so beds into a slope and never perches on a spike. With 0, which is the default, it never changes the ground.
   */
  bearing?: number;
  /** How many pixels one is shifted at most when ground arrives where it is. With 0, which is the default, it is buried. */
  pushOut?: number;
  /** The share of a current's speed with which it carries one along, from 0 to 1. It is 1 if left out. */
  drift?: number;
}

/** The component that `addCrates` gives. */
export type CrateComponent = Component<{
  /** Write it: while it is 1 the crate does not fall, and holds nothing up. */
  lifted: Uint8ArrayConstructor;
  /** 1 if it stands on the ground, or on a crate that stands. */
  grounded: Uint8ArrayConstructor;
  /** The crate that it stands on, or 0. Of several, it is the one under its leftmost supported pixel. */
  restsOn: Uint16ArrayConstructor;
  /** The speed at which it landed in this tick, or 0. */
  impact: Float32ArrayConstructor;
  /** `movedX` and `movedY` are the whole pixels that it went in this tick. */
  movedX: Int16ArrayConstructor;
  movedY: Int16ArrayConstructor;
}>;

/**
 * Gives the component for boxes that fall straight down and stack, on a terrain and on each other. A crate is a single
 * entity, not a pool, with Position, Velocity and Sprite, and its box is its mask's. Crates never tip, and only a current moves them sideways. Call it
 * once, while the world is being created, and run `moveCrates` on each tick.
 *
 * @example
 * ```ts
 * import { addCrates, addTerrain, Bitmap, createWorld, spawn } from 'bulwark-engine';
 *
 * const world = createWorld({ seed: 1, width: 320, height: 200, masks: [Bitmap.fromPicture(['##', '##'])] });
 * const Crate = addCrates(world, { ground: addTerrain(world, { materials: { earth: { color: 0x8a5a2b } } }) });
 * const supplies = spawn(world, Crate, world.Position, world.Velocity, world.Sprite);
 * world.Position.x[supplies] = 100;
 * ```
 */
export function addCrates(world: World, settings: CrateSettings): CrateComponent {
  const { movers } = useBodies(world, 'addCrates');
  const Crate = registerComponent(world, 'bulwark.Crate', {
    lifted: entityColumn(world, Uint8Array),
    grounded: entityColumn(world, Uint8Array),
    restsOn: entityColumn(world, Uint16Array),
    impact: entityColumn(world, Float32Array),
    movedX: entityColumn(world, Int16Array),
    movedY: entityColumn(world, Int16Array),
  });
  movers.push(new Stacker(world, Crate, settings));
  return Crate;
}

/**
 * Lets every crate fall that nothing holds up. Of two that overlap, the higher is put on top of the other. Run it after
 * whatever changes the ground, and before `collidePixels`.
 *
 * @example
 * ```ts
 * import { collidePixels, flowTerrain, moveCrates } from 'bulwark-engine';
 *
 * const systems = [flowTerrain, moveCrates, collidePixels];
 * ```
 */
export function moveCrates(world: World): void {
  moveBodies(world, 'Crates');
}

/** Working memory. Nothing in it outlasts a call, so it is not state. */
class Stacker implements Mover {
  readonly kind = 'Crates';
  readonly component: CrateComponent;
  readonly ground: Bitmap;
  private readonly world: World;
  private readonly terrain: Terrain;
  private readonly gravity: number;
  private readonly fallSpeed: number;
  private readonly bearing: number;
  private readonly pushOut: number;
  private readonly drift: number;
  private readonly footing: Footing;
  private readonly body: Moving = { x: 0, y: 0, speedX: 0, speedY: 0 };
  private readonly order: number[] = [];
  /** For each column of the field, the highest of the crates that have been moved so far, or 0. */
  private readonly skyline: Uint16Array;

  constructor(world: World, Crate: CrateComponent, settings: CrateSettings) {
    const { ground, gravity = 0.25, fallSpeed = 16, bearing = 0, pushOut = 0, drift = 1 } = settings;
    if (!ground?.palette) throw new TypeError('The "ground" of addCrates must be what addTerrain returned.');
    this.world = world;
    this.component = Crate;
    this.terrain = ground;
    this.ground = ground.solids;
    this.gravity = requireWithin('"gravity"', gravity, 0, 64);
    this.fallSpeed = requireWithin('"fallSpeed"', fallSpeed, 0, 256);
    this.bearing = requireWithin('"bearing"', bearing, 0, 1);
    this.pushOut = requireWithin('"pushOut"', pushOut, 0, 255);
    this.drift = requireWithin('"drift"', drift, 0, 1);
    this.footing = footingFor(world, 'Crate', ground);
    this.skyline = new Uint16Array(world.width);
  }

  moveAll(): void {
    const { world, component: Crate, order } = this;
    let count = 0;
    this.footing.follow();
    for (let crate = Crate[MEMBERS].next(0); crate; crate = Crate[MEMBERS].next(crate)) {
      requirePlace(world, crate, crate, this.kind);
      if (Number.isNaN(world.Velocity.y[crate]))
        throw new RangeError(`Crates need a speed, but the Velocity.y of entity ${crate} is NaN.`);
      order[count++] = crate;
    }
    order.length = count;
    order.sort(this.lowestFirst);
    for (const crate of order) {
      Crate.impact[crate] = Crate.movedX[crate] = Crate.movedY[crate] = 0;
      if (Crate.lifted[crate]) {
        Crate.grounded[crate] = Crate.restsOn[crate] = world.Velocity.y[crate] = 0;
        continue;
      }
      this.moveAboard(crate);
      this.mark(crate, crate);
    }
    for (const crate of order) this.mark(crate, 0);
  }

  private readonly lowestFirst = (a: number, b: number): number => {
    const { y } = this.world.Position;
    return y[b] + this.maskOf(b).height - y[a] - this.maskOf(a).height || a - b;
  };

  private maskOf(crate: number): Bitmap {
    return maskOf(this.world.masks, this.world.Sprite.frame[crate]);
  }

  private mark(crate: number, value: number): void {
    const left = Math.floor(this.world.Position.x[crate]);
    this.skyline.fill(value, Math.max(left, 0), Math.max(left + this.maskOf(crate).width, 0));
  }

  private moveAboard(crate: number): void {
    const { component: Crate, footing, body } = this;
    const { Position, Velocity } = this.world;
    const mask = this.maskOf(crate);
    const [x, y] = [Math.floor(Position.x[crate]), Math.floor(Position.y[crate])];
    body.x = x;
    body.y = y;
    body.speedY = Velocity.y[crate];
    const hasBoarded = footing.board(body, Crate.grounded[crate] === 1);
    // A crate has no speed across, so only one that stands goes sideways with the ground.
    if (!Crate.grounded[crate]) body.x = x;
    if (this.pushOut > 0 && footing.overlaps(mask, body.x, body.y)) footing.pushOut(body, mask, this.pushOut);
    Position.x[crate] += body.x - x;
    this.driftAlong(crate, mask);
    const { speedY } = body;
    this.fall(crate);
    footing.wading?.stir(body.x, body.y, mask.width, mask.height, 0, Math.max(speedY, body.speedY));
    if (hasBoarded && !Crate.grounded[crate]) footing.alight(body);
    Crate.movedX[crate] = body.x - x;
    Crate.movedY[crate] = body.y - y;
    Position.y[crate] = body.y;
    Velocity.y[crate] = body.speedY;
  }

  /** Lets a current take it along, up to ground or another crate. */
  private driftAlong(crate: number, mask: Bitmap): void {
    const { body, footing } = this;
    const { Position } = this.world;
    const current = this.drift * (footing.wading?.currentOn(body.x, body.y, mask.width, mask.height) ?? 0);
    if (current === 0) return;
    const [goal, side] = [Math.fround(Position.x[crate] + current), Math.sign(current)];
    const isInTheWay = (other: number): boolean => {
      const [x, y] = [Math.floor(Position.x[other]) - body.x - side, Position.y[other] - body.y];
      const { width, height } = this.maskOf(other);
      return other !== crate && x < mask.width && x > -width && y < mask.height && y > -height;
    };
    while (
      body.x !== Math.floor(goal) &&
      !footing.overlaps(mask, body.x + side, body.y) &&
      !this.order.some(isInTheWay)
    )
      body.x += side;
    Position.x[crate] = body.x === Math.floor(goal) ? goal : body.x;
  }

  private fall(crate: number): void {
    const { component: Crate, world, body } = this;
    const { Position, Velocity } = world;
    const { width, height } = this.maskOf(crate);
    const left = Math.floor(Position.x[crate]);
    const from = body.y + height;
    const below = this.highestUnder(left, width);
    const crateTop = below ? Position.y[below] : Number.POSITIVE_INFINITY;
    const speed = Math.min(body.speedY + this.gravity, this.fallSpeed);
    const goal = Math.min(from + Math.max(Math.round(speed), 1), crateTop);
    let bottom = Math.min(from, goal);
    while (bottom < goal && !this.bears(left, width, bottom)) bottom++;
    const isOnCrate = bottom === crateTop && Crate.grounded[below] === 1;
    const stands = isOnCrate || (bottom < goal && bottom < crateTop);
    if (stands && !Crate.grounded[crate]) Crate.impact[crate] = speed;
    Crate.grounded[crate] = stands ? 1 : 0;
    Crate.restsOn[crate] = isOnCrate ? below : 0;
    body.y = bottom - height;
    body.speedY = stands ? 0 : bottom === crateTop ? Velocity.y[below] - this.footing.speedY : speed;
  }

  private highestUnder(left: number, width: number): number {
    const { skyline } = this;
    const { y } = this.world.Position;
    let highest = 0;
    for (let x = Math.max(left, 0); x < Math.min(left + width, skyline.length); x++) {
      if (skyline[x] && (!highest || y[skyline[x]] < y[highest])) highest = skyline[x];
    }
    return highest;
  }

  /** Whether this row of the ground holds a crate up, once what is too little to do so has been crushed. */
  private bears(left: number, width: number, y: number): boolean {
    const { terrain } = this;
    let solid = 0;
    for (let x = left; x < left + width; x++) if (terrain.get(x, y)) solid++;
    if (solid === 0 || solid >= this.bearing * width) return solid > 0;
    for (let x = left; x < left + width; x++) solid -= terrain.erase(POINT, x, y);
    return solid > 0;
  }
}
