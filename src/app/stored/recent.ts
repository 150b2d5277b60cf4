import * as v from 'valibot';
import { readRecord, writeRecord } from '../../runtime/saves/record.ts';
import type { Store } from '../../runtime/saves/store.ts';

export const RECENT_KEY = 'recent';
/** The size or mode in which each game was last played, the latest first. What there is to continue, the saves say. */
export const RECENT = v.object({
  version: v.literal(1),
  games: v.array(
    v.object({
      id: v.string(),
      query: v.string(),
      /** As in a saved game's summary. They outlast the game, as its best score does. */
      board: v.optional(v.string()),
      variant: v.optional(v.string()),
      expiresAt: v.optional(v.number()),
    }),
  ),
});

export type Visit = v.InferOutput<typeof RECENT>['games'][number];

export function readVisits(store: Store): Visit[] {
  return readRecord(store, RECENT_KEY, RECENT)?.games ?? [];
}

/** Keeps the first visit to each game. */
export function writeVisits(store: Store, visits: readonly Visit[]): boolean {
  const games = visits.filter((visit) => visits.find(({ id }) => id === visit.id) === visit);
  return writeRecord(store, RECENT_KEY, RECENT, v.parse(RECENT, { version: 1, games }));
}
