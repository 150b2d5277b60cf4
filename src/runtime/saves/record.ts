import * as v from 'valibot';
import { parseJson, type Store } from './store.ts';

/** A record that cannot be read is copied to a key with this prefix, where an export includes it. */
export const ASIDE_PREFIX = 'aside:';

/** What is stored under `key`, if it fits the schema. */
export function readRecord<T>(store: Store, key: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  const result = v.safeParse(schema, parseJson(store.get(key)));
  return result.success ? result.output : undefined;
}

/**
 * Returns false if the browser refuses it. Anything unreadable that is in the way, such as a newer version's record, is
 * set aside first.
 */
export function writeRecord<T>(store: Store, key: string, schema: v.GenericSchema<unknown, T>, record: T): boolean {
  const before = store.get(key);
  if (before !== null && readRecord(store, key, schema) === undefined)
    store.set(`${ASIDE_PREFIX}${Date.now()}:${key}`, before);
  return store.set(key, JSON.stringify(record));
}

/** The key that a record had before it was set aside. */
export function originalKey(key: string): string {
  return key.replace(/^(aside:\d+:)+/, '');
}
