import type { SiegeOptions } from '../options.ts';
import { dayOfSeed } from './seed-of-the-day.ts';

/** Each difficulty has its best scores, and so has each day's seed. A game from a set position competes with no other. */
export function scoreboard({
  options: { difficulty, seed, wave, tiles },
}: {
  options: SiegeOptions & { seed: number };
}): string | undefined {
  if (wave > 1 || tiles.length > 0) return undefined;
  return `siege-${difficulty}${dayOfSeed(seed) ? `-${seed}` : ''}`;
}
