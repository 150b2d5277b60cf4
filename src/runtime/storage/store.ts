/** What browsers let a site keep in localStorage, counted in characters of keys and values. */
export const USUAL_QUOTA_CHARS = 5 * 2 ** 20;

export const NOT_SAVING =
  'The browser’s storage is blocked or full, so your progress is not being saved. You can play on.';

/** A value of null removes the key. */
export type Write = readonly [key: string, value: string | null];

/** localStorage, which is written at once and so outlives a killed tab. */
export class Store {
  private readonly prefix: string;
  private readonly onFailure: (() => void) | undefined;
  private failing = false;
  /** What `set` could not store. Each value holds until something else is stored under its key. */
  private readonly unsaved = new Map<string, { value: string | null; over: string | null }>();

  /** `onFailure` is called when writes begin to fail, and not again until `reportRecovery`. */
  constructor(onFailure?: () => void, prefix = 'bulwark:') {
    this.onFailure = onFailure;
    this.prefix = prefix;
  }

  get(key: string): string | null {
    const [stored, unsaved] = [this.read(key), this.unsaved.get(key)];
    return unsaved?.over === stored ? unsaved.value : stored;
  }

  /** undefined if the key is missing or does not hold JSON. */
  getJson(key: string): unknown {
    return parseJson(this.get(key));
  }

  /** What the browser refuses is kept in memory, so that play goes on. */
  set(key: string, value: string | null): void {
    if (this.trySetAll([[key, value]])) return;
    this.unsaved.set(key, { value, over: this.read(key) });
    this.reportFailure();
  }

  remove(key: string): void {
    if (this.get(key) !== null) this.set(key, null);
  }

  keys(): string[] {
    const stored = allStoredKeys().filter((key) => key.startsWith(this.prefix));
    const keys = new Set([...stored.map((key) => key.slice(this.prefix.length)), ...this.unsaved.keys()]);
    return [...keys].filter((key) => this.get(key) !== null).sort();
  }

  /** Makes all of the writes, in order, or none of them. Returns false if the browser refused one. */
  trySetAll(writes: Iterable<Write>): boolean {
    const undo: Write[] = [];
    for (const [key, value] of writes) {
      const old = this.read(key);
      if (!this.write(key, value)) {
        for (const [written, before] of undo.reverse()) this.write(written, before);
        return false;
      }
      undo.push([key, old]);
    }
    for (const [key] of undo) this.unsaved.delete(key);
    return true;
  }

  /** Tries again what was kept in memory. */
  retry(): void {
    for (const key of [...this.unsaved.keys()]) this.trySetAll([[key, this.get(key)]]);
  }

  reportFailure(): void {
    if (this.failing) return;
    this.failing = true;
    this.onFailure?.();
  }

  /** Call it when nothing else is waiting to be stored. The next failure is then news again. */
  reportRecovery(): void {
    if (this.unsaved.size === 0) this.failing = false;
  }

  /** How much of the quota is in use, by this store and by anything else at the same origin. */
  usedChars(): number {
    return allStoredKeys().reduce((sum, key) => sum + key.length + (localStorage.getItem(key)?.length ?? 0), 0);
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

  private write(key: string, value: string | null): boolean {
    try {
      if (value === null) localStorage.removeItem(this.prefix + key);
      else localStorage.setItem(this.prefix + key, value);
      return true;
    } catch {
      // Blocked storage holds nothing, so there is nothing to remove.
      return value === null;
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
