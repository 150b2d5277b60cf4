// The small records in a backup: scores, settings, recent visits and the overlay's state.
import * as v from 'valibot';
import { originalKey } from '../../runtime/saves/record.ts';
import { addScores, SCORES, SCORES_PREFIX } from '../../runtime/saves/scores.ts';
import { parseJson, type Store } from '../../runtime/saves/store.ts';
import { RECENT, RECENT_KEY, readVisits, writeVisits } from './recent.ts';
import { SETTINGS, SETTINGS_KEY } from './settings.ts';

export function isRecord(key: string, text: string): boolean {
  if (key.startsWith('overlay')) return true;
  const schema =
    key === SETTINGS_KEY ? SETTINGS : key === RECENT_KEY ? RECENT : key.startsWith(SCORES_PREFIX) && SCORES;
  return schema && v.is(schema, parseJson(text));
}

/** Settings that were never changed are not stored, but they travel all the same. */
export function withSettings(records: ReadonlyMap<string, string>): Map<string, string> {
  return new Map([[SETTINGS_KEY, JSON.stringify({ version: 1, values: {} })], ...records]);
}

/** No score is lowered, and this browser's own visits stay first. Returns the keys that were left out. */
export function importRecords(store: Store, records: ReadonlyMap<string, string>): string[] {
  const write = (key: string, text: string): boolean => {
    if (key === RECENT_KEY)
      return writeVisits(store, [...readVisits(store), ...v.parse(RECENT, parseJson(text)).games]);
    if (!key.startsWith(SCORES_PREFIX)) return store.trySet(key, text);
    return addScores(store, key.slice(SCORES_PREFIX.length), v.parse(SCORES, parseJson(text)));
  };
  return [...records]
    .filter(([key, text]) => !isRecord(key, text) || !write(key, text))
    .map(([key]) => originalKey(key));
}
