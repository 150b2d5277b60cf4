// Browsers may clear a site's storage by themselves, Safari after a week without a visit, unless it is persistent.
import { notify, SAVES_LINK } from '../site.ts';

/** Not in the store: it is about this browser, and must not travel in an export. */
const ASKED_KEY = 'bulwark-persistence-asked';
export const NEARLY_FULL_SHARE = 0.8;

let warnedOfRoom = false;

export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

export async function requestPersistence(): Promise<boolean> {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

/** Call it once there is something to lose and no clock runs, since Firefox asks the player. Once in a tab is enough. */
export function requestPersistenceOnce(): void {
  try {
    if (sessionStorage.getItem(ASKED_KEY)) return;
    sessionStorage.setItem(ASKED_KEY, 'true');
    requestPersistence();
  } catch {
    // Storage is blocked, so there is nothing to keep.
  }
}

/** The share of its room that the site uses, if the browser tells. */
export async function estimateUse(): Promise<number | undefined> {
  const { usage, quota } = (await navigator.storage?.estimate?.().catch(() => undefined)) ?? {};
  return usage === undefined || !quota ? undefined : Math.min(1, usage / quota);
}

/** No game is removed unasked, so the player must hear in time when they fill the storage. */
export async function warnIfNearlyFull(): Promise<void> {
  const share = (await estimateUse()) ?? 0;
  if (warnedOfRoom || share < NEARLY_FULL_SHARE) return;
  warnedOfRoom = true;
  notify(`Storage is ${Math.floor(100 * share)}% full. Delete old games to make room.`, SAVES_LINK);
}
