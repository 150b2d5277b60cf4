/** The small records of a page, in localStorage, which is written at once and so outlives a killed tab. */
export class Store {
  readonly prefix: string;
  /** What `set` could not store. Each value holds until something else is stored under its key. */
  private readonly unsaved = new Map<string, { value: string | null; over: string | null }>();

  constructor(prefix = 'bulwark:') {
    this.prefix = prefix;
  }

  get(key: string): string | null {
    const [stored, unsaved] = [this.read(key), this.unsaved.get(key)];
    return unsaved?.over === stored ? unsaved.value : stored;
  }

  /** Returns false if the browser refuses it. It is then kept in memory, so that play goes on, and is tried again. */
  set(key: string, value: string): boolean {
    if (!this.trySet(key, value)) this.unsaved.set(key, { value, over: this.read(key) });
    else for (const waiting of [...this.unsaved.keys()]) this.trySet(waiting, this.get(waiting));
    return !this.unsaved.has(key);
  }

  remove(key: string): void {
    this.trySet(key, null);
  }

  keys(): string[] {
    const stored = allStoredKeys().filter((key) => key.startsWith(this.prefix));
    return [...new Set([...stored.map((key) => key.slice(this.prefix.length)), ...this.unsaved.keys()])].sort();
  }

  /** A value of null removes the key. Returns false, and changes nothing, if the browser refuses. */
  trySet(key: string, value: string | null): boolean {
    try {
      if (value === null) localStorage.removeItem(this.prefix + key);
      else localStorage.setItem(this.prefix + key, value);
    } catch {
      // Blocked storage holds nothing, so there is nothing to remove.
      if (value !== null) return false;
    }
    this.unsaved.delete(key);
    return true;
  }

  /** Calls back when another tab changes the storage, with the key or, if it was cleared, with null. */
  onOutsideChange(listener: (key: string | null) => void, signal?: AbortSignal): void {
    const changed = ({ key }: StorageEvent): void => {
      if (key === null || key.startsWith(this.prefix)) listener(key?.slice(this.prefix.length) ?? null);
    };
    window.addEventListener('storage', changed, { signal });
  }

  private read(key: string): string | null {
    try {
      return localStorage.getItem(this.prefix + key);
    } catch {
      return null;
    }
  }
}

export function parseJson(text: string | null | undefined): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

function allStoredKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
