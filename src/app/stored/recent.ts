import * as v from 'valibot';
import type { Store } from '../../runtime/storage/store.ts';
import { readRecord, writeRecord } from './record.ts';

export const RECENT_KEY = 'recent';
/** Where each game was last played, the latest first. */
export const RECENT = v.object({
  version: v.literal(1),
  games: v.array(v.object({ id: v.string(), query: v.string(), underWay: v.boolean() })),
});

export type Visit = v.InferOutput<typeof RECENT>['games'][number];

export function readVisits(store: Store): Visit[] {
  return readRecord(store, RECENT_KEY, RECENT)?.games ?? [];
}

export function noteVisit(store: Store, visit: Visit): void {
  const games = [visit, ...readVisits(store).filter(({ id }) => id !== visit.id)];
  writeRecord(store, RECENT_KEY, RECENT, { version: 1, games });
}

export function addressOf(id: string, query = ''): string {
  return `#/${id}${query && `?${query}`}`;
}
