const PREFIX = 'bulwark:';

/**
 * localStorage, which is written at once and so outlives a killed tab. From its first failure on, changes are kept in
 * memory instead: play goes on, and what is stored stays as it was at the last good write.
 */
export class Store {
  private readonly onFailure: (() => void) | undefined;
  /** null marks a removed key. */
  private unsaved: Map<string, string | null> | null = null;

  /** `onFailure` is called once at most. */
  constructor(onFailure?: () => void) {
    this.onFailure = onFailure;
  }

  get(key: string): string | null {
    const unsaved = this.unsaved?.get(key);
    if (unsaved !== undefined) return unsaved;
    try {
      return localStorage.getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  /** undefined if the key is missing or does not hold JSON. */
  getJson(key: string): unknown {
    try {
      return JSON.parse(this.get(key) ?? '');
    } catch {
      return undefined;
    }
  }

  set(key: string, value: string | null): void {
    try {
      if (!this.unsaved) write(key, value);
    } catch {
      this.unsaved = new Map();
      this.onFailure?.();
    }
    this.unsaved?.set(key, value);
  }

  /** For a key that depends on no other, such as a best score: it is tried even after a failure. */
  setAlone(key: string, value: string): void {
    try {
      this.setAll(new Map([[key, value]]));
    } catch {
      this.set(key, value);
    }
  }

  remove(key: string): void {
    if (this.get(key) !== null) this.set(key, null);
  }

  keys(): string[] {
    let stored: string[] = [];
    try {
      stored = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    } catch {
      // Blocked: only what is in memory exists.
    }
    const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...(this.unsaved?.keys() ?? [])]);
    return [...keys].filter((key) => this.get(key) !== null).sort();
  }

  /** Stores all of the entries, or throws and stores none. */
  setAll(entries: ReadonlyMap<string, string | null>): void {
    const before: [string, string | null][] = [];
    try {
      for (const [key, value] of entries) {
        const old = localStorage.getItem(PREFIX + key);
        write(key, value);
        before.unshift([key, old]);
      }
    } catch (cause) {
      for (const [key, old] of before) write(key, old);
      throw new Error('The browser’s storage is blocked or too full for it.', { cause });
    }
    for (const key of entries.keys()) this.unsaved?.delete(key);
  }

  /** Calls back when another tab changes the storage. */
  onOutsideChange(listener: () => void, signal: AbortSignal): void {
    window.addEventListener('storage', (event) => event.key?.startsWith(PREFIX) && listener(), { signal });
  }
}

function write(key: string, value: string | null): void {
  if (value === null) localStorage.removeItem(PREFIX + key);
  else localStorage.setItem(PREFIX + key, value);
}
