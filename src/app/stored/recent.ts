import * as v from 'valibot';
import { readRecord, writeRecord } from '../../runtime/storage/record.ts';
import type { Store } from '../../runtime/storage/store.ts';

export const RECENT_KEY = 'recent';
/** The size or mode in which each game was last opened, the latest first. What there is to continue, the saves say. */
export const RECENT = v.object({
  version: v.literal(1),
  games: v.array(v.object({ id: v.string(), query: v.string() })),
});

type Visit = v.InferOutput<typeof RECENT>['games'][number];

export function readVisits(store: Store): Visit[] {
  return readRecord(store, RECENT_KEY, RECENT)?.games ?? [];
}

export function noteVisit(store: Store, visit: Visit): void {
  const games = [visit, ...readVisits(store).filter(({ id }) => id !== visit.id)];
  writeRecord(store, RECENT_KEY, RECENT, { version: 1, games });
}
