import type { Store, Write } from './store.ts';

export const ASIDE_PREFIX = 'aside:';

/** Moves what cannot be read to keys of its own, unchanged, where an export includes it. */
export function setAside(store: Store, keys: readonly string[]): void {
  const stamp = Date.now();
  const moved = keys.map((key): Write => [`${ASIDE_PREFIX}${stamp}:${key}`, store.get(key)]);
  // Removed first, so that the move needs next to no room.
  store.trySetAll([...keys.map((key): Write => [key, null]), ...moved]);
}

/** The key that an entry had before it was set aside. */
export function originalKey(key: string): string {
  return key.replace(/^(aside:\d+:)+/, '');
}
