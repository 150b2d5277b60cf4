import { STRIP_PX } from './islands.ts';
import type { StormWorld } from './world.ts';

/** Each strip grows on one tick in this many. */
const GROW_EVERY_TICKS = 4;
/** The share of a wound that heals each time: more in a heavier storm, so the islands wear to about the same depth. */
const HEALED_SHARE_PER_PROJECTILE = 3.2e-6;
const LEAST_HEALED_SHARE = 0.02;

/** Notes that rows `top` to `bottom` may have been cleared between `left` and `right`, so that they will grow back. */
export function noteDamage(world: StormWorld, left: number, top: number, right: number, bottom: number): void {
  const { intact } = world;
  const { spine } = world.islands;
  const last = Math.min((right / STRIP_PX) | 0, spine.length - 1);
  for (let strip = Math.max((left / STRIP_PX) | 0, 0); strip <= last; strip++) {
    const y = spine[strip];
    const above = Math.max(y - 1 - bottom, 0);
    const below = Math.max(top - y, 0);
    if (top < y && above < intact[2 * strip]) intact[2 * strip] = above;
    if (bottom >= y && below < intact[2 * strip + 1]) intact[2 * strip + 1] = below;
  }
}

/** Each strip grows outwards from its deepest wound, the faster the deeper that is. */
export function regrow(world: StormWorld): void {
  const { intact, terrain } = world;
  const { spine, reach } = world.islands;
  const share = Math.min(1, LEAST_HEALED_SHARE + world.bullets * HEALED_SHARE_PER_PROJECTILE);
  for (let strip = world.tick % GROW_EVERY_TICKS; strip < spine.length; strip += GROW_EVERY_TICKS) {
    for (let half = 2 * strip; half <= 2 * strip + 1; half++) {
      if (intact[half] >= reach[half]) continue;
      const from = intact[half] | 0;
      intact[half] = Math.min(reach[half], intact[half] + (reach[half] - from) * share);
      const to = intact[half] | 0;
      if (to > from)
        terrain.fillRect(strip * STRIP_PX, half & 1 ? spine[strip] + from : spine[strip] - to, STRIP_PX, to - from);
    }
  }
}
