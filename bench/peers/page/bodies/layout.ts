// The rules of the bodies scene. Bullets and bodies fly every way over a field whose edges are joined. A bullet that
// touches a body is spent, and is fired again from where it first started.
import { Random } from '../../../../src/ecs/random.ts';

export const BULLET_PX = 2;
export const BODY_PX = 12;
const BULLETS_PER_BODY = 10;
/** The field for 10,000 bullets. Its area follows their number, so the density is always the same. */
const BASE = { bullets: 10_000, sidePx: 1280 };
const MAX_BULLET_SPEED_PX = 6;
const MAX_BODY_SPEED_PX = 2;
const SEED = 1995;

export interface Flyer {
  x: number;
  y: number;
  speedX: number;
  speedY: number;
}

export interface Melee {
  sidePx: number;
  bullets: readonly Flyer[];
  bodies: readonly Flyer[];
}

/** A contender of the bodies scene. */
export interface Battlefield {
  /** Whether it tests a round body's pixels along both paths, or a square box where both end. */
  readonly isExact: boolean;
  reset(): void;
  /** Returns how many bullets hit. */
  tick(): number;
}

export function melee(bulletCount: number): Melee {
  const random = new Random(SEED);
  const sidePx = Math.round(BASE.sidePx * Math.sqrt(bulletCount / BASE.bullets));
  // Speeds are in quarters of a pixel, so that positions are exact in 32 bits and in 64.
  const speed = (most: number): number => random.below(8 * most + 1) / 4 - most;
  const flyers = (length: number, most: number): Flyer[] =>
    Array.from({ length }, () => ({
      x: random.below(sidePx),
      y: random.below(sidePx),
      speedX: speed(most),
      speedY: speed(most),
    }));
  return {
    sidePx,
    bullets: flyers(bulletCount, MAX_BULLET_SPEED_PX),
    bodies: flyers(bulletCount / BULLETS_PER_BODY, MAX_BODY_SPEED_PX),
  };
}

export function isInBody(x: number, y: number): boolean {
  const [across, down] = [x + 0.5 - BODY_PX / 2, y + 0.5 - BODY_PX / 2];
  return across * across + down * down <= (BODY_PX * BODY_PX) / 4;
}

export function wrap(position: { x: number; y: number }, sidePx: number): void {
  if (position.x < 0) position.x += sidePx;
  else if (position.x >= sidePx) position.x -= sidePx;
  if (position.y < 0) position.y += sidePx;
  else if (position.y >= sidePx) position.y -= sidePx;
}
