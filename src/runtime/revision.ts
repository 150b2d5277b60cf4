import type { Game } from '../timeline/game.ts';

/** Differs between any two moments of one game at which its tick or its log differs. */
export function revisionOf({ tick, lastTick, log }: Game): string {
  return `${tick} ${lastTick} ${log.cuts.length}`;
}
