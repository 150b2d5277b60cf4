import type { Store } from './store.ts';

export const ASIDE_PREFIX = 'aside:';

/** Moves what cannot be read to keys of its own, unchanged, where an export includes it. */
export function setAside(store: Store, keys: readonly string[]): void {
  const stamp = Date.now();
  for (const key of keys) {
    const value = store.get(key);
    if (value === null) continue;
    store.set(`${ASIDE_PREFIX}${stamp}:${key}`, value);
    store.remove(key);
  }
}
