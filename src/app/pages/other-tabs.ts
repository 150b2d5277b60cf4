import { store } from '../site.ts';

/** One move writes several records, and a running game writes every second. */
const SETTLE_MS = 150;

/** Calls `update` when another tab has changed the storage, or, if this tab is hidden, when it is next seen. */
export function followOtherTabs(update: () => unknown, signal: AbortSignal): void {
  let changed = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const updateIfSeen = (): void => {
    if (!changed || document.hidden || signal.aborted) return;
    changed = false;
    update();
  };
  const hear = (): void => {
    changed = true;
    clearTimeout(timer);
    timer = setTimeout(updateIfSeen, SETTLE_MS);
  };
  // A tail is soon followed by its save, and an older tab's games are left alone while it may be writing them.
  store.onOutsideChange((key) => /^(tail|game|slot):/.test(key ?? '') || hear(), signal);
  const games = new BroadcastChannel(store.prefix);
  games.onmessage = hear;
  signal.addEventListener('abort', () => games.close());
  document.addEventListener('visibilitychange', updateIfSeen, { signal });
}
