import { vi } from 'vitest';

/** Gives Node a localStorage, and returns its dials: a quota in characters, a count of writes left, and what was written. */
export function stubStorage() {
  const dials = { quota: Number.POSITIVE_INFINITY, writesLeft: Number.POSITIVE_INFINITY, written: 0, used: 0 };
  const sizeOf = (key) => (Object.hasOwn(localStorage, key) ? key.length + localStorage[key].length : 0);
  const methods = {
    getItem: (key) => (Object.hasOwn(localStorage, key) ? localStorage[key] : null),
    removeItem(key) {
      dials.used -= sizeOf(key);
      delete localStorage[key];
    },
    setItem(key, value) {
      const growth = key.length + value.length - sizeOf(key);
      // As in browsers, a value may always shrink.
      if (dials.writesLeft-- <= 0 || (growth > 0 && dials.used + growth > dials.quota))
        throw new Error('QuotaExceededError');
      dials.written += value.length;
      dials.used += growth;
      localStorage[key] = value;
    },
  };
  vi.stubGlobal('localStorage', Object.create(methods));
  return dials;
}
