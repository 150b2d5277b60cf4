import { blast } from './use-tool.ts';
import type { SandboxWorld } from './world.ts';

/** Less than this much in a tick only fizzles, as a fuse does. */
const LEAST_PIXELS = 8;
const EVERY_TICKS = 5;
const RADIUS_PX = { least: 8, most: 40, perRootOfPixel: 3 };

/** Where much powder or gas has caught fire at once, it goes off, and throws what is left of it. */
export function explode(world: SandboxWorld): void {
  if (world.tick % EVERY_TICKS !== 0) return;
  for (const { from, into, count, x, y } of world.terrain.reacted) {
    const isLit = (from[1] === 'powder' && into[1] === 'spark') || (from[1] === 'gas' && into[1] === 'fire');
    if (!isLit || count < LEAST_PIXELS) continue;
    const radius = Math.floor(Math.min(RADIUS_PX.least + RADIUS_PX.perRootOfPixel * Math.sqrt(count), RADIUS_PX.most));
    blast(world, x, y, radius);
    world.terrain.fillCircle(x, y, radius / 2, { material: 'fire', onlyEmpty: true });
  }
}
