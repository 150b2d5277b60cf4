import type { SiegeGame } from './flow.ts';
import { dayOfSeed } from './seed-of-the-day.ts';

/** Each difficulty has its best scores, and so has each day's seed. A game from a set position competes with no other. */
export function scoreboard({ options: { difficulty, seed, wave, tiles } }: SiegeGame): string | undefined {
  return wave > 1 || tiles.length > 0 ? undefined : boardOf(difficulty, seed);
}

export function boardOf(difficulty: string, seed: number): string {
  return `siege-${difficulty}${dayOfSeed(seed) ? `-${seed}` : ''}`;
}
