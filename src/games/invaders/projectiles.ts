// What the shot and the bombs share. Each flies, stops, stays lit until its fuse ends, and then becomes a burst.
import type { Component } from 'bulwark-engine';
import { SHOT_START_Y } from './field.ts';
import { FRAME } from './masks.ts';
import { spawnSprite } from './sprites.ts';
import type { InvadersWorld } from './world.ts';

export const [ROLLING, PLUNGER, SQUIGGLY] = [0, 1, 2];
export const BOMB_FRAMES = 4;
/** The kinds take turns, so each bomb moves once in this many ticks. */
export const TURN_TICKS = 3;
export const NO_CONTACT = -1;
/** From an alien's cell to its explosion. */
export const EXPLOSION_INSET_PX = 1;

const BOMB_STEP_PX = 4;
const FAST_BOMB_STEP_PX = 5;
const FAST_BOMBS_AT_ALIENS = 8;

interface Charge {
  readonly crater: number;
  readonly craterX: number;
  readonly craterY: number;
  /** From the stop to the burst, and how long the burst then shows. */
  readonly fuseTicks: number;
  readonly burstTicks: number;
}

const SHOT_CHARGE: Charge = { crater: FRAME.shotBurst, craterX: -3, craterY: -2, fuseTicks: 1, burstTicks: 15 };
const BOMB_CHARGE: Charge = { crater: FRAME.bombBurst, craterX: -2, craterY: 2, fuseTicks: 3, burstTicks: 9 };

export function chargeOf(world: InvadersWorld, projectile: number): Charge {
  return world.Bomb.has[projectile] ? BOMB_CHARGE : SHOT_CHARGE;
}

function spawnProjectile(world: InvadersWorld, side: Component, frame: number, x: number, y: number): number {
  const { Projectile } = world;
  const entity = spawnSprite(world, frame, x, y, side, Projectile, world.Velocity, world.Solid, world.Fuse);
  const { crater, craterX, craterY } = chargeOf(world, entity);
  Projectile.crater[entity] = crater;
  Projectile.craterX[entity] = craterX;
  Projectile.craterY[entity] = craterY;
  Projectile.unswept[entity] = 1;
  return entity;
}

export function spawnShot(world: InvadersWorld, x: number): void {
  world.shot.entity = spawnProjectile(world, world.Bullet, FRAME.shot, x, SHOT_START_Y);
}

export function spawnBomb(world: InvadersWorld, kind: number, x: number, y: number, fixedStep = 0): void {
  const slot = world.bombs[kind];
  slot.entity = spawnProjectile(world, world.Bomb, FRAME.bombs + kind * BOMB_FRAMES, x, y);
  slot.count = 1;
  slot.fixedStep = fixedStep;
}

/** The kind of bomb whose turn this tick is. */
export function kindInTurn(world: InvadersWorld): number {
  return world.tick % TURN_TICKS;
}

/** Pixels a move. */
export function bombStep(world: InvadersWorld, kind: number): number {
  const fast = !world.settings.range && world.fleet.count <= FAST_BOMBS_AT_ALIENS;
  return world.bombs[kind].fixedStep || (fast ? FAST_BOMB_STEP_PX : BOMB_STEP_PX);
}

/** False for a projectile that has stopped, for a burst and for entity 0. */
export function isFlying(world: InvadersWorld, entity: number): boolean {
  return world.Fuse.has[entity] === 1 && world.Fuse.burstTick[entity] === 0;
}

/** The index of a projectile's contact of this tick, or NO_CONTACT. Its crater is put off until it bursts. */
export function takeContact(world: InvadersWorld, projectile: number): number {
  const { contacts } = world;
  for (let i = 0; i < contacts.count; i++) {
    if (contacts.entity[i] !== projectile) continue;
    contacts.carves[i] = 0;
    return i;
  }
  return NO_CONTACT;
}

export function stopProjectile(world: InvadersWorld, projectile: number): void {
  world.Velocity.y[projectile] = 0;
  world.Fuse.burstTick[projectile] = world.tick + chargeOf(world, projectile).fuseTicks;
}

/** A burst is lit, so projectiles stop on it. */
export function spawnBurst(world: InvadersWorld, frame: number, x: number, y: number, ticks: number): number {
  const entity = spawnSprite(world, frame, x, y, world.Burst, world.Solid);
  world.Burst.goneTick[entity] = world.tick + ticks;
  return entity;
}

/** The explosion takes the place of the shot that caused it. */
export function isAlienExploding(world: InvadersWorld): boolean {
  const { entity } = world.shot;
  return entity !== 0 && world.Sprite.frame[entity] === FRAME.alienExplosion;
}
