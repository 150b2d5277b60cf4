import { store } from '../site.ts';

/** One save writes several keys, and a running game saves every second. */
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
  store.onOutsideChange(() => {
    changed = true;
    clearTimeout(timer);
    timer = setTimeout(updateIfSeen, SETTLE_MS);
  }, signal);
  document.addEventListener('visibilitychange', updateIfSeen, { signal });
}
