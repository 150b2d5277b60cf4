// A browser restores the scroll position before a page here has been built, so the site does it afterwards.

interface EntryState {
  entry: string;
  /** Written as the document goes, for a reload. */
  scrollY?: number;
}

const positions = new Map<string, number>();
let current: string | undefined;

history.scrollRestoration = 'manual';
window.addEventListener('pagehide', () => history.replaceState({ entry: current, scrollY }, ''));

/** Call it as the address changes. Returns the function that scrolls the new page to where it was left, if it was. */
export function enterHistoryEntry(): () => void {
  if (current) positions.set(current, scrollY);
  const state: EntryState = history.state?.entry ? history.state : { entry: String(Math.random()) };
  history.replaceState(state, '');
  current = state.entry;
  const top = positions.get(current) ?? state.scrollY;
  return () => top !== undefined && scrollTo(0, top);
}
