import * as v from 'valibot';
import { setAside } from './set-aside.ts';
import type { Store } from './store.ts';

/** What is stored under `key`, if it fits the schema. */
export function readRecord<T>(store: Store, key: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  const result = v.safeParse(schema, store.getJson(key));
  return result.success ? result.output : undefined;
}

/**
 * Returns false if the browser refuses it. Anything unreadable that is in the way, such as a newer version's record, is
 * set aside first.
 */
export function writeRecord<T>(store: Store, key: string, schema: v.GenericSchema<unknown, T>, record: T): boolean {
  const before = store.get(key);
  if (before !== null && readRecord(store, key, schema) === undefined) setAside(store, key, before);
  return store.set(key, JSON.stringify(record));
}
