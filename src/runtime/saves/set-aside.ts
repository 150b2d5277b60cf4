import type { Store } from './store.ts';

export const ASIDE_PREFIX = 'aside:';

/** Copies a record that cannot be read to a key of its own, where an export includes it. */
export function setAside(store: Store, key: string, text: string): void {
  store.set(`${ASIDE_PREFIX}${Date.now()}:${key}`, text);
}

/** The key that a record had before it was set aside. */
export function originalKey(key: string): string {
  return key.replace(/^(aside:\d+:)+/, '');
}
