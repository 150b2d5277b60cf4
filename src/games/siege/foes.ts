// What the five kinds of enemy have in common.
import type { Pool } from 'bulwark-engine';
import { fullHealth } from './harm.ts';
import { FRAME, MASKS } from './masks.ts';
import { FOES, type FoeName } from './tuning.ts';
import type { FoePool, SiegeWorld } from './world.ts';

/** An event names a kind by its index here, which is also that of its pool in `world.foePools`. */
export const FOE_NAMES = Object.keys(FOES) as FoeName[];

/** The middle of a pool's row. */
export function rowX(pool: Pool, index: number): number {
  return pool.x[index] + MASKS[pool.frame[index]].width / 2;
}

export function rowY(pool: Pool, index: number): number {
  return pool.y[index] + MASKS[pool.frame[index]].height / 2;
}

/** Adds a row with its middle at (x, y). Returns its index, or -1 if the pool is full. */
export function emitAt(pool: Pool, frame: number, x: number, y: number, speedX = 0, speedY = 0): number {
  const { width, height } = MASKS[frame];
  return pool.isFull ? -1 : pool.emit(x - width / 2, y - height / 2, speedX, speedY, frame);
}

export function spawnFoe(world: SiegeWorld, kind: FoeName, x: number, y: number): number {
  const pool = world.foes[kind];
  const index = emitAt(pool, FRAME[kind], x, y);
  if (index >= 0) pool.health[index] = fullHealth(world, kind);
  return index;
}

/** A speed, to a sixteenth of a pixel. Thousands are saved, and round numbers take less room. */
export function coarse(speed: number): number {
  return Math.round(speed * 16) / 16;
}

/** Turns a row towards a point. `share` is how much of its old course it gives up in this tick. */
export function steer(pool: FoePool, index: number, x: number, y: number, speed: number, share = 1): void {
  const dx = x - rowX(pool, index);
  const dy = y - rowY(pool, index);
  const scale = speed / (Math.sqrt(dx * dx + dy * dy) || 1);
  pool.speedX[index] += coarse((dx * scale - pool.speedX[index]) * share);
  pool.speedY[index] += coarse((dy * scale - pool.speedY[index]) * share);
}

export function countFoes({ foePools }: SiegeWorld): number {
  return foePools.reduce((sum, { count }) => sum + count, 0);
}
