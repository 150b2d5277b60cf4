import * as v from 'valibot';
import { setAside } from './set-aside.ts';
import type { Store } from './store.ts';

/** What is stored under `key`, if it fits the schema. */
export function readRecord<T>(store: Store, key: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  const result = v.safeParse(schema, store.getJson(key));
  return result.success ? result.output : undefined;
}

/** Anything unreadable that is in the way, such as a newer version's record, is set aside first. */
export function writeRecord<T>(store: Store, key: string, schema: v.GenericSchema<unknown, T>, record: T): void {
  const text = JSON.stringify(record);
  const before = store.get(key);
  if (before === text) return;
  if (before !== null && readRecord(store, key, schema) === undefined) setAside(store, [key]);
  store.set(key, text);
}
