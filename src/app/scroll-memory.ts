// A browser restores the scroll position before a page here has been built, so the site does it afterwards.

const KEY = 'bulwark-scroll';

/** By history entry. They outlive a reload in the tab's own storage, where that is allowed. */
let positions: Record<string, number> = {};
let current: string | undefined;

try {
  positions = { ...JSON.parse(sessionStorage.getItem(KEY) ?? '{}') };
  window.addEventListener('pagehide', () => sessionStorage.setItem(KEY, JSON.stringify(notePosition())));
} catch {
  // Blocked: Back still works.
}
history.scrollRestoration = 'manual';

/** Call it as the address changes. Returns the function that scrolls the new page to where it was left, if it was. */
export function enterHistoryEntry(): () => void {
  notePosition();
  const entry = String(history.state?.entry ?? Math.random());
  history.replaceState({ entry }, '');
  current = entry;
  return () => entry in positions && scrollTo(0, positions[entry]);
}

function notePosition(): Record<string, number> {
  if (current) positions[current] = scrollY;
  return positions;
}
