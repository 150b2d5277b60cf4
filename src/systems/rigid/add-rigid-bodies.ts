import { addComponent, observe, onAdd, onRemove } from 'bitecs';
import type { Bitmap } from '../../bitmap/bitmap.ts';
import { requireWhole, requireWithin } from '../../bitmap/ranges.ts';
import { addFeature, type Feature, featureOf } from '../../ecs/state/features.ts';
import type { World } from '../../ecs/world.ts';
import type { Terrain } from '../../terrain/terrain.ts';
import { moveBodies, useBodies } from '../bodies/add-bodies.ts';
import { Footing } from '../bodies/footing.ts';
import { defineRigid, type RigidComponent } from './component.ts';
import { Neighbours } from './neighbours.ts';
import { TumblingPieces } from './pieces/tumbling-pieces.ts';
import { Stepper } from './stepper.ts';

/** What {@link addRigidBodies} takes. */
export interface RigidSettings {
  /** The one terrain or bitmap that stops them. If it moves, it carries them. */
  ground: Bitmap | Terrain;
  /** What the downward speed gains on each tick, besides any `Acceleration`. It is 0.25 if left out. */
  gravity?: number;
  /** The speed beyond which gravity makes a fall no faster. It is 16 if left out. */
  fallSpeed?: number;
  /** The mass of a pixel. A body floats in a liquid of a higher density. It is 0.6 if left out, and water's is 1. */
  density?: number;
  /** The steepest slope on which a box does not slide, as rise over run. It is 0.6 if left out. */
  friction?: number;
  /** The share of its speed into a surface that it comes back with, from 0 to 1. It is 0.1 if left out. */
  restitution?: number;
  /** How many pixels one is shifted at most when fixed ground arrives where it is. It is 6 if left out. */
  pushOut?: number;
  /** The mass of each pixel of a projectile that hits one. It is 4 if left out, and with 0 shots do not push. */
  shotDensity?: number;
  /** The speed that a terrain's `blast` gives a light body at its middle. It is 8 if left out, and with 0 blasts do not throw. */
  blastSpeed?: number;
  /**
   * How many of a terrain's loose pieces may tumble at once. Each is an entity until it is ground again, and any more fall
   * straight down. It is 64 if left out.
   */
  pieces?: number;
}

/** A blast throws bodies this many times as far out as it digs. */
const BLAST_REACH = 2;

const RIGID: Feature<{ stepper: Stepper; neighbours: Neighbours }> = 'rigid';

/**
 * Returns the component for bodies that turn: they tumble, roll, stack and float. Each is a single entity that also has
 * Position, Velocity and Sprite, and its shape is its mask. Call it once, in the rules' `createWorld`, and run
 * {@link moveRigidBodies} on each tick. The loose pieces of a terrain that is their ground tumble too.
 * @example
 * ```ts
 * const Rigid = addRigidBodies(world, { ground: terrain });
 * const barrel = spawn(world, world.Position, world.Velocity, world.Sprite, Rigid);
 * Rigid.spin[barrel] = 5;
 * ```
 */
export function addRigidBodies(world: World, settings: RigidSettings): RigidComponent {
  const bodies = useBodies(world, 'addRigidBodies');
  const { ground, gravity = 0.25, fallSpeed = 16, density = 0.6, friction = 0.6, restitution = 0.1 } = settings;
  const { pushOut = 6, shotDensity = 4, blastSpeed = 8, pieces: mostPieces = 64 } = settings;
  requireWithin('"gravity"', gravity, 0, 16);
  requireWithin('"fallSpeed"', fallSpeed, 0, 64);
  requireWithin('"density"', density, 0.001, 1e6);
  requireWithin('"friction"', friction, 0, 100);
  requireWithin('"restitution"', restitution, 0, 1);
  requireWithin('"pushOut"', pushOut, 0, 255);
  requireWithin('"shotDensity"', shotDensity, 0, 1e6);
  requireWithin('"blastSpeed"', blastSpeed, 0, 64);
  requireWhole('"pieces"', mostPieces, 0, 4096);
  const Rigid = defineRigid(world);
  const footing = new Footing(world, 'bulwark.Rigid', ground);
  const stepper = new Stepper(world, Rigid, footing, { gravity, fallSpeed, pushOut });
  const neighbours = new Neighbours(world, stepper, shotDensity);
  observe(world, onAdd(Rigid), (entity: number) => {
    Rigid.density[entity] = density;
    Rigid.friction[entity] = friction;
    Rigid.restitution[entity] = restitution;
    addComponent(world, entity, bodies.Body);
  });
  observe(world, onRemove(Rigid), (entity: number) => {
    stepper.sleep.wake(entity);
    stepper.remembered.forget(entity);
  });
  const { terrain } = footing;
  if (terrain && mostPieces > 0) {
    const pieces = new TumblingPieces(world, terrain, stepper, neighbours, mostPieces);
    terrain.loose.tumbler = stepper.pieces = neighbours.pieces = pieces;
    terrain.blastHearers.push((x, y, radius, power) => pieces.blast(x, y, radius, power));
  }
  terrain?.blastHearers.push((x, y, radius) => neighbours.throwFrom(x, y, BLAST_REACH * radius, blastSpeed));
  bodies.movers.push(stepper);
  bodies.turning = neighbours;
  addFeature(world, RIGID, { stepper, neighbours });
  return Rigid;
}

/**
 * The system that moves the bodies of {@link addRigidBodies}. Run it after whatever changes the ground, and before
 * `moveWalkers` and `collidePixels`. It emits `knocked(x, y, speed)` at the middle of each body that takes a knock.
 * @example
 * ```ts
 * const systems = [flowTerrain, dropLoosePieces, moveRigidBodies];
 * ```
 */
export function moveRigidBodies(world: World): void {
  moveBodies(world, 'RigidBodies');
}

/**
 * Gives a rigid body an impulse at a point of the field, which turns it too unless it is aimed at its centre of mass. An
 * impulse is a mass times a speed, and a body's mass is its pixels times its density.
 * @example
 * ```ts
 * pushBody(world, entity, x, y, 300, 0);
 * ```
 */
export function pushBody(world: World, entity: number, x: number, y: number, impulseX: number, impulseY: number): void {
  const { neighbours } = requireRigid(world, 'pushBody');
  if (!neighbours.has[entity]) throw new RangeError(`pushBody needs a rigid body, and entity ${entity} is none.`);
  if (!Number.isFinite(x + y + impulseX + impulseY)) throw new RangeError('pushBody needs a finite point and impulse.');
  neighbours.push(entity, x, y, impulseX, impulseY);
}

/**
 * Throws the rigid bodies within `reach` of a point away from it. A light one at the point gets `speed`, and those that
 * are heavier or further off get less. A terrain's `blast` does this by itself.
 * @example
 * ```ts
 * bitmap.eraseCircle(x, y, 20);
 * throwBodies(world, x, y, 40, 8);
 * ```
 */
export function throwBodies(world: World, x: number, y: number, reach: number, speed: number): void {
  if (!Number.isFinite(x + y + reach + speed))
    throw new RangeError('throwBodies needs a finite point, reach and speed.');
  requireRigid(world, 'throwBodies').neighbours.throwFrom(x, y, reach, speed);
}

function requireRigid(world: World, caller: string): { neighbours: Neighbours } {
  const rigid = featureOf(world, RIGID);
  if (!rigid) throw new Error(`${caller} needs addRigidBodies. Call that in createWorld.`);
  return rigid;
}
